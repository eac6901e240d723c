package nqgrade.grading.schedule;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import nqgrade.grading.plan.PlannedRun;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.plan.RunPlan.Tier;
import nqgrade.model.RunResult;
import nqgrade.model.RunResult.Status;

/**
 * Tells from the results of runs which tiers are lost, and which runs can still change the score.
 */
public final class TierLadder {
  private final RunPlan plan;
  private final Map<String, RunResult> results = new HashMap<>();

  /** A run that has no result here counts as not run. */
  public TierLadder(RunPlan plan, Collection<RunResult> results) {
    this.plan = plan;
    results.forEach(run -> this.results.put(run.name(), run));
  }

  public RunResult resultOf(PlannedRun planned) {
    RunResult run = results.get(planned.name());
    return run != null
        ? run
        : RunResult.unlaunched(planned.name(), Status.NOT_RUN, planned.cases().size());
  }

  /**
   * Whether the example was stopped at the time limit, even if it had also given a wrong answer.
   */
  public boolean exampleTimedOut() {
    RunResult example = plan.example().map(pair -> results.get(pair.run().name())).orElse(null);
    return example != null && example.exitStatus() == null && example.result() != Status.OVER_LIMIT;
  }

  /**
   * The tiers that the score rests on so far: all if they are added up, and otherwise those from
   * the top down to the first that is not lost. A tier with hidden runs that a student's check
   * lacks cannot be that last one.
   */
  public List<Tier> decidingTiers() {
    List<Tier> deciding = new ArrayList<>();
    for (Tier tier : plan.tiers()) {
      deciding.add(tier);
      if (!plan.sum() && !tier.withheld() && !isLost(tier)) {
        break;
      }
    }
    return deciding;
  }

  /** The runs without a result that can change the score, in the plan's order. */
  public List<PlannedRun> runsThatCount() {
    List<Tier> open = decidingTiers().stream().filter(this::isOpen).toList();
    return plan.runs().stream()
        .filter(run -> resultOf(run).result() == Status.NOT_RUN)
        .filter(run -> open.stream().anyMatch(tier -> tier.runs().contains(run.name())))
        .toList();
  }

  /** Tells whether a run belongs to some tier, and no result of it could change any of them. */
  Predicate<PlannedRun> isInLostTiersOnly() {
    List<Tier> open = plan.tiers().stream().filter(this::isOpen).toList();
    return run -> !plan.tiersOf(run).isEmpty() && Collections.disjoint(plan.tiersOf(run), open);
  }

  /** A tier that gives shares stays open after a failure, since each further case earns one. */
  private boolean isOpen(Tier tier) {
    return tier.each() || !isLost(tier);
  }

  /** Whether one of its runs has failed. */
  public boolean isLost(Tier tier) {
    return plan.runsOf(tier).stream().anyMatch(run -> resultOf(run).result().isFailure());
  }
}
