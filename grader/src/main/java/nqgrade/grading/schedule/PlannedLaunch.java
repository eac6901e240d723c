package nqgrade.grading.schedule;

import java.time.Duration;
import java.util.List;
import nqgrade.grading.plan.PlannedRun;
import nqgrade.problems.TestCase;

/**
 * One start of the program that the {@link Scheduler} asks for.
 *
 * @param runs the planned runs that its cases come from
 */
public record PlannedLaunch(
    Purpose purpose, List<PlannedRun> runs, List<TestCase> cases, Duration limit) {

  /** Why a launch is made, which decides what its running out of time means. */
  public enum Purpose {
    /** It can change the score and has the full time limit. Only this kind can be a time-out. */
    FULL,
    /** It asks for every open input, in the hope of saving the other launches. */
    ALL_AT_ONCE,
    /** It can change the score, and has a part of its set's budget. */
    SLICE,
    /** It cannot change the score, and is made for the feedback. */
    EVIDENCE
  }

  /** A launch on all the inputs of one run. */
  static PlannedLaunch of(Purpose purpose, PlannedRun run, Duration limit) {
    return new PlannedLaunch(purpose, List.of(run), run.cases(), limit);
  }

  /** The first of its runs. Unless it asks for every input, the others are of the same set. */
  public PlannedRun run() {
    return runs.get(0);
  }
}
