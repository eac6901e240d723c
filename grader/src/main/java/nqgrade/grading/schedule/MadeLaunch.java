package nqgrade.grading.schedule;

import java.time.Duration;
import java.util.List;
import nqgrade.grading.program.JudgedRun;
import nqgrade.grading.schedule.PlannedLaunch.Purpose;
import nqgrade.model.RunResult;
import nqgrade.problems.Answer;
import nqgrade.problems.TestCase;

/** A launch that was asked for, and how it went. */
record MadeLaunch(PlannedLaunch planned, JudgedRun judged) {

  boolean isFor(Purpose purpose) {
    return planned.purpose() == purpose;
  }

  List<TestCase> cases() {
    return planned.cases();
  }

  Duration time() {
    return judged.outcome().charged();
  }

  /** Whether we stopped it without having given it the full time limit, which is no failure. */
  boolean wasCutShort() {
    return judged.timedOut() && !isFor(Purpose.FULL);
  }

  /** Whether it was cut short before any wrong answer, and so says nothing about its inputs. */
  boolean showsNothing() {
    return wasCutShort() && judged.result() == RunResult.Status.TIMED_OUT;
  }

  /** The answers that count for or against the program. A missing one counts against it. */
  List<Answer> answers() {
    return counted(judged.answers());
  }

  /** Those of its {@link #answers} that surely belong to their inputs. */
  List<Answer> alignedAnswers() {
    return counted(judged.alignedAnswers());
  }

  private List<Answer> counted(List<Answer> answers) {
    if (showsNothing()) {
      return List.of();
    }
    return wasCutShort()
        ? answers.stream().filter(answer -> answer.verdict() != Answer.Verdict.MISSING).toList()
        : answers;
  }
}
