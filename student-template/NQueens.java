/*
 * Name: <your name>
 * Campus ID: <your campus id>
 * File: NQueens.java
 * Role: Solves N-Queens puzzles in which one queen is already on the board.
 * Build and run: make, then java -jar NQueens.jar INPUT OUTPUT
 */

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Scanner;

public class NQueens {
  /**
   * Places one queen in every column, so that no two share a row or a diagonal. Columns and rows
   * count from 1, and one queen must stand on (givenColumn, givenRow).
   *
   * <p>Returns an array of length size + 1 whose element c is the row of the queen in column c;
   * element 0 is not used. Returns null if there is no solution.
   */
  static int[] solve(int size, int givenColumn, int givenRow) {
    // START HERE: replace the four lines below with your solver.
    //
    // Write a recursive method that places the queen of one column. For each safe row, it puts the
    // queen there and calls itself for the next column. If that fails, it takes the queen back.
    System.err.println("The template builds and runs, but it has no solver yet.");
    System.err.println("Open NQueens.java, look for START HERE, and write the method solve.");
    System.exit(1);
    return null;
  }

  /** Returns every queen as "column row ", with a space after each number, or "No solution". */
  static String answer(int[] rows) {
    if (rows == null) {
      return "No solution";
    }
    StringBuilder line = new StringBuilder();
    for (int column = 1; column < rows.length; column++) {
      line.append(column).append(' ').append(rows[column]).append(' ');
    }
    return line.toString();
  }

  /** Reads lines of "size column row" from one file, and writes their answers to another. */
  public static void main(String[] args) throws IOException {
    if (args.length != 2) {
      System.err.println("usage: java -jar NQueens.jar INPUT OUTPUT");
      System.exit(2);
    }
    // The "try" closes both files at the end, and closing is what saves the last lines.
    try (Scanner in = new Scanner(new File(args[0]));
        PrintWriter out = new PrintWriter(args[1])) {
      while (in.hasNext()) {
        int size = in.nextInt();
        int givenColumn = in.nextInt();
        int givenRow = in.nextInt();
        out.print(answer(solve(size, givenColumn, givenRow)) + "\n");
      }
    }
  }
}
