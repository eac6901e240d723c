package nqgrade.sandbox.launch;

import java.time.Duration;
import java.util.List;

/**
 * Counts the time that a launch would have taken on an idle machine: the time that it ran or slept,
 * and not the time that it waited for a CPU. Threads that are busy at once share their CPU time, as
 * far as there are cores for them, whether or not they got those cores.
 */
public final class FairClock {
  private final int cores;
  private final SleepMeter sleep = new SleepMeter();
  private int coresWanted = 1;
  private Duration ran = Duration.ZERO;
  private Duration watched = Duration.ZERO;
  private Duration wall = Duration.ZERO;
  private Duration cpu = Duration.ZERO;

  public FairClock(int cores) {
    this.cores = cores;
  }

  /**
   * Takes one sample of the launch. Its sleep counts from the first sample.
   *
   * @param wallNow the wall time since it started
   * @param cpuNow its CPU time so far
   */
  public void look(Duration wallNow, Duration cpuNow, List<ThreadSample> threads) {
    Duration gap = wallNow.minus(wall);
    if (gap.compareTo(SleepMeter.LONGEST_GAP) <= 0) {
      watched = watched.plus(gap);
    }
    sleep.add(wallNow, threads);
    long busyThreads = threads.stream().filter(ThreadSample::busy).count();
    coresWanted = (int) Math.max(1, Math.min(cores, busyThreads));
    advance(wallNow, cpuNow);
  }

  /** Adds the time since the last look at a launch that has ended. */
  void advance(Duration wallNow, Duration cpuNow) {
    wall = wallNow;
    if (cpuNow.compareTo(cpu) > 0) {
      ran = ran.plus(cpuNow.minus(cpu).dividedBy(coresWanted));
      cpu = cpuNow;
    }
  }

  Duration wall() {
    return wall;
  }

  Duration cpu() {
    return cpu;
  }

  public Duration charged() {
    Duration used = ran.plus(sleep.asleep());
    return used.compareTo(wall) < 0 ? used : wall;
  }

  public boolean passed(Duration limit) {
    return charged().compareTo(limit) >= 0;
  }

  /** Whether the launch gets so little of the machine that waiting for it makes no sense. */
  public boolean isStarved(Duration limit) {
    return watched.compareTo(limit.multipliedBy(20).plusMinutes(5)) > 0;
  }
}
