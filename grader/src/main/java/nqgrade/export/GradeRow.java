package nqgrade.export;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * A student's row of grades.csv.
 *
 * @param score null for an error or a missing submission
 * @param status as the file spells it, such as "needs-review"
 */
public record GradeRow(
    String id, String name, @Nullable BigDecimal score, BigDecimal maxScore, String status) {}
