package nqgrade.scoring;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import nqgrade.finding.Finding;
import nqgrade.record.SubmissionRecord;
import nqgrade.text.Amounts;
import org.jspecify.annotations.Nullable;

/**
 * One student's result.
 *
 * @param score null for the statuses error and missing
 * @param wouldScore the score but for a failed build or a rule that zeroes, when that is higher
 * @param summary one line on what cost points
 * @param marking null when there was nothing to mark
 * @param record null when nothing was handed in
 */
public record Grade(
    String id,
    String name,
    Status status,
    @Nullable BigDecimal score,
    BigDecimal maxScore,
    @Nullable BigDecimal wouldScore,
    String summary,
    List<Review> reviews,
    Decision decision,
    @Nullable Marking marking,
    @Nullable SubmissionRecord record) {

  /** The best tier passed, or the parts passed; empty for none. */
  public String tier() {
    return marking == null ? "" : marking.attainment().label();
  }

  /** The score as grades.csv has it. */
  public String scoreText() {
    return score == null ? "" : Amounts.points(score);
  }

  public String wouldScoreText() {
    return wouldScore == null ? "" : Amounts.points(wouldScore);
  }

  public Grade named(String rosterName) {
    return new Grade(
        id,
        rosterName,
        status,
        score,
        maxScore,
        wouldScore,
        summary,
        reviews,
        decision,
        marking,
        record);
  }

  /** This grade with one more reason for the instructor to look. */
  public Grade withReview(Review review) {
    return new Grade(
        id,
        name,
        Status.NEEDS_REVIEW,
        score,
        maxScore,
        wouldScore,
        summary,
        Stream.concat(Stream.of(review), reviews.stream()).toList(),
        decision,
        marking,
        record);
  }

  /** Every finding: doubts, then what cost points, then what did not. */
  public List<Finding> findings() {
    return marking == null || record == null
        ? List.of()
        : Stream.of(record.receipt().doubts(), marking.costlyFindings(), marking.freeFindings())
            .flatMap(List::stream)
            .toList();
  }
}
