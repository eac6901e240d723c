package nqgrade.results.course;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import nqgrade.base.sheet.Roster;
import nqgrade.base.text.Warning;
import nqgrade.grading.rubric.Rubric;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.GradeStatus;
import nqgrade.results.scoring.Scorer;

/**
 * The outcome of grading a class.
 *
 * @param grades by id
 * @param warnings what the instructor should know that belongs to no one grade
 * @param examined how many submissions were built and run, and not taken from earlier records
 * @param listings by id, for those who are on the roster
 */
public record ClassGrades(
    Rubric rubric,
    List<Grade> grades,
    List<Warning> warnings,
    int examined,
    Map<String, Roster.Listing> listings) {
  public List<Grade> with(GradeStatus status) {
    return grades.stream().filter(grade -> grade.status() == status).toList();
  }

  /** The scores that are not blank, lowest first. */
  public List<BigDecimal> scores() {
    return grades.stream().map(Grade::score).filter(Objects::nonNull).sorted().toList();
  }

  /** How many scores would change if one more rule were forgiven. */
  public long changedByForgiving(String rule) {
    if (!rubric.forgivable().contains(rule) || rubric.policy().forgiven().contains(rule)) {
      return 0;
    }
    Scorer milder = new Scorer(rubric.forgiving(List.of(rule)));
    return grades.stream()
        .filter(
            grade ->
                grade.record() != null
                    && !milder
                        .grade(grade.record(), grade.override())
                        .scoreText()
                        .equals(grade.scoreText()))
        .count();
  }
}
