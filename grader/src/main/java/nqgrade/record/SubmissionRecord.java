package nqgrade.record;

import java.util.List;
import java.util.stream.Stream;
import nqgrade.finding.Finding;
import nqgrade.intake.Receipt;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one submission.
 *
 * @param content a digest of its files
 * @param trial null when nothing could be run: see {@code error}, or the receipt's doubts
 * @param error the host's failure that stopped its grading, or null
 */
public record SubmissionRecord(
    String id,
    String name,
    Receipt receipt,
    String content,
    Inspection inspection,
    @Nullable Trial trial,
    @Nullable String error) {

  public static SubmissionRecord failed(String id, String name, Receipt receipt, String error) {
    return new SubmissionRecord(id, name, receipt, "", Inspection.NONE, null, error);
  }

  /** This record with one more reason for the instructor to look. */
  public SubmissionRecord doubting(Finding doubt) {
    List<Finding> doubts =
        Stream.concat(receipt.doubts().stream(), Stream.of(doubt)).distinct().toList();
    Receipt doubted =
        new Receipt(
            receipt.origin(),
            receipt.commit(),
            receipt.committedAt(),
            receipt.submitted(),
            receipt.markedLate(),
            doubts,
            receipt.notes());
    return new SubmissionRecord(id, name, doubted, content, inspection, trial, error);
  }
}
