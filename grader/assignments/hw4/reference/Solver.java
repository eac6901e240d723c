/*
 * Name: nqgrade maintainers
 * Campus ID: nqgrade
 * File: Solver.java
 * Role: Finds a place for every queen by backtracking, with a stack and no recursion.
 * Build and run: make, then java -jar NQueens.jar INPUT OUTPUT
 */

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Fills the empty columns from left to right, trying the rows of each from the bottom up.
 *
 * <p>The stack holds every queen on the board: the given ones at the bottom, and above them ours,
 * in the order that we placed them. So the queen to take back at a dead end is always on top.
 */
final class Solver {
  private final int size;
  private final List<Queen> given;
  private final Deque<Queen> board = new ArrayDeque<>(); // Java's usual stack.

  Solver(Puzzle puzzle) {
    size = puzzle.size();
    given = puzzle.given();
  }

  /** Looks for a solution, and tells whether there is one. */
  boolean solve() {
    for (Queen queen : given) {
      if (!isSafe(queen)) {
        return false; // Two given queens attack each other.
      }
      board.push(queen);
    }

    int row = 1;
    int column = firstEmptyColumn();
    while (board.size() < size) {
      if (row > size) {
        // A dead end: no row of this column is left to try.
        if (board.size() == given.size()) {
          return false; // Only given queens are left, and those may not move.
        }
        Queen last = board.pop();
        column = last.column();
        row = last.row() + 1;
      } else if (isSafe(new Queen(column, row))) {
        board.push(new Queen(column, row));
        column = firstEmptyColumn();
        row = 1;
      } else {
        row++;
      }
    }
    return true;
  }

  /** Returns the row of a column's queen, or 0 if the column is empty. */
  int rowOfQueen(int column) {
    for (Queen queen : board) {
      if (queen.column() == column) {
        return queen.row();
      }
    }
    return 0;
  }

  /** Returns size + 1 when every column has its queen. */
  private int firstEmptyColumn() {
    int column = 1;
    while (rowOfQueen(column) != 0) {
      column++;
    }
    return column;
  }

  private boolean isSafe(Queen queen) {
    for (Queen other : board) {
      if (queen.attacks(other)) {
        return false;
      }
    }
    return true;
  }
}
