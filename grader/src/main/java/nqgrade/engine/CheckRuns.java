package nqgrade.engine;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import nqgrade.checks.CheckReport;
import nqgrade.checks.CheckResult;
import nqgrade.checks.CheckRunner;
import nqgrade.record.Performance;
import nqgrade.record.Run;
import nqgrade.sandbox.Workspace;

/** A submission under JUnit checks. Any check may decide a rule, so screening runs them all. */
final class CheckRuns implements Runs {
  private final CheckRunner runner;
  private final Workspace workspace;
  private Performance performance = Performance.NONE;

  CheckRuns(CheckRunner runner, Workspace workspace) {
    this.runner = runner;
    this.workspace = workspace;
  }

  @Override
  public void screen() throws IOException {
    CheckReport report = runner.run(workspace);
    int passed =
        (int)
            report.results().stream()
                .filter(result -> result.status() == CheckResult.Status.PASSED)
                .count();
    Run run =
        new Run(
            "checks",
            passed == report.results().size() ? Run.Result.PASSED : Run.Result.WRONG,
            report.results().size(),
            passed,
            null,
            null,
            report.wall(),
            report.cpu(),
            Collections.min(List.of(report.wall(), report.cpu())));
    performance =
        new Performance(
            List.of(run),
            report.results(),
            Collections.emptySortedMap(),
            false,
            Map.of(),
            report.compileFailure().stream().toList(),
            List.of());
  }

  @Override
  public void runRest(Consumer<String> starting) {}

  @Override
  public Performance facts() {
    return performance;
  }

  @Override
  public Performance explained() {
    return performance;
  }
}
