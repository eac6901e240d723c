package nqgrade.engine;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import nqgrade.diagnosis.Diagnosis;
import nqgrade.finding.Finding;
import nqgrade.problem.Answer;
import nqgrade.problem.Problem;
import nqgrade.program.Attempt;
import nqgrade.program.Program;
import nqgrade.record.Performance;
import nqgrade.record.Pin;
import nqgrade.record.Run;
import nqgrade.record.Run.Result;
import nqgrade.rubric.PlannedRun;
import nqgrade.rubric.Rubric;
import nqgrade.rubric.Rule;
import nqgrade.rubric.RunPlan;
import nqgrade.scoring.TierLadder;

/** Makes the runs of a plan in order, leaving out those that cannot matter. */
final class TierRuns implements Runs {
  private static final String ALL_AT_ONCE = "all-at-once";

  private final Rubric rubric;
  private final RunPlan plan;
  private final Problem problem;
  private final Program program;
  private final Map<String, Run> runs = new LinkedHashMap<>();
  private final Map<String, Duration> budgetUsed = new HashMap<>();
  private final List<Attempt> graded = new ArrayList<>();
  private final List<Attempt> failed = new ArrayList<>();
  private final List<Attempt> ungraded = new ArrayList<>();
  private boolean sawTimeOut;

  TierRuns(Rubric rubric, RunPlan plan, Problem problem, Program program) {
    this.rubric = rubric;
    this.plan = plan;
    this.problem = problem;
    this.program = program;
  }

  @Override
  public void screen() throws IOException {
    launch(plan.example().run(), plan.timeLimit());
  }

  @Override
  public void runRest(Consumer<String> starting) throws IOException {
    if (failed.isEmpty() && !plan.allAtOnce().isZero() && passesAllAtOnce()) {
      plan.runs().forEach(run -> note(run, Result.PASSED_AT_ONCE));
      return;
    }
    for (PlannedRun run : plan.runs()) {
      Duration budget = run.budget();
      Duration limit =
          budget == null
              ? plan.timeLimit()
              : plan.capped(budget).minus(budgetUsed.getOrDefault(run.set(), Duration.ZERO));
      if (sawTimeOut && !new TierLadder(plan, runs.values()).needs(run, rubric)) {
        note(run, Result.NOT_RUN);
      } else if (limit.isNegative() || limit.isZero()) {
        note(run, Result.OUT_OF_BUDGET);
      } else {
        starting.accept(PlannedRun.describe(run.instances()));
        launch(run, limit);
      }
    }
  }

  @Override
  public Performance facts() {
    return performance(List.of(), List.of());
  }

  @Override
  public Performance explained() throws IOException {
    return performance(
        new Diagnosis(rubric, plan, problem, program).explain(graded, failed),
        new RunNotes(plan, problem).of(graded, ungraded, runs));
  }

  private boolean passesAllAtOnce() throws IOException {
    Attempt attempt = program.run(plan.everyInstance(), plan.capped(plan.allAtOnce()));
    runs.put(
        ALL_AT_ONCE,
        attempt.asRun(ALL_AT_ONCE, attempt.passed() ? Result.PASSED : Result.SET_ASIDE));
    if (attempt.passed()) {
      graded.add(attempt);
    }
    return attempt.passed();
  }

  private void launch(PlannedRun run, Duration limit) throws IOException {
    Attempt attempt = program.run(run.instances(), limit);
    Result result = attempt.result();
    if (run.budget() == null) {
      sawTimeOut |= attempt.timedOut();
    } else {
      budgetUsed.merge(
          run.set(), attempt.timedOut() ? limit : attempt.outcome().charged(), Duration::plus);
      result = result == Result.TIMED_OUT ? Result.OUT_OF_BUDGET : result;
    }
    runs.put(run.name(), attempt.asRun(run.name(), result));
    (run.graded() ? graded : ungraded).add(attempt);
    if (run.graded() && result.isFailure()) {
      failed.add(attempt);
    }
  }

  private void note(PlannedRun run, Result result) {
    runs.put(run.name(), Run.unlaunched(run.name(), result, run.instances().size()));
  }

  private Performance performance(List<Finding> findings, List<Finding> notes) {
    List<Answer> answers =
        Stream.concat(graded.stream(), ungraded.stream())
            .flatMap(attempt -> attempt.alignedAnswers().stream())
            .toList();
    boolean gaveRightBoard =
        answers.stream().anyMatch(answer -> answer.verdict() == Answer.Verdict.RIGHT_BOARD);
    return new Performance(
        List.copyOf(runs.values()),
        List.of(),
        Pin.maps(answers),
        gaveRightBoard,
        graded.isEmpty() ? Map.of() : exampleBreaches(graded.get(0)),
        findings,
        notes);
  }

  private Map<String, List<Finding>> exampleBreaches(Attempt example) {
    Map<String, List<Finding>> breaches = new LinkedHashMap<>();
    if (!example.passed()) {
      breaches.put(
          Rule.EXAMPLE,
          List.of(
              Finding.of(
                  "example-failed",
                  "Your program does not pass the example, "
                      + plan.example().input().getFileName()
                      + ": "
                      + example.result().words()
                      + ".")));
    }
    if (!example.slips().isEmpty()) {
      breaches.put(Rule.FORMAT, example.slips());
    }
    return breaches;
  }
}
