package nqgrade.grading.rubric;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nqgrade.base.files.CourseMaterial;
import nqgrade.base.files.YamlValue;
import nqgrade.base.source.Language;
import nqgrade.base.source.SourceFiles;
import nqgrade.base.text.Words;

/** Reads {@code work.landmark}. In what it returns, the name of a folder ends with "/". */
final class Landmarks {
  private Landmarks() {}

  static List<String> read(YamlValue root, CourseMaterial material) {
    List<String> names =
        root
            .section("work")
            .find("landmark")
            .map(YamlValue::texts)
            .orElseGet(() -> usual(root))
            .stream()
            // Of a path, only the first folder lies at the top of the work.
            .map(name -> name.replaceFirst("^\\./", "").replaceFirst("/.*", "/"))
            .distinct()
            .toList();
    Optional<Path> model = material.template().or(material::referenceIfPresent);
    if (root.find("checks").isEmpty()
        || model.isEmpty()
        || names.stream().map(model.get()::resolve).anyMatch(Files::isRegularFile)) {
      return names;
    }
    // Work that is all in packages has only a folder at its top, and its build must start there.
    try {
      return SourceFiles.in(model.get()).javaFiles().stream()
          .findFirst()
          .filter(outermost -> outermost.contains("/"))
          .filter(outermost -> names.stream().noneMatch(name -> name.endsWith("/")))
          .map(outermost -> List.of(outermost.replaceFirst("/.*", "/")))
          .orElse(names);
    } catch (IOException e) {
      throw root.get("material").error(model.get() + " cannot be read: " + Words.reason(e));
    }
  }

  /**
   * The folders of {@code build.sources}; or else a Makefile, and each source other than Java's
   * that the rubric's commands name.
   */
  private static List<String> usual(YamlValue root) {
    List<String> compiled =
        root.section("build").section("sources").texts().stream()
            .filter(folder -> !folder.matches("\\./?"))
            .map(folder -> folder + "/")
            .toList();
    if (!compiled.isEmpty()) {
      return compiled;
    }
    Stream<String> sources =
        Stream.of("build", "run")
            .flatMap(section -> root.section(section).find("command").stream())
            .flatMap(command -> Stream.of(command.text().split("\\s+")))
            .filter(
                word ->
                    word.matches("[\\w.-]+")
                        && Language.isSource(word)
                        && !Language.JAVA.owns(word));
    return Stream.concat(Stream.of("Makefile"), sources).toList();
  }
}
