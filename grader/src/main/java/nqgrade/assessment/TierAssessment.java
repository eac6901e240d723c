package nqgrade.assessment;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import nqgrade.files.Digest;
import nqgrade.finding.Finding;
import nqgrade.plan.RunPlan;
import nqgrade.program.BuiltProgram;
import nqgrade.program.SubmissionBuilder;
import nqgrade.record.RunResult;
import nqgrade.record.TestResults;
import nqgrade.sandbox.Sandbox;

/**
 * Runs a program on input files, and gives the points of the best tier that it passes.
 *
 * @param shape that of the plan, worked out once
 */
public record TierAssessment(RunPlan plan, String shape) implements Assessment {
  /** The rule that the example run must pass. */
  public static final String EXAMPLE_RULE = "example";

  /** The rule that the example run must have no format slip. */
  public static final String FORMAT_RULE = "format";

  @Override
  public BigDecimal maxScore() {
    return plan.tiers().get(0).points();
  }

  @Override
  public Duration timeLimit() {
    return plan.timeLimit();
  }

  @Override
  public Assessment withTimeLimit(Duration limit) {
    return new TierAssessment(plan.withTimeLimit(limit), shape);
  }

  @Override
  public String unit() {
    return "Tier";
  }

  @Override
  public boolean isSum() {
    return false;
  }

  @Override
  public Optional<RunPlan> runPlan() {
    return Optional.of(plan);
  }

  @Override
  public void addRunSettings(Digest digest) {
    plan.runs().forEach(run -> digest.add(String.valueOf(run.budget())));
    digest.add(plan.command().line()).add(plan.allAtOnce().toString());
  }

  @Override
  public SubmissionRuns.Factory prepare(Sandbox sandbox, SubmissionBuilder builder) {
    return (workspace, zeroes) ->
        new TierRuns(
            plan,
            new BuiltProgram(workspace, plan.problem(), plan.command()),
            builder.limits(),
            zeroes);
  }

  @Override
  public boolean needsMoreRuns(TestResults results, Predicate<String> zeroes) {
    TierLadder ladder = new TierLadder(plan, results.runs());
    return plan.runs().stream().anyMatch(run -> ladder.needs(run, zeroes));
  }

  @Override
  public EarnedPoints earned(TestResults results) {
    TierLadder ladder = new TierLadder(plan, results.runs());
    List<TierResult> tiers = ladder.tierResults();
    Optional<TierResult> best = tiers.stream().filter(TierResult::passed).findFirst();
    BigDecimal points = best.map(TierResult::points).orElse(BigDecimal.ZERO);
    List<String> summary = new ArrayList<>(ladder.shortfall(points).stream().toList());
    best.filter(tier -> !tier.reason().isEmpty()).ifPresent(tier -> summary.add(tier.words()));
    boolean allVerified =
        results.runs().stream()
            .filter(run -> run.result() != RunResult.Status.SET_ASIDE)
            .allMatch(run -> run.verified() == run.cases() && !run.result().isFailure());
    return new EarnedPoints(
        points,
        best.map(TierResult::name).orElse(""),
        tiers,
        tiers.stream().filter(tier -> tier.points().compareTo(points) > 0).toList(),
        summary,
        allVerified ? EarnedPoints.ALL_PASSED : "passed every graded input",
        results.findings(),
        results.notes(),
        List.of());
  }

  @Override
  public Map<String, List<Finding>> ruleViolations(TestResults results) {
    return results.violations();
  }

  @Override
  public boolean hasChecksFor(String rule) {
    return false;
  }

  @Override
  public Optional<String> warning(List<TestResults> results) {
    return Optional.empty();
  }
}
