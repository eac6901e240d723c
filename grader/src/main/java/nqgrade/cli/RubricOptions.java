package nqgrade.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import nqgrade.base.files.CourseMaterial;
import nqgrade.base.files.Installation;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.ShellCommand;
import nqgrade.base.text.Warning;
import nqgrade.grading.rubric.Rubric;
import nqgrade.grading.rubric.RubricReader;
import nqgrade.output.kit.Kit;
import nqgrade.results.course.GradingSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that choose a rubric. */
final class RubricOptions {
  @Option(
      names = "--rubric",
      paramLabel = "NAME|FILE",
      completionCandidates = OptionValues.Rubrics.class,
      description =
          "A rubric file, or a built-in rubric. Default: hw1; for check, that of the kit.")
  private @Nullable String rubric;

  @Option(
      names = "--time-limit",
      paramLabel = "TIME",
      description = "The time for one run, such as 5s, in place of the rubric's.")
  private @Nullable String timeLimit;

  static RubricReader reader() {
    return new RubricReader(Installation.current().assignments());
  }

  Rubric read(Terminal terminal) {
    return read(CourseMaterial.Purpose.GRADING, terminal);
  }

  /** Without --rubric, a kit's checker takes the rubric beside its jar, and any other takes hw1. */
  Rubric read(CourseMaterial.Purpose purpose, Terminal terminal) {
    return read(purpose, terminal, List.of());
  }

  /** For a student's check, which takes the rubric of the kit if the folder is one. */
  Rubric readFor(Path work, Terminal terminal) {
    return read(
        CourseMaterial.Purpose.CHECKING,
        terminal,
        List.of(work.resolve(Kit.CHECKER + RubricReader.FILE_NAME)));
  }

  /** For a command that fell back on hw1: warns of a rubric in this folder or the current one. */
  static void warnOfUnusedRubric(Terminal terminal, Path folder) {
    Stream.of(Path.of(RubricReader.FILE_NAME), folder.resolve(RubricReader.FILE_NAME))
        .filter(Files::isRegularFile)
        .findFirst()
        .ifPresent(
            file ->
                terminal.warn(
                    new Warning(
                        "this uses the built-in rubric %s, and not %s. To use that, add --rubric %s"
                            .formatted(
                                RubricReader.DEFAULT_NAME,
                                file,
                                ShellCommand.quoted(file.toString())))));
  }

  private Rubric read(CourseMaterial.Purpose purpose, Terminal terminal, List<Path> ofKits) {
    Path packed = Installation.current().jar().resolveSibling(RubricReader.FILE_NAME);
    Optional<String> chosen =
        Optional.ofNullable(rubric)
            .or(
                () ->
                    Stream.concat(Stream.of(packed), ofKits.stream())
                        .filter(Files::isRegularFile)
                        .findFirst()
                        .map(Path::toString));
    if (chosen.isEmpty()) {
      warnOfUnusedRubric(terminal, Path.of(""));
    }
    Rubric written = reader().read(chosen.orElse(RubricReader.DEFAULT_NAME), purpose);
    return timeLimit == null ? written : written.withTimeLimit(Amounts.parseTimeLimit(timeLimit));
  }

  /** The flags that were given, in a form that means the same from any folder. */
  Map<String, String> given() {
    Map<String, String> given = new HashMap<>();
    if (rubric != null) {
      given.put(
          GradingSettings.RUBRIC,
          Files.exists(Path.of(rubric)) && !reader().isBuiltIn(rubric)
              ? GradingSettings.absolute(rubric)
              : rubric);
    }
    if (timeLimit != null) {
      given.put(GradingSettings.TIME_LIMIT, timeLimit);
    }
    return given;
  }
}
