package nqgrade.output.publish;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Warning;
import nqgrade.base.text.Words;
import nqgrade.output.export.AssignmentColumn;

/** What the instructor should know before a class is posted. None of it stops the posting. */
final class PublishWarnings {
  private final List<Warning> lines = new ArrayList<>();
  private final List<Posting> postings;

  private PublishWarnings(List<Posting> postings) {
    this.postings = postings;
  }

  /**
   * The warnings about these postings.
   *
   * @param latePolicy whether the course in Canvas may take points from late hand-ins
   */
  static List<Warning> about(
      List<Posting> postings, GradedClass graded, CanvasAssignment assignment, boolean latePolicy) {
    PublishWarnings warnings = new PublishWarnings(postings);
    if (!AssignmentColumn.fits(assignment.name(), graded.title())) {
      warnings.lines.add(
          new Warning(
              "these are the results of %s, but Canvas calls the assignment `%s`; check the address."
                  .formatted(graded.title(), assignment.name())));
    }
    if (graded.latePenalty() != GradedClass.LatePenalty.NONE) {
      warnings.add(
          (graded.latePenalty() == GradedClass.LatePenalty.SET
                  ? "the rubric has a late penalty"
                  : "the rubric cannot be read, so it may have a late penalty")
              + ", and Canvas's late policy may take points too. To avoid a double penalty, turn"
              + " one of them off. Late in Canvas",
          posting ->
              posting.submission().deducted() || (latePolicy && posting.submission().late()));
    }
    warnings.add(
        "Canvas has another grade than the feedback that was posted, and publishing replaces it. To"
            + " keep a grade that was changed in Canvas, write it into overrides.yaml and grade"
            + " again. This concerns",
        posting -> posting.replacesGrade() && posting.isFeedbackPosted());
    warnings.add(
        "Canvas has a newer attempt than the one that last got feedback. Unless these results are"
            + " from a download that has it, download and grade again. This concerns",
        Posting::handedInSinceFeedback);
    warnings.add(
        "the feedback is too long for a comment and is cut short, so send the file from the"
            + " results' feedback folder to",
        posting -> posting.addsComment() && posting.comment().isCut());
    warnings.add(
        "the feedback file is missing or empty, so there is no comment for",
        posting -> posting.comment().isEmpty());
    warnings.add(
        "the score in grades.csv is not the one that the feedback states, for",
        posting -> !posting.comment().isEmpty() && !statesScore(posting));
    return List.copyOf(warnings.lines);
  }

  private static boolean statesScore(Posting posting) {
    String headline = posting.comment().feedback().lines().findFirst().orElse("");
    return headline.contains(" " + Amounts.points(posting.score()) + " / ");
  }

  private void add(String warning, Predicate<Posting> concerns) {
    List<String> students = postings.stream().filter(concerns).map(Posting::student).toList();
    if (!students.isEmpty()) {
      lines.add(new Warning(warning + ": " + Words.and(students) + "."));
    }
  }
}
