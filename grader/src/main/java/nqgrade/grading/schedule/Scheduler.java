package nqgrade.grading.schedule;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.grading.plan.PlannedRun;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.schedule.PlannedLaunch.Purpose;

/**
 * Says which launch of a program comes next, given those so far.
 *
 * <p>A run gets the full time limit, or its set's budget, only while it can change the score. All
 * other runs are evidence for the feedback, and share one {@link EvidenceBudget}.
 */
public final class Scheduler {
  private static final Comparator<PlannedRun> SMALLEST_FIRST =
      Comparator.comparingInt(PlannedRun::size);

  private final RunPlan plan;
  private final boolean exampleZeroes;

  /** {@code exampleZeroes} says whether failing the example costs this student everything. */
  public Scheduler(RunPlan plan, boolean exampleZeroes) {
    this.plan = plan;
    this.exampleZeroes = exampleZeroes;
  }

  /** The first launch, if the plan has an example. */
  public Optional<PlannedLaunch> example() {
    return plan.example().map(pair -> PlannedLaunch.of(Purpose.FULL, pair.run(), plan.timeLimit()));
  }

  /** The launch to make after these, which include the {@link #example}; empty at the end. */
  public Optional<PlannedLaunch> next(Launches launches) {
    RunOutcomes outcomes = new RunOutcomes(plan, launches);
    TierLadder ladder = outcomes.ladder();
    if (stopsAtExample(ladder)) {
      return Optional.empty();
    }
    return AllAtOnce.next(launches, plan)
        .or(() -> forTheScore(ladder.runsThatCount(), outcomes, launches))
        .or(() -> forEvidence(ladder, outcomes, launches));
  }

  /** Whether the example timed out and that costs everything, so that no other run is made. */
  public boolean stopsAtExample(TierLadder ladder) {
    return exampleZeroes && ladder.exampleTimedOut();
  }

  /** The likeliest failure comes first, and then the cheapest run, as a failure saves the rest. */
  private Optional<PlannedLaunch> forTheScore(
      List<PlannedRun> counting, RunOutcomes outcomes, Launches launches) {
    return outcomes
        .allAtOnce()
        .flatMap(allAtOnce -> confirming(allAtOnce, counting))
        .or(
            () ->
                counting.stream()
                    .filter(run -> run.budget() == null)
                    .min(SMALLEST_FIRST)
                    .map(run -> PlannedLaunch.of(Purpose.FULL, run, plan.timeLimit())))
        .or(
            () ->
                BudgetedSet.setsAmong(counting).stream()
                    .flatMap(set -> new BudgetedSet(set, plan, launches).next().stream())
                    .findFirst());
  }

  /** A launch of the run with the smallest input that the launch on everything got wrong. */
  private Optional<PlannedLaunch> confirming(AllAtOnce allAtOnce, List<PlannedRun> counting) {
    return counting.stream()
        .filter(run -> allAtOnce.smallestWrongIn(run).isPresent())
        .min(Comparator.comparing(run -> allAtOnce.smallestWrongIn(run).orElseThrow()))
        .map(
            run ->
                run.budget() == null
                    ? PlannedLaunch.of(Purpose.FULL, run, plan.timeLimit())
                    : PlannedLaunch.of(Purpose.SLICE, run, plan.capped(plan.allAtOnce())));
  }

  private Optional<PlannedLaunch> forEvidence(
      TierLadder ladder, RunOutcomes outcomes, Launches launches) {
    if (!launches.evidenceBudget().allowsPlannedRun()) {
      return Optional.empty();
    }
    Set<String> counting =
        ladder.runsThatCount().stream().map(PlannedRun::name).collect(Collectors.toSet());
    Predicate<PlannedRun> lost = ladder.isInLostTiersOnly();
    int tooLarge = smallestSizeTimedOut(launches);
    return candidates(launches)
        .filter(run -> !counting.contains(run.name()) && !ladder.resultOf(run).result().isPass())
        .filter(run -> launches.of(run).stream().noneMatch(made -> made.isFor(Purpose.EVIDENCE)))
        .filter(run -> !outcomes.untried(run).isEmpty() && run.size() < tooLarge)
        .filter(
            run ->
                !(lost.test(run)
                    && outcomes.allAtOnce().filter(all -> all.answered(run)).isPresent()))
        .min(SMALLEST_FIRST)
        .map(
            run ->
                new PlannedLaunch(
                    Purpose.EVIDENCE,
                    List.of(run),
                    outcomes.untried(run),
                    plan.capped(EvidenceBudget.LAUNCH_LIMIT)));
  }

  /**
   * While a program has written no answer at all, one run of each set shows all there is to see.
   */
  private Stream<PlannedRun> candidates(Launches launches) {
    boolean answeredNothing =
        plan.independentLines()
            && launches.example(plan).isPresent()
            && launches.separate().allMatch(launch -> launch.judged().linesWritten() == 0);
    return answeredNothing
        ? plan.runsBySet().stream().map(set -> set.get(0)).filter(run -> run.budget() == null)
        : plan.runs().stream();
  }

  /** A run with inputs as large as those of a launch that ran out of time would only do so too. */
  private static int smallestSizeTimedOut(Launches launches) {
    return launches
        .separate()
        .filter(launch -> launch.judged().timedOut() && launch.planned().run().graded())
        .mapToInt(launch -> Collections.max(launch.cases()).size())
        .min()
        .orElse(Integer.MAX_VALUE);
  }
}
