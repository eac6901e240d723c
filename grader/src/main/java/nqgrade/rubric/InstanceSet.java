package nqgrade.rubric;

import java.time.Duration;
import java.util.List;
import nqgrade.problem.Instance;
import org.jspecify.annotations.Nullable;

/**
 * A named set of instances from the rubric.
 *
 * @param whole whether it is the instructor's own file, which is run as it is
 */
record InstanceSet(
    String name,
    List<Instance> instances,
    boolean whole,
    @Nullable Duration budget,
    boolean graded) {}
