package nqgrade.grading.assessment;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.Words;
import nqgrade.grading.assessment.TierResult.State;
import nqgrade.grading.plan.PlannedRun;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.plan.RunPlan.Tier;
import nqgrade.grading.schedule.TierLadder;
import nqgrade.model.RunResult;
import nqgrade.model.RunResult.Status;
import nqgrade.problems.TestCase;
import org.apache.commons.lang3.StringUtils;

/** Gives each tier its state from the results of the runs, and words the reason. */
final class TierVerdicts {
  private final RunPlan plan;
  private final TierLadder ladder;

  TierVerdicts(RunPlan plan, Collection<RunResult> runs) {
    this.plan = plan;
    ladder = new TierLadder(plan, runs);
  }

  /** In the plan's order. */
  List<TierResult> tierResults() {
    return plan.tiers().stream().map(this::tierResult).toList();
  }

  boolean failedAGradedRun() {
    return !failures(plan.runs().stream().filter(PlannedRun::graded)).isEmpty();
  }

  /** For each tier that was lost to wrong answers, the input that its reason quotes. */
  List<TestCase> wrongInputsNamed() {
    return plan.tiers().stream()
        .flatMap(tier -> smallestWrong(failures(runsOf(tier))).stream())
        .flatMap(run -> blamed(run).stream())
        .distinct()
        .toList();
  }

  /** For a set whose budget ran out, how much of it was verified. */
  Optional<String> unfinished(List<PlannedRun> set) {
    return set.stream().anyMatch(run -> result(run) == Status.OUT_OF_BUDGET)
        ? Optional.of(verified(set))
        : Optional.empty();
  }

  /** Such as "346 of 618 inputs of size 14". */
  private String verified(List<PlannedRun> set) {
    return set.stream().mapToInt(run -> made(run).verified()).sum()
        + " of "
        + plan.describe(set.get(0), set.stream().flatMap(run -> run.cases().stream()).toList());
  }

  /**
   * All that students learn of the hidden sets that they failed: the kind of failure, and a count.
   */
  List<Finding> hiddenFailures() {
    List<Finding> findings = new ArrayList<>();
    for (List<PlannedRun> set : plan.runsBySet()) {
      List<PlannedRun> failed = failures(set.stream().filter(run -> run.hidden() && run.graded()));
      if (!failed.isEmpty()) {
        List<String> kinds =
            failed.stream().map(this::result).distinct().sorted().map(Status::words).toList();
        findings.add(
            Finding.of(
                    FindingCode.HIDDEN_FAILURE,
                    "Your program fails the hidden set \"%s\": %s."
                        .formatted(set.get(0).set(), Words.and(kinds)))
                .withAdvice(
                    StringUtils.capitalize(hiddenCount(set, failed))
                        + ". Only the course staff can see these inputs."));
      }
    }
    return findings;
  }

  private String hiddenCount(List<PlannedRun> set, List<PlannedRun> failed) {
    return failed.stream()
            .anyMatch(run -> made(run).verified() + made(run).untried() < made(run).cases())
        ? "that left " + unanswered(set)
        : "that happened in " + Words.count(failed.size(), "run");
  }

  /**
   * The failed tier that a student should win next: the lowest above their best, or the first that
   * the rubric lists if tiers are added up.
   */
  Optional<Tier> nextToWin() {
    Stream<Tier> lost = ladder.decidingTiers().stream().filter(ladder::isLost);
    if (plan.sum()) {
      return lost.findFirst();
    }
    BigDecimal earned =
        tierResults().stream().map(TierResult::earned).reduce(BigDecimal.ZERO, BigDecimal::max);
    return lost.filter(tier -> tier.points().compareTo(earned) > 0)
        .reduce((higher, lower) -> lower);
  }

  /** Its inputs, and those of the example, which lies inside every tier. */
  Set<TestCase> inputsForNextPoints() {
    return Stream.concat(
            plan.example().stream().map(RunPlan.Example::run),
            nextToWin().stream().flatMap(this::runsOf))
        .flatMap(run -> run.cases().stream())
        .collect(Collectors.toSet());
  }

  /**
   * A few words on the lowest tier that is worth more than these points and was failed. Its count
   * of inputs is that of all the tiers, so that it does not understate a fault.
   */
  Optional<String> shortfall(BigDecimal points) {
    List<PlannedRun> graded = plan.runs().stream().filter(PlannedRun::graded).toList();
    return plan.tiers().stream()
        .filter(tier -> tier.points().compareTo(points) > 0)
        .map(tier -> tierResult(tier, graded))
        .filter(tierResult -> tierResult.state() != State.UNTRIED)
        .min(Comparator.comparing(TierResult::points))
        .map(TierResult::reason);
  }

  private TierResult tierResult(Tier tier) {
    return tierResult(tier, runsOf(tier).toList());
  }

  private TierResult tierResult(Tier tier, List<PlannedRun> counted) {
    TierResult whole = allOrNothing(tier, counted);
    if (tier.withheld() && (whole.passed() || tier.each())) {
      return TierResult.withheld(tier.name(), tier.points());
    }
    if (!tier.each()) {
      return whole;
    }
    // A run that fails after its last right answer still loses one share.
    int right =
        runsOf(tier)
            .map(this::made)
            .mapToInt(
                run -> Math.min(run.verified(), run.cases() - (run.result().isFailure() ? 1 : 0)))
            .sum();
    return whole.shared(right, runsOf(tier).mapToInt(run -> run.cases().size()).sum());
  }

