package nqgrade.rubric;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import nqgrade.problem.Instance;
import nqgrade.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * Inputs that pass or fail together. Without a budget they are the input file of one launch.
 *
 * @param budget the time that all the runs of its set share, whose end costs nothing; or null for a
 *     run that has the time limit to itself and must end within it
 * @param graded false when a failure is only a note
 */
public record PlannedRun(
    String name, String set, List<Instance> instances, @Nullable Duration budget, boolean graded) {
  /** Such as "34 inputs of sizes 7 to 10". */
  public static String describe(List<Instance> instances) {
    int smallest = Collections.min(instances).size();
    int largest = Collections.max(instances).size();
    return Words.count(instances.size(), "input")
        + (smallest == largest
            ? " of size " + largest
            : " of sizes " + smallest + " to " + largest);
  }
}
