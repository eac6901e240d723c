package nqgrade.results.scoring;

import java.util.ArrayList;
import java.util.List;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.grading.assessment.EarnedPoints;
import nqgrade.grading.rubric.LatePolicy;
import nqgrade.grading.rubric.ManualPart;
import nqgrade.grading.rubric.Rubric;
import nqgrade.model.BuildResult;
import nqgrade.model.SubmissionRecord;
import nqgrade.model.SubmissionResult;

/**
 * How a record adds up to a score.
 *
 * @param buildFailure the findings of a build that does not count, or none
 * @param violations the broken rules, and as notes the undecided ones, which are never shown as
 *     kept
 * @param sum the steps to the score, as if the build had worked and no rule had set it to 0
 * @param unmarked the manual parts that still need a mark; none if the score was set
 * @param notes what cost nothing, apart from rules
 */
public record ScoreBreakdown(
    EarnedPoints earned,
    List<Finding> buildFailure,
    List<RuleViolation> violations,
    List<UndecidedRule> undecided,
    Lateness lateness,
    ScoreSum sum,
    List<ManualPart> unmarked,
    List<Finding> notes) {

  static ScoreBreakdown of(SubmissionRecord record, Rubric rubric, GradeOverride override) {
    SubmissionResult result = record.result();
    EarnedPoints earned = rubric.assessment().earned(record.testResults());
    List<UndecidedRule> undecided = UndecidedRule.in(record, rubric);
    List<RuleViolation> violations = new ArrayList<>(RuleViolation.in(record, rubric));
    undecided.forEach(rule -> violations.add(rule.asNote()));
    ScoreSum beforeLateness = ScoreSum.beforeLateness(earned, override.marks(), violations);
    LatePolicy late = rubric.late().forEarned(beforeLateness.total());
    Lateness lateness = Lateness.of(record.receipt(), late, override);
    ScoreSum sum = beforeLateness.lessLateness(lateness.cost(), late).adjusted(override);
    List<Finding> buildFailure = new ArrayList<>();
    List<Finding> notes = new ArrayList<>(earned.explanation().notes());
    if (result == null) {
      buildFailure.add(
          Finding.of(
              FindingCode.NOTHING_TO_GRADE, "The hand-in holds no files that could be graded."));
    } else {
      for (Finding finding : result.build().findings()) {
        boolean free =
            result.build().result() == BuildResult.Status.BUILT
                || (finding.code() == FindingCode.FILE_NAME_CASE && rubric.forgivesLetterCase());
        (free ? notes : buildFailure).add(finding);
      }
    }
    notes.addAll(record.receipt().notes());
    List<ManualPart> unmarked =
        override.decision().score() == null
            ? override.marks().unmarked(rubric.policy().manual())
            : List.of();
    return new ScoreBreakdown(
        earned, buildFailure, violations, undecided, lateness, sum, unmarked, notes);
  }

  /** Whether it passes the checking script: the build, and every rule whose consequence is zero. */
  public boolean passesScript() {
    return buildFailure.isEmpty() && zeroingRules().isEmpty();
  }

  /** Whether the build would count if wrong capitals in file names were forgiven. */
  public boolean buildFailsOnlyForCapitals() {
    return !buildFailure.isEmpty()
        && buildFailure.stream().allMatch(finding -> finding.code() == FindingCode.FILE_NAME_CASE);
  }

  /** Why the build does not count, if it does not. */
  public BuildFault buildFault() {
    List<FindingCode> codes = buildFailure.stream().map(Finding::code).toList();
    if (codes.contains(FindingCode.PACKAGE_LINE)) {
      return BuildFault.PACKAGE_LINE;
    }
    return codes.contains(FindingCode.FILE_NAME_CASE) ? BuildFault.LETTER_CASE : BuildFault.FAILED;
  }

  public List<String> zeroingRules() {
    return violations.stream()
        .filter(violation -> violation.consequence().zero())
        .map(RuleViolation::rule)
        .toList();
  }

  /** The findings behind lost points. */
  public List<Finding> costlyFindings() {
    List<Finding> findings = new ArrayList<>(buildFailure);
    violations.stream()
        .filter(violation -> !violation.consequence().isNote())
        .forEach(violation -> findings.addAll(violation.findings()));
    findings.addAll(earned.explanation().findings());
    lateness.finding().filter(late -> lateness.cost().signum() > 0).ifPresent(findings::add);
    return findings;
  }

  /** The findings that cost nothing. */
  public List<Finding> freeFindings() {
    List<Finding> findings = new ArrayList<>();
    violations.stream()
        .filter(violation -> violation.consequence().isNote())
        .forEach(violation -> findings.addAll(violation.findings()));
    findings.addAll(notes);
    lateness.finding().filter(late -> lateness.cost().signum() == 0).ifPresent(findings::add);
    return findings;
  }
}
