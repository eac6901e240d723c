package nqgrade.cli;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import nqgrade.base.finding.Finding;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Printable;
import nqgrade.grading.rubric.Rubric;
import nqgrade.model.SubmissionRecord;
import nqgrade.output.report.Feedback;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.ScoreBreakdown;
import nqgrade.results.scoring.Scorer;
import org.jspecify.annotations.Nullable;

/**
 * What {@code check --json} prints.
 *
 * @param passed whether the work passes the checking script
 * @param score null under --quick
 * @param atLeast whether hidden tests or marks may add to the score
 */
record CheckOutcome(
    String title,
    boolean passed,
    @Nullable BigDecimal score,
    BigDecimal maxScore,
    boolean atLeast,
    List<Item> findings) {
  /** A finding, with the whole of its paragraph as {@code text}. */
  record Item(String code, boolean costsPoints, String message, String text) {}

  static CheckOutcome of(Rubric rubric, Grade grade, boolean quick) {
    SubmissionRecord record = Objects.requireNonNull(grade.record());
    ScoreBreakdown breakdown = new Scorer(rubric).breakdownSoFar(record);
    Feedback feedback = new Feedback(rubric);
    List<Finding> costly = breakdown.costlyFindings();
    return new CheckOutcome(
        rubric.title(),
        breakdown.passesScript(),
        quick || grade.score() == null ? null : new BigDecimal(grade.scoreText()),
        new BigDecimal(Amounts.points(grade.points().maxScore())),
        !quick && Feedback.mayRise(grade),
        Stream.of(record.receipt().doubts(), costly, breakdown.freeFindings())
            .flatMap(List::stream)
            .map(
                finding ->
                    new Item(
                        finding.code().toString(),
                        costly.contains(finding),
                        Printable.text(finding.message()),
                        String.join("\n", feedback.paragraph(finding))))
            .toList());
  }
}
