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
            out.println(Answer.to(in.nextInt(), in.nextInt(), in.nextInt()));
        }
        out.close();
    }
}
