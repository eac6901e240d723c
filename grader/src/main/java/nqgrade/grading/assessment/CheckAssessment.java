package nqgrade.grading.assessment;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.base.files.CourseMaterial;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.finding.Finding;
import nqgrade.base.text.ShellCommand;
import nqgrade.base.text.Warning;
import nqgrade.base.text.Words;
import nqgrade.grading.checks.host.DiscoveredChecks;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.program.SubmissionBuilder;
import nqgrade.model.Check;
import nqgrade.model.CheckResult;
import nqgrade.model.Explanation;
import nqgrade.model.TestResults;
import nqgrade.problems.FilePair;
import nqgrade.sandbox.Sandbox;

/**
 * Runs JUnit checks on a program, and adds up the points of the parts that it passes.
 *
 * @param ruleChecks the checks that each rule rests on, by the rule's name
 */
public record CheckAssessment(
    CheckSource source,
    Duration timeLimit,
    List<CheckPart> parts,
    Map<String, CheckSelector> ruleChecks)
    implements Assessment {
  private static final int MOST_NAMED = 5;

  @Override
  public BigDecimal maxScore() {
    return parts.stream().map(CheckPart::points).reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  @Override
  public Assessment withTimeLimit(Duration limit) {
    return new CheckAssessment(source, limit, parts, ruleChecks);
  }

  @Override
  public String groupNoun() {
    return "Part";
  }

  @Override
  public boolean isSum() {
    return true;
  }

  @Override
  public Optional<ShellCommand> runCommand() {
    return Optional.empty();
  }

  @Override
  public Optional<RunPlan.Example> example() {
    return Optional.empty();
  }

  @Override
  public List<String> exampleFaults(Sandbox sandbox) {
    return List.of();
  }

  @Override
  public StudentGuide guide() {
    return new StudentGuide(List.of(), "");
  }

  @Override
  public List<String> setsOf(String tier) {
    return List.of();
  }

  @Override
  public Optional<Map<Path, Path>> expectedOutputs(
      CourseMaterial material, SubmissionBuilder builder, Sandbox sandbox, ScratchFolder scratch) {
    return Optional.empty();
  }

  @Override
  public Set<String> toolsNeeded() {
    return Set.of();
  }

  @Override
  public String inputsDigest() {
    return "checks";
  }

  @Override
  public List<FilePair> casePairs() {
    return List.of();
  }

  @Override
  public List<Path> programsNeeded() {
    return Stream.concat(source.template().stream(), source.reference().stream()).toList();
  }

  /** Every check is run, but the hidden ones apart from the others. */
  @Override
  public String schedule(TestResults results, Predicate<String> zeroes) {
    return parts.stream()
        .filter(CheckPart::hidden)
        .flatMap(part -> part.selector().stream())
        .map(CheckSelector::written)
        .sorted()
        .toList()
        .toString();
  }

  @Override
  public List<GradedTest> failedTests(TestResults results) {
    return gradedTests(results, status -> status != CheckResult.Status.PASSED);
  }

  @Override
  public List<GradedTest> passedTests(TestResults results) {
    return gradedTests(results, status -> status == CheckResult.Status.PASSED);
  }

  @Override
  public SubmissionRuns.Factory prepare(Sandbox sandbox, SubmissionBuilder builder)
      throws IOException {
    return new CheckRuns.Factory(discover(sandbox, builder), timeLimit, this::isHidden);
  }

  /** Lists the checks, and refuses a rubric that picks none, or one that nobody could pass. */
  DiscoveredChecks discover(Sandbox sandbox, SubmissionBuilder builder) throws IOException {
    DiscoveredChecks checks = source.discover(sandbox, builder, timeLimit);
    selectors(part -> true).forEach(selector -> selector.requireAny(checks.checks()));
    selectors(part -> part.points().signum() > 0)
        .forEach(selector -> selector.requireEnabled(checks));
    return checks;
  }

  @Override
  public boolean needsMoreRuns(TestResults results, Predicate<String> zeroes) {
    return false;
  }

  @Override
  public EarnedPoints earned(TestResults results) {
    List<TierResult> outcomes = new ArrayList<>();
    Set<Finding> findings = new LinkedHashSet<>();
    List<Finding> notes = new ArrayList<>(results.explanation().notes());
    Set<Finding> forStaff = new LinkedHashSet<>();
    for (Finding notCompiled : results.explanation().findings()) {
      // The compiler's errors may quote a hidden check.
      boolean mayShowHidden = results.checks().stream().anyMatch(one -> isHidden(one.check()));
      findings.add(mayShowHidden ? CheckFindings.withoutEvidence(notCompiled) : notCompiled);
      forStaff.addAll(mayShowHidden ? List.of(notCompiled) : List.of());
    }
    for (CheckPart part : parts) {
      outcomes.add(part.result(results.checks(), this::isHidden));
      if (results.explanation().findings().isEmpty()) {
        List<CheckResult> open = new ArrayList<>(part.failures(results.checks()));
        List<CheckResult> hidden = open.stream().filter(one -> isHidden(one.check())).toList();
        open.removeIf(one -> isHidden(one.check()));
        Collection<Finding> shown = part.points().signum() > 0 ? findings : notes;
        shown.addAll(CheckFindings.explain(open));
        shown.addAll(CheckFindings.ofHidden(part.name(), hidden));
        forStaff.addAll(CheckFindings.explain(hidden));
      }
    }
    boolean all = outcomes.stream().allMatch(TierResult::passed);
    return EarnedPoints.sumOf(
        outcomes,
        all ? EarnedPoints.ALL_PASSED : "passed every graded check",
        new Explanation(List.copyOf(findings), notes, List.copyOf(forStaff)));
  }

  /**
   * Checks that do not compile with the submission break no rule; that failure has its own finding.
   */
  @Override
  public Map<String, List<Finding>> ruleViolations(TestResults results) {
    Map<String, List<Finding>> broken = new LinkedHashMap<>();
    if (results.explanation().findings().isEmpty()) {
      ruleChecks.forEach(
          (rule, selector) ->
              broken.put(
                  rule,
                  CheckFindings.ofRule(rule, selector.failures(results.checks()), this::isHidden)));
    }
    return broken;
  }

  @Override
  public HiddenVerdicts hiddenVerdicts(TestResults results) {
    List<CheckResult> hidden =
        results.checks().stream().filter(result -> isHidden(result.check())).toList();
    List<CheckResult> failed =
        hidden.stream().filter(result -> result.status() != CheckResult.Status.PASSED).toList();
    List<Finding> findings = new ArrayList<>();
    parts.forEach(
        part ->
            findings.addAll(
                CheckFindings.ofHidden(
                    part.name(),
                    failed.stream().filter(result -> part.picks(result.check())).toList())));
    ruleChecks.forEach(
        (rule, selector) ->
            findings.addAll(
                CheckFindings.ofRule(
                    rule,
                    failed.stream().filter(result -> selector.picks(result.check())).toList(),
                    this::isHidden)));
    return new HiddenVerdicts(
        parts.stream()
            .filter(
                part ->
                    part.hidden() || hidden.stream().anyMatch(result -> part.picks(result.check())))
            .map(CheckPart::name)
            .collect(Collectors.toSet()),
        findings);
  }

  @Override
  public boolean hasChecksFor(String rule) {
    return ruleChecks.containsKey(rule);
  }

  @Override
  public Optional<Warning> warning(List<TestResults> results) {
    return Stream.of(unusedChecks(results), failuresAfterOthers(results))
        .flatMap(Optional::stream)
        .reduce((first, second) -> first + ". Also, " + second)
        .map(Warning::new);
  }

  /** Whether a hidden part picks this check, whatever else picks it. */
  boolean isHidden(Check check) {
    return parts.stream().anyMatch(part -> part.hidden() && part.picks(check));
  }

  /** The selectors of the rules, and of the parts that students see. */
  Stream<CheckSelector> openSelectors() {
    return selectors(part -> !part.hidden());
  }

  private List<GradedTest> gradedTests(TestResults results, Predicate<CheckResult.Status> wanted) {
    return results.checks().stream()
        .filter(result -> wanted.test(result.status()))
        .map(result -> gradedTest(result.check()))
        .toList();
  }

  private GradedTest gradedTest(Check check) {
    return new GradedTest(
        "the check `" + check.id() + "`",
        "",
        parts.stream()
            .filter(part -> part.points().signum() > 0 && part.picks(check))
            .map(CheckPart::name)
            .toList(),
        ruleChecks.entrySet().stream()
            .filter(rule -> rule.getValue().picks(check))
            .map(Map.Entry::getKey)
            .toList());
  }

  private static Optional<String> failuresAfterOthers(List<TestResults> results) {
    long count =
        results.stream()
            .filter(
                each ->
                    each.checks().stream()
                        .anyMatch(one -> one.status() == CheckResult.Status.FAILED_AFTER_OTHERS))
            .count();
    return Optional.of(
            "in %s, a check passes alone but fails after others, as static fields keep their values between checks. If that should cost nothing, add `fresh: true` under `checks`"
                .formatted(Words.count(count, "submission")))
        .filter(words -> count > 0);
  }

  /** Names the checks that no part and no rule picks, so that failing them costs nothing. */
  private Optional<String> unusedChecks(List<TestResults> results) {
    List<String> unused =
        results.stream()
            .flatMap(each -> each.checks().stream())
            .map(CheckResult::check)
            .distinct()
            .filter(check -> selectors(part -> true).noneMatch(selector -> selector.picks(check)))
            .map(check -> "`" + check.id() + "`")
            .toList();
    String names =
        unused.size() > MOST_NAMED
            ? unused.size() + " checks, such as " + Words.and(unused.subList(0, MOST_NAMED))
            : Words.and(unused);
    return Optional.of(
            "no part or rule of the rubric picks %s. Failing such a check costs nothing and is not shown, so add it to a part, or delete it"
                .formatted(names))
        .filter(words -> !unused.isEmpty());
  }

  /** The selectors of the rules, and of the wanted parts. */
  private Stream<CheckSelector> selectors(Predicate<CheckPart> wanted) {
    return Stream.concat(
        parts.stream().filter(wanted).flatMap(part -> part.selector().stream()),
        ruleChecks.values().stream());
  }
}
