package nqgrade.grading.schedule;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import nqgrade.grading.plan.PlannedRun;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.schedule.PlannedLaunch.Purpose;
import nqgrade.problems.TestCase;
import org.apache.commons.lang3.ObjectUtils;

/**
 * Works out from the launches so far what a set with a budget verifies next.
 *
 * <p>A launch gets only a slice of the budget. The inputs of one that is cut short are tried again
 * in smaller parts, until those finish or one input is left, which has then <em>stalled</em>. At
 * the end, a stalled input gets the full time limit if the program finished another as large.
 */
final class BudgetedSet {
  private static final int SLICES = 10;
  private static final int PARTS_OF_A_SPLIT = 4;

  /**
   * Stalls are rare while there are this many at most, and one more for each few inputs finished.
   */
  private static final int STALLS_ALWAYS_RARE = 2;

  private static final int FINISHED_PER_RARE_STALL = 5;

  private final RunPlan plan;
  private final Duration budget;
  private final Duration slice;
  private final Duration startUp;
  private final int longestRun;
  private final Map<TestCase, PlannedRun> runOf = new LinkedHashMap<>();
  private final List<MadeLaunch> ended = new ArrayList<>();
  private final List<MadeLaunch> cutShort = new ArrayList<>();
  private final List<MadeLaunch> chased = new ArrayList<>();
  private final Set<TestCase> finished = new HashSet<>();
  private final Set<TestCase> stalled = new HashSet<>();

  /** {@code counting} are those runs of one set that can change the score. */
  BudgetedSet(List<PlannedRun> counting, RunPlan plan, Launches launches) {
    this.plan = plan;
    PlannedRun first = counting.get(0);
    budget = Objects.requireNonNull(first.budget());
    startUp = launches.startUp();
    Duration tenth = ObjectUtils.max(budget.dividedBy(SLICES), startUp.multipliedBy(3));
    slice = plan.capped(ObjectUtils.min(budget, tenth));
    longestRun = counting.stream().mapToInt(run -> run.cases().size()).max().orElseThrow();
    counting.forEach(run -> run.cases().forEach(input -> runOf.put(input, run)));
    launches
        .separate()
        .filter(launch -> launch.planned().run().set().equals(first.set()))
        .filter(launch -> !launch.isFor(Purpose.EVIDENCE))
        .forEach(this::note);
  }

  /** Those of some runs that have a budget, grouped by their sets. */
  static Collection<List<PlannedRun>> setsAmong(List<PlannedRun> runs) {
    return RunPlan.bySet(runs.stream().filter(run -> run.budget() != null).toList());
  }

  /** Empty when all is verified, or the budget is spent. */
  Optional<PlannedLaunch> next() {
    List<TestCase> waiting =
        runOf.keySet().stream()
            .filter(input -> !finished.contains(input) && !stalled.contains(input))
            .toList();
    if (!waiting.isEmpty() && spent().compareTo(budget) < 0) {
      return Optional.of(nextSlice(waiting));
    }
    // A stalled input that does finish must not hide one that never does. So a program that got
    // through the rest of its set has them run in turn, until one time limit has gone on them.
    boolean mayChase =
        chased.isEmpty() || (waiting.isEmpty() && timeOf(chased).compareTo(plan.timeLimit()) < 0);
    return mayChase ? nextChase() : Optional.empty();
  }

  private void note(MadeLaunch launch) {
    if (launch.isFor(Purpose.FULL)) {
      chased.add(launch);
    } else if (launch.showsNothing()) {
      cutShort.add(launch);
      if (launch.cases().size() == 1) {
        stalled.add(launch.cases().get(0));
      }
    } else {
      finished.addAll(launch.cases());
      ended.add(launch);
    }
  }

  /**
   * Finding rare stalls is free, so that a stall cannot hide a wrong answer that comes after it.
   */
  private Duration spent() {
    boolean rare = stalled.size() <= STALLS_ALWAYS_RARE + finished.size() / FINISHED_PER_RARE_STALL;
    Duration mostFree = rare ? ObjectUtils.max(budget, plan.timeLimit()) : Duration.ZERO;
    return timeOf(ended)
        .plus(timeOf(cutShort))
        .minus(ObjectUtils.min(timeLostToStalls(), mostFree));
  }

  /**
   * The launches that a stall may have cut short, and the starts of those that they were split
   * into.
   */
  private Duration timeLostToStalls() {
    List<MadeLaunch> split =
        cutShort.stream().filter(launch -> !finished.containsAll(launch.cases())).toList();
    Set<TestCase> inputs =
        split.stream().flatMap(launch -> launch.cases().stream()).collect(Collectors.toSet());
    long parts = ended.stream().filter(launch -> inputs.containsAll(launch.cases())).count();
    return timeOf(split).plus(startUp.multipliedBy(parts));
  }

  /** The launches that were cut short, though all their inputs were finished in smaller parts. */
  private List<MadeLaunch> merelyTooLong() {
    return cutShort.stream().filter(launch -> finished.containsAll(launch.cases())).toList();
  }

  /** Inputs of one size that the same tiers cover, so that a failure costs no other tier. */
  private PlannedLaunch nextSlice(List<TestCase> waiting) {
    List<MadeLaunch> tooLong = merelyTooLong();
    // Stalls that can cost only the best tier must not use up the time of the lower ones.
    boolean stallsAlone = !stalled.isEmpty() && tooLong.isEmpty();
    TestCase first =
        Collections.min(waiting, stallsAlone ? mostAtStakeFirst() : Comparator.naturalOrder());
    // A program that was merely too slow for a launch will be no quicker on larger inputs.
    int lines =
        cutShort.stream()
            .filter(launch -> launch.cases().contains(first) || tooLong.contains(launch))
            .mapToInt(launch -> (launch.cases().size() + PARTS_OF_A_SPLIT - 1) / PARTS_OF_A_SPLIT)
            .reduce(longestRun, Math::min);
    List<TestCase> inputs =
        waiting.stream()
            .filter(input -> input.size() == first.size() && tiersOf(input).equals(tiersOf(first)))
            .sorted()
            .limit(lines)
            .toList();
    return launch(Purpose.SLICE, inputs, slice);
  }

  private Optional<PlannedLaunch> nextChase() {
    int largestFinished = finished.stream().mapToInt(TestCase::size).max().orElse(-1);
    return stalled.stream()
        .filter(input -> runOf.containsKey(input) && input.size() <= largestFinished)
        .filter(input -> chased.stream().noneMatch(launch -> launch.cases().contains(input)))
        .min(mostAtStakeFirst())
        .map(input -> launch(Purpose.FULL, List.of(input), plan.timeLimit()));
  }

  private PlannedLaunch launch(Purpose purpose, List<TestCase> inputs, Duration limit) {
    return new PlannedLaunch(
        purpose, inputs.stream().map(this::runOf).distinct().toList(), inputs, limit);
  }

  private Comparator<TestCase> mostAtStakeFirst() {
    return Comparator.<TestCase>comparingInt(input -> -tiersOf(input).size())
        .thenComparing(Comparator.naturalOrder());
  }

  private List<RunPlan.Tier> tiersOf(TestCase input) {
    return plan.tiersOf(runOf(input));
  }

  private PlannedRun runOf(TestCase input) {
    return Objects.requireNonNull(runOf.get(input));
  }

  private static Duration timeOf(List<MadeLaunch> launches) {
    return launches.stream().map(MadeLaunch::time).reduce(Duration.ZERO, Duration::plus);
  }
}
