/*
 * Name: nqgrade maintainers
 * Campus ID: nqgrade
 * File: Answer.java
 * Role: Answers one puzzle.
 * Build and run: make, then java -jar NQueens.jar INPUT OUTPUT
 */

class Answer {
    static int[][] boards = new int[11][];

    static String to(int size, int column, int row) {
        boards[size] = new int[size + 1];
        int[] rows = boards[size];
        rows[column] = row;
        return Format.line(Solver.fill(rows, 1) ? rows : null);
    }
}
