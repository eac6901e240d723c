/*
 * Name: <your name>
 * Campus ID: <your campus id>
 * File: NQueens.java
 * Role: Solves N-Queens puzzles in which some queens are already on the board.
 * Build and run: make, then java -jar NQueens.jar INPUT OUTPUT
 */

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Scanner;

public class NQueens {
  /**
   * Places one queen in every column, so that no two share a row or a diagonal. Columns and rows
   * count from 1, and for each i a queen must stand on (givenColumns[i], givenRows[i]). The given
   * queens come in any order. They may attack each other, share a column or fill the board.
   *
   * <p>Returns an array of length size + 1 whose element c is the row of the queen in column c;
   * element 0 is not used. Returns null if there is no solution.
   */
  static int[] solve(int size, int[] givenColumns, int[] givenRows) {
    // START HERE: replace the four lines below with your solver.
    //
    // Do not use recursion: no method may call itself, not even by way of other methods. Keep the
    // queens that you place on a stack, such as java.util.Stack. When a column has no safe row
    // left, pop the last queen and go on from the row above it. Never move a given queen.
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

  /** Reads lines of "size column row column row ...", and writes their answers to another file. */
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
        String[] numbers = in.nextLine().strip().split("\\s+");
        int[] givenColumns = new int[numbers.length / 2];
        int[] givenRows = new int[numbers.length / 2];
        for (int i = 0; i < givenColumns.length; i++) {
          givenColumns[i] = Integer.parseInt(numbers[2 * i]);
          givenRows[i] = Integer.parseInt(numbers[2 * i + 1]);
        }
        out.print(answer(solve(size, givenColumns, givenRows)) + "\n");
      }
    }
  }
}
