package nqgrade.grading.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import nqgrade.results.scoring.Grade;
import nqgrade.testing.FakeWorkspace;
import nqgrade.testing.SimulatedSubmission;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** hw1's sweep: 618 inputs of sizes 11 to 14, in 20 seconds. */
class BudgetedSetTest {
  private static final Duration LIMIT = Duration.ofMinutes(3);
  private final SimulatedSubmission work = new SimulatedSubmission();

  @ParameterizedTest
  @CsvSource({
    "11 1 1, 11 1 2, 8",
    "11 1 2, 11 1 1, 8",
    "14 14 14, 11 1 2, 9",
    "14 14 14, 14 14 13, 9",
    "14 1 14, 11 5 5, 8",
    "14 14 14, 11 1 2|12 3 3|12 9 1, 9",
    "14 14 13, 11 2 2|11 8 8|12 2 2|13 2 2|14 14 12, 9",
    "14 1 2, 1[1-4] ([2-9]|1.) 3, 8",
    "11 1 2, 11 1 2, 8"
  })
  void aStallHidesNoWrongAnswer(String wrong, String stalls, String score) throws IOException {
    Grade grade = work.wrongOn(wrong).taking("40s", stalls).grade();
    assertThat(grade.scoreText() + " " + grade.status()).isEqualTo(score + " graded");
    assertThat(grade.summary()).startsWith("wrong answer on input " + wrong);
  }

  @Test
  void aStallThatEndsIsWaitedForAndPasses() throws IOException {
    assertThat(work.taking("40s", "11 1 2").grade())
        .returns("10", Grade::scoreText)
        .returns("all passed", Grade::summary);
  }

  @ParameterizedTest
  @CsvSource({
    "11 1 2, 11 1 2, 8",
    "12 5 5, 12 5 5, 9",
    "11 7 7|12 1 3, 12 1 3, 8",
    "1[1-4] (2|3) 3, 11 2 3, 9"
  })
  void oneInputThatNeverEndsIsATimeOut(String hangs, String named, String score)
      throws IOException {
    Grade grade = work.taking("1h", hangs).grade();
    assertThat(grade.scoreText() + " " + grade.status()).isEqualTo(score + " needs-review");
    assertThat(grade.summary()).startsWith("out of time on input " + named);
    assertThat(work.feedback(grade))
        .contains(
            "Input \"" + named + "\": your program did not finish this one input within 3 min.");
    assertThat(work.launches()).filteredOn(launch -> launch.charged().equals(LIMIT)).hasSize(1);
  }

  @Test
  void aStallThatEndsHidesNoneThatDoesNot() throws IOException {
    assertThat(work.taking("40s", "11 1 2").taking("1h", "12 5 5").grade().scoreText())
        .isEqualTo("9");
  }

  @Test
  void manyShortStallsHideNoneThatNeverEnds() throws IOException {
    assertThat(work.taking("3s", "1[1-2] ([2-9]|1.) 3").taking("1h", "13 5 5").grade().summary())
        .startsWith("out of time on input 13 5 5");
  }

  @ParameterizedTest
  @CsvSource({"50ms, 22, 200", "300ms, 24, 40", "1500ms, 26, 8", "10s, 30, 0"})
  void aSlowRightProgramGetsTenAndIsToldHowMuchWasVerified(String each, int seconds, int least)
      throws IOException {
    Grade grade = work.taking(each, "1[1-4] .*").grade();
    assertThat(grade.scoreText() + " " + grade.status()).isEqualTo("10 graded");
    String count =
        grade
            .summary()
            .replaceAll(
                "passed, but only (\\d+) of 618 inputs of sizes 11 to 14 verified in time", "$1");
    assertThat(Integer.parseInt(count)).isBetween(least, 617);
    assertThat(work.feedback(grade)).contains(grade.summary(), "Only " + count + " of 618 inputs");
    assertThat(
            work.launches().stream()
                .filter(
                    launch ->
                        launch.limit().toSeconds() == 2 && launch.input().get(0).matches("1. .*"))
                .map(FakeWorkspace.Made::charged)
                .reduce(Duration.ZERO, Duration::plus))
        .isBetween(Duration.ofSeconds(20), Duration.ofSeconds(seconds));
  }

  @Test
  void theSmallestInputsAreVerifiedFirst() throws IOException {
    assertThat(work.wrongOn("11 1 1").taking("1s", "1[1-4] .*").grade().scoreText()).isEqualTo("8");
  }

  @Test
  void aShortTimeLimitKeepsTheBudgetAndIsNamedBesideTheScore() throws IOException {
    Grade grade = work.wrongOn("13 13 13").taking("10ms", ".*").underLimit("3s").grade();
    assertThat(work.feedback(grade))
        .startsWith("HW1: 9 / 10 under a time limit of 3 s instead of 3 min   (");
  }

  @Test
  void theSummaryNamesAShortLimitWhereTimeDecided() throws IOException {
    assertThat(work.taking("1s", "1[1-4] .*").underLimit("3s").grade().summary())
        .isEqualTo(
            "out of time in a run of 4 inputs of sizes 11 to 14; under a time limit of 3 s instead"
                + " of 3 min");
  }
}
