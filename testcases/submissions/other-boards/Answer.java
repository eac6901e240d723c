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
        rows[column] = size + 1 - row; // Solve it upside down, then turn it back.
        if (!Solver.fill(rows, 1)) return Format.line(null);
        for (int c = 1; c <= size; c++) rows[c] = size + 1 - rows[c];
        return Format.line(rows);
    }
}
