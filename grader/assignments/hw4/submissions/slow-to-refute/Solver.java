/*
 * Name: nqgrade maintainers
 * Campus ID: nqgrade
 * File: Solver.java
 * Role: Places the other queens.
 * Build and run: make, then java -jar NQueens.jar INPUT OUTPUT
 */

class Solver {
    // rows[c] is the row of the queen in column c, or 0 while that column is empty.
    static boolean isSafe(int[] rows, int column, int row) {
        for (int c = 1; c < rows.length; c++) {
            if (rows[c] == 0) continue;
            if (rows[c] == row || Math.abs(rows[c] - row) == Math.abs(c - column)) return false;
        }
        return true;
    }
}
