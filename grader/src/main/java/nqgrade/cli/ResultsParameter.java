package nqgrade.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import nqgrade.results.folder.ResultsFolder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** The argument that names a results folder, which is the same in every command. */
final class ResultsParameter {
  static final Path USUAL = Path.of("results");

  @Parameters(
      paramLabel = "RESULTS",
      arity = "0..1",
      description = "The folder that `nqgrade grade` wrote. Default: results.")
  private @Nullable Path given;

  ResultsFolder existing() {
    return ResultsFolder.existing(Objects.requireNonNullElse(given, USUAL));
  }

  /** Whether none was named, and the usual one is not there. */
  boolean isAbsent() {
    return given == null && !Files.exists(USUAL);
  }
}
