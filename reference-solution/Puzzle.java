/*
 * Name: nqgrade maintainers
 * Campus ID: nqgrade
 * File: Puzzle.java
 * Role: One line of input: the size of a board and the square of the given queen.
 * Build and run: make, then java -jar NQueens.jar INPUT OUTPUT
 */

/** A board of size x size squares with a queen given at (column, row). Squares count from 1. */
record Puzzle(int size, int column, int row) {
  /** Up to this size every puzzle is solved within about a second. */
  static final int LARGEST_SIZE = 26;

  /** Refuses numbers that do not make a puzzle. */
  Puzzle {
    if (size < 1 || size > LARGEST_SIZE) {
      throw new IllegalArgumentException(
          "the size must be from 1 to " + LARGEST_SIZE + ", not " + size);
    }
    if (column < 1 || column > size || row < 1 || row > size) {
      throw new IllegalArgumentException(
          "the queen is off the board; its column and row must be from 1 to " + size);
    }
  }
}
