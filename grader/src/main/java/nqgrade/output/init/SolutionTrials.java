package nqgrade.output.init;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import nqgrade.base.files.CourseMaterial.Purpose;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.InputException;
import nqgrade.base.text.OutputExcerpt;
import nqgrade.grading.assessment.ReferenceOutputs;
import nqgrade.grading.engine.SubmissionGrader;
import nqgrade.grading.rubric.Rubric;
import nqgrade.grading.rubric.RubricReader;
import nqgrade.model.CheckResult;
import nqgrade.model.RunResult;
import nqgrade.output.report.Feedback;
import nqgrade.results.course.RubricVerifier;
import nqgrade.results.scoring.FailedTests;
import nqgrade.results.scoring.Grade;
import nqgrade.sandbox.Sandbox;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.lang3.ObjectUtils;

/**
 * Grades the instructor's solution by a draft, in a copy, to measure it and to find mistakes early.
 */
final class SolutionTrials {
  private static final Duration TRIAL_LIMIT = Duration.ofSeconds(30);
  private static final int LINES_SHOWN = 12;

  /**
   * How the solution did.
   *
   * @param fault why it did not get full marks, or empty if it did
   * @param slowest the time of its slowest run or check
   * @param checks empty unless JUnit checks were run
   * @param score negative if it could not be graded at all
   */
  record Trial(String fault, Duration slowest, List<CheckResult> checks, BigDecimal score) {
    boolean passed() {
      return fault.isEmpty();
    }

    /** Some multiple of the slowest time, in whole seconds, and at least {@code least}. */
    Duration limit(double times, Duration least) {
      return ObjectUtils.max(
          Duration.ofSeconds((long) Math.ceil(slowest.toMillis() * times / 1000)), least);
    }
  }

  /** A draft, and how the solution did by it. */
  record Tried(Draft draft, Trial trial) {}

  private final RubricReader reader;
  private final IOFunction<Rubric, Sandbox> sandboxes;
  private final ScratchFolder scratch;

  SolutionTrials(
      RubricReader reader, IOFunction<Rubric, Sandbox> sandboxes, ScratchFolder scratch) {
    this.reader = reader;
    this.sandboxes = sandboxes;
    this.scratch = scratch;
  }

  /**
   * The first of some drafts under which the solution gets full marks, or else the one that gives
   * it most.
   */
  Tried best(List<Draft> drafts) throws IOException {
    Tried best = null;
    for (Draft draft : drafts) {
      Tried tried = new Tried(draft, run(draft));
      if (tried.trial().passed()) {
        return tried;
      }
      best =
          best == null || tried.trial().score().compareTo(best.trial().score()) > 0 ? tried : best;
    }
    return Objects.requireNonNull(best);
  }

  Trial run(Draft draft) throws IOException {
    Path copy = scratch.newFolder();
    draft.copyMaterialTo(copy);
    draft.limit("run-time", Amounts.asFlag(TRIAL_LIMIT), "");
    Files.writeString(copy.resolve(RubricWriter.FILE_NAME), draft.text());
    Rubric rubric;
    try {
      rubric =
          reader.read(
              copy.toString(), draft.needsRegenerating() ? Purpose.REGENERATING : Purpose.GRADING);
    } catch (InputException e) {
      return failed(e.withoutPlace(), copy);
    }
    try (Sandbox sandbox = sandboxes.apply(rubric)) {
      return tryOut(draft, rubric, copy, sandbox);
    }
  }

  private Trial tryOut(Draft draft, Rubric read, Path copy, Sandbox sandbox) throws IOException {
    try {
      if (draft.needsRegenerating()) {
        for (Map.Entry<Path, Path> output : read.expectedOutputs(sandbox, scratch).entrySet()) {
          if (Files.notExists(output.getKey())) {
            Files.copy(output.getValue(), output.getKey());
          }
        }
      }
      Rubric rubric = reader.read(copy.toString());
      RubricVerifier verifier =
          new RubricVerifier(rubric, new SubmissionGrader(rubric, sandbox, scratch));
      Grade grade = verifier.grade(rubric.material().reference());
      List<String> faults = new ArrayList<>(verifier.reference(grade));
      FailedTests failed = FailedTests.of(Objects.requireNonNull(grade.record()), rubric);
      if (!faults.isEmpty() && !failed.isEmpty()) {
        faults.clear();
        faults.add("It fails " + failed.words() + ".");
        RubricVerifier.lossesOf(grade).stream()
            .limit(1)
            .forEach(loss -> faults.addAll(Feedback.lines(loss)));
      }
      return new Trial(
          excerpt(String.join("\n", faults)),
          grade.testResults().runs().stream()
              .filter(run -> run.result() != RunResult.Status.TIMED_OUT)
              .map(RunResult::charged)
              .reduce(Duration.ZERO, ObjectUtils::max),
          grade.testResults().checks(),
          Objects.requireNonNullElse(grade.score(), BigDecimal.ZERO));
    } catch (InputException e) {
      return failed(e.withoutPlace(), copy);
    } catch (InterruptedIOException e) {
      throw e;
    } catch (ReferenceOutputs.Failure | IOException e) {
      // A missing compiler should not keep the rubric from being written.
      return failed(e, copy);
    }
  }

  private static Trial failed(Exception cause, Path copy) {
    return new Trial(
        excerpt(String.valueOf(cause.getMessage()).replace(copy + "/", "")),
        Duration.ZERO,
        List.of(),
        BigDecimal.ONE.negate());
  }

  private static String excerpt(String text) {
    return String.join("\n", OutputExcerpt.of(text, LINES_SHOWN));
  }

  /** Sets the time limit as courses commonly do, and tells of a solution that did not pass. */
  static Draft conclude(Tried tried, String unit) {
    return conclude(
        tried,
        tried.trial().limit(10, Duration.ofSeconds(5)),
        unit + ": 10 times the solution's, and at least 5 s");
  }

  static Draft conclude(Tried tried, Duration limit, String reason) {
    Draft draft = tried.draft();
    Trial trial = tried.trial();
    boolean measured = trial.score().signum() > 0;
    Duration chosen = measured ? limit : ObjectUtils.max(limit, Duration.ofSeconds(10));
    draft.limit(
        "run-time",
        chosen.toSeconds() + "s",
        measured ? "for each " + reason : "a guess, as the solution could not be timed");
    if (measured) {
      draft.found(
          "The solution's slowest test took %s. The time limit for each is %s s."
              .formatted(
                  trial.slowest().toMillis() < 100
                      ? "under 0.1 s"
                      : Amounts.seconds(trial.slowest()),
                  chosen.toSeconds()));
    }
    if (!trial.passed()) {
      draft.toDo(
          (trial.score().signum() < 0
                  ? "The solution could not be tried:\n"
                  : "The solution does not get full marks. If it is only the starter code, name"
                      + " your real solution as `material.reference`.\n")
              + trial.fault());
    }
    return draft;
  }
}
