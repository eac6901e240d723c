package nqgrade.problems.queens.board;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The search that beginners write: columns from left to right, and rows from 1 up. It can be run
 * with one of their usual faults, to tell what a program with that fault would answer.
 */
public final class ColumnSearch {
  private static final int MOST_STEPS = 2_000_000;

  /** What the search does with a queen that has led to a dead end. */
  public enum DeadEnd {
    /** Takes her back and tries the next row, which is right. */
    TAKES_BACK,
    /** Tries no other row. Leaving every such queen on the board gives the same answers. */
    GIVES_UP,
    /** Leaves her until another queen of her column replaces her. */
    REPLACES,
    /** Likewise, and takes her for a given queen on coming to her column again. */
    REPLACES_AND_SKIPS
  }

  private final int size;
  private final DeadEnd deadEnd;
  private final Predicate<Square> shunned;
  private @Nullable Square firstPlaced;

  /** For each column, the row of its queen, or 0. */
  private final int[] rows;

  private final int[] given;
  private long steps;
  private final boolean found;

  /**
   * Searches at once. The given queens must not attack each other.
   *
   * @param givenFirst whether they stand on the board from the start, or only once the search comes
   *     to their column
   */
  public ColumnSearch(Puzzle puzzle, DeadEnd deadEnd, boolean givenFirst) {
    this(puzzle, deadEnd, givenFirst, square -> false);
  }

  private ColumnSearch(
      Puzzle puzzle, DeadEnd deadEnd, boolean givenFirst, Predicate<Square> shunned) {
    this.shunned = shunned;
    this.size = puzzle.size();
    this.deadEnd = deadEnd;
    given = new int[size + 1];
    puzzle.pins().forEach(pin -> given[pin.column()] = pin.row());
    rows = givenFirst ? given.clone() : new int[size + 1];
    found = fill(1);
  }

  /** Whether a puzzle that has a solution is shown to have none that keeps off some squares. */
  public static boolean needsOneOf(Puzzle puzzle, Predicate<Square> squares) {
    ColumnSearch search = new ColumnSearch(puzzle, DeadEnd.TAKES_BACK, true, squares);
    return !search.found && search.squaresTested().isPresent();
  }

  /** Whether the first queen that the right search places is not in the board that it finds. */
  public static boolean movesItsFirstQueen(Puzzle puzzle) {
    ColumnSearch search = new ColumnSearch(puzzle, DeadEnd.TAKES_BACK, true);
    Square first = search.firstPlaced;
    return search.found && first != null && search.rows[first.column()] != first.row();
  }

  /** The board that it found. */
  public Optional<List<Square>> board() {
    return found
        ? Optional.of(
            IntStream.rangeClosed(1, size)
                .mapToObj(column -> new Square(column, rows[column]))
                .toList())
        : Optional.empty();
  }

  /** How many squares it tested, or nothing if it was stopped for testing too many. */
  public OptionalLong squaresTested() {
    return steps > MOST_STEPS ? OptionalLong.empty() : OptionalLong.of(steps);
  }

  private boolean fill(int column) {
    if (column > size) {
      return true;
    }
    if (rows[column] != 0 && (given[column] != 0 || deadEnd == DeadEnd.REPLACES_AND_SKIPS)) {
      return fill(column + 1);
    }
    for (int row = 1; row <= size && steps <= MOST_STEPS; row++) {
      if ((given[column] == 0 || given[column] == row)
          && isFree(column, row)
          && !shunned.test(new Square(column, row))) {
        rows[column] = row;
        if (firstPlaced == null) {
          firstPlaced = new Square(column, row);
        }
        if (fill(column + 1)) {
          return true;
        }
        if (deadEnd == DeadEnd.GIVES_UP) {
          return false;
        }
        if (deadEnd == DeadEnd.TAKES_BACK) {
          rows[column] = 0;
        }
      }
    }
    return false;
  }

  private boolean isFree(int column, int row) {
    steps++;
    for (int other = 1; other <= size; other++) {
      int rise = Math.abs(rows[other] - row);
      if (other != column && rows[other] != 0 && (rise == 0 || rise == Math.abs(other - column))) {
        return false;
      }
    }
    return true;
  }
}
