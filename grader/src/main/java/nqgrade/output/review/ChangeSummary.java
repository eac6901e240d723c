package nqgrade.output.review;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Words;
import nqgrade.output.report.ManualFeedback;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.GradeStatus;

/** Says what a change did to its students. */
final class ChangeSummary {
  private static final int MOST_NAMED = 5;

  private ChangeSummary() {}

  static String of(ClassSnapshot before, ClassSnapshot after, Collection<String> ids) {
    List<Grade> grades = ids.stream().map(after::grade).toList();
    List<String> sentences = new ArrayList<>();
    if (grades.size() == 1) {
      Grade now = grades.get(0);
      String then = score(before.grade(now.id()));
      sentences.add(
          now.id()
              + ": "
              + (then.equals(score(now)) ? "still " + then : then + " \u2192 " + score(now))
              + (now.status() == GradeStatus.NEEDS_REVIEW ? ", and needs review." : "."));
    } else {
      long changed =
          grades.stream().filter(now -> !score(now).equals(score(before.grade(now.id())))).count();
      long open = grades.stream().filter(now -> now.status() == GradeStatus.NEEDS_REVIEW).count();
      sentences.add(
          "%s: %s changed, %s left to review."
              .formatted(
                  Words.count(grades.size(), "student"), Words.count(changed, "score"), open));
    }
    List<Grade> above = grades.stream().filter(ChangeSummary::isAboveFullScore).toList();
    if (!above.isEmpty()) {
      sentences.add(
          "%s above the full score of %s."
              .formatted(
                  grades.size() == 1 ? "That is" : Words.count(above.size(), "score"),
                  Amounts.points(above.get(0).points().maxScore())));
    }
    List<String> overruled =
        grades.stream().filter(ChangeSummary::hasOverruledComment).map(Grade::id).toList();
    if (!overruled.isEmpty()) {
      sentences.add(
          "A typed mark or a set score stands for "
              + Words.andAtMost(MOST_NAMED, overruled)
              + ", so some comments take no points off.");
    }
    List<String> unrun = grades.stream().filter(ChangeSummary::needsRuns).map(Grade::id).toList();
    if (!unrun.isEmpty()) {
      sentences.add(
          "This needs runs that were not made, so there is no score for "
              + Words.and(unrun)
              + " until you run `nqgrade grade` again.");
    }
    return String.join(" ", sentences);
  }

  private static boolean isAboveFullScore(Grade grade) {
    return grade.score() != null && grade.score().compareTo(grade.points().maxScore()) > 0;
  }

  private static boolean hasOverruledComment(Grade grade) {
    return grade.override().marks().comments().stream()
        .anyMatch(
            comment ->
                comment.points() != null
                    && comment.points().signum() > 0
                    && ManualFeedback.costOf(comment, grade).isEmpty());
  }

  private static boolean needsRuns(Grade grade) {
    return grade.status() == GradeStatus.ERROR
        && grade.record() != null
        && grade.record().error() == null;
  }

  private static String score(Grade grade) {
    return grade.score() == null ? "no score" : grade.scoreText();
  }
}
