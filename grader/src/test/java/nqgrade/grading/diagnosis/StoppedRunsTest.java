package nqgrade.grading.diagnosis;

import static nqgrade.testing.SimulatedSubmission.solveAll;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import nqgrade.results.scoring.Grade;
import nqgrade.sandbox.Outcome.Ending;
import nqgrade.testing.FakeWorkspace.Behaviour;
import nqgrade.testing.FakeWorkspace.Made;
import nqgrade.testing.Findings;
import nqgrade.testing.SimulatedSubmission;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is said of runs that crashed, ran out of time or broke another limit. */
class StoppedRunsTest {
  private static final Duration MOMENT = Duration.ofMillis(100);

  private final SimulatedSubmission work = new SimulatedSubmission();

  @Test
  void aCrashIsBlamedOnTheInputThatCrashesAlone() throws IOException {
    assertThat(feedback(work.crashingOn("6 3 4").grade(), "crashed"))
        .contains("Input \"6 3 4\": your program stopped with exit status 1");
  }

  @Test
  void aCrashThatNeedsEarlierLinesIsBlamedOnNoInput() throws IOException {
    work.behaving(input -> input.size() > 9 ? new Behaviour("", MOMENT, 1) : right(input));
    assertThat(feedback(work.grade(), "crashed", "depends-on-earlier-lines"))
        .contains("On a file of several inputs", "crashes after 9 other lines");
  }

  @Test
  void anExceptionThatWasCaughtAndPrintedIsStillACrash() throws IOException {
    String trace = "java.lang.NullPointerException\n\tat Solver.place(Solver.java:21)\n";
    work.behaving(
        input ->
            input.contains("5 2 2")
                ? new Behaviour("", MOMENT, 0, Ending.EXITED, trace)
                : right(input));
    assertThat(feedback(work.grade(), "crashed"))
        .contains("Input \"5 2 2\"", "NullPointerException at Solver.java:21");
  }

  @ParameterizedTest
  @CsvSource({
    "MEMORY_LIMIT, memory-limit, 2 GB of memory",
    "PROCESS_LIMIT, process-limit, 512 processes",
    "FILE_SIZE_LIMIT, file-size-limit, a file of more than 128 MB",
    "DISK_LIMIT, disk-limit, 512 MB of files"
  })
  void aBrokenLimitIsNamedOnceWithItsAmount(Ending ending, String code, String amount)
      throws IOException {
    work.behaving(
        input ->
            input.stream().anyMatch(line -> line.matches("[78] .*"))
                ? new Behaviour("", MOMENT, 137, ending, "")
                : right(input));
    assertThat(feedback(work.grade(), code)).containsOnlyOnce(amount);
  }

  @Test
  void aTimeOutNamesAnInputThatIsSlowAlone() throws IOException {
    assertThat(feedback(work.taking("10m", "9 .*").grade(), "timed-out"))
        .containsPattern("Alone, input \"9 \\d \\d\" was still running");
  }

  @Test
  void inputsThatAreSlowOnlyTogetherAreProbedForAFewSeconds() throws IOException {
    Grade grade = work.underLimit("20s").taking("1s", "([5-9]|10) .*").grade();
    assertThat(feedback(grade, "timed-out"))
        .contains("that we tried alone")
        .doesNotContain("still running");
    Duration probing =
        work.launches().stream()
            .filter(launch -> launch.input().size() == 1)
            .map(Made::charged)
            .reduce(Duration.ZERO, Duration::plus);
    assertThat(probing)
        .as("simulated time")
        .isBetween(Duration.ofSeconds(1), Duration.ofSeconds(20));
  }

  @Test
  void aTimeThatGrowsWithTheSizeIsShownBesidePlainBacktracking() throws IOException {
    work.taking("100ms", "6 .*").taking("1000ms", "7 .*").taking("10m", "([89]|1\\d) .*");
    assertThat(feedback(work.underLimit("1m").grade(), "timed-out", "time-grows-fast"))
        .contains("grows from 0.25 s at size 4 to over 1.50 s at size 8.")
        .containsPattern("7 1 1 +1.25 s +41\n +8 1 1 +over 1.50 s +875\n");
  }

  @Test
  void aTimeIsNotSaidToGrowFromALongerOne() throws IOException {
    work.taking("1200ms", "6 1 1").taking("200ms", "[7-9] .*").taking("1s", "10 .*");
    assertThat(feedback(work.underLimit("10s").grade(), "timed-out", "time-grows-fast"))
        .contains("grows from 0.45 s at size 7 to 1.25 s at size 10.");
  }

  private static Behaviour right(List<String> input) {
    return new Behaviour(solveAll(input), MOMENT, 0);
  }

  /** The feedback of a grade that must have lost its points for just these reasons. */
  private String feedback(Grade grade, String... codes) {
    String feedback = work.feedback(grade);
    assertThat(grade.testResults().explanation().findings())
        .as(feedback)
        .map(Findings::code)
        .containsExactly(codes);
    return feedback;
  }
}
