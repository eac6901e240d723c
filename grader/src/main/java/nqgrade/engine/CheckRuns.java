package nqgrade.engine;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import nqgrade.checks.CheckReport;
import nqgrade.checks.CheckResult;
import nqgrade.checks.CheckRun;
import nqgrade.record.Performance;
import nqgrade.record.Run;

/** A submission under JUnit checks. Any check may decide a rule, so screening runs them all. */
final class CheckRuns implements Runs {
  private final CheckRun checks;

  CheckRuns(CheckRun checks) {
    this.checks = checks;
  }

  @Override
  public void screen() throws IOException {
    checks.complete();
  }

  @Override
  public void runRest(Consumer<String> starting) {}

  @Override
  public Performance explained() {
    return facts();
  }

  @Override
  public Performance facts() {
    CheckReport report = checks.report();
    int passed =
        (int)
            report.results().stream()
                .filter(result -> result.status() == CheckResult.Status.PASSED)
                .count();
    Run run =
        new Run(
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
    return new Performance(
        List.of(run),
        report.results(),
        Collections.emptySortedMap(),
        false,
        Map.of(),
        report.compileFailure().stream().toList(),
        List.of());
  }

  private static Run.Result result(CheckReport report) {
    Set<CheckResult.Status> failures =
        report.results().stream()
            .map(CheckResult::status)
            .filter(status -> status != CheckResult.Status.PASSED)
            .collect(Collectors.toSet());
    if (failures.isEmpty()) {
      return Run.Result.PASSED;
    }
    return failures.equals(Set.of(CheckResult.Status.TIMED_OUT))
        ? Run.Result.TIMED_OUT
        : Run.Result.WRONG;
  }
}
