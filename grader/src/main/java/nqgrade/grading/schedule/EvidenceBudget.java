package nqgrade.grading.schedule;

import java.time.Duration;
import nqgrade.sandbox.Outcome;
import org.apache.commons.lang3.ObjectUtils;

/**
 * The time shared by all of one program's launches that cannot change its score: planned runs that
 * are made for their counts, and then the probes that look for causes. A launch may start while any
 * of it is left.
 *
 * @param startUp the part of each launch that is free, so that a quick program gets every launch
 */
public record EvidenceBudget(Duration startUp, Duration spent) {
  /** The time limit of one such launch, unless the rubric's is shorter. */
  public static final Duration LAUNCH_LIMIT = Duration.ofMillis(1500);

  private static final Duration TOTAL = Duration.ofSeconds(5);
  private static final Duration KEPT_FOR_PROBES = Duration.ofSeconds(2);
  private static final Duration LONGEST_FREE_START = Duration.ofMillis(500);

  static EvidenceBudget unspent(Duration startUp) {
    return new EvidenceBudget(ObjectUtils.min(startUp, LONGEST_FREE_START), Duration.ZERO);
  }

  /** What is left after a launch. */
  public EvidenceBudget after(Outcome launch) {
    Duration work = ObjectUtils.max(launch.charged().minus(startUp), Duration.ZERO);
    return new EvidenceBudget(startUp, spent.plus(work));
  }

  public boolean allowsProbe() {
    return spent.compareTo(TOTAL) < 0;
  }

  boolean allowsPlannedRun() {
    return spent.plus(KEPT_FOR_PROBES).compareTo(TOTAL) < 0;
  }
}
