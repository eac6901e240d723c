package nqgrade.scoring;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nqgrade.checks.CheckResult;
import nqgrade.finding.Finding;
import nqgrade.record.Performance;
import nqgrade.record.Run;
import nqgrade.rubric.Assessment;
import nqgrade.rubric.CheckPlan;
import nqgrade.rubric.CheckPlan.Part;
import nqgrade.rubric.RunPlan;
import nqgrade.scoring.Standing.State;
import nqgrade.text.Words;

/**
 * What a program's answers earn, before any rule or lateness.
 *
 * @param label the best tier passed, or the parts passed
 * @param shortfalls the tiers or parts that would have raised the points
 * @param summary a few words on those, and on inputs that were left unverified
 * @param flawless the summary of a grade about which nothing else is to be said
 * @param findings why those were not passed
 */
public record Attainment(
    BigDecimal points,
    String label,
    List<Standing> standings,
    List<Standing> shortfalls,
    List<String> summary,
    String flawless,
    List<Finding> findings,
    List<Finding> notes) {

  private static final int MOST_PARTS_NAMED = 3;
  private static final String ALL_PASSED = "all passed";

  static Attainment of(Assessment assessment, Performance performance) {
    return assessment instanceof RunPlan plan
        ? bestTier(plan, performance)
        : sumOfParts((CheckPlan) assessment, performance);
  }

  private static Attainment bestTier(RunPlan plan, Performance performance) {
    TierLadder ladder = new TierLadder(plan, performance.runs());
    List<Standing> standings = ladder.standings();
    Optional<Standing> best = standings.stream().filter(Standing::passed).findFirst();
    BigDecimal points = best.map(Standing::points).orElse(BigDecimal.ZERO);
    List<Standing> higher =
        standings.stream().filter(tier -> tier.points().compareTo(points) > 0).toList();
    List<String> summary = new ArrayList<>(ladder.shortfall(points).stream().toList());
    best.filter(tier -> !tier.reason().isEmpty()).ifPresent(tier -> summary.add(tier.words()));
    boolean allVerified =
        performance.runs().stream()
            .filter(run -> run.result() != Run.Result.SET_ASIDE)
            .allMatch(run -> run.verified() == run.instances() && !run.result().isFailure());
    return new Attainment(
        points,
        best.map(Standing::name).orElse(""),
        standings,
        higher,
        summary,
        allVerified ? ALL_PASSED : "passed every graded input",
        performance.findings(),
        performance.notes());
  }

  private static Attainment sumOfParts(CheckPlan plan, Performance performance) {
    List<Standing> standings = new ArrayList<>();
    List<Finding> findings = new ArrayList<>(performance.findings());
    List<Finding> notes = new ArrayList<>(performance.notes());
    for (Part part : plan.parts()) {
      List<CheckResult> failures = CheckFindings.failures(part.selector(), performance.checks());
      standings.add(standing(part, failures, performance));
      if (performance.findings().isEmpty()) {
        (part.points().signum() > 0 ? findings : notes).addAll(CheckFindings.explain(failures));
      }
    }
    List<Standing> earning = standings.stream().filter(part -> part.points().signum() > 0).toList();
    List<Standing> passed = earning.stream().filter(Standing::passed).toList();
    List<Standing> lost = earning.stream().filter(part -> !part.passed()).toList();
    return new Attainment(
        passed.stream().map(Standing::points).reduce(BigDecimal.ZERO, BigDecimal::add),
        Words.and(passed.stream().map(Standing::name).toList()),
        standings,
        lost,
        summary(lost),
        standings.stream().allMatch(Standing::passed) ? ALL_PASSED : "passed every graded check",
        findings.stream().distinct().toList(),
        notes);
  }

  /** The reasons for the costliest parts that were lost. */
  private static List<String> summary(List<Standing> lost) {
    List<String> reasons =
        lost.stream()
            .filter(part -> part.state() != State.UNTRIED)
            .sorted(Comparator.comparing(Standing::points).reversed())
            .map(Standing::reason)
            .distinct()
            .toList();
    return reasons.size() <= MOST_PARTS_NAMED
        ? reasons
        : Stream.concat(
                reasons.stream().limit(MOST_PARTS_NAMED),
                Stream.of(lost.size() + " parts lost in all"))
            .toList();
  }

  private static Standing standing(Part part, List<CheckResult> failures, Performance performance) {
    if (performance.checks().isEmpty()) {
      return new Standing(part.name(), part.points(), State.UNTRIED, Run.Result.NOT_RUN.words());
    }
    if (failures.isEmpty()) {
      return new Standing(part.name(), part.points(), State.PASSED, "");
    }
    return failures.stream()
        .filter(failure -> failure.status() != CheckResult.Status.TIMED_OUT)
        .findFirst()
        .map(
            failure ->
                new Standing(
                    part.name(),
                    part.points(),
                    State.FAILED,
                    (failure.status() == CheckResult.Status.FAILED
                            ? "failed \""
                            : "no result for \"")
                        + failure.check().name()
                        + "\""))
        .orElse(
            new Standing(
                part.name(),
                part.points(),
                State.OUT_OF_TIME,
                "out of time in \"" + failures.get(0).check().name() + "\""));
  }
}
