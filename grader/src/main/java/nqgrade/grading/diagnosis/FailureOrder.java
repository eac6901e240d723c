package nqgrade.grading.diagnosis;

import java.util.Collections;
import java.util.Comparator;
import java.util.Set;
import nqgrade.grading.program.JudgedRun;
import nqgrade.problems.TestCase;

/**
 * The order in which a program's failures are explained: first those that stand between it and its
 * next points, and among those the smallest.
 *
 * @param forNextPoints the inputs of the tier that the student should win next
 */
record FailureOrder(Set<TestCase> forNextPoints) implements Comparator<JudgedRun> {
  @Override
  public int compare(JudgedRun one, JudgedRun other) {
    return Comparator.comparing((JudgedRun run) -> !blocksNextPoints(run))
        .thenComparing(run -> Collections.min(run.cases()))
        .compare(one, other);
  }

  boolean blocksNextPoints(JudgedRun failure) {
    return forNextPoints.containsAll(failure.cases());
  }
}
