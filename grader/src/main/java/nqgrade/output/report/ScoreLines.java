package nqgrade.output.report;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Words;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.ScoreBreakdown;
import nqgrade.results.scoring.ScoreSum;
import nqgrade.results.scoring.ScoreSum.Kind;
import nqgrade.results.scoring.ScoreSum.Step;

/** The lines of the feedback that lead from the points of the tests to the score. */
public final class ScoreLines {
  private ScoreLines() {}

  /** None if the tables of tiers and marks say it all, or if the instructor has set the score. */
  public static List<String> of(Grade grade, ScoreBreakdown breakdown) {
    if (grade.override().decision().score() != null) {
      return List.of();
    }
    if (grade.attempts().averaged()) {
      return of(grade.attempts().leading(), breakdown);
    }
    ScoreSum sum = breakdown.sum();
    if (grade.points().wouldScore() != null) {
      return List.of(whyNothing(grade, breakdown) + deductionsWithin(sum));
    }
    if (sum.steps().stream().allMatch(step -> step.kind() == Kind.MARKS)) {
      return List.of();
    }
    List<String> lines =
        new ArrayList<>(List.of(Amounts.points(sum.earned()) + " from the tests."));
    sum.steps().forEach(step -> lines.add(line(step)));
    return lines;
  }

  private static String whyNothing(Grade grade, ScoreBreakdown breakdown) {
    List<String> causes = new ArrayList<>();
    if (!breakdown.buildFailure().isEmpty()) {
      causes.add(breakdown.buildFault().forStudent());
    }
    breakdown.zeroingRules().forEach(rule -> causes.add("it breaks the rule `" + rule + "`"));
    boolean partial = grade.hasUnmarkedPart() || breakdown.earned().noneTried();
    String nothing = "Your work earns nothing because " + Words.and(causes) + ".";
    return Objects.requireNonNull(grade.points().wouldScore()).signum() == 0
        ? nothing
        : nothing
            + " With that mended, it would score %s%s."
                .formatted(partial ? "at least " : "", grade.wouldScoreText());
  }

  /** Nothing is taken from work that earns nothing, but its would-be score has these taken. */
  private static String deductionsWithin(ScoreSum sum) {
    List<String> taken =
        sum.steps().stream()
            .filter(step -> step.applied().signum() < 0)
            .map(step -> Amounts.points(step.applied().negate()) + " " + cause(step))
            .toList();
    return taken.isEmpty() ? "" : " That is after taking " + Words.and(taken) + ".";
  }

  private static String line(Step step) {
    BigDecimal points = step.applied();
    return (points.signum() > 0 ? "+" : "")
        + Amounts.points(points)
        + " "
        + cause(step)
        + (step.isCutShort()
            ? ", in place of %s: no more is taken than you have earned."
                .formatted(Amounts.points(step.due()))
            : ".");
  }

  private static String cause(Step step) {
    return switch (step.kind()) {
      case MARKS -> "from the parts that the course staff mark";
      case RULE -> "for the rule `" + step.rule() + "`";
      case LATENESS -> "for handing in late";
      case ADJUSTMENT -> "by your instructor's adjustment";
    };
  }
}
