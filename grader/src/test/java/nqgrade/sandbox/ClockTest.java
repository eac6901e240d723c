package nqgrade.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqgrade.BusyCpu;
import nqgrade.sandbox.Outcome.Ending;
import nqgrade.sandbox.launch.FairClock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ClockTest extends SandboxTestBase {
  private static final String WORK = "i=0; while [ $i -lt 100000 ]; do i=$((i + 1)); done";

  @ParameterizedTest
  @MethodSource(SandboxSetup.ON_LINUX)
  void doesNotChargeAStarvedRunThatThenSleepsBriefly(SandboxSetup setting) throws Exception {
    open(setting);
    // It wants the busy CPU for 1.2 s on the wall clock, and gets a quarter of it.
    String starved =
        """
        exec taskset -c $1 bash -c 'start=${EPOCHREALTIME/./}
          while ((${EPOCHREALTIME/./} - start < 1200000)); do :; done
          exec sleep 0.2'
        """;
    Duration limit = Duration.ofSeconds(1);
    Outcome outcome;
    BusyCpu busy = new BusyCpu();
    try (busy) {
      outcome = workspace.run(launch(limit, starved, BusyCpu.number()));
    }
    assertThat(outcome.succeeded()).as("%s", outcome).isTrue();
    assertThat(outcome.wall()).isGreaterThan(limit);
    assertThat(outcome.charged()).isLessThan(limit);
  }

  @ParameterizedTest
  @MethodSource(SandboxSetup.ALL)
  void countsTheCpuTimeOfChildrenThatHaveEnded(SandboxSetup setting) throws IOException {
    open(setting);
    Outcome outcome = sh("(" + WORK + "); times");
    Matcher own = Pattern.compile("\n0m([\\d.]+)s 0m([\\d.]+)s").matcher(outcome.stdout());
    assertThat(own.find()).isTrue();
    long millis = millis(own.group(1)) + millis(own.group(2));
    // Starting the launch adds some time, more on a slow machine, but nothing counts twice.
    assertThat(outcome.cpu().toMillis())
        .isPositive()
        .isBetween(millis, millis + Math.max(200, millis * 3 / 4));
  }

  @ParameterizedTest
  @MethodSource(SandboxSetup.ON_LINUX)
  void endsALoopOfShortLivedChildren(SandboxSetup setting) throws IOException {
    open(setting);
    Outcome outcome = workspace.run(launch(SHORT, "for i in $(seq 50000); do env true; done"));
    assertThat(outcome.ending()).isEqualTo(Ending.TIMED_OUT);
  }

  @Test
  void doesNotChargeAPauseOfTheGrader() {
    FairClock clock = new FairClock(2);
    clock.look(Duration.ofMillis(100), Duration.ZERO, 0);
    clock.look(Duration.ofHours(8), Duration.ZERO, 0);
    assertThat(clock.charged()).hasMillis(100);
    assertThat(clock.isStarved(SHORT)).isFalse();
  }

  @Test
  void neverChargesMoreThanTheWallClock() {
    FairClock clock = new FairClock(2);
    clock.look(Duration.ofMillis(100), Duration.ofMillis(400), 1);
    assertThat(clock.charged()).hasMillis(100);
  }

  /** Each row is two seconds of CPU time, got at full speed or at a quarter of it. */
  @ParameterizedTest
  @CsvSource({
    "1, 20, 2000",
    "1, 80, 2000",
    "2, 10, 1000",
    "2, 40, 1000",
    "50, 10, 1000",
    "50, 40, 1000"
  })
  void chargesBusyThreadsAlikeOnAnIdleAndACrowdedMachine(int threads, int looks, int millis) {
    FairClock clock = new FairClock(2);
    for (int look = 1; look <= looks; look++) {
      clock.look(Duration.ofMillis(100L * look), Duration.ofMillis(2000L * look / looks), threads);
    }
    assertThat(clock.charged()).hasMillis(millis);
  }

  @Test
  void givesUpOnAMachineThatNeverGivesACpu() {
    FairClock clock = new FairClock(2);
    for (int tenths = 1; tenths < 4000; tenths++) {
      clock.look(Duration.ofMillis(100L * tenths), Duration.ZERO, 1);
    }
    assertThat(clock.passed(SHORT)).isFalse();
    assertThat(clock.isStarved(SHORT)).isTrue();
  }

  private static long millis(String seconds) {
    return Math.round(Double.parseDouble(seconds) * 1000);
  }
}
