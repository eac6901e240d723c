package nqgrade.scoring;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import nqgrade.problem.Instance;
import nqgrade.record.Run;
import nqgrade.record.Run.Result;
import nqgrade.rubric.PlannedRun;
import nqgrade.rubric.Rubric;
import nqgrade.rubric.Rule;
import nqgrade.rubric.RunPlan;
import nqgrade.rubric.RunPlan.Tier;
import nqgrade.scoring.Standing.State;
import nqgrade.text.Words;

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

  /**
   * Whether the example was stopped at the time limit, even if it had also given a wrong answer.
   */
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

  /** Whether a failure in this run would cost a tier that is not lost already. */
  public boolean couldCostATier(PlannedRun run) {
    return plan.tiers().stream()
        .anyMatch(tier -> tier.runs().contains(run.name()) && failures(runsOf(tier)).isEmpty());
  }

  /** The inputs that the standings name for a wrong answer. */
  public List<Instance> wrongInputsNamed() {
    return plan.tiers().stream()
        .flatMap(tier -> smallestWrong(failures(runsOf(tier))).stream())
        .map(Run::smallestWrong)
        .distinct()
        .toList();
  }

  /** For a set whose budget ran out, how much was verified: "346 of 618 inputs of size 14". */
  public Optional<String> unfinished(List<PlannedRun> set) {
    if (set.stream().noneMatch(run -> result(run) == Result.OUT_OF_BUDGET)) {
      return Optional.empty();
    }
    return Optional.of(
        set.stream().mapToInt(run -> made(run).verified()).sum()
            + " of "
            + PlannedRun.describe(set.stream().flatMap(run -> run.instances().stream()).toList()));
  }

  /**
   * A few words on the lowest tier that is worth more than these points and was failed. Its count
   * of inputs is that of all the tiers, so that it does not understate a fault.
   */
  Optional<String> shortfall(BigDecimal points) {
    List<PlannedRun> graded = plan.runs().stream().filter(PlannedRun::graded).toList();
    return plan.tiers().stream()
        .filter(tier -> tier.points().compareTo(points) > 0)
        .map(tier -> standing(tier, graded))
        .filter(standing -> standing.state() != State.UNTRIED)
        .min(Comparator.comparing(Standing::points))
        .map(Standing::reason);
  }

  private Standing standing(Tier tier) {
    return standing(tier, runsOf(tier).toList());
  }

  private Standing standing(Tier tier, List<PlannedRun> counted) {
    List<PlannedRun> failed = failures(runsOf(tier));
    Optional<PlannedRun> faulty =
        failed.stream().filter(run -> result(run) != Result.TIMED_OUT).findFirst();
    if (faulty.isPresent()) {
      return new Standing(
          tier.name(), tier.points(), State.FAILED, reason(faulty.get(), failed, counted));
    }
    if (!failed.isEmpty()) {
      return new Standing(tier.name(), tier.points(), State.OUT_OF_TIME, where(failed.get(0)));
    }
    if (runsOf(tier).anyMatch(run -> run.budget() == null && result(run) == Result.NOT_RUN)) {
      return exampleTimedOut()
          ? new Standing(
              tier.name(), tier.points(), State.OUT_OF_TIME, "out of time on the example")
          : new Standing(tier.name(), tier.points(), State.UNTRIED, Result.NOT_RUN.words());
    }
    List<String> counts =
        plan.runsBySet().stream()
            .map(set -> set.stream().filter(run -> tier.runs().contains(run.name())).toList())
            .flatMap(set -> unfinished(set).stream())
            .toList();
    return new Standing(
        tier.name(),
        tier.points(),
        State.PASSED,
        counts.isEmpty() ? "" : "only " + Words.and(counts) + " verified in time");
  }

  private String reason(PlannedRun first, List<PlannedRun> failed, List<PlannedRun> counted) {
    return switch (result(first)) {
      case WRONG ->
          smallestWrong(failed)
              .filter(run -> !run.rightAlone())
              .map(run -> "wrong answer on input " + run.smallestWrong())
              .orElse("wrong output for a file of several inputs");
      case CRASHED, INCOMPLETE -> result(first).words() + ": " + unanswered(counted);
      default -> where(first);
    };
  }

  /** Such as "630 of 1010 inputs got no right answer". */
  private String unanswered(List<PlannedRun> counted) {
    int failed = 0;
    int all = 0;
    boolean allTried = true;
    for (PlannedRun planned : counted) {
      Run run = made(planned);
      failed += run.result().isFailure() ? run.instances() - run.verified() - run.untried() : 0;
      all += run.instances();
      allTried &=
          run.untried() == 0
              && run.result() != Result.NOT_RUN
              && run.result() != Result.OUT_OF_BUDGET;
    }
    return (allTried ? "" : "at least ")
        + failed
        + " of "
        + Words.count(all, "input")
        + " got no right answer";
  }

  /** For a run that was stopped, where nobody can tell how many of its inputs are to blame. */
  private String where(PlannedRun planned) {
    Run run = made(planned);
    if (run.smallestWrong() != null) {
      return run.result().words() + " on input " + run.smallestWrong();
    }
    return run.result().words()
        + (planned.budget() == null
            ? " in a run of " + PlannedRun.describe(planned.instances())
            : " in a run of several inputs");
  }

  private Optional<Run> smallestWrong(List<PlannedRun> failed) {
    return failed.stream()
        .map(this::made)
        .filter(run -> run.result() == Result.WRONG && run.smallestWrong() != null)
        .min(Comparator.comparing(run -> Objects.requireNonNull(run.smallestWrong())));
  }

  private List<PlannedRun> failures(Stream<PlannedRun> planned) {
    return planned.filter(run -> result(run).isFailure()).toList();
  }

  private Stream<PlannedRun> runsOf(Tier tier) {
    return plan.runs().stream().filter(run -> tier.runs().contains(run.name()));
  }

  private Result result(PlannedRun planned) {
    return made(planned).result();
  }

  private Run made(PlannedRun planned) {
    Run run = runs.get(planned.name());
    return run != null
        ? run
        : Run.unlaunched(planned.name(), Result.NOT_RUN, planned.instances().size());
  }
}
