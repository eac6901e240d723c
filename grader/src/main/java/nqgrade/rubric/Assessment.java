package nqgrade.rubric;

import java.math.BigDecimal;
import java.time.Duration;

/** How a built submission earns points: by the best tier of runs, or by a sum of JUnit checks. */
public sealed interface Assessment permits RunPlan, CheckPlan {
  BigDecimal maxScore();

  /** The time for one run or one check. */
  Duration timeLimit();

  Assessment withTimeLimit(Duration limit);

  /** Equal for two assessments exactly when the results of one can be scored by the other. */
  String shape();
}
