/*
 * Name: nqgrade maintainers
 * Campus ID: nqgrade
 * File: Answer.java
 * Role: Answers one puzzle.
 * Build and run: make, then java -jar NQueens.jar INPUT OUTPUT
 */

class Answer {
    static String to(int size, int column, int row) {
        int[] rows = new int[size + 1];
        return Format.line(Solver.fill(rows, 1) ? rows : null);
    }
}
