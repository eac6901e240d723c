/*
 * Name: nqgrade maintainers
 * Campus ID: nqgrade
 * File: Solver.java
 * Role: Places the other queens.
 * Build and run: make, then java -jar NQueens.jar INPUT OUTPUT
 */

class Solver {
    // rows[c] is the row of the queen in column c, or 0 while that column is empty.
    static boolean fill(int[] rows) {
        return fillFrom(rows, 1);
    }

    static boolean fillFrom(int[] rows, int column) {
        if (column == rows.length) return true;
        if (rows[column] != 0) return fillFrom(rows, column + 1);
        for (int row = 1; row < rows.length; row++) {
            if (isSafe(rows, column, row)) {
                rows[column] = row;
                if (fillFrom(rows, column + 1)) return true;
                rows[column] = 0;
            }
        }
        return false;
    }

    static boolean isSafe(int[] rows, int column, int row) {
        for (int c = 1; c < rows.length; c++) {
            if (rows[c] == 0) continue;
            if (rows[c] == row || Math.abs(rows[c] - row) == Math.abs(c - column)) return false;
        }
        return true;
    }
}