  private TierResult allOrNothing(Tier tier, List<PlannedRun> counted) {
    // A failure that students may see is named before a hidden one.
    List<PlannedRun> failed =
        failures(runsOf(tier).sorted(Comparator.comparing(PlannedRun::hidden)));
    Optional<PlannedRun> faulty =
        failed.stream().filter(run -> result(run) != Status.TIMED_OUT).findFirst();
    if (faulty.isPresent()) {
      return new TierResult(
          tier.name(), tier.points(), State.FAILED, reason(faulty.get(), failed, counted));
    }
    if (!failed.isEmpty()) {
      return new TierResult(tier.name(), tier.points(), State.OUT_OF_TIME, where(failed.get(0)));
    }
    if (runsOf(tier).anyMatch(run -> run.budget() == null && result(run) == Status.NOT_RUN)) {
      return ladder.exampleTimedOut()
          ? new TierResult(
              tier.name(), tier.points(), State.OUT_OF_TIME, "out of time on the example")
          : new TierResult(tier.name(), tier.points(), State.UNTRIED, Status.NOT_RUN.words());
    }
    List<String> counts =
        RunPlan.bySet(plan.runsOf(tier)).stream()
            .filter(set -> !set.stream().allMatch(run -> result(run).isPass()))
            .map(this::verified)
            .toList();
    return new TierResult(
        tier.name(),
        tier.points(),
        State.PASSED,
        counts.isEmpty() ? "" : "only " + Words.and(counts) + " verified in time");
  }

  private String reason(PlannedRun first, List<PlannedRun> failed, List<PlannedRun> counted) {
    RunResult made = made(first);
    boolean crashedAfterAnswers =
        made.result() == Status.CRASHED && made.verified() + made.untried() == made.cases();
    boolean onlyInput = counted.size() == 1 && made.cases() == 1;
    if (first.hidden() || crashedAfterAnswers || (onlyInput && result(first) != Status.WRONG)) {
      return where(first);
    }
    if (result(first) == Status.WRONG && !plan.independentLines() && first.cases().size() > 1) {
      return "wrong answer in set " + first.set();
    }
    return switch (result(first)) {
      case WRONG ->
          smallestWrong(failed)
              .map(this::made)
              .filter(run -> !run.rightAlone())
              .map(run -> "wrong answer on input " + shown(run))
              .orElse("wrong output for a file of several inputs");
      case CRASHED, INCOMPLETE ->
          result(first).words()
              + (failedEveryRun(result(first))
                  ? " in every run that we made"
                  : ", which left " + unanswered(counted));
      default -> where(first);
    };
  }

  /** Whether some runs were left out, and all the others failed so without a right answer. */
  private boolean failedEveryRun(Status failure) {
    List<RunResult> runs = plan.everyRun().filter(PlannedRun::graded).map(this::made).toList();
    return runs.stream().anyMatch(run -> run.result() == Status.NOT_RUN)
        && runs.stream()
            .allMatch(
                run ->
                    run.verified() == 0
                        && (run.result() == Status.NOT_RUN || run.result() == failure));
  }

  /** Counts whole runs, since one input that crashes may take the answers of the others with it. */
  private String unanswered(List<PlannedRun> counted) {
    int failed = 0;
    int all = 0;
    boolean allTried = true;
    for (PlannedRun planned : counted) {
      RunResult run = made(planned);
      failed += run.result().isFailure() ? run.cases() - run.verified() - run.untried() : 0;
      all += run.cases();
      allTried &=
          run.untried() == 0
              && run.result() != Status.NOT_RUN
              && run.result() != Status.OUT_OF_BUDGET;
    }
    return (allTried ? "" : "at least ")
        + failed
        + " of "
        + Words.count(all, "input")
        + " without a right answer";
  }

  /** The failure and where it happened, without a count: a stopped run cannot give one. */
  private String where(PlannedRun planned) {
    RunResult run = made(planned);
    if (planned.hidden()) {
      return run.result().words() + " in a hidden set";
    }
    if (run.smallestWrong() != null) {
      return run.result().words() + " on input " + shown(run);
    }
    return run.result().words()
        + (planned.budget() == null
            ? " in a run of " + plan.problem().describe(planned.cases())
            : " in a run of several inputs");
  }

  private static String shown(RunResult run) {
    return StringUtils.abbreviate(run.smallestWrong(), TestCase.LONGEST_NAME_SHOWN);
  }

  /** The open run that holds the smallest input with a wrong answer. */
  private Optional<PlannedRun> smallestWrong(List<PlannedRun> failed) {
    return failed.stream()
        .filter(run -> !run.hidden() && result(run) == Status.WRONG && blamed(run).isPresent())
        .min(Comparator.comparing(run -> blamed(run).orElseThrow()));
  }

  private Optional<TestCase> blamed(PlannedRun run) {
    return run.find(made(run).smallestWrong());
  }

  private List<PlannedRun> failures(Stream<PlannedRun> planned) {
    return planned.filter(run -> result(run).isFailure()).toList();
  }

  private Stream<PlannedRun> runsOf(Tier tier) {
    return plan.runsOf(tier).stream();
  }

  private Status result(PlannedRun planned) {
    return made(planned).result();
  }

  private RunResult made(PlannedRun planned) {
    return ladder.resultOf(planned);
  }
}
