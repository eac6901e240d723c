package nqgrade.grading.assessment;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import nqgrade.grading.checks.host.CheckExecution;
import nqgrade.grading.checks.host.CheckReport;
import nqgrade.grading.checks.host.DiscoveredChecks;
import nqgrade.grading.checks.host.PackageLines;
import nqgrade.model.Check;
import nqgrade.model.CheckResult;
import nqgrade.model.Explanation;
import nqgrade.model.RunResult;
import nqgrade.model.TestResults;
import nqgrade.sandbox.Workspace;

/**
 * A submission under JUnit checks. Any check may decide a rule, so the checking script runs them
 * all.
 */
final class CheckRuns implements SubmissionRuns {
  /** Starts the checks, with a time limit for each, on one submission after another. */
  record Factory(DiscoveredChecks checks, Duration limit, Predicate<Check> isHidden)
      implements SubmissionRuns.Factory {
    @Override
    public SubmissionRuns in(Workspace built, Predicate<String> zeroes) throws IOException {
      return new CheckRuns(checks.newRun(built, limit), isHidden);
    }

    @Override
    public Optional<PackageLines> wrongPackageLines(Map<String, Path> sources) throws IOException {
      return checks.wrongPackageLines(sources);
    }
  }

  private final CheckExecution checks;
  private final Predicate<Check> isHidden;

  CheckRuns(CheckExecution checks, Predicate<Check> isHidden) {
    this.isHidden = isHidden;
    this.checks = checks;
  }

  @Override
  public void runScript() throws IOException {
    checks.complete(isHidden);
  }

  @Override
  public void runRest(Consumer<String> starting) {}

  @Override
  public TestResults explained() throws IOException {
    checks.tryFailuresAlone();
    return facts();
  }

  @Override
  public TestResults facts() {
    CheckReport report = checks.report();
    int passed =
        (int)
            report.results().stream()
                .filter(result -> result.status() == CheckResult.Status.PASSED)
                .count();
    RunResult run =
        new RunResult(
            "checks",
            result(report),
            report.results().size(),
            passed,
            0,
            null,
            false,
            null,
            report.wall(),
            report.cpu(),
            report.longest());
    return new TestResults(
        List.of(run),
        report.results(),
        Collections.emptySortedMap(),
        false,
        Map.of(),
        new Explanation(report.compileFailure().stream().toList(), List.of(), List.of()),
        Map.of());
  }

  private static RunResult.Status result(CheckReport report) {
    Set<CheckResult.Status> failures =
        report.results().stream()
            .map(CheckResult::status)
            .filter(status -> status != CheckResult.Status.PASSED)
            .collect(Collectors.toSet());
    if (failures.isEmpty()) {
      return RunResult.Status.PASSED;
    }
    return failures.equals(Set.of(CheckResult.Status.TIMED_OUT))
        ? RunResult.Status.TIMED_OUT
        : RunResult.Status.WRONG;
  }
}
