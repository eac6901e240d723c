package nqgrade.results.term;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Warning;
import nqgrade.grading.rubric.Rubric;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.GradeStatus;

/** Every student's grades in a term. */
public record TermGrades(
    String title,
    int lateDays,
    List<Assignment> assignments,
    List<Student> students,
    List<Warning> warnings) {
  /** One assignment; no two have the same title. */
  public record Assignment(String title, BigDecimal weight, Path results, Rubric rubric) {
    public BigDecimal fullScore() {
      return rubric.policy().fullScore();
    }
  }

  /**
   * How one student did in one assignment.
   *
   * @param handIns the grades that it has under any of the student's ids, the highest first
   */
  public record Result(Assignment assignment, List<Grade> handIns) {
    public Optional<Grade> grade() {
      return handIns.stream().findFirst();
    }

    public boolean isMissing() {
      return grade().filter(grade -> grade.status() != GradeStatus.MISSING).isEmpty();
    }

    /** 0 for work that is missing, or that could not be graded. */
    public BigDecimal score() {
      return grade().map(Grade::score).orElse(BigDecimal.ZERO);
    }

    /** Empty for work that could not be graded. */
    public String scoreText() {
      return isMissing() ? "0" : grade().orElseThrow().scoreText();
    }

    public int lateDaysUsed() {
      return grade().map(grade -> grade.override().lateDays().used()).orElse(0);
    }

    /** Why the score may still change; empty if it is settled. */
    public Optional<String> doubt() {
      if (handIns.stream().filter(grade -> grade.status() != GradeStatus.MISSING).count() > 1) {
        return Optional.of("several hand-ins");
      }
      return grade()
          .map(Grade::status)
          .filter(status -> status == GradeStatus.ERROR || status == GradeStatus.NEEDS_REVIEW)
          .map(GradeStatus::toString);
    }
  }

  /** One student, with a result for each assignment in the term's order. */
  public record Student(String id, String name, List<Result> results) {
    /** The weighted mean of the shares of the full scores, in per cent. */
    public BigDecimal total() {
      BigDecimal shares = BigDecimal.ZERO;
      BigDecimal weights = BigDecimal.ZERO;
      for (Result result : results) {
        Assignment assignment = result.assignment();
        weights = weights.add(assignment.weight());
        if (assignment.fullScore().signum() > 0) {
          shares =
              shares.add(
                  assignment
                      .weight()
                      .multiply(result.score())
                      .divide(assignment.fullScore(), Amounts.EXACT_DECIMALS, RoundingMode.UP));
        }
      }
      return shares.movePointRight(2).divide(weights, 2, RoundingMode.HALF_UP);
    }

    public int lateDaysUsed() {
      return results.stream().mapToInt(Result::lateDaysUsed).sum();
    }

    /**
     * Such as "HW2 (needs-review)", for each score that the total rests on and that may still
     * change.
     */
    public List<String> doubts() {
      return results.stream()
          .filter(result -> result.assignment().weight().signum() > 0)
          .flatMap(
              result ->
                  result
                      .doubt()
                      .map(why -> result.assignment().title() + " (" + why + ")")
                      .stream())
          .toList();
    }

    /** The titles of the assignments for which nothing was handed in. */
    public List<String> missing() {
      return results.stream()
          .filter(Result::isMissing)
          .map(result -> result.assignment().title())
          .toList();
    }
  }
}
