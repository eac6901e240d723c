package nqgrade.grading.repair;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import nqgrade.base.source.Language;
import nqgrade.base.source.SourceFiles;
import nqgrade.base.source.SourceText;
import nqgrade.grading.assessment.SubmissionRuns;
import nqgrade.grading.checks.host.PackageLines;
import nqgrade.grading.program.BuildStep;

/**
 * What may keep a submission from meeting JUnit checks.
 *
 * @param ownTests the student's own tests, if the build failed
 * @param packageLines the sources that are in another package than the checks need
 */
record JUnitSlips(List<String> ownTests, Optional<PackageLines> packageLines) {
  private static final Pattern TEST =
      Pattern.compile("(?m)^[^/\\r\\n]{0,200}@(\\w+\\.){0,5}(\\w{0,20}Test|TestFactory)\\b");

  /**
   * The slips that concern JUnit. There are none in a build that timed out, or under a rubric that
   * offers no JUnit.
   */
  static JUnitSlips in(WorkToBuild work, Build asHandedIn, SubmissionRuns.Factory runs)
      throws IOException {
    BuildStep step = work.builder().step();
    if (asHandedIn.result().timedOut() || !step.libraries().offersJUnit()) {
      return new JUnitSlips(List.of(), Optional.empty());
    }
    List<String> tests = new ArrayList<>();
    Map<String, Path> sources = new TreeMap<>();
    for (String name : SourceFiles.in(work.folder()).javaFiles()) {
      Path file = work.folder().resolve(name);
      if (!asHandedIn.hasProgram() && TEST.matcher(SourceText.of(file)).find()) {
        tests.add(name);
      } else {
        sources.put(name, file);
      }
    }
    // In a workspace, the course's sources replace the student's.
    step.providedByName()
        .forEach(
            (name, path) -> {
              if (Language.JAVA.owns(name) && !Files.isDirectory(path)) {
                sources.put(name, path);
              }
            });
    return new JUnitSlips(tests, runs.wrongPackageLines(sources));
  }

  /** Whether some check cannot find its class, even if the build works. */
  boolean hideClassFromChecks() {
    return packageLines.filter(PackageLines::hideClassFromChecks).isPresent();
  }

  void removeOwnTests(Path copy) throws IOException {
    for (String name : ownTests) {
      Files.delete(copy.resolve(name));
    }
  }
}
