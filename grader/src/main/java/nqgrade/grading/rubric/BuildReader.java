package nqgrade.grading.rubric;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import nqgrade.base.files.CourseMaterial;
import nqgrade.base.files.Trees;
import nqgrade.base.files.YamlValue;
import nqgrade.base.source.JavaText;
import nqgrade.base.source.Language;
import nqgrade.base.source.SourceFiles;
import nqgrade.base.text.InputException;
import nqgrade.base.text.ShellCommand;
import nqgrade.base.text.Words;
import nqgrade.grading.program.BuildStep;
import nqgrade.grading.program.Libraries;
import nqgrade.grading.program.StandardBuild;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Reads how a rubric has work built, and what it adds to the work. */
final class BuildReader {
  private BuildReader() {}

  /** Reads a rubric's {@code build}, which may be absent, and its {@code provide}. */
  static BuildStep read(YamlValue root, CourseMaterial material, Duration limit, int javaRelease) {
    YamlValue build =
        root.section("build").allow("command", "sources", "resources", "produces", "remove");
    StandardBuild standard = standardBuild(root, material, javaRelease);
    ShellCommand command =
        standard != null
            ? standard.asCommand()
            : root.find("build")
                .map(given -> new ShellCommand(given.get("command").text()))
                .orElse(null);
    // Without a product to look for, a jar that was handed in would be run in place of the sources.
    boolean runsJar =
        root.section("run").find("command").filter(run -> run.text().contains(".jar")).isPresent();
    if (runsJar && standard == null && root.find("provide").isEmpty()) {
      root.get("build").get("produces");
    }
    String product = build.find("produces").map(YamlValue::text).orElse("");
    if (!product.isEmpty()
        && Stream.of(product.split("/", -1)).anyMatch(part -> part.matches("\\.*"))) {
      throw build
          .get("produces")
          .error(
              "`produces` names a file inside the submission, such as Main.jar or out/Main.class");
    }
    Map<Path, Path> provided = new LinkedHashMap<>();
    for (YamlValue name : root.section("provide").items()) {
      Path path = material.fileOrFolder(name);
      if (material.overlapsHidden(path)) {
        throw name.error(
            "`"
                + name.text()
                + "` holds hidden cases, which every program could then read; keep them apart");
      }
      if (provided.put(path.getFileName(), path) != null) {
        throw name.error("two provided files are named `" + path.getFileName() + "`; keep one");
      }
    }
    List<String> stale =
        new ArrayList<>(
            build.find("remove").map(YamlValue::texts).orElse(Language.JAVA.products()));
    Stream.of(Language.values())
        .filter(other -> other != Language.JAVA)
        .forEach(other -> stale.addAll(other.products()));
    return new BuildStep(
        command,
        standard,
        product,
        List.copyOf(stale),
        limit,
        List.copyOf(provided.values()),
        libraries(root, material));
  }

  private static @Nullable StandardBuild standardBuild(
      YamlValue root, CourseMaterial material, int javaRelease) {
    YamlValue build = root.section("build");
    YamlValue sources = build.find("sources").orElse(null);
    if (sources == null) {
      if (build.find("resources").isPresent()) {
        throw build
            .get("resources")
            .error("`resources` goes with `sources`, in place of `command`");
      }
      return null;
    }
    for (String key : List.of("command", "produces")) {
      if (build.find(key).isPresent()) {
        throw build
            .get(key)
            .error(
                "with `sources`, nqgrade compiles the work itself, into %s; remove `%s`"
                    .formatted(StandardBuild.CLASSES, key));
      }
    }
    if (sources.items().isEmpty()) {
      throw sources.error("`sources` names no folder; give one, such as src/main/java");
    }
    return new StandardBuild(
        foldersOfWork(sources),
        foldersOfWork(build.section("resources")),
        JavaOptions.read(root).compilerFor(javaRelease),
        root.find("checks").isPresent()
            ? classesIn(material.folderNamedBy(root.get("checks").get("sources")))
            : Set.of());
  }

  private static Set<String> classesIn(Path checks) {
    SourceFiles sources = SourceFiles.in(checks);
    Set<String> classes = new HashSet<>();
    try {
      for (String name : sources.javaFiles()) {
        classes.add(JavaText.classOf(name, sources.text(name)));
      }
    } catch (IOException e) {
      throw InputException.unreadable(checks, e);
    }
    return Set.copyOf(classes);
  }

  private static List<String> foldersOfWork(YamlValue list) {
    List<String> folders = new ArrayList<>();
    for (YamlValue item : list.items()) {
      String folder = FilenameUtils.normalizeNoEndSeparator(item.text(), true);
      if (folder == null || folder.matches("(?s)[/~-].*|.*[:*].*")) {
        throw item.error(
            "`%s` names folders inside the work, such as src/main/java, and `%s` is none"
                .formatted(item.key(), item.text()));
      }
      folders.add(folder.isEmpty() ? "." : folder);
    }
    return List.copyOf(folders);
  }

  /** Each item of {@code libraries} is a jar, or a folder of jars. */
  private static Libraries libraries(YamlValue root, CourseMaterial material) {
    List<Path> jars = new ArrayList<>();
    for (YamlValue name : root.section("libraries").items()) {
      Path path = material.fileOrFolder(name);
      List<Path> found = Files.isDirectory(path) ? jarsIn(path, name) : List.of(path);
      for (Path jar : found) {
        try {
          new ZipFile(jar.toFile()).close();
        } catch (IOException e) {
          throw name.error(
              "`%s` is not a jar that can be read; download it again, or if it is a source or data file, name it under `provide`"
                  .formatted(jar.getFileName()));
        }
      }
      jars.addAll(found);
    }
    return new Libraries(List.copyOf(jars), root.find("checks").isPresent());
  }

  private static List<Path> jarsIn(Path folder, YamlValue name) {
    try {
      List<Path> jars =
          Trees.files(folder).stream()
              .filter(file -> file.endsWith(".jar") && !file.startsWith("."))
              .map(folder::resolve)
              .toList();
      if (jars.isEmpty()) {
        throw name.error("`" + name.text() + "` holds no jar; put the jars there, or remove it");
      }
      return jars;
    } catch (IOException e) {
      throw name.error("`" + name.text() + "` cannot be read: " + Words.reason(e));
    }
  }
}
