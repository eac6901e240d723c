package nqgrade.results.course;

import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Warning;
import nqgrade.base.text.Words;
import nqgrade.grading.rubric.Rubric;
import nqgrade.model.Receipt;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.StaffComment;

/** What an instructor should hear about a class's grades, beyond any one student's status. */
final class ClassWarnings {
  private ClassWarnings() {}

  static List<Warning> about(List<Grade> grades, Rubric rubric) {
    List<Warning> warnings = new ArrayList<>();
    for (Grade grade : grades) {
      if (grade.override().stale()) {
        warnings.add(
            new Warning(
                "the submission of "
                    + grade.id()
                    + " has changed since its override was written; the override still applies, so"
                    + " remove it, or edit its reason to confirm it"));
      }
      grade.override().marks().comments().stream()
          .map(StaffComment::found)
          .filter(
              spot ->
                  grade.breakdown() != null
                      && spot.line() > 0
                      && spot.code().isEmpty()
                      && !spot.outOfDate())
          .forEach(
              spot ->
                  warnings.add(
                      new Warning(
                          "a comment for %s is on %s, which the kept copy of the work does not have; the feedback shows it without code"
                              .formatted(grade.id(), spot.words()))));
      if (grade.override().decision().endsBefore(rubric.late())) {
        warnings.add(
            new Warning(
                "the extension for %s ends before the class's deadline, so it changes nothing"
                    .formatted(grade.id())));
      }
      if (grade.score() != null
          && grade.score().compareTo(grade.points().maxScore().max(rubric.mostPoints())) > 0) {
        warnings.add(
            new Warning(
                "the override for %s gives %s, which is above the full score of %s"
                    .formatted(
                        grade.id(), grade.scoreText(), Amounts.points(grade.points().maxScore()))));
      }
    }
    rubric
        .assessment()
        .warning(grades.stream().map(Grade::testResults).toList())
        .ifPresent(warnings::add);
    long untimed =
        grades.stream()
            .map(Grade::record)
            .filter(record -> record != null && record.receipt().submitted() == null)
            .count();
    if (untimed > 0 && rubric.late().deadline() != null && rubric.late().penalty().signum() > 0) {
      warnings.add(
          new Warning(
              Words.count(untimed, "submission")
                  + " came with no time of hand-in, so no late penalty was taken there. Times come"
                  + " from --times, from a download of Gradescope, Blackboard or Brightspace, from"
                  + " a Moodle worksheet given as --roster, or from `submitted_at` in --commits"));
    }
    long dueLater = grades.stream().filter(grade -> isDueLater(grade, rubric)).count();
    if (dueLater * 2 > grades.size()) {
      warnings.add(
          new Warning(
              "for "
                  + Words.count(dueLater, "student")
                  + " Moodle's worksheet has a due date after the deadline, and it was used"
                  + " instead; check the deadline and its time zone"));
    }
    return warnings;
  }

  private static boolean isDueLater(Grade grade, Rubric rubric) {
    ZonedDateTime deadline = rubric.late().deadline();
    return deadline != null
        && Optional.ofNullable(grade.record())
            .map(record -> record.receipt().submitted())
            .map(Receipt.Stamp::due)
            .filter(due -> due.isAfter(deadline.toOffsetDateTime()))
            .isPresent();
  }
}
