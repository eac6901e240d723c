package nqgrade.problems.queens.hints;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.problems.queens.board.Placement;
import nqgrade.problems.queens.board.Square;
import nqgrade.problems.queens.output.JudgedLine;

/** Every legal board is built around other squares that follow from the given ones. */
final class MisreadPinHint implements Hint {
  /** A board of size 4 that lacks the given queen holds half of the other likely squares. */
  private static final int SMALLEST_TELLING_SIZE = 5;

  private final UnaryOperator<Square> misreading;
  private final Predicate<Placement> secondSign;
  private final Finding cause;
  private final AnswerTally tally = new AnswerTally();
  private boolean confirmed;
  private boolean refuted;

  private MisreadPinHint(
      UnaryOperator<Square> misreading, Predicate<Placement> secondSign, Finding cause) {
    this.misreading = misreading;
    this.secondSign = secondSign;
    this.cause = cause;
  }

  /** Writing the row first also shows in the order: it is the second numbers that rise. */
  static MisreadPinHint swapped() {
    return new MisreadPinHint(
        Square::transposed,
        Placement::isInRowOrder,
        Finding.of(FindingCode.COLUMN_ROW_SWAPPED, "Your program mixes up columns and rows.")
            .withAdvice(
                "The column comes first, both in the input (size column row) and in each pair"
                    + " that you write."));
  }

  static MisreadPinHint countedFromZero() {
    return new MisreadPinHint(
        pin -> new Square(pin.column() + 1, pin.row() + 1),
        board -> false,
        Finding.of(
                FindingCode.PIN_COUNTED_FROM_ZERO,
                "Your program reads the given square as if squares counted from 0.")
            .withAdvice(
                "The input counts from 1. If your arrays count from 0, subtract 1 from the column"
                    + " and the row as you read them."));
  }

  @Override
  public void see(JudgedLine answer) {
    Placement board = answer.legalBoard();
    if (refuted || board == null) {
      return;
    }
    List<Square> misread = answer.puzzle().pins().stream().map(misreading).toList();
    if (!misread.stream().allMatch(pin -> pin.isOn(answer.size()))) {
      return;
    }
    refuted = !board.missing(misread).isEmpty();
    boolean sign = secondSign.test(board);
    if (!answer.isRight() && (sign || answer.size() >= SMALLEST_TELLING_SIZE)) {
      confirmed |= sign;
      tally.add(answer);
    }
  }

  @Override
  public Optional<Finding> finding() {
    if (refuted || tally.different() < (confirmed ? 2 : 3)) {
      return Optional.empty();
    }
    JudgedLine first = tally.smallest();
    Square missing = first.missingPins().get(0);
    String evidence =
        "for %s you put a queen on %s instead of %s, and your other boards do likewise"
            .formatted(first.quoted(), misreading.apply(missing), missing);
    return Optional.of(cause.withEvidence(List.of(evidence)));
  }
}
