package nqgrade.kit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import nqgrade.course.Workers;
import nqgrade.engine.Examination;
import nqgrade.engine.Examiner;
import nqgrade.files.Scratch;
import nqgrade.intake.Intake;
import nqgrade.intake.Receipt;
import nqgrade.problem.Problem;
import nqgrade.record.Inspection;
import nqgrade.record.SubmissionRecord;
import nqgrade.record.Trial;
import nqgrade.report.Feedback;
import nqgrade.rubric.Rubric;
import nqgrade.sandbox.Limits;
import nqgrade.sandbox.Sandbox;
import nqgrade.scoring.Decision;
import nqgrade.scoring.Grade;
import nqgrade.scoring.Scorer;
import nqgrade.text.Amounts;

/** Grades the one submission in a Gradescope container, keeping results.json valid throughout. */
public final class GradescopeGrading {
  private static final long MEGABYTE = 1 << 20;
  private static final Duration TIME_TO_STOP = Duration.ofSeconds(15);

  private final GradescopeTree tree;
  private final Rubric rubric;
  private final Scorer scorer;
  private final CountDownLatch stopped = new CountDownLatch(1);
  private Optional<Grade> soFar = Optional.empty();
  private boolean over;

  public GradescopeGrading(GradescopeTree tree, Rubric given) {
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
                limits.diskBytes()));
    this.rubric = tree.dueDate().map(fitted::withDeadline).orElse(fitted);
    this.scorer = new Scorer(rubric);
  }

  /** Grades for at most the budget, by the wall clock, as the platform counts. */
  public void run(Problem problem, Sandbox sandbox, Scratch scratch, Duration budget)
      throws IOException {
    finishWithin(budget, start(problem, sandbox, scratch));
  }

  Future<Grade> start(Problem problem, Sandbox sandbox, Scratch scratch) {
    return Workers.inBackground(
        () -> {
          try {
            return grade(new Examiner(rubric, problem, sandbox), scratch.newFolder());
          } finally {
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
    conclude(Optional.of(Workers.resultOf(grading)), "");
  }

  private boolean awaitStop() {
    try {
      return stopped.await(TIME_TO_STOP.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  private Grade grade(Examiner examiner, Path folder) throws IOException {
    Receipt taken = Intake.single(tree.submission(), rubric.layout()).fetch(folder);
    Receipt receipt = taken.with(tree.submitted().orElse(null), taken.doubts());
    Inspection inspection = examiner.inspect(folder);
    Function<Trial, SubmissionRecord> recordOf =
        trial -> new SubmissionRecord("", "", receipt, "", inspection, trial, null);
    try (Examination examination = examiner.begin(folder, receipt.folder(), rubric)) {
      Runnable publishSoFar = () -> publish(scorer.gradeSoFar(recordOf.apply(examination.soFar())));
      try {
        examination.screen();
        examination.runRest(run -> publishSoFar.run());
      } finally {
        publishSoFar.run();
      }
      return scorer.grade(recordOf.apply(examination.explained()), Decision.NONE);
    }
  }

  private synchronized Optional<Grade> soFar() {
    return soFar;
  }

  private synchronized void publish(Grade grade) {
    soFar = Optional.of(grade);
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
    tree.write(
        grade.map(Grade::score).orElse(BigDecimal.ZERO),
        notice + grade.map(new Feedback(rubric)::of).orElse(""),
        grade
            .map(Grade::marking)
            .map(marking -> marking.attainment().standings())
            .orElse(List.of()));
  }
}
