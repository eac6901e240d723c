package nqgrade.record;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import nqgrade.files.Digest;
import nqgrade.files.Trees;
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
    return with(receipt.with(receipt.submitted(), doubts));
  }

  /** This record with another time of hand-in. */
  public SubmissionRecord stamped(Receipt.Stamp stamp) {
    return with(receipt.with(stamp, receipt.doubts()));
  }

  /** A digest of a fetched submission: its files, which of them can be run, and its folders. */
  public static String contentOf(Path folder) throws IOException {
    Digest digest = new Digest().add(folder);
    Trees.files(folder).stream()
        .filter(name -> Files.isExecutable(folder.resolve(name)))
        .forEach(digest::add);
    Trees.folders(folder).forEach(name -> digest.add(name + "/"));
    return digest.hex();
  }

  private SubmissionRecord with(Receipt other) {
    return new SubmissionRecord(id, name, other, content, inspection, trial, error);
  }
}
