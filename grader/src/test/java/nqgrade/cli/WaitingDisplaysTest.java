package nqgrade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is shown while a class, or one slow program, is being waited for. */
class WaitingDisplaysTest {
  private final StringWriter shown = new StringWriter();
  private Instant now = Instant.EPOCH;
  private final InstantSource clock = () -> now;

  @Test
  void theBarNamesWhoIsRunningAndDoesNotCountAPause() {
    ProgressDisplay progress = new ProgressDisplay(terminal(true), 3, clock);
    progress.running("a");
    progress.running("b");
    now = now.plusSeconds(4);
    progress.paused("b");
    now = now.plusSeconds(10);
    progress.refresh();
    progress.running("b");
    progress.refresh();

    assertThat(shown.toString())
        .contains(
            "0/3 running: a (14 s); 1 slow submission paused", "running: a (14 s) and b (4 s)")
        .doesNotContain("\n");
  }

  @Test
  void aLogGetsALineAfterHalfAMinuteOfSilence() {
    ProgressDisplay progress = new ProgressDisplay(terminal(false), 1, clock);
    progress.running("a");
    for (int second = 0; second < 70; second++) {
      now = now.plusSeconds(1);
      progress.refresh();
    }

    assertThat(shown.toString().lines())
        .containsExactly("[0/1] running: a (30 s)", "[0/1] running: a (60 s)");
  }

  @Test
  void aProgramThatOnlyWaitsForTheMachineIsNotCalledWorking() {
    SlowRunNotice notice = new SlowRunNotice(terminal(true), Duration.ofMinutes(3));
    notice.starting("4 inputs");
    notice.update(Duration.ofMillis(200));

    assertThat(shown.toString()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"true, 4", "false, 1"})
  void aWorkingProgramGetsOneLine(boolean interactive, int updates) {
    SlowRunNotice notice = new SlowRunNotice(terminal(interactive), Duration.ofMinutes(3));
    for (String run : List.of("4 inputs", "8 inputs")) {
      notice.starting(run);
      notice.update(Duration.ofSeconds(5));
      notice.update(Duration.ofSeconds(6));
    }

    assertThat(shown.toString()).containsOnlyOnce("\n").containsOnlyOnce("A run may take 3 min");
    assertThat(StringUtils.countMatches(shown.toString(), "still working")).isEqualTo(updates);
  }

  private Terminal terminal(boolean interactive) {
    PrintWriter err = new PrintWriter(shown);
    return new Terminal(err, err, interactive, interactive, false, false);
  }
}
