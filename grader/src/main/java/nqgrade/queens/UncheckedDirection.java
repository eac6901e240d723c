package nqgrade.queens;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import nqgrade.finding.Finding;

/** Whenever queens attack each other, it is in one and the same direction. */
final class UncheckedDirection implements Hint {
  private final Set<Direction> seen = EnumSet.noneOf(Direction.class);
  private final Cases cases = new Cases();

  /** If the given queen were in every attack, the fault would lie in how it is placed. */
  private boolean amongOtherQueens;

  @Override
  public void see(Attempt attempt) {
    Placement board = attempt.fullBoard();
    if (board == null || attempt.fault() != Fault.ATTACK || seen.size() > 1) {
      return;
    }
    cases.add(attempt);
    for (Direction direction : Direction.values()) {
      if (board.attack(attempt.size(), direction).isPresent()) {
        seen.add(direction);
      }
    }
    amongOtherQueens =
        amongOtherQueens || board.without(attempt.pin()).attack(attempt.size()).isPresent();
  }

  /** The direction of every attack, if there is just one. */
  Optional<Direction> only() {
    return seen.size() == 1 ? seen.stream().findFirst() : Optional.empty();
  }

  @Override
  public Optional<Finding> finding() {
    return only()
        .filter(direction -> amongOtherQueens && cases.different() >= 3)
        .map(
            direction ->
                Finding.of(
                        "direction-unchecked",
                        "Your test for a safe square misses attacks " + direction.where + ".")
                    .withAdvice(
                        "Your queens never attack each other in any other direction. Two queens"
                            + " are on such a line when they have the same "
                            + shared(direction)
                            + "."));
  }

  private static String shared(Direction direction) {
    return switch (direction) {
      case COLUMN -> "column";
      case ROW -> "row";
      case RISING -> "value of column - row";
      case FALLING -> "value of column + row";
    };
  }
}
