package nqgrade.engine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import nqgrade.problem.Answer;
import nqgrade.problem.Instance;
import nqgrade.program.Attempt;
import nqgrade.record.Run;
import nqgrade.record.Run.Result;
import nqgrade.rubric.PlannedRun;
import nqgrade.rubric.RunPlan;
import nqgrade.scoring.TierLadder;

/** The launches of one submission that count, and the result that they give each planned run. */
final class RunLog {
  private final RunPlan plan;
  private final Map<String, Run> runs = new LinkedHashMap<>();
  private final List<Attempt> graded = new ArrayList<>();
  private final List<Attempt> ungraded = new ArrayList<>();

  RunLog(RunPlan plan) {
    this.plan = plan;
  }

  /** Notes a launch on all the inputs of a planned run. */
  void add(PlannedRun run, Attempt attempt) {
    put(attempt.asRun(run.name(), attempt.result()));
    (run.graded() ? graded : ungraded).add(attempt);
  }

  /** Notes a launch on inputs from several planned runs of one set, which were skipped before. */
  void addPart(Attempt attempt, Function<Instance, PlannedRun> runOf) {
    PlannedRun first = runOf.apply(attempt.instances().get(0));
    (first.graded() ? graded : ungraded).add(attempt);
    for (Answer answer : attempt.answers()) {
      update(runOf.apply(answer.instance()), run -> run.withAnswer(answer.isRight()));
      if (!answer.isRight()) {
        update(runOf.apply(answer.instance()), run -> run.failing(attempt.result(), null));
      }
    }
    update(first, run -> run.plusTimeOf(attempt.outcome()));
    if (!attempt.passed()) {
      Instance blamed = attempt.blamed();
      update(
          blamed == null ? first : runOf.apply(blamed),
          run -> run.failing(attempt.result(), blamed));
    }
  }

  /** Notes the launch on every input, which counts only if it passed. */
  void addAllAtOnce(Attempt attempt) {
    put(attempt.asRun("all-at-once", attempt.passed() ? Result.PASSED : Result.SET_ASIDE));
    if (attempt.passed()) {
      graded.add(attempt);
      plan.runs().forEach(run -> skip(run, Result.PASSED_AT_ONCE));
    }
  }

  void skip(PlannedRun run, Result result) {
    put(Run.unlaunched(run.name(), result, run.instances().size()));
  }

  /** Notes that an input which got a wrong answer in some run is not answered wrongly alone. */
  void clear(Instance instance) {
    runs.replaceAll((name, run) -> instance.equals(run.smallestWrong()) ? run.asRightAlone() : run);
  }

  /** The first launch. */
  Attempt example() {
    return graded.get(0);
  }

  List<Run> runs() {
    return List.copyOf(runs.values());
  }

  List<Attempt> graded() {
    return List.copyOf(graded);
  }

  List<Attempt> ungraded() {
    return List.copyOf(ungraded);
  }

  TierLadder ladder() {
    return new TierLadder(plan, runs.values());
  }

  private void put(Run run) {
    runs.put(run.name(), run);
  }

  private void update(PlannedRun planned, UnaryOperator<Run> change) {
    put(change.apply(Objects.requireNonNull(runs.get(planned.name()))));
  }
}
