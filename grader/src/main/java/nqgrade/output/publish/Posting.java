package nqgrade.output.publish;

import java.math.BigDecimal;
import java.util.Objects;
import java.util.Optional;
import nqgrade.base.text.Amounts;
import nqgrade.model.GradeRow;

/**
 * The grade and feedback that one student should have, beside what Canvas has.
 *
 * @param grade has a score
 * @param fromGroup whether the grade is that of another member, in whose name the group handed in
 */
record Posting(
    CanvasSubmission submission, GradeRow grade, boolean fromGroup, FeedbackComment comment) {

  BigDecimal score() {
    return Objects.requireNonNull(grade.score());
  }

  boolean changesGrade() {
    return !submission.hasScore(score());
  }

  boolean replacesGrade() {
    return changesGrade() && submission.score() != null;
  }

  /**
   * Whether posting adds a comment. A new attempt alone adds none, as the comment belongs to the
   * attempt that has the grade.
   */
  boolean addsComment() {
    boolean withGradedAttempt =
        lastPosted().filter(CanvasSubmission.Comment::shownWithLatestAttempt).isPresent()
            || (handedInSinceFeedback() && !changesGrade());
    return !comment.isEmpty() && !(isFeedbackPosted() && withGradedAttempt);
  }

  /** Whether the last comment from nqgrade, on any attempt, holds this feedback. */
  boolean isFeedbackPosted() {
    return lastPosted().filter(comment::isIn).isPresent();
  }

  /** Whether the student has made a new attempt since nqgrade last posted for them. */
  boolean handedInSinceFeedback() {
    return submission.handIn().newerThanGrade()
        && lastPosted().filter(posted -> !posted.shownWithLatestAttempt()).isPresent();
  }

  boolean isNeeded() {
    return changesGrade() || addsComment();
  }

  String student() {
    return submission.label(fromGroup ? submission.userId() : grade.id());
  }

  /** Such as "123 (Student One): grade 7 -> 9, new feedback". */
  String describe() {
    BigDecimal old = submission.score();
    StringBuilder line = new StringBuilder(student()).append(": grade ");
    if (changesGrade()) {
      line.append(old == null ? "none" : Amounts.points(old)).append(" -> ");
    }
    line.append(Amounts.points(score())).append(changesGrade() ? "" : " stays");
    if (addsComment()) {
      line.append(lastPosted().isEmpty() || isFeedbackPosted() ? ", feedback" : ", new feedback");
      int attempt = submission.handIn().attempt();
      line.append(attempt > 1 ? " on attempt " + attempt : "");
    }
    if (fromGroup) {
      line.append("; the group's hand-in is ").append(grade.id());
    }
    if (grade.status().equals("needs-review")) {
      line.append("; not reviewed");
    }
    if (submission.inactive()) {
      line.append("; inactive in Canvas");
    }
    return line.toString();
  }

  private Optional<CanvasSubmission.Comment> lastPosted() {
    return FeedbackComment.newestIn(submission.staffComments());
  }
}
