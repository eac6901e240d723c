package nqgrade.output.kit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import nqgrade.base.ParallelJobs;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.text.Amounts;
import nqgrade.grading.engine.GradingListener;
import nqgrade.grading.engine.SubmissionGrader;
import nqgrade.grading.rubric.Rubric;
import nqgrade.intake.Intake;
import nqgrade.intake.Submission;
import nqgrade.model.SubmissionRecord;
import nqgrade.model.TestResults;
import nqgrade.output.report.Feedback;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.Scorer;
import nqgrade.sandbox.Limits;
import nqgrade.sandbox.Sandbox;

/** Grades the one submission in a Gradescope container, keeping results.json valid throughout. */
public final class GradescopeGrading implements GradingListener {
  private static final long MEGABYTE = 1 << 20;
  private static final Duration TIME_TO_STOP = Duration.ofSeconds(15);

  private final GradescopeFolder tree;
  private final Rubric rubric;
  private final Scorer scorer;
  private final CountDownLatch stopped = new CountDownLatch(1);
  private Optional<Grade> soFar = Optional.empty();
  private Optional<Supplier<SubmissionRecord>> latest = Optional.empty();
  private boolean over;

  public GradescopeGrading(GradescopeFolder tree, Rubric given) {
    this.tree = tree;
    // Our own JVM and the submission must fit in the platform's default of 768 MB together.
    Limits limits = given.limits();
    Rubric fitted =
        given.withLimits(
            new Limits(
                Math.min(limits.heapBytes(), 384 * MEGABYTE),
                Math.min(limits.memoryBytes(), 512 * MEGABYTE),
                limits.processes(),
                limits.fileBytes(),
                limits.diskBytes(),
                limits.stackBytes()));
    this.rubric = tree.dueDate().map(fitted::withDeadline).orElse(fitted);
    this.scorer = new Scorer(rubric);
  }

  /** Grades for at most the budget, by the wall clock, as the platform counts. */
  public void run(Sandbox sandbox, ScratchFolder scratch, Duration budget) throws IOException {
    finishWithin(budget, start(sandbox, scratch));
  }

  public Future<Grade> start(Sandbox sandbox, ScratchFolder scratch) {
    return ParallelJobs.inBackground(
        () -> {
          try {
            Submission submission = Intake.single(tree.submission(), rubric.work().layout());
            SubmissionRecord record =
                new SubmissionGrader(rubric, sandbox, scratch).record(submission, this);
            return scorer.grade(stamped(record));
          } finally {
            latest.ifPresent(this::publish);
            stopped.countDown();
          }
        });
  }

  void finishWithin(Duration budget, Future<Grade> grading) throws IOException {
    try {
      grading.get(budget.toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      String why =
          "the "
              + Amounts.duration(budget)
              + " allowed for all of grading ran out, so it counts only what had been passed by"
              + " then. The course staff can grade it without that limit.";
      conclude(soFar(), why);
      // JUnit's verdicts can be read only once its JVM has been stopped.
      grading.cancel(true);
      if (awaitStop()) {
        conclude(soFar(), why);
      }
      return;
    } catch (ExecutionException | InterruptedException e) {
      // Asking for the result, below, throws the cause.
    }
    conclude(Optional.of(ParallelJobs.resultOf(grading)), "");
  }

  private boolean awaitStop() {
    try {
      return stopped.await(TIME_TO_STOP.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  @Override
  public void starting(String run, Supplier<SubmissionRecord> record) {
    latest = Optional.of(record);
    publish(record);
  }

  @Override
  public boolean scriptEnded(SubmissionRecord record) {
    publish(() -> record);
    return true;
  }

  private SubmissionRecord stamped(SubmissionRecord record) {
    return tree.submitted().map(record::stamped).orElse(record);
  }

  private synchronized Optional<Grade> soFar() {
    return soFar;
  }

  private synchronized void publish(Supplier<SubmissionRecord> record) {
    soFar = Optional.of(scorer.gradeSoFar(stamped(record.get())));
    try {
      if (!over) {
        write(soFar, "grading was cut off before its end. Please tell the course staff.");
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private synchronized void conclude(Optional<Grade> grade, String whyProvisional)
      throws IOException {
    over = true;
    write(grade, whyProvisional);
  }

  private void write(Optional<Grade> grade, String whyProvisional) throws IOException {
    String notice =
        whyProvisional.isEmpty() ? "" : "This score is provisional: " + whyProvisional + "\n\n";
    Feedback feedback = new Feedback(rubric);
    Set<String> heldBack =
        rubric
            .assessment()
            .hiddenVerdicts(grade.map(Grade::testResults).orElse(TestResults.NONE))
            .tiers();
    String whole = notice + grade.map(feedback::of).orElse("");
    tree.write(
        grade.map(Grade::score).orElse(BigDecimal.ZERO),
        heldBack.isEmpty() ? whole : notice + grade.map(feedback::withoutHiddenTests).orElse(""),
        grade
            .map(Grade::breakdown)
            .map(breakdown -> breakdown.earned().tierResults())
            .orElse(List.of()),
        heldBack,
        heldBack.isEmpty() ? "" : whole);
  }
}
