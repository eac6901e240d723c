package nqgrade.sandbox;

import java.time.Duration;

/**
 * Counts the time that a launch ran or slept, and not the time that it waited for a CPU. It never
 * reads more than the wall clock, so work on several cores at once is not counted twice.
 */
final class FairClock {
  /** A longer gap between two looks means that the grader itself was paused or starved. */
  private static final Duration LONGEST_GAP = Duration.ofMillis(500);

  private Duration watched = Duration.ZERO;
  private Duration wall = Duration.ZERO;
  private Duration cpu = Duration.ZERO;
  private Duration asleep = Duration.ZERO;

  /**
   * Takes one look at the launch.
   *
   * @param wallNow the wall time since it started
   * @param cpuNow its CPU time so far
   * @param busy whether it was running, or would have been but for the machine
   */
  void look(Duration wallNow, Duration cpuNow, boolean busy) {
    Duration gap = wallNow.minus(wall);
    if (gap.compareTo(LONGEST_GAP) <= 0) {
      watched = watched.plus(gap);
      asleep = busy ? asleep : asleep.plus(gap);
    }
    wall = wallNow;
    cpu = cpuNow.compareTo(cpu) > 0 ? cpuNow : cpu;
  }

  Duration wall() {
    return wall;
  }

  Duration cpu() {
    return cpu;
  }

  Duration charged() {
    Duration used = cpu.plus(asleep);
    return used.compareTo(wall) < 0 ? used : wall;
  }

  boolean passed(Duration limit) {
    return charged().compareTo(limit) >= 0;
  }

  /** Whether the launch gets so little of the machine that waiting for it makes no sense. */
  boolean hopeless(Duration limit) {
    return watched.compareTo(limit.multipliedBy(20).plusMinutes(5)) > 0;
  }
}
