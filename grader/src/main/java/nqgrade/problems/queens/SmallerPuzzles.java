package nqgrade.problems.queens;

import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import nqgrade.problems.queens.board.Puzzle;
import nqgrade.problems.queens.board.Square;

/** Makes puzzles that are like a given one, but on a smaller board or with fewer given queens. */
final class SmallerPuzzles {
  private SmallerPuzzles() {}

  /** The smallest first. None has a board below {@code smallestSize}. */
  static List<Puzzle> than(Puzzle puzzle, int smallestSize) {
    SortedSet<Puzzle> smaller = new TreeSet<>();
    for (int size = smallestSize; size < puzzle.size(); size++) {
      smaller.add(scaled(puzzle, size));
    }
    if (puzzle.hasSeveralPins()) {
      for (Square dropped : puzzle.pins()) {
        smaller.add(
            new Puzzle(
                puzzle.size(),
                puzzle.pins().stream().filter(pin -> !pin.equals(dropped)).toList()));
      }
    }
    return List.copyOf(smaller);
  }

  /** The puzzle on a board of another size. A queen on an edge stays on that edge. */
  static Puzzle scaled(Puzzle puzzle, int size) {
    IntUnaryOperator place =
        old -> 1 + Math.round((old - 1f) * (size - 1) / Math.max(1, puzzle.size() - 1));
    return new Puzzle(
        size,
        puzzle.pins().stream()
            .map(pin -> new Square(place.applyAsInt(pin.column()), place.applyAsInt(pin.row())))
            .distinct()
            .toList());
  }
}
