/*
 * Name: nqgrade maintainers
 * Campus ID: nqgrade
 * File: Answer.java
 * Role: Puts the given queens on the board.
 * Build and run: make, then java -jar NQueens.jar INPUT OUTPUT
 */

import java.util.Stack;

class Answer {
    // Each given queen is {column, row}. Returns the row of each column's queen, or null.
    static int[] to(int size, int[][] given) {
        int[] rows = new int[size + 1];
        Stack<Integer> placed = new Stack<>();
        int row = 1;
        while (placed.size() < size) {
            int column = placed.size() + 1;
            if (row > size) {
                if (placed.isEmpty()) return null;
                row = placed.pop() + 1;
                rows[column - 1] = 0;
            } else if (isAllowed(given, column, row) && Solver.isSafe(rows, column, row)) {
                rows[column] = placed.push(row);
                row = 1;
            } else {
                row++;
            }
        }
        return rows;
    }

    static boolean isAllowed(int[][] given, int column, int row) {
        for (int[] queen : given) {
            if (queen[0] == column && queen[1] != row) return false;
        }
        return true;
    }
}
