package nqgrade.assessment;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nqgrade.checks.CheckResult;
import nqgrade.checks.DiscoveredChecks;
import nqgrade.files.CourseMaterial;
import nqgrade.files.Digest;
import nqgrade.files.YamlValue;
import nqgrade.finding.Finding;
import nqgrade.plan.RunPlan;
import nqgrade.program.SubmissionBuilder;
import nqgrade.record.BuildResult;
import nqgrade.record.TestResults;
import nqgrade.sandbox.Sandbox;
import nqgrade.sandbox.Workspace;
import nqgrade.text.InputException;
import nqgrade.text.Words;

/**
 * Runs JUnit checks on a program, and adds up the points of the parts that it passes.
 *
 * @param sources a folder of JUnit sources, and of files that they read as resources
 * @param template the code against which the checks are first compiled and counted
 * @param ruleChecks the checks that each rule rests on, by the rule's name
 */
public record CheckAssessment(
    Path sources,
    Path template,
    Duration timeLimit,
    List<Part> parts,
    Map<String, CheckSelector> ruleChecks)
    implements Assessment {
  private static final int MOST_NAMED = 5;

  /**
   * Points for passing every check that the selector picks; with no points, a failure is a note.
   */
  public record Part(String name, BigDecimal points, CheckSelector selector) {}

  /** Reads a rubric's checks, and those of its rules that name a tag or a test. */
  public static CheckAssessment read(YamlValue root, CourseMaterial material, Duration timeLimit) {
    YamlValue checks = root.get("checks");
    Path template =
        material
            .template()
            .orElseThrow(
                () ->
                    checks.error(
                        "checks are first compiled against the template; add `template` under"
                            + " `material`"));
    List<Part> parts = new ArrayList<>();
    for (YamlValue part : checks.allow("sources", "parts").get("parts").items()) {
      part.allow("name", "points", "tag", "test");
      CheckSelector selector =
          CheckSelector.read(part)
              .orElseThrow(() -> part.error("a part needs a `tag` or a `test`"));
      parts.add(
          new Part(part.get("name").text(), part.get("points").nonNegativeNumber(), selector));
    }
    if (parts.isEmpty()) {
      throw checks.get("parts").error("there are no parts; list at least one");
    }
    Map<String, CheckSelector> ruleChecks = new LinkedHashMap<>();
    for (YamlValue rule : root.section("rules").entries()) {
      CheckSelector.read(rule).ifPresent(selector -> ruleChecks.put(rule.key(), selector));
    }
    return new CheckAssessment(
        material.folder(checks.get("sources")),
        template,
        timeLimit,
        List.copyOf(parts),
        ruleChecks);
  }

  @Override
  public BigDecimal maxScore() {
    return parts.stream().map(Part::points).reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  @Override
  public Assessment withTimeLimit(Duration limit) {
    return new CheckAssessment(sources, template, limit, parts, ruleChecks);
  }

  @Override
  public String unit() {
    return "Part";
  }

  @Override
  public boolean isSum() {
    return true;
  }

  @Override
  public Optional<RunPlan> runPlan() {
    return Optional.empty();
  }

  @Override
  public String shape() {
    return "checks";
  }

  @Override
  public void addRunSettings(Digest digest) throws IOException {
    digest.add(sources).add(template);
  }

  @Override
  public SubmissionRuns.Factory prepare(Sandbox sandbox, SubmissionBuilder builder)
      throws IOException {
    try (Workspace workspace = sandbox.open(builder.limits())) {
      BuildResult build = builder.build(template, workspace);
      if (build.result() != BuildResult.Status.BUILT) {
        throw new InputException(
            "the template in " + template + " does not build:\n" + build.log());
      }
      DiscoveredChecks checks = DiscoveredChecks.prepare(sources, timeLimit, workspace);
      selectors().forEach(selector -> selector.requireAny(checks.checks()));
      return (built, zeroes) -> new CheckRuns(checks.newRun(built));
    }
  }

  @Override
  public boolean needsMoreRuns(TestResults results, Predicate<String> zeroes) {
    return false;
  }

  @Override
  public EarnedPoints earned(TestResults results) {
    List<TierResult> outcomes = new ArrayList<>();
    Set<Finding> findings = new LinkedHashSet<>(results.findings());
    List<Finding> notes = new ArrayList<>(results.notes());
    for (Part part : parts) {
      List<CheckResult> failures = part.selector().failures(results.checks());
      outcomes.add(
          results.checks().isEmpty()
              ? new TierResult(part.name(), part.points(), TierResult.State.UNTRIED, "not run")
              : outcome(part, failures));
      if (results.findings().isEmpty()) {
        (part.points().signum() > 0 ? findings : notes).addAll(CheckFindings.explain(failures));
      }
    }
    boolean all = outcomes.stream().allMatch(TierResult::passed);
    return EarnedPoints.sumOf(
        outcomes,
        all ? EarnedPoints.ALL_PASSED : "passed every graded check",
        List.copyOf(findings),
        notes,
        List.of());
  }

  /**
   * Checks that do not compile with the submission break no rule; that failure has its own finding.
   */
  @Override
  public Map<String, List<Finding>> ruleViolations(TestResults results) {
    Map<String, List<Finding>> broken = new LinkedHashMap<>();
    if (results.findings().isEmpty()) {
      ruleChecks.forEach(
          (rule, selector) ->
              broken.put(rule, CheckFindings.ofRule(rule, selector.failures(results.checks()))));
    }
    return broken;
  }

  @Override
  public boolean hasChecksFor(String rule) {
    return ruleChecks.containsKey(rule);
  }

  /** Names the checks that no part and no rule picks, so that failing them costs nothing. */
  @Override
  public Optional<String> warning(List<TestResults> results) {
    List<String> unused =
        results.stream()
            .flatMap(each -> each.checks().stream())
            .map(CheckResult::check)
            .distinct()
            .filter(check -> selectors().noneMatch(selector -> selector.picks(check)))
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

  private Stream<CheckSelector> selectors() {
    return Stream.concat(parts.stream().map(Part::selector), ruleChecks.values().stream());
  }

  private static TierResult outcome(Part part, List<CheckResult> failures) {
    // A failure of another kind is named before a time-out.
    return failures.stream()
        .min(Comparator.comparing(failure -> failure.status() == CheckResult.Status.TIMED_OUT))
        .map(
            failure -> {
              String check = " \"" + failure.check().name() + "\"";
              return switch (failure.status()) {
                case TIMED_OUT ->
                    new TierResult(
                        part.name(),
                        part.points(),
                        TierResult.State.OUT_OF_TIME,
                        "out of time in" + check);
                case FAILED ->
                    new TierResult(
                        part.name(), part.points(), TierResult.State.FAILED, "failed" + check);
                default ->
                    new TierResult(
                        part.name(),
                        part.points(),
                        TierResult.State.FAILED,
                        "no result for" + check);
              };
            })
        .orElse(new TierResult(part.name(), part.points(), TierResult.State.PASSED, ""));
  }
}
