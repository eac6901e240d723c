package nqgrade.assessment;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import nqgrade.Project;
import nqgrade.SimulatedSubmission;
import nqgrade.record.RunResult;
import nqgrade.rubric.Rubric;
import nqgrade.scoring.Grade;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The one launch on everything saves launches, and changes neither a grade nor what is said. */
class AllAtOnceTest {
  @TempDir static Path folder;
  private static Rubric withoutIt;

  @BeforeAll
  static void writeTheRubricWithoutIt() {
    String rubric = Project.read(Project.ROOT.resolve("grader/assignments/hw1/rubric.yaml"));
    Project.write(folder.resolve("rubric.yaml"), rubric.replaceFirst(" *all-at-once:.*\n", ""));
    withoutIt = Project.rubrics().read(folder.toString());
  }

  @ParameterizedTest
  @CsvSource({
    "\\d+ ([2-9]|1\\d) .*, 9, 4",
    "([5-9]|1\\d) .*, 7, 4",
    "[578] .*, 7, 4",
    "13 13 13, 9, 4",
    "12 1 7, 8, 4",
    "9 5 5|11 1 2|5 3 3, 7, 6",
    "(\\d+) \\d+ \\1, 0, 7",
    ".*, 0, 5"
  })
  void wrongAnswersGetTheSameFeedbackFromAFewLaunches(String wrong, String score, int launches)
      throws IOException {
    SimulatedSubmission work = new SimulatedSubmission().wrongOn(wrong);
    SimulatedSubmission separately = new SimulatedSubmission().wrongOn(wrong).under(withoutIt);
    Grade grade = work.grade();
    Grade expected = separately.grade();
    assertThat(grade.scoreText()).isEqualTo(score);
    assertThat(grade.status() + grade.summary()).isEqualTo(expected.status() + expected.summary());
    assertThat(grade.testResults().findings()).isEqualTo(expected.testResults().findings());
    assertThat(work.launches()).hasSizeLessThanOrEqualTo(launches);
  }

  @Test
  void anAnswerThatIsWrongOnlyInTheLongFileCostsNothing() throws IOException {
    Grade grade = answering((place, line) -> place > 100 && line.equals("9 2 2")).grade();
    assertThat(grade.scoreText() + " " + grade.summary()).isEqualTo("10 all passed");
  }

  @Test
  void aProgramThatChangesItsAnswersGetsNoCreditFromTheLongFile() throws IOException {
    // The first fault shows in every file, and the others only in a file of usual length.
    SimulatedSubmission work = new SimulatedSubmission();
    work.answering(
        input ->
            input.stream()
                .map(
                    line ->
                        line.equals("9 2 2") || (input.size() < 100 && line.matches("(5|9|10) 3 ."))
                            ? "No solution"
                            : SimulatedSubmission.solve(line))
                .toList());
    assertThat(work.grade().testResults().runs())
        .noneMatch(run -> run.result() == RunResult.Status.PASSED_AT_ONCE);
  }

  @Test
  void aCrashOnAnInputThatIsNotGradedDoesNotSpoilIt() throws IOException {
    SimulatedSubmission work = new SimulatedSubmission().crashingOn("1 1 1");
    Grade grade = work.grade();
    assertThat(grade.scoreText()).isEqualTo("10");
    assertThat(work.feedback(grade)).contains("which is not graded: crashed");
    assertThat(work.launches())
        .map(launch -> launch.input().size())
        .containsExactly(4, 1015, 1010, 1, 4);
  }

  @Test
  void aProgramThatAnswersNothingGetsOneRunOfEachSet() throws IOException {
    SimulatedSubmission work = new SimulatedSubmission().crashingOn(".*");
    assertThat(work.grade().testResults().runs())
        .filteredOn(run -> run.result().isFailure())
        .map(RunResult::name)
        .containsExactly("example", "small/1", "large-first-column", "large");
  }

  @Test
  void oneThatAnswersOnlyLargeBoardsStillGetsEveryRun() throws IOException {
    assertThat(new SimulatedSubmission().crashingOn("([1-9]|10) .*").grade().summary())
        .endsWith("crashed, which left 380 of 1010 inputs without a right answer");
  }

  private static SimulatedSubmission answering(BiPredicate<Integer, String> isWrong) {
    return new SimulatedSubmission()
        .answering(
            input ->
                IntStream.range(0, input.size())
                    .mapToObj(
                        i ->
                            isWrong.test(i, input.get(i))
                                ? "No solution"
                                : SimulatedSubmission.solve(input.get(i)))
                    .toList());
  }
}
