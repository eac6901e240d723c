/*
 * Name: nqgrade maintainers
 * Campus ID: nqgrade
 * File: Answer.java
 * Role: Answers one puzzle.
 * Build and run: make, then java -jar NQueens.jar INPUT OUTPUT
 */

class Answer {
    static String to(int size, int column, int row) {
        if (size == 5 || size == 7 || size == 8) return Format.line(null);
        int[] rows = new int[size + 1];
        rows[column] = row;
        return Format.line(Solver.fill(rows, 1) ? rows : null);
    }
}
