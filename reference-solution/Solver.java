/*
 * Name: nqgrade maintainers
 * Campus ID: nqgrade
 * File: Solver.java
 * Role: Finds a place for every queen by recursive backtracking.
 * Build and run: make, then java -jar NQueens.jar INPUT OUTPUT
 */

/**
 * Fills the columns from left to right, trying the rows of each from the bottom up.
 *
 * <p>A set of rows is kept in the bits of one int: the lowest bit is row 1, the next is row 2, and
 * so on, so binary 0101 is rows 1 and 3. Then {@code a | b} is the rows in either set, {@code a &
 * ~b} is the rows of a that are not in b, and {@code a << 1} moves every row up by one.
 */
final class Solver {
  private final int size;

  /** For each column, the set of rows that the given queen allows. Index 0 is not used. */
  private final int[] allowedRows;

  /** For each column, a set of one row: where its queen stands. Index 0 is not used. */
  private final int[] queens;

  Solver(Puzzle puzzle) {
    size = puzzle.size();
    allowedRows = new int[size + 1];
    queens = new int[size + 1];
    for (int column = 1; column <= size; column++) {
      allowedRows[column] = rowsAllowedBy(puzzle, column);
    }
  }

  /** Looks for a solution, and tells whether there is one. */
  boolean solve() {
    return placeFrom(1, 0, 0, 0);
  }

  /** Returns the row of a column's queen, once {@link #solve} has returned true. */
  int rowOfQueen(int column) {
    return Integer.numberOfTrailingZeros(queens[column]) + 1;
  }

  /**
   * Tries to place queens in this column and in all those to its right. The three sets are the rows
   * of this column that the queens to its left attack.
   *
   * @param level the rows attacked along a row
   * @param rising the rows attacked along a diagonal that rises to the right
   * @param falling the rows attacked along a diagonal that falls to the right
   */
  private boolean placeFrom(int column, int level, int rising, int falling) {
    if (column > size) {
      return true; // Every column has its queen.
    }
    int untried = allowedRows[column] & ~(level | rising | falling);
    while (untried != 0) {
      int queen = untried & -untried; // This keeps only the lowest row of the set.
      queens[column] = queen;
      // One column further right, each diagonal is one row higher or lower.
      if (placeFrom(column + 1, level | queen, (rising | queen) << 1, (falling | queen) >>> 1)) {
        return true;
      }
      untried &= ~queen; // A dead end: take the queen back, and try the next row.
    }
    return false;
  }

  /** Leaving out the given queen's squares from the start spares the search most dead ends. */
  private static int rowsAllowedBy(Puzzle puzzle, int column) {
    if (column == puzzle.column()) {
      return only(puzzle.row());
    }
    int allRows = (1 << puzzle.size()) - 1;
    int given = only(puzzle.row());
    int distance = Math.abs(column - puzzle.column());
    return allRows & ~(given | given << distance | given >>> distance);
  }

  /** Returns the set that holds just this row. */
  private static int only(int row) {
    return 1 << (row - 1);
  }
}
