package nqgrade.results.scoring;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import nqgrade.base.finding.Finding;
import nqgrade.base.text.Amounts;
import nqgrade.grading.rubric.ManualPart;
import nqgrade.model.SubmissionRecord;
import nqgrade.model.TestResults;
import org.jspecify.annotations.Nullable;

/**
 * One student's result.
 *
 * @param breakdown null when there was nothing to mark
 * @param record null when nothing was handed in; of several attempts, the one that {@code
 *     breakdown} is about
 */
public record Grade(
    String id,
    String name,
    Points points,
    Standing standing,
    GradeOverride override,
    @Nullable ScoreBreakdown breakdown,
    @Nullable SubmissionRecord record,
    Attempts attempts) {

  /**
   * The numbers of a grade.
   *
   * @param score null for the statuses error and missing
   * @param wouldScore what the answers would have earned if the build had worked and no rule had
   *     set the score to 0; null unless that is higher
   */
  public record Points(
      @Nullable BigDecimal score, BigDecimal maxScore, @Nullable BigDecimal wouldScore) {}

  /**
   * Whether a grade can be used as it is, and why it is what it is.
   *
   * @param summary one line on what cost points
   * @param reviews the reasons for the instructor to look
   */
  public record Standing(GradeStatus status, String summary, List<Review> reviews) {}

  public @Nullable BigDecimal score() {
    return points.score();
  }

  public GradeStatus status() {
    return standing.status();
  }

  public String summary() {
    return standing.summary();
  }

  public List<Review> reviews() {
    return standing.reviews();
  }

  /** The best tier passed, or the parts passed; empty for none. */
  public String tier() {
    return breakdown == null ? "" : breakdown.earned().label();
  }

  /** How the program did, if one was run. */
  public TestResults testResults() {
    return record == null ? TestResults.NONE : record.testResults();
  }

  /** The score as grades.csv has it. */
  public String scoreText() {
    return points.score() == null ? "" : Amounts.points(points.score());
  }

  /** Empty unless the deadline and the time of hand-in are both known. */
  public String daysLateText() {
    return breakdown == null ? "" : Objects.toString(breakdown.lateness().daysLate(), "");
  }

  public String wouldScoreText() {
    return points.wouldScore() == null ? "" : Amounts.points(points.wouldScore());
  }

  /** Whether the score may still rise, because a manual part has no mark. */
  public boolean awaitsMarks() {
    return breakdown != null && breakdown.passesScript() && hasUnmarkedPart();
  }

  public boolean hasUnmarkedPart() {
    return !unmarkedParts().isEmpty();
  }

  public List<ManualPart> unmarkedParts() {
    return breakdown == null ? List.of() : breakdown.unmarked();
  }

  public Grade named(String rosterName) {
    return new Grade(id, rosterName, points, standing, override, breakdown, record, attempts);
  }

  /** This grade with one more reason for the instructor to look. */
  public Grade withReview(Review review) {
    List<Review> all = Stream.concat(Stream.of(review), reviews().stream()).toList();
    return with(new Standing(GradeStatus.NEEDS_REVIEW, summary(), all));
  }

  public Grade withSummary(String other) {
    return with(new Standing(status(), other, reviews()));
  }

  private Grade with(Standing other) {
    return new Grade(id, name, points, other, override, breakdown, record, attempts);
  }

  /** Whether it was made under another rubric than the present one, and must not be exported. */
  public boolean isOutOfDate() {
    return reviews().stream().anyMatch(review -> review.kind().equals(Review.OUT_OF_DATE));
  }

  /** Every finding: doubts, then what cost points, then what did not. */
  public List<Finding> findings() {
    return breakdown == null || record == null
        ? List.of()
        : Stream.of(record.receipt().doubts(), breakdown.costlyFindings(), breakdown.freeFindings())
            .flatMap(List::stream)
            .toList();
  }
}
