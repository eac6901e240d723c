package nqgrade.scoring;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import nqgrade.assessment.EarnedPoints;
import nqgrade.finding.Finding;
import nqgrade.record.BuildResult;
import nqgrade.record.SubmissionRecord;
import nqgrade.record.SubmissionResult;
import nqgrade.rubric.Rubric;

/**
 * How a record adds up to a score.
 *
 * @param buildFailure the findings of a build that does not count, or none
 * @param notes what cost nothing, apart from rules
 */
public record ScoreBreakdown(
    EarnedPoints earned,
    List<Finding> buildFailure,
    List<RuleViolation> violations,
    Lateness lateness,
    List<Finding> notes) {

  static ScoreBreakdown of(SubmissionRecord record, Rubric rubric, GradeOverride override) {
    SubmissionResult result = record.result();
    EarnedPoints earned = rubric.assessment().earned(record.testResults());
    Lateness lateness = Lateness.of(record.receipt(), rubric.late(), override);
    List<Finding> buildFailure = new ArrayList<>();
    List<Finding> notes = new ArrayList<>(earned.notes());
    if (result == null) {
      buildFailure.add(
          Finding.of("nothing-to-grade", "The hand-in holds no files that could be graded."));
    } else {
      (result.build().result() == BuildResult.Status.BUILT ? notes : buildFailure)
          .addAll(result.build().findings());
    }
    notes.addAll(record.receipt().notes());
    return new ScoreBreakdown(
        earned, buildFailure, RuleViolation.in(record, rubric), lateness, notes);
  }

  /** Whether it passes the checking script: the build, and every rule whose consequence is zero. */
  public boolean passesScript() {
    return buildFailure.isEmpty() && zeroingRules().isEmpty();
  }

  public List<String> zeroingRules() {
    return violations.stream()
        .filter(violation -> violation.consequence().zero())
        .map(RuleViolation::rule)
        .toList();
  }

  /** The score from some starting points: less rules and lateness, adjusted, and not below 0. */
  BigDecimal from(BigDecimal points, GradeOverride override) {
    BigDecimal score =
        points
            .subtract(lateness.cost())
            .add(Objects.requireNonNullElse(override.adjustment(), BigDecimal.ZERO));
    for (RuleViolation violation : violations) {
      score = score.subtract(violation.consequence().deduction());
    }
    return score.max(BigDecimal.ZERO);
  }

  /** The findings behind lost points. */
  public List<Finding> costlyFindings() {
    List<Finding> findings = new ArrayList<>(buildFailure);
    violations.stream()
        .filter(violation -> !violation.consequence().isNote())
        .forEach(violation -> findings.addAll(violation.findings()));
    findings.addAll(earned.findings());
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
