package nqgrade.record;

import java.time.Duration;
import java.util.List;
import nqgrade.finding.Finding;

/**
 * How the build went.
 *
 * @param findings why it failed; or, for one that counts, notes
 */
public record Build(
    Result result,
    boolean timedOut,
    Duration wall,
    Duration cpu,
    String log,
    List<Finding> findings) {
  /** Only {@code BUILT} earns points. */
  public enum Result {
    BUILT,
    /** The build does not count, but there is a program to try, for instance from plain javac. */
    RESCUED,
    FAILED
  }

  /** This build, made not to count for the given reason. */
  public Build discounted(Finding reason) {
    return new Build(Result.RESCUED, timedOut, wall, cpu, log, List.of(reason));
  }
}
