package nqgrade.results.scoring;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import nqgrade.base.text.Words;
import nqgrade.grading.assessment.GradedTest;
import nqgrade.grading.assessment.TierResult;
import nqgrade.grading.rubric.Rubric;
import nqgrade.grading.rubric.Rule;
import nqgrade.model.BuildResult;
import nqgrade.model.SubmissionRecord;
import nqgrade.model.SubmissionResult;

/** The build, cases, checks and rules that one submission failed, in the rubric's order. */
public record FailedTests(Set<GradedTest> tests) {
  public static final FailedTests NONE = new FailedTests(Set.of());

  /** Stands among the tests for a build that does not count. */
  public static final GradedTest BUILD = new GradedTest("the build", "", List.of(), List.of());

  private static final int MOST_NAMED = 3;

  /** Only those that a tier or a rule needs; none for a record that was made on other inputs. */
  public static FailedTests of(SubmissionRecord record, Rubric rubric) {
    SubmissionResult result = record.result();
    if (result == null
        || !result.conditions().inputsDigest().equals(rubric.assessment().inputsDigest())) {
      return NONE;
    }
    Set<GradedTest> tests = new LinkedHashSet<>();
    if (result.build().result() != BuildResult.Status.BUILT) {
      tests.add(BUILD);
    }
    rubric.assessment().failedTests(result.testResults()).stream()
        .filter(
            test ->
                !test.tiers().isEmpty() || !Collections.disjoint(test.rules(), rubric.ruleNames()))
        .forEach(tests::add);
    tests.addAll(rulesWhere(true, record, rubric));
    return new FailedTests(tests);
  }

  /** The opposite: what a submission was seen to pass. A test that was never run is in neither. */
  public static Set<GradedTest> passedBy(SubmissionRecord record, Rubric rubric) {
    Set<GradedTest> passed = new HashSet<>(rubric.assessment().passedTests(record.testResults()));
    passed.addAll(rulesWhere(false, record, rubric));
    SubmissionResult result = record.result();
    if (result != null && result.build().result() == BuildResult.Status.BUILT) {
      passed.add(BUILD);
    }
    return passed;
  }

  /**
   * Of the rules on files, code and commands that can cost points, those that were broken, or else
   * kept.
   */
  private static List<GradedTest> rulesWhere(
      boolean broken, SubmissionRecord record, Rubric rubric) {
    return rubric.policy().rules().stream()
        .filter(rule -> !(rule instanceof Rule.OnRuns))
        .map(Rule::name)
        .filter(name -> !rubric.consequence(name).isNote())
        .filter(name -> record.ruleFindings().violations().containsKey(name) == broken)
        .map(name -> new GradedTest("the rule `" + name + "`", "", List.of(), List.of(name)))
        .toList();
  }

  public boolean isEmpty() {
    return tests.isEmpty();
  }

  /** Those that cost points, or may have. */
  FailedTests costing(ScoreBreakdown breakdown) {
    List<String> lostTiers =
        breakdown.earned().shortfalls().stream().map(TierResult::name).toList();
    List<String> costlyRules =
        breakdown.violations().stream()
            .filter(violation -> !violation.consequence().isNote())
            .map(RuleViolation::rule)
            .toList();
    return only(
        test ->
            test.equals(BUILD)
                || !Collections.disjoint(test.tiers(), lostTiers)
                || !Collections.disjoint(test.rules(), costlyRules));
  }

  FailedTests only(Predicate<GradedTest> wanted) {
    return new FailedTests(new LinkedHashSet<>(tests.stream().filter(wanted).toList()));
  }

  /** The first few by name, and how many more there are. */
  public String words() {
    return Words.andAtMost(MOST_NAMED, tests.stream().map(GradedTest::name).toList());
  }
}
