package nqgrade.grading.checks.host;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import nqgrade.grading.checks.protocol.CheckOptions;

/**
 * An instructor's checks, and how the rubric wants them run.
 *
 * @param folder JUnit sources, and files that they read as resources
 * @param libraries jars that the checks and the submission may use
 * @param product the file that a build must make, near which its classes are looked for first
 */
public record CheckSuite(Path folder, List<Path> libraries, String product, CheckOptions options) {

  /** Whether one of these words stands in the checks' sources. */
  public boolean mentionsAny(List<String> words) throws IOException {
    return !words.isEmpty()
        && SuiteFiles.read(this).sources().values().stream()
            .flatMap(Pattern.compile("\\W+")::splitAsStream)
            .anyMatch(words::contains);
  }
}
