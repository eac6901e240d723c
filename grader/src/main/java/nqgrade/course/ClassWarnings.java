package nqgrade.course;

import java.util.ArrayList;
import java.util.List;
import nqgrade.rubric.Rubric;
import nqgrade.scoring.Grade;
import nqgrade.text.Amounts;
import nqgrade.text.Words;

/** What an instructor should hear about a class's grades, beyond any one student's status. */
final class ClassWarnings {
  private ClassWarnings() {}

  static List<String> about(List<Grade> grades, Rubric rubric) {
    List<String> warnings = new ArrayList<>();
    for (Grade grade : grades) {
      if (grade.override().stale()) {
        warnings.add(
            "the submission of "
                + grade.id()
                + " has changed since its override was written; the override still applies, so"
                + " remove it, or edit its reason to confirm it");
      }
      if (grade.score() != null
          && grade.score().compareTo(grade.maxScore().max(rubric.mostPoints())) > 0) {
        warnings.add(
            "the override for %s gives %s, which is above the full score of %s"
                .formatted(grade.id(), grade.scoreText(), Amounts.points(grade.maxScore())));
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
          Words.count(untimed, "submission")
              + " came with no time of hand-in, so no late penalty was taken there. Times come from"
              + " Gradescope's export, from a Moodle worksheet given as --roster, or from"
              + " `submitted_at` in --commits");
    }
    return warnings;
  }
}
