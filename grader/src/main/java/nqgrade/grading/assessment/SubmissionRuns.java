package nqgrade.grading.assessment;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import nqgrade.base.finding.Finding;
import nqgrade.grading.checks.host.PackageLines;
import nqgrade.model.TestResults;
import nqgrade.sandbox.Workspace;

/** The launches of one built submission: on input files, or under JUnit checks. */
public interface SubmissionRuns {
  /** For a build that left nothing to run. */
  SubmissionRuns NONE =
      new SubmissionRuns() {
        @Override
        public void runScript() {}

        @Override
        public void runRest(Consumer<String> starting) {}

        @Override
        public TestResults facts() {
          return TestResults.NONE;
        }

        @Override
        public TestResults explained() {
          return TestResults.NONE;
        }
      };

  /** Starts the runs of a submission that was built in a workspace. */
  interface Factory {
    /**
     * {@code zeroes} tells which rules cost this student everything, and so what may be skipped.
     */
    SubmissionRuns in(Workspace workspace, Predicate<String> zeroes) throws IOException;

    /** The package lines, in sources by name, that differ from those which the tests need. */
    default Optional<PackageLines> wrongPackageLines(Map<String, Path> sources) throws IOException {
      return Optional.empty();
    }
  }

  /** Makes the launches that the checking script needs. */
  void runScript() throws IOException;

  /** Makes the others, announcing each by its description first. */
  void runRest(Consumer<String> starting) throws IOException;

  /**
   * Looks for the line of Java behind the failures, which may take half a minute. No launch may
   * follow.
   */
  default List<Finding> locateFault() throws IOException {
    return List.of();
  }

  /** The facts so far, without asking why anything failed. */
  TestResults facts();

  /** The facts with their findings, which may take a few more short launches. */
  TestResults explained() throws IOException;
}
