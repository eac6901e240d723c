package nqgrade.grading.assessment;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import nqgrade.base.files.CourseMaterial;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.InputException;
import nqgrade.base.text.ShellCommand;
import nqgrade.base.text.Warning;
import nqgrade.base.text.Words;
import nqgrade.grading.diagnosis.ExitFindings;
import nqgrade.grading.plan.PlannedRun;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.program.BuiltProgram;
import nqgrade.grading.program.SubmissionBuilder;
import nqgrade.grading.schedule.EvidenceBudget;
import nqgrade.grading.schedule.Scheduler;
import nqgrade.grading.schedule.TierLadder;
import nqgrade.grading.validator.ValidatorProblem;
import nqgrade.model.RunResult;
import nqgrade.model.TestResults;
import nqgrade.problems.FilePair;
import nqgrade.problems.Problem;
import nqgrade.sandbox.Sandbox;

/**
 * Runs a program on inputs, and gives the points of the best tier that it passes, or of all.
 *
 * @param inputsDigest that of the plan, worked out once
 */
public record TierAssessment(RunPlan plan, String inputsDigest) implements Assessment {
  /** The rule that the example run must pass. */
  public static final String EXAMPLE_RULE = "example";

  /** The rule that the example run must have no format slip. */
  public static final String FORMAT_RULE = "format";

  private static final int MOST_FILES_NAMED = 10;

  @Override
  public BigDecimal maxScore() {
    return plan.tiers().stream()
        .map(RunPlan.Tier::points)
        .reduce(BigDecimal.ZERO, plan.sum() ? BigDecimal::add : BigDecimal::max);
  }

  @Override
  public Duration timeLimit() {
    return plan.timeLimit();
  }

  @Override
  public Assessment withTimeLimit(Duration limit) {
    return new TierAssessment(plan.withTimeLimit(limit), inputsDigest);
  }

  @Override
  public String groupNoun() {
    return "Tier";
  }

  @Override
  public boolean isSum() {
    return plan.sum();
  }

  @Override
  public Optional<ShellCommand> runCommand() {
    return Optional.of(plan.command());
  }

  @Override
  public Optional<RunPlan.Example> example() {
    return plan.example();
  }

  @Override
  public List<String> exampleFaults(Sandbox sandbox) throws IOException {
    return plan.example().isEmpty()
        ? List.of()
        : ExampleFaults.of(plan.example().get(), plan, sandbox);
  }

  @Override
  public StudentGuide guide() throws IOException {
    return StudentGuide.of(plan);
  }

  @Override
  public List<String> setsOf(String tier) {
    return plan.tiers().stream()
        .filter(each -> each.name().equals(tier))
        .flatMap(each -> plan.runsOf(each).stream())
        .map(PlannedRun::set)
        .distinct()
        .toList();
  }

  @Override
  public Optional<Map<Path, Path>> expectedOutputs(
      CourseMaterial material, SubmissionBuilder builder, Sandbox sandbox, ScratchFolder scratch)
      throws IOException, ReferenceOutputs.Failure {
    if (plan.problem().expected() == Problem.Expected.WRITTEN_BY_HAND) {
      throw new InputException(
          "under `compare.match`, an expected output holds only what to look for, so a whole output"
              + " of the reference cannot replace it; edit those files by hand");
    }
    return Optional.of(new ReferenceOutputs(plan, material, builder, sandbox, scratch).make());
  }

  @Override
  public Set<String> toolsNeeded() throws IOException {
    return plan.problem() instanceof ValidatorProblem validator
        ? validator.toolsNeeded()
        : Set.of();
  }

  @Override
  public List<FilePair> casePairs() {
    return plan.pairs();
  }

  @Override
  public List<Path> programsNeeded() {
    return List.of();
  }

  /**
   * Which tier is worth more, and what the example costs, decide which runs get the full limit.
   * That matters only to a program that was not quickly judged on every run. The tier to win next
   * decides which failure is explained.
   */
  @Override
  public String schedule(TestResults results, Predicate<String> zeroes) {
    String tiers =
        plan.tiers().stream().map(TierAssessment::outline).sorted().toList()
            + new TierVerdicts(plan, results.runs())
                .nextToWin()
                .map(next -> " next " + outline(next))
                .orElse("");
    if (results.runs().stream().allMatch(TierAssessment::wasQuicklyJudged)) {
      return tiers;
    }
    TierLadder ladder = new TierLadder(plan, results.runs());
    return tiers
        + (scheduler(zeroes).stopsAtExample(ladder)
            ? " example"
            : ladder.decidingTiers().stream().map(TierAssessment::outline).sorted().toList());
  }

