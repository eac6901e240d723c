package nqgrade.assessment;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import nqgrade.plan.PlannedRun;
import nqgrade.plan.RunPlan;
import nqgrade.problem.TestCase;
import nqgrade.program.BuiltProgram;
import nqgrade.program.JudgedRun;
import nqgrade.record.RunResult.Status;
import org.apache.commons.lang3.ObjectUtils;

/**
 * Verifies as many inputs of one set as its budget allows, the smallest first.
 *
 * <p>A launch gets only a slice of the budget. One that uses up its slice is split and tried again,
 * until its parts finish or a single input is left: a stalled input. A stalled input is then run
 * under the full time limit if the program was quick on others as large.
 */
final class BudgetedSet {
  private static final int SLICES = 10;
  private static final int PARTS_OF_A_SPLIT = 4;

  /** The time lost to this many stalled inputs is not taken from the budget. */
  private static final int FREE_STALLS = 2;

  private final RunPlan plan;
  private final BuiltProgram program;
  private final RunLog log;
  private final Consumer<String> starting;
  private final Duration budget;
  private final Duration slice;
  private final List<TestCase> all = new ArrayList<>();
  private final Map<TestCase, PlannedRun> runOf = new HashMap<>();
  private final List<TestCase> stalled = new ArrayList<>();
  private final Deque<List<TestCase>> postponed = new ArrayDeque<>();
  private Duration spent = Duration.ZERO;
  private int linesPerLaunch;
  private int largestFinished;
  private int untried;

  /** {@code runs} all belong to one set, and the example must be in the log. */
  BudgetedSet(
      List<PlannedRun> runs,
      RunPlan plan,
      BuiltProgram program,
      RunLog log,
      Consumer<String> starting) {
    this.plan = plan;
    this.program = program;
    this.log = log;
    this.starting = starting;
    budget = Objects.requireNonNull(runs.get(0).budget());
    Duration startUp = log.example().outcome().charged();
    slice =
        plan.capped(
            ObjectUtils.min(
                budget, ObjectUtils.max(budget.dividedBy(SLICES), startUp.multipliedBy(3))));
    for (PlannedRun run : runs) {
      all.addAll(run.cases());
      run.cases().forEach(testCase -> runOf.put(testCase, run));
      linesPerLaunch = Math.max(linesPerLaunch, run.cases().size());
      log.skip(run, Status.OUT_OF_BUDGET);
    }
    untried = all.size();
  }

  void run() throws IOException {
    for (List<TestCase> batch : batches()) {
      verify(batch, true);
    }
    while (!postponed.isEmpty()) {
      verifyInParts(postponed.remove(), false);
    }
    chaseStalls();
  }

  /** Inputs of one size that the same tiers cover, so that a failure costs no other tier. */
  private Collection<List<TestCase>> batches() {
    return all.stream()
        .sorted()
        .collect(
            Collectors.groupingBy(
                testCase -> List.of(testCase.size(), plan.tiersOf(runOf(testCase))),
                LinkedHashMap::new,
                Collectors.toList()))
        .values();
  }

  /** Returns whether any of these inputs stalled. */
  private boolean verify(List<TestCase> inputs, boolean mayPostpone) throws IOException {
    if (spent.compareTo(budget) >= 0) {
      return false;
    }
    if (inputs.size() > linesPerLaunch) {
      boolean first = verify(inputs.subList(0, linesPerLaunch), mayPostpone);
      return verify(inputs.subList(linesPerLaunch, inputs.size()), mayPostpone) || first;
    }
    JudgedRun judged = launch(inputs, slice);
    if (judged.result() != Status.TIMED_OUT) {
      spent = spent.plus(judged.outcome().charged());
      untried -= inputs.size();
      largestFinished = Math.max(largestFinished, inputs.get(0).size());
      log.addPart(judged, this::runOf);
      return false;
    }
    boolean free = stalled.size() < FREE_STALLS;
    boolean stalls = inputs.size() == 1;
    if (stalls) {
      untried--;
      stalled.add(inputs.get(0));
    } else if (!free && mayPostpone) {
      // Looking for more stalled inputs must not use up the time of those not yet tried.
      postponed.add(inputs);
    } else {
      stalls = verifyInParts(inputs, mayPostpone);
    }
    spent = stalls && free ? spent : spent.plus(slice);
    return stalls;
  }

  private boolean verifyInParts(List<TestCase> inputs, boolean mayPostpone) throws IOException {
    int lines = (inputs.size() + PARTS_OF_A_SPLIT - 1) / PARTS_OF_A_SPLIT;
    boolean stalls = false;
    for (int from = 0; from < inputs.size(); from += lines) {
      stalls |= verify(inputs.subList(from, Math.min(inputs.size(), from + lines)), mayPostpone);
    }
    if (!stalls) {
      // The program is merely slow, and will be no quicker on the larger inputs to come.
      linesPerLaunch = Math.min(linesPerLaunch, lines);
    }
    return stalls;
  }

  /**
   * Runs the stalled input that puts most at stake under the full limit. If that one does finish it
   * must not hide another, so a program that got through all the rest has the next one run too,
   * until one time limit has gone on them.
   */
  private void chaseStalls() throws IOException {
    stalled.removeIf(input -> input.size() > largestFinished);
    stalled.sort(Comparator.comparingInt(input -> -plan.tiersOf(runOf(input)).size()));
    Duration chased = Duration.ZERO;
    for (TestCase input : stalled) {
      if (log.ladder().couldCostATier(runOf(input))) {
        JudgedRun judged = launch(List.of(input), plan.timeLimit());
        log.addPart(judged, this::runOf);
        chased = chased.plus(judged.outcome().charged());
        if (untried > 0 || chased.compareTo(plan.timeLimit()) >= 0) {
          return;
        }
      }
    }
  }

  private JudgedRun launch(List<TestCase> inputs, Duration limit) throws IOException {
    starting.accept(plan.problem().describe(inputs));
    return program.run(inputs, limit);
  }

  private PlannedRun runOf(TestCase testCase) {
    return Objects.requireNonNull(runOf.get(testCase));
  }
}
