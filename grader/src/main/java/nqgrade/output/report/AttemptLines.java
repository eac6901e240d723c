package nqgrade.output.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Timestamps;
import nqgrade.model.LateDays;
import nqgrade.model.Receipt;
import nqgrade.results.scoring.Attempts;
import nqgrade.results.scoring.Grade;

/** What a student is told of their several attempts, and of the term's late days. */
public final class AttemptLines {
  private AttemptLines() {}

  /** None for a student with one attempt. */
  public static List<String> of(Grade grade) {
    Attempts attempts = grade.attempts();
    if (attempts.grades().isEmpty()) {
      return List.of();
    }
    int leading = Attempts.numberOf(attempts.leading());
    TextTable table = new TextTable(Set.of(2));
    for (Grade attempt : attempts.grades()) {
      Receipt receipt = Objects.requireNonNull(attempt.record()).receipt();
      table.add(
          "  " + receipt.attempt(),
          whichOne(receipt),
          attempt.scoreText(),
          Objects.requireNonNull(attempt.breakdown()).lateness().cost().signum() > 0
              ? "after a late penalty"
              : "",
          !attempts.averaged() && receipt.attempt() == leading ? "the best" : "");
    }
    boolean replaced = grade.override().decision().score() != null;
    List<String> lines =
        new ArrayList<>(
            List.of(
                replaced
                    ? "Your attempts:"
                    : attempts.averaged()
                        ? "Your attempts, whose average counts:"
                        : "Your attempts, of which the best counts:"));
    lines.addAll(table.lines());
    lines.add(
        (attempts.averaged() ? "Their average is " + Amounts.points(attempts.average()) + ". " : "")
            + "What follows is about attempt "
            + leading
            + ".");
    return lines;
  }

  /** None unless the term has late days. */
  public static List<String> lateDays(Grade grade) {
    LateDays days = grade.override().lateDays();
    return days.allowance() == 0
        ? List.of()
        : List.of(
            "Late days: %d used here. After this assignment you have %d of %d left."
                .formatted(days.used(), days.left(), days.allowance()));
  }

  private static String whichOne(Receipt receipt) {
    Receipt.Stamp stamp = receipt.submitted();
    String time =
        stamp == null
            ? ""
            : stamp.dayOnly()
                ? stamp.time().toLocalDate().toString()
                : Timestamps.format(stamp.time());
    if (receipt.doubts().stream().anyMatch(doubt -> doubt.code() == FindingCode.UNKNOWN_COMMIT)) {
      return (time + "  commit not found, so the latest files were graded").strip();
    }
    return (time + (receipt.commit() == null ? "" : "  commit " + receipt.commit().substring(0, 7)))
        .strip();
  }
}
