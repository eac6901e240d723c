package nqgrade.plan;

import java.time.Duration;
import java.util.List;
import nqgrade.problem.TestCase;
import org.jspecify.annotations.Nullable;

/**
 * A named set of test cases from the rubric.
 *
 * @param whole whether it is the instructor's own file, which is run as it is
 */
record CaseSet(
    String name, List<TestCase> cases, boolean whole, @Nullable Duration budget, boolean graded) {}
