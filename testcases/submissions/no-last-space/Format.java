/*
 * Name: nqgrade maintainers
 * Campus ID: nqgrade
 * File: Format.java
 * Role: Turns a board into a line of output.
 * Build and run: make, then java -jar NQueens.jar INPUT OUTPUT
 */

class Format {
    static String line(int[] rows) {
        if (rows == null) return "No solution";
        StringBuilder line = new StringBuilder();
        for (int column = 1; column < rows.length; column++) {
            line.append(column).append(' ').append(rows[column]).append(' ');
        }
        return line.toString().trim();
    }
}
