/*
 * Name: nqgrade maintainers
 * Campus ID: nqgrade
 * File: Queen.java
 * Role: A queen on a square, and which other queens it attacks.
 * Build and run: make, then java -jar NQueens.jar INPUT OUTPUT
 */

/** A queen on the square (column, row). Squares count from 1. */
record Queen(int column, int row) {
  /** Tells whether the two queens share a column, a row or a diagonal. */
  boolean attacks(Queen other) {
    int columnsApart = Math.abs(column - other.column);
    int rowsApart = Math.abs(row - other.row);
    return columnsApart == 0 || rowsApart == 0 || columnsApart == rowsApart;
  }
}
