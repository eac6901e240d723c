package nqgrade.grading.assessment;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import nqgrade.results.scoring.Grade;
import nqgrade.testing.SimulatedSubmission;
import org.junit.jupiter.api.Test;

/** What the summary and the table of tiers say of a failure is true of the whole program. */
class TrueCountsTest {
  private final SimulatedSubmission work = new SimulatedSubmission();

  @Test
  void aCrashIsCountedOverEveryRun() throws IOException {
    Grade grade = work.crashingOn("1[1-4] .*").grade();
    assertThat(grade.summary())
        .isEqualTo("crashed, which left 630 of 1010 inputs without a right answer");
    assertThat(work.feedback(grade))
        .contains("crashed, which left 50 of 102 inputs without a right answer");
  }

  @Test
  void aProgramThatAnswersNothingIsBlamedOnlyForTheInputsThatItGot() throws IOException {
    assertThat(work.answering(input -> List.of()).grade().summary())
        .endsWith("answers missing in every run that we made");
  }

  @Test
  void aCountIsALowerBoundWhereInputsWereNotReached() throws IOException {
    Grade crashing = work.crashingOn("[5-9] .*").taking("1s", "1[1-4] .*").grade();
    assertThat(crashing.summary())
        .matches("crashed, which left at least \\d+ of 1010 inputs without a right answer");
    Grade wrong = work.crashingOn("").wrongOn("5 .*").grade();
    assertThat(work.feedback(wrong)).contains("\nAt least 24 more inputs fail this way.");
  }

  @Test
  void theSmallestWrongInputOfAllRunsIsNamed() throws IOException {
    assertThat(work.wrongOn("(7|8|9|10) [2-9] .*").grade().summary())
        .isEqualTo("wrong answer on input 7 2 1");
  }

  @Test
  void anInputThatIsRightAloneIsNotBlamed() throws IOException {
    Grade grade =
        work.answering(
                input ->
                    IntStream.range(0, input.size())
                        .mapToObj(
                            i -> i < 4 ? SimulatedSubmission.solve(input.get(i)) : "No solution")
                        .toList())
            .grade();
    assertThat(grade.summary()).isEqualTo("wrong output for a file of several inputs");
    assertThat(work.feedback(grade)).doesNotContain("wrong answer on input");
  }

  @Test
  void aFailureThatIsNotGradedIsNotCalledAllPassed() throws IOException {
    assertThat(work.crashingOn("1 1 1").grade())
        .returns("10", Grade::scoreText)
        .returns("passed every graded input", Grade::summary);
  }

  @Test
  void aFaultInDiagnosisLeavesTheScore() throws IOException {
    Grade grade =
        work.answering(
                input -> {
                  if (input.equals(List.of("7 2 1"))) {
                    throw new IllegalStateException("planted in the probe");
                  }
                  return input.stream()
                      .map(
                          line ->
                              line.equals("7 2 1")
                                  ? "No solution"
                                  : SimulatedSubmission.solve(line))
                      .toList();
                })
            .grade();
    assertThat(grade.scoreText() + " " + grade.status()).isEqualTo("9 graded");
    assertThat(work.feedback(grade))
        .contains("wrong answer on input 7 2 1", "planted in the probe");
  }
}
