/*
 * Name: nqgrade maintainers
 * Campus ID: nqgrade
 * File: Answer.java
 * Role: Puts the given queens on the board.
 * Build and run: make, then java -jar NQueens.jar INPUT OUTPUT
 */

class Answer {
    // Each given queen is {column, row}. Returns the row of each column's queen, or null.
    static int[] to(int size, int[][] given) {
        int[] rows = new int[size + 1];
        for (int i = 0; i < given.length && i < 2; i++) {
            int[] queen = given[i];
            if (rows[queen[0]] != 0 || !Solver.isSafe(rows, queen[0], queen[1])) return null;
            rows[queen[0]] = queen[1];
        }
        return Solver.fill(rows) ? rows : null;
    }
}
