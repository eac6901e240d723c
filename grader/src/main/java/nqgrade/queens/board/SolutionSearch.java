package nqgrade.queens.board;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The validator's own search for the boards of one puzzle.
 *
 * <p>It always fills next the column with the fewest free squares. That keeps it quick at sizes
 * where filling from left to right takes minutes, and makes it unlike the reference solution, so
 * that the two check each other.
 */
public final class SolutionSearch {
  /** Up to here every puzzle takes milliseconds; some of size 40 take seconds. */
  public static final int LARGEST_SIZE = 32;

  private final int size;
  private final long wanted;

  /** For each number of queens placed, and each column, a bit for every free row. */
  private final long[][] free;

  /** The row of each column's queen, from 1; 0 while it has none. */
  private final int[] rows;

  private long found;
  private @Nullable Placement first;

  private SolutionSearch(Puzzle puzzle, long wanted) {
    this.size = puzzle.size();
    this.wanted = wanted;
    free = new long[size + 1][size];
    rows = new int[size];
    Arrays.fill(free[0], (1L << size) - 1);
    place(0, puzzle.column() - 1, puzzle.row() - 1);
  }

  /** A board that holds the given queen, if there is one. */
  public static Optional<Placement> solve(Puzzle puzzle) {
    return Optional.ofNullable(new SolutionSearch(puzzle, 1).first);
  }

  /** How many boards hold the given queen, counting no further than {@code most}. */
  public static long count(Puzzle puzzle, long most) {
    return new SolutionSearch(puzzle, most).found;
  }

  private void place(int placed, int column, int row) {
    rows[column] = row + 1;
    long queen = 1L << row;
    long[] left = free[placed + 1];
    int tightest = -1;
    for (int other = 0; other < size; other++) {
      if (rows[other] == 0) {
        int distance = Math.abs(other - column);
        left[other] = free[placed][other] & ~(queen | (queen << distance) | (queen >>> distance));
        if (tightest < 0 || isTighter(left, other, tightest)) {
          tightest = other;
        }
      }
    }
    if (tightest < 0) {
      record();
    } else {
      for (long choices = left[tightest]; choices != 0 && found < wanted; ) {
        int next = nearestToMiddle(choices);
        choices &= ~(1L << next);
        place(placed + 1, tightest, next);
      }
    }
    rows[column] = 0;
  }

  /** Squares near the middle are the hardest to fill late, so they win ties and are tried first. */
  private boolean isTighter(long[] left, int column, int other) {
    int difference = Long.bitCount(left[column]) - Long.bitCount(left[other]);
    return difference < 0
        || (difference == 0 && Math.abs(column - size / 2) < Math.abs(other - size / 2));
  }

  private int nearestToMiddle(long choices) {
    int middle = size / 2;
    int above = Long.numberOfTrailingZeros(choices >>> middle);
    int below = Long.numberOfLeadingZeros(choices << (63 - middle));
    return above <= below ? middle + above : middle - below;
  }

  private void record() {
    if (found++ == 0) {
      int[] numbers = new int[2 * size];
      for (int column = 0; column < size; column++) {
        numbers[2 * column] = column + 1;
        numbers[2 * column + 1] = rows[column];
      }
      first = new Placement(numbers);
    }
  }
}
