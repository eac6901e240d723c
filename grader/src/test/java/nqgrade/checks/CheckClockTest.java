package nqgrade.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckClockTest {
  /** Eleven samples, a gap apart, of threads that had used a minute before the check began. */
  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "computing is charged, 100, 1, 100, true, 1000",
    "sleeping is charged, 100, 1, 0, false, 1100",
    "waiting for a CPU is free, 100, 1, 10, true, 100",
    "two threads on a busy machine are charged as one, 100, 2, 10, true, 100",
    "a pause of the whole JVM is free, 5000, 1, 0, false, 0"
  })
  void onlyTheChecksOwnTimeIsCharged(
      String name, int gapMillis, int threads, int cpuMillisPerGap, boolean busy, int charged) {
    CheckClock clock = new CheckClock();
    for (int i = 1; i <= 11; i++) {
      Duration cpu = Duration.ofMillis(cpuMillisPerGap).multipliedBy(i).plusMinutes(1);
      List<ThreadSample> samples =
          IntStream.range(0, threads).mapToObj(id -> new ThreadSample("" + id, cpu, busy)).toList();
      clock.add(Duration.ofMillis(gapMillis).multipliedBy(i), samples);
    }

    assertThat(clock.charged()).isEqualTo(Duration.ofMillis(charged));
  }
}
