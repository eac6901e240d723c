/*
 * Name: nqgrade maintainers
 * Campus ID: nqgrade
 * File: NQueens.java
 * Role: Reads the puzzles and writes their answers.
 * Build and run: make, then java -jar NQueens.jar INPUT OUTPUT
 */

import java.io.*;
import java.util.Scanner;

public class NQueens {
    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(new File(args[0]));
        PrintWriter out = new PrintWriter(args[1]);
        while (in.hasNextInt()) {
            int size = in.nextInt();
            String[] words = in.nextLine().trim().split(" +");
            int[][] given = new int[words.length / 2][2];
            for (int i = 0; i < words.length; i++) given[i / 2][i % 2] = Integer.parseInt(words[i]);
            out.println(line(Answer.to(size, given)));
        }
        out.close();
    }

    static String line(int[] rows) {
        if (rows == null) return "No solution";
        StringBuilder line = new StringBuilder();
        for (int column = 1; column < rows.length; column++) {
            line.append(column).append(' ').append(rows[column]).append(' ');
        }
        return line.toString();
    }
}
