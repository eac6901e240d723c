package nqgrade.course;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import nqgrade.engine.Examiner;
import nqgrade.files.Scratch;
import nqgrade.files.Trees;
import nqgrade.intake.Receipt;
import nqgrade.intake.Submission;
import nqgrade.record.Inspection;
import nqgrade.record.SubmissionRecord;
import nqgrade.record.Trial;
import nqgrade.rubric.Rubric;
import nqgrade.scoring.Scorer;
import nqgrade.text.InputException;
import nqgrade.text.Words;

/** Makes one submission's record, reusing whatever still holds of its previous one. */
public final class Recorder {
  private final Examiner examiner;
  private final Scratch scratch;

  public Recorder(Examiner examiner, Scratch scratch) {
    this.examiner = examiner;
    this.scratch = scratch;
  }

  /**
   * The record. A failure of the host, or of ours, is noted in it and stops nobody else.
   *
   * @throws InterruptedIOException when grading is being stopped, as nothing seen since is reliable
   */
  public SubmissionRecord record(
      Submission submission, Optional<SubmissionRecord> previous, Rubric rules) throws IOException {
    Receipt receipt = Receipt.from(submission.id());
    SubmissionRecord record;
    try {
      Path folder = scratch.newFolder();
      try {
        receipt = submission.fetch(folder);
        record = examine(submission, receipt, folder, previous, rules);
      } finally {
        Trees.delete(folder);
      }
    } catch (InputException rubricMistake) {
      scratch.requireOpen();
      throw rubricMistake;
    } catch (IOException e) {
      record =
          SubmissionRecord.failed(submission.id(), submission.name(), receipt, Words.reason(e));
    } catch (UncheckedIOException e) {
      record =
          SubmissionRecord.failed(
              submission.id(),
              submission.name(),
              receipt,
              Words.reason(Objects.requireNonNull(e.getCause())));
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
      record =
          SubmissionRecord.failed(
              submission.id(), submission.name(), receipt, "a fault in nqgrade (" + e + ")");
    }
    scratch.requireOpen();
    return record;
  }

  /** Whether a record was made under the present rules, limits and versions. */
  boolean isCurrent(SubmissionRecord record) {
    Trial trial = record.trial();
    return trial == null
        || (examiner.wouldRepeat(trial) && examiner.wouldRepeat(record.inspection()));
  }

  private SubmissionRecord examine(
      Submission submission,
      Receipt receipt,
      Path folder,
      Optional<SubmissionRecord> previous,
      Rubric rules)
      throws IOException {
    String content = SubmissionRecord.contentOf(folder);
    if (Trees.files(folder).isEmpty()) {
      return new SubmissionRecord(
          submission.id(), submission.name(), receipt, content, Inspection.NONE, null, null);
    }
    Optional<SubmissionRecord> same = previous.filter(record -> record.content().equals(content));
    Inspection inspection =
        same.map(SubmissionRecord::inspection).filter(examiner::wouldRepeat).orElse(null);
    Trial trial =
        same.filter(record -> record.receipt().folder().equals(receipt.folder()))
            .map(SubmissionRecord::trial)
            .filter(old -> examiner.wouldRepeat(old) && Scorer.canScore(old, rules))
            .orElse(null);
    return new SubmissionRecord(
        submission.id(),
        submission.name(),
        receipt,
        content,
        inspection != null ? inspection : examiner.inspect(folder),
        trial != null ? trial : examiner.trial(folder, receipt.folder(), rules),
        null);
  }
}
