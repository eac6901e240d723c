package nqgrade.assessment;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import nqgrade.checks.CheckExecution;
import nqgrade.checks.CheckReport;
import nqgrade.checks.CheckResult;
import nqgrade.record.RunResult;
import nqgrade.record.TestResults;

/** A submission under JUnit checks. Any check may decide a rule, so screening runs them all. */
public final class CheckRuns implements SubmissionRuns {
  private final CheckExecution checks;

  public CheckRuns(CheckExecution checks) {
    this.checks = checks;
  }

  @Override
  public void screen() throws IOException {
    checks.complete();
  }

  @Override
  public void runRest(Consumer<String> starting) {}

  @Override
  public TestResults explained() {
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
        report.compileFailure().stream().toList(),
        List.of());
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
