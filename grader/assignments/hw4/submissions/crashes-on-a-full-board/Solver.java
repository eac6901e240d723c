/*
 * Name: nqgrade maintainers
 * Campus ID: nqgrade
 * File: Solver.java
 * Role: Places the other queens.
 * Build and run: make, then java -jar NQueens.jar INPUT OUTPUT
 */

import java.util.Stack;

class Solver {
    // rows[c] is the row of the queen in column c, or 0 while that column is empty.
    static boolean fill(int[] rows) {
        Stack<Integer> filled = new Stack<>();
        int column = 1;
        while (rows[column] != 0) column++;
        int row = 1;
        while (column < rows.length) {
            while (row < rows.length && !isSafe(rows, column, row)) row++;
            if (row < rows.length) {
                rows[column] = row;
                filled.push(column);
                column = nextEmpty(rows, column);
                row = 1;
            } else {
                if (filled.isEmpty()) return false;
                column = filled.pop();
                row = rows[column] + 1;
                rows[column] = 0;
            }
        }
        return true;
    }

    static int nextEmpty(int[] rows, int column) {
        while (column < rows.length && rows[column] != 0) column++;
        return column;
    }

    static boolean isSafe(int[] rows, int column, int row) {
        for (int c = 1; c < rows.length; c++) {
            if (rows[c] == 0) continue;
            if (rows[c] == row || Math.abs(rows[c] - row) == Math.abs(c - column)) return false;
        }
        return true;
    }
}
