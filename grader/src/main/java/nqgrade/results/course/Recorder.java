package nqgrade.results.course;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Words;
import nqgrade.grading.engine.GradingListener;
import nqgrade.grading.engine.SubmissionGrader;
import nqgrade.grading.rubric.Rubric;
import nqgrade.intake.Submission;
import nqgrade.model.Receipt;
import nqgrade.model.SubmissionRecord;
import nqgrade.results.folder.WorkStore;

/**
 * Makes the record of one submission in a class. If grading it fails, the error goes into the
 * record, and the rest of the class goes on.
 */
final class Recorder implements GradingListener {
  private static final Duration SLOW_LAUNCH = Duration.ofSeconds(3);

  private final Submission submission;
  private final Optional<WorkStore> work;
  private final Runnable whenSlow;
  private final boolean explain;
  private SubmissionRecord known;
  private boolean isLatest;
  private OptionalLong lastStart = OptionalLong.empty();

  /**
   * {@code work} is where to keep the text of the work, if anywhere. {@code whenSlow} is called
   * between two launches if the first was slow, and may pause the grading.
   */
  Recorder(Submission submission, Optional<WorkStore> work, Runnable whenSlow, boolean explain) {
    this.explain = explain;
    this.whenSlow = whenSlow;
    this.work = work;
    this.submission = submission;
    known =
        SubmissionRecord.fetched(
            submission.id(), submission.name(), Receipt.from(submission.id()), "");
  }

  @Override
  public void fetched(SubmissionRecord record, Path folder) throws IOException {
    known = record;
    if (work.isPresent()) {
      work.get().keep(record, folder, isLatest);
    }
  }

  @Override
  public void starting(String run, Supplier<SubmissionRecord> soFar) {
    long now = System.nanoTime();
    if (lastStart.isPresent() && now - lastStart.getAsLong() >= SLOW_LAUNCH.toNanos()) {
      whenSlow.run();
    }
    lastStart = OptionalLong.of(System.nanoTime());
  }

  @Override
  public boolean wantsFaultyLine() {
    return explain;
  }

  /** Throws when grading is being stopped, as nothing that was seen since is reliable. */
  SubmissionRecord record(
      SubmissionGrader grader,
      ScratchFolder scratch,
      Optional<SubmissionRecord> previous,
      Rubric studentRubric)
      throws InterruptedIOException {
    try {
      List<Submission> attempts =
          studentRubric.policy().attempts().gradesEach()
              ? submission.attempts()
              : List.of(submission);
      List<SubmissionRecord> reusable =
          new ArrayList<>(previous.map(SubmissionRecord::attempts).orElse(List.of()));
      List<SubmissionRecord> made = new ArrayList<>();
      for (Submission attempt : attempts) {
        isLatest = made.size() == attempts.size() - 1;
        known = grader.record(attempt, reusable, studentRubric, this);
        made.add(known);
        reusable.add(0, known);
      }
      known = known.among(made);
    } catch (InputException rubricMistake) {
      scratch.requireOpen();
      throw rubricMistake;
    } catch (IOException e) {
      known = known.failed(Words.reason(e));
    } catch (UncheckedIOException e) {
      known = known.failed(Words.reason(Objects.requireNonNull(e.getCause())));
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
      known = known.failed("a fault in nqgrade (" + e + ")");
    }
    scratch.requireOpen();
    return known;
  }
}
