package nqgrade.grading.plan;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import nqgrade.problems.TestCase;
import org.jspecify.annotations.Nullable;

/**
 * Inputs that pass or fail together. Without a budget they are the input file of one launch.
 *
 * @param budget the time that all the runs of its set share, whose end costs nothing; or null for a
 *     run that has the time limit to itself and must end within it
 * @param graded false when a failure is only a note
 * @param hidden whether students learn no more of it than the kind of a failure, and a count
 */
public record PlannedRun(
    String name,
    String set,
    List<TestCase> cases,
    @Nullable Duration budget,
    boolean graded,
    boolean hidden) {
  public boolean isOpenAndGraded() {
    return graded && !hidden;
  }

  /** The size of its largest input, which stands for what the run costs. */
  public int size() {
    return cases.stream().mapToInt(TestCase::size).max().orElse(0);
  }

  /** The case of this run that a record names. */
  public Optional<TestCase> find(@Nullable String caseName) {
    return cases.stream().filter(testCase -> testCase.name().equals(caseName)).findFirst();
  }
}
