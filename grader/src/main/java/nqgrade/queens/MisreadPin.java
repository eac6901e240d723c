package nqgrade.queens;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import nqgrade.finding.Finding;

/** Every legal board is built around some other square that follows from the given one. */
final class MisreadPin implements Hint {
  /** A board of size 4 that lacks the given queen holds half of the other likely squares. */
  private static final int SMALLEST_TELLING_SIZE = 5;

  private final UnaryOperator<Square> misreading;
  private final Predicate<Placement> secondSign;
  private final Finding cause;
  private final Cases cases = new Cases();
  private boolean confirmed;
  private boolean refuted;

  private MisreadPin(
      UnaryOperator<Square> misreading, Predicate<Placement> secondSign, Finding cause) {
    this.misreading = misreading;
    this.secondSign = secondSign;
    this.cause = cause;
  }

  /** Writing the row first also shows in the order: it is the second numbers that rise. */
  static MisreadPin swapped() {
    return new MisreadPin(
        pin -> new Square(pin.row(), pin.column()),
        Placement::isInRowOrder,
        Finding.of("column-row-swapped", "Your program mixes up columns and rows.")
            .withAdvice(
                "The column comes first, both in the input (size column row) and in each pair"
                    + " that you write."));
  }

  static MisreadPin countedFromZero() {
    return new MisreadPin(
        pin -> new Square(pin.column() + 1, pin.row() + 1),
        board -> false,
        Finding.of(
                "pin-counted-from-zero",
                "Your program reads the given square as if squares counted from 0.")
            .withAdvice(
                "The input counts from 1. If your arrays count from 0, subtract 1 from the column"
                    + " and the row as you read them."));
  }

  @Override
  public void see(Attempt attempt) {
    Placement board = attempt.legalBoard();
    Square misread = misreading.apply(attempt.pin());
    if (refuted || board == null || !misread.isOn(attempt.size())) {
      return;
    }
    refuted = !board.holds(misread);
    boolean sign = secondSign.test(board);
    if (!attempt.isRight() && (sign || attempt.size() >= SMALLEST_TELLING_SIZE)) {
      confirmed |= sign;
      cases.add(attempt);
    }
  }

  @Override
  public Optional<Finding> finding() {
    if (refuted || cases.different() < (confirmed ? 2 : 3)) {
      return Optional.empty();
    }
    Attempt first = cases.smallest();
    String evidence =
        "for %s you put a queen on %s instead of %s, and your other boards do likewise"
            .formatted(first.quoted(), misreading.apply(first.pin()), first.pin());
    return Optional.of(cause.withEvidence(List.of(evidence)));
  }
}
