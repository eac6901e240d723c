package nqgrade.checks;

import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The time that counts against one check: the CPU time of its busiest thread, plus the time during
 * which all threads slept. As on the sandbox's clock, waiting for a CPU is free, so a busy machine
 * adds nothing.
 */
final class CheckClock {
  /** A longer gap between two samples means that the whole JVM was paused or starved. */
  private static final Duration LONGEST_GAP = Duration.ofMillis(500);

  private final Map<String, Duration> cpuWhenFirstSeen = new HashMap<>();
  private Duration wall = Duration.ZERO;
  private Duration cpu = Duration.ZERO;
  private Duration asleep = Duration.ZERO;

  /** Takes samples that were made {@code wallNow} after the check started. */
  void add(Duration wallNow, List<ThreadSample> threads) {
    for (ThreadSample thread : threads) {
      Duration before = cpuWhenFirstSeen.computeIfAbsent(thread.id(), id -> thread.cpu());
      cpu = Collections.max(List.of(cpu, thread.cpu().minus(before)));
    }
    Duration gap = wallNow.minus(wall);
    if (gap.compareTo(LONGEST_GAP) <= 0 && threads.stream().noneMatch(ThreadSample::busy)) {
      asleep = asleep.plus(gap);
    }
    wall = wallNow;
  }

  Duration charged() {
    return Collections.min(List.of(wall, cpu.plus(asleep)));
  }
}