  /** A tier without its name and points. */
  private static String outline(RunPlan.Tier tier) {
    return new TreeSet<>(tier.runs()) + (tier.each() ? " each" : "");
  }

  private static boolean wasQuicklyJudged(RunResult run) {
    return run.result() == RunResult.Status.PASSED_AT_ONCE
        || (run.exitStatus() != null
            && run.result() != RunResult.Status.SET_ASIDE
            && run.charged().compareTo(EvidenceBudget.LAUNCH_LIMIT) < 0);
  }

  private Scheduler scheduler(Predicate<String> zeroes) {
    return new Scheduler(plan, zeroes.test(EXAMPLE_RULE));
  }

  @Override
  public HiddenVerdicts hiddenVerdicts(TestResults results) {
    return new HiddenVerdicts(
        plan.tiers().stream()
            .filter(tier -> plan.runsOf(tier).stream().anyMatch(PlannedRun::hidden))
            .map(RunPlan.Tier::name)
            .collect(Collectors.toSet()),
        results.explanation().findings().stream()
            .filter(finding -> finding.code() == FindingCode.HIDDEN_FAILURE)
            .toList());
  }

  @Override
  public List<GradedTest> failedTests(TestResults results) {
    return CaseOutcomes.where(false, plan, results);
  }

  @Override
  public List<GradedTest> passedTests(TestResults results) {
    return CaseOutcomes.where(true, plan, results);
  }

  @Override
  public SubmissionRuns.Factory prepare(Sandbox sandbox, SubmissionBuilder builder)
      throws IOException {
    Problem prepared = plan.problem().prepare(sandbox, plan.timeLimit());
    return (workspace, zeroes) ->
        new TierRuns(
            plan,
            new BuiltProgram(workspace, prepared, plan.command(), plan.exitRule()),
            builder,
            scheduler(zeroes));
  }

  @Override
  public boolean needsMoreRuns(TestResults results, Predicate<String> zeroes) {
    TierLadder ladder = new TierLadder(plan, results.runs());
    return !scheduler(zeroes).stopsAtExample(ladder) && !ladder.runsThatCount().isEmpty();
  }

  @Override
  public EarnedPoints earned(TestResults results) {
    TierVerdicts verdicts = new TierVerdicts(plan, results.runs());
    List<TierResult> tiers = verdicts.tierResults();
    boolean allVerified =
        results.runs().stream()
            .filter(run -> run.result() != RunResult.Status.SET_ASIDE)
            .allMatch(run -> run.verified() == run.cases() && !run.result().isFailure());
    List<String> faults = ExitFindings.faultsAmong(results.explanation().notes());
    String passed =
        allVerified
            ? faults.isEmpty() ? EarnedPoints.ALL_PASSED : "right answers"
            : verdicts.failedAGradedRun()
                ? "passed, though it failed some inputs that its points do not rest on"
                : "passed every graded input";
    String flawless = faults.isEmpty() ? passed : passed + ", but " + Words.and(faults);
    if (plan.sum()) {
      return EarnedPoints.sumOf(tiers, flawless, results.explanation());
    }
    Optional<TierResult> best =
        tiers.stream()
            .filter(tier -> tier.passed() || tier.earned().signum() > 0)
            .max(Comparator.comparing(TierResult::unrounded));
    BigDecimal points = best.map(TierResult::earned).orElse(BigDecimal.ZERO);
    List<String> summary = new ArrayList<>(verdicts.shortfall(points).stream().toList());
    best.filter(tier -> tier.passed() && !tier.reason().isEmpty())
        .ifPresent(tier -> summary.add(tier.words()));
    return new EarnedPoints(
        points,
        best.map(TierResult::unrounded).orElse(BigDecimal.ZERO),
        best.map(TierResult::label).orElse(""),
        tiers,
        tiers.stream().filter(tier -> tier.points().compareTo(points) > 0).toList(),
        summary,
        flawless,
        results.explanation());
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
  public Optional<Warning> warning(List<TestResults> results) {
    List<Path> unused = plan.unusedFiles();
    if (unused.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        new Warning(
            ("no case uses %s. A case is X.in with one of X.ans and X.out, or X-input.txt with"
                 + " X-output.txt, and may have X.args and X.exit; capital letters count. Rename or"
                 + " remove %s")
                .formatted(
                    Words.andAtMost(MOST_FILES_NAMED, unused.stream().map(Path::toString).toList()),
                    unused.size() == 1 ? "that file" : "those files")));
  }
}
