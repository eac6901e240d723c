package nqgrade.scoring;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import nqgrade.record.Run;
import nqgrade.record.Run.Result;
import nqgrade.rubric.PlannedRun;
import nqgrade.rubric.Rubric;
import nqgrade.rubric.Rule;
import nqgrade.rubric.RunPlan;
import nqgrade.rubric.RunPlan.Tier;
import nqgrade.scoring.Standing.State;

/** Where some runs leave a submission among the tiers, and which runs could still move it. */
public final class TierLadder {
  private final RunPlan plan;
  private final Map<String, Run> runs = new HashMap<>();

  public TierLadder(RunPlan plan, Collection<Run> runs) {
    this.plan = plan;
    runs.forEach(run -> this.runs.put(run.name(), run));
  }

  /** From the most points down. */
  public List<Standing> standings() {
    return plan.tiers().stream().map(this::standing).toList();
  }

  /** Also when it gave a wrong answer before the time was up. */
  private boolean exampleTimedOut() {
    Run example = runs.get(plan.example().run().name());
    return example != null && example.exitStatus() == null && example.result() != Result.OVER_LIMIT;
  }

  /** Whether a run that was not made could change the score under this rubric's rules. */
  public boolean needs(PlannedRun run, Rubric rubric) {
    if (result(run) != Result.NOT_RUN
        || (exampleTimedOut() && rubric.consequence(Rule.EXAMPLE).zero())) {
      return false;
    }
    for (Tier tier : plan.tiers()) {
      List<Result> results = runsOf(tier).map(this::result).toList();
      if (results.stream().noneMatch(Result::isFailure)) {
        if (tier.runs().contains(run.name())) {
          return true;
        }
        if (!results.contains(Result.NOT_RUN)) {
          return false;
        }
      }
    }
    return false;
  }

  /** Whether any run is left that could change the score. */
  public boolean isOpen(Rubric rubric) {
    return plan.runs().stream().anyMatch(run -> needs(run, rubric));
  }

  private Standing standing(Tier tier) {
    List<PlannedRun> failed = runsOf(tier).filter(run -> result(run).isFailure()).toList();
    Optional<PlannedRun> faulty =
        failed.stream().filter(run -> result(run) != Result.TIMED_OUT).findFirst();
    if (faulty.isPresent()) {
      return new Standing(tier.name(), tier.points(), State.FAILED, reason(faulty.get()));
    }
    if (!failed.isEmpty()) {
      return new Standing(tier.name(), tier.points(), State.OUT_OF_TIME, reason(failed.get(0)));
    }
    if (runsOf(tier).anyMatch(run -> run.budget() == null && result(run) == Result.NOT_RUN)) {
      return exampleTimedOut()
          ? new Standing(
              tier.name(), tier.points(), State.OUT_OF_TIME, "out of time on the example")
          : new Standing(tier.name(), tier.points(), State.UNTRIED, Result.NOT_RUN.words());
    }
    return new Standing(tier.name(), tier.points(), State.PASSED, "");
  }

  private String reason(PlannedRun planned) {
    Run run = Objects.requireNonNull(runs.get(planned.name()));
    boolean pinpointed = run.result() == Result.WRONG && run.smallestWrong() != null;
    return run.result().words()
        + " on "
        + (pinpointed ? "input " + run.smallestWrong() : PlannedRun.describe(planned.instances()));
  }

  private Stream<PlannedRun> runsOf(Tier tier) {
    return plan.runs().stream().filter(run -> tier.runs().contains(run.name()));
  }

  private Result result(PlannedRun planned) {
    Run run = runs.get(planned.name());
    return run == null ? Result.NOT_RUN : run.result();
  }
}
