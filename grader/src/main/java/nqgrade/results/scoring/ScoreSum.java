package nqgrade.results.scoring;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Stream;
import nqgrade.base.text.Amounts;
import nqgrade.grading.assessment.EarnedPoints;
import nqgrade.grading.rubric.LatePolicy;

/**
 * The arithmetic from the points of the tests to a score. The score is the sum of the steps, and
 * the feedback prints those same steps. No step takes more than is left, so a later one always
 * counts in full.
 *
 * @param earned the points of the tests, as the feedback shows them
 * @param roundingError what the unrounded points of the tests exceed {@code earned} by
 */
public record ScoreSum(BigDecimal earned, BigDecimal roundingError, List<Step> steps) {
  /** What a step is for, in the order in which they are taken. */
  public enum Kind {
    MARKS,
    RULE,
    LATENESS,
    ADJUSTMENT
  }

  /**
   * Points that are added, or taken if they are negative.
   *
   * @param rule the name of the rule, for a step of that kind; otherwise empty
   * @param due what the rubric or the instructor asks for
   * @param applied the same, unless less than that was left to take
   */
  public record Step(Kind kind, String rule, BigDecimal due, BigDecimal applied) {
    public boolean isCutShort() {
      return due.compareTo(applied) != 0;
    }
  }

  /** The points of the tests and the marks, less the deductions for broken rules. */
  static ScoreSum beforeLateness(
      EarnedPoints tests, ManualMarks marks, List<RuleViolation> violations) {
    ScoreSum sum =
        new ScoreSum(tests.points(), tests.unrounded().subtract(tests.points()), List.of())
            .plus(Kind.MARKS, "", marks.total());
    for (RuleViolation violation : violations) {
      sum = sum.plus(Kind.RULE, violation.rule(), violation.consequence().deduction().negate());
    }
    return sum;
  }

  /**
   * Takes a late penalty that was worked out for this sum's total. A penalty in per cent can have
   * any number of decimals, so it is taken from the unrounded points, and the rest is rounded.
   */
  ScoreSum lessLateness(BigDecimal penalty, LatePolicy policy) {
    BigDecimal total = total();
    if (penalty.signum() == 0 || penalty.compareTo(total) >= 0) {
      return plus(Kind.LATENESS, "", penalty.negate());
    }
    BigDecimal unrounded = total.add(roundingError);
    BigDecimal unroundedPenalty =
        policy.shareOfEarned() == null
            ? penalty
            : penalty.multiply(unrounded).divide(total, Amounts.EXACT_DECIMALS, RoundingMode.DOWN);
    BigDecimal rest =
        Amounts.roundedPoints(
            unrounded.subtract(unroundedPenalty), List.of(earned, applied(Kind.MARKS, "")));
    return plus(Kind.LATENESS, "", rest.max(BigDecimal.ZERO).min(total).subtract(total));
  }

  ScoreSum adjusted(GradeOverride override) {
    return override.decision().adjustment() == null
        ? this
        : plus(Kind.ADJUSTMENT, "", override.decision().adjustment());
  }

  /** The sum for points that only an adjustment can change: a zero, or an average of attempts. */
  static ScoreSum of(BigDecimal points, GradeOverride override) {
    return new ScoreSum(points, BigDecimal.ZERO, List.of()).adjusted(override);
  }

  public BigDecimal total() {
    return steps.stream().map(Step::applied).reduce(earned, BigDecimal::add);
  }

  /** What one step added or took; 0 if there is no such step. */
  public BigDecimal applied(Kind kind, String rule) {
    return steps.stream()
        .filter(step -> step.kind() == kind && step.rule().equals(rule))
        .map(Step::applied)
        .reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  private ScoreSum plus(Kind kind, String rule, BigDecimal due) {
    Step step = new Step(kind, rule, due, due.max(total().negate()));
    return due.signum() == 0
        ? this
        : new ScoreSum(
            earned, roundingError, Stream.concat(steps.stream(), Stream.of(step)).toList());
  }
}
