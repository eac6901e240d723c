package nqgrade.problems.queens.board;

import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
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

  /** What the search does wrong. Most flaws concern a queen that has led to a dead end. */
  public enum Flaw {
    NONE,
    /** Tries no other row. Leaving every such queen on the board gives the same answers. */
    GIVES_UP,
    /** Leaves her until another queen of her column replaces her. */
    REPLACES,
    /** Likewise, and takes her for a given queen on coming to her column again. */
    REPLACES_AND_SKIPS,
    /** Takes her back, but leaves a diagonal marked. A row left marked acts as giving up does. */
    KEEPS_RISING(Direction.RISING),
    KEEPS_FALLING(Direction.FALLING),
    KEEPS_DIAGONALS(Direction.RISING, Direction.FALLING),
    /** Tests for a diagonal by dividing the rise by the run in whole numbers. */
    ROUNDS_SLOPE,
    /** Likewise, but divides the run by the rise. */
    ROUNDS_INVERSE_SLOPE;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<Direction> keptMarks;

    Flaw(Direction... keptMarks) {
      this.keptMarks = List.of(keptMarks);
    }
  }

  private final int size;
  private final Flaw flaw;
  private final Predicate<Square> shunned;
  private @Nullable Square firstPlaced;

  /** For each column, the row of its queen, or 0. */
  private final int[] rows;

  private final int[] given;

  /** The lines that queens left marked as attacked when they were taken back. */
  private final Map<Direction, BitSet> staleMarks = new EnumMap<>(Direction.class);

  private int mostSteppedOver;
  private long steps;
  private final boolean found;

  /**
   * Searches at once. The given queens must not attack each other.
   *
   * @param givenFirst whether they stand on the board from the start, or only once the search comes
   *     to their column
   */
  public ColumnSearch(Puzzle puzzle, Flaw flaw, boolean givenFirst) {
    this(puzzle, flaw, givenFirst, square -> false);
  }

  private ColumnSearch(Puzzle puzzle, Flaw flaw, boolean givenFirst, Predicate<Square> shunned) {
    this.shunned = shunned;
    this.size = puzzle.size();
    this.flaw = flaw;
    flaw.keptMarks.forEach(direction -> staleMarks.put(direction, new BitSet()));
    given = new int[size + 1];
    puzzle.pins().forEach(pin -> given[pin.column()] = pin.row());
    rows = givenFirst ? given.clone() : new int[size + 1];
    found = fill(1);
  }

  /** Whether a puzzle that has a solution is shown to have none that keeps off some squares. */
  public static boolean needsOneOf(Puzzle puzzle, Predicate<Square> squares) {
    ColumnSearch search = new ColumnSearch(puzzle, Flaw.NONE, true, squares);
    return !search.found && search.squaresTested().isPresent();
  }

  /** Whether the first queen that the right search places is not in the board that it finds. */
  public static boolean movesItsFirstQueen(Puzzle puzzle) {
    ColumnSearch search = new ColumnSearch(puzzle, Flaw.NONE, true);
    Square first = search.firstPlaced;
    return search.found && first != null && search.rows[first.column()] != first.row();
  }

  /** The most neighbouring given columns that the right search crosses in one step back. */
  public static int givenColumnsSteppedOver(Puzzle puzzle) {
    return new ColumnSearch(puzzle, Flaw.NONE, true).mostSteppedOver;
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
    if (rows[column] != 0 && (given[column] != 0 || flaw == Flaw.REPLACES_AND_SKIPS)) {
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
        if (flaw == Flaw.GIVES_UP) {
          return false;
        }
        if (flaw != Flaw.REPLACES && flaw != Flaw.REPLACES_AND_SKIPS) {
          takeBack(new Square(column, row));
        }
      }
    }
    int steppedOver = 0;
    while (given[column - 1 - steppedOver] != 0) {
      steppedOver++;
    }
    mostSteppedOver = Math.max(mostSteppedOver, steppedOver);
    return false;
  }

  private void takeBack(Square queen) {
    rows[queen.column()] = 0;
    staleMarks.forEach((direction, lines) -> lines.set(direction.lineOf(queen, size)));
  }

  private boolean isFree(int column, int row) {
    steps++;
    for (Map.Entry<Direction, BitSet> marks : staleMarks.entrySet()) {
      if (marks.getValue().get(marks.getKey().lineOf(new Square(column, row), size))) {
        return false;
      }
    }
    for (int other = 1; other <= size; other++) {
      if (other != column
          && rows[other] != 0
          && attacks(Math.abs(rows[other] - row), Math.abs(other - column))) {
        return false;
      }
    }
    return true;
  }

  private boolean attacks(int rise, int run) {
    return rise == 0
        || switch (flaw) {
          case ROUNDS_SLOPE -> rise / run == 1;
          case ROUNDS_INVERSE_SLOPE -> run / rise == 1;
          default -> rise == run;
        };
  }
}
