package nqgrade.output.publish;

import java.io.IOException;
import java.util.List;
import nqgrade.base.text.Warning;

/** The difference between a graded class and what Canvas has. Making a plan changes nothing. */
public final class PublishPlan {
  private final CanvasAssignment assignment;
  private final List<CanvasSubmission> submissions;
  private final Recipients recipients;
  private final List<Warning> warnings;

  public PublishPlan(CanvasConnection connection, GradedClass graded, boolean includeUnreviewed)
      throws IOException {
    CanvasApi canvas = new CanvasApi(connection);
    assignment = canvas.assignment();
    assignment.requireFits(graded.grades());
    submissions = canvas.submissions();
    recipients =
        new Recipients(
            assignment,
            submissions,
            new GroupMembership(
                assignment.gradesGroupsAsOne() ? canvas.groups(assignment) : List.of(),
                submissions),
            graded.grades(),
            id -> graded.feedback().getOrDefault(id, ""),
            includeUnreviewed);
    boolean latePolicy =
        graded.latePenalty() != GradedClass.LatePenalty.NONE
            && submissions.stream().anyMatch(CanvasSubmission::late)
            && canvas.mayDeductForLateness();
    warnings = PublishWarnings.about(recipients.postings(), graded, assignment, latePolicy);
  }

  public CanvasAssignment assignment() {
    return assignment;
  }

  /** A line for each student whose grade or feedback Canvas lacks. */
  public List<String> changes() {
    return needed().stream().map(Posting::describe).toList();
  }

  /** How many of the changes take the place of a different grade. */
  public long replaced() {
    return needed().stream().filter(Posting::replacesGrade).count();
  }

  /** How many students have their grade and feedback in Canvas already. */
  public int upToDate() {
    return recipients.postings().size() - needed().size();
  }

  /** A line, with the reason, for everyone on either side who gets no grade. */
  public List<String> leftOut() {
    return recipients.leftOut();
  }

  public List<Warning> warnings() {
    return warnings;
  }

  List<Posting> needed() {
    return recipients.postings().stream().filter(Posting::isNeeded).toList();
  }

  /** What Canvas had when the plan was made. */
  List<CanvasSubmission> submissions() {
    return submissions;
  }
}
