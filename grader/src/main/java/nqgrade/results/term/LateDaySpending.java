package nqgrade.results.term;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqgrade.grading.rubric.Rubric;
import nqgrade.model.LateDays;
import nqgrade.model.SubmissionRecord;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.Scorer;

/**
 * Spends one student's late days, in the order of their own deadlines and only where that gains
 * points.
 */
final class LateDaySpending {
  /** The student's grade in the assignment with this index. */
  record Graded(int assignment, Grade grade, Rubric rubric) {
    /** Without a deadline nothing is late, so such an assignment may come last. */
    Instant deadline() {
      return Optional.ofNullable(grade.breakdown())
          .map(breakdown -> breakdown.lateness().deadline())
          .or(() -> Optional.ofNullable(rubric.late().deadline()))
          .map(ZonedDateTime::toInstant)
          .orElse(Instant.MAX);
    }
  }

  private LateDaySpending() {}

  /** {@code spend} is told what goes to each grade. */
  static void of(List<Graded> grades, int allowance, BiConsumer<Graded, LateDays> spend) {
    int left = allowance;
    for (Graded graded : grades.stream().sorted(Comparator.comparing(Graded::deadline)).toList()) {
      int used = fewestForMostPoints(graded, left);
      left -= used;
      spend.accept(graded, new LateDays(used, left, allowance));
    }
  }

  private static int fewestForMostPoints(Graded graded, int left) {
    Grade grade = graded.grade();
    SubmissionRecord record = grade.record();
    long daysLate =
        Stream.concat(Stream.of(grade), grade.attempts().grades().stream())
            .flatMap(each -> Stream.ofNullable(each.breakdown()))
            .mapToLong(breakdown -> Objects.requireNonNullElse(breakdown.lateness().daysLate(), 0L))
            .max()
            .orElse(0);
    if (record == null || daysLate == 0) {
      return 0;
    }
    Scorer scorer = new Scorer(graded.rubric());
    List<BigDecimal> scores =
        IntStream.rangeClosed(0, (int) Math.min(left, daysLate))
            .mapToObj(
                days ->
                    Objects.requireNonNull(
                            scorer
                                .grade(record, grade.override().with(new LateDays(days, 0, left)))
                                .score())
                        .stripTrailingZeros())
            .toList();
    return scores.indexOf(Collections.max(scores));
  }
}
