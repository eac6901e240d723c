package nqgrade.record;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What building and running a submission showed.
 *
 * @param complaint what it printed about a failure of the machine that a probe did not confirm
 */
public record Trial(
    Conditions conditions, Build build, Performance performance, @Nullable String complaint) {
  /**
   * What a trial was made under.
   *
   * @param key a digest of all that affects running; while it holds, the trial is reused
   * @param shape a digest of the inputs alone; while it holds, the trial can be scored
   */
  public record Conditions(
      String key, String shape, String grader, String java, String isolation) {}

  /** The wall time of the build and every run. */
  public Duration wall() {
    return performance.runs().stream().map(Run::wall).reduce(build.wall(), Duration::plus);
  }
}
