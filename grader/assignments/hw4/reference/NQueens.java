/*
 * Name: nqgrade maintainers
 * Campus ID: nqgrade
 * File: NQueens.java
 * Role: The main program: reads the puzzles, and writes one line of answer for each.
 * Build and run: make, then java -jar NQueens.jar INPUT OUTPUT
 */

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.File;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** Solves N-Queens puzzles in which some queens are already on the board. */
public final class NQueens {
  private NQueens() {}

  public static void main(String[] args) {
    if (args.length != 2) {
      System.err.println("usage: java -jar NQueens.jar INPUT OUTPUT");
      System.exit(2);
    }
    try {
      solveAll(new File(args[0]), new File(args[1]));
    } catch (IOException e) {
      System.err.println("NQueens: " + e.getMessage());
      System.exit(1);
    }
  }

  private static void solveAll(File input, File output) throws IOException {
    // Opening the output file empties it, so everything is checked before that.
    List<Puzzle> puzzles = readPuzzles(input);
    if (output.isFile() && Files.isSameFile(input.toPath(), output.toPath())) {
      throw new IOException(output + " is also the input; give the output another name");
    }

    // The "try" closes the writer, and closing it is what saves the last lines.
    try (Writer writer = new BufferedWriter(new FileWriter(output))) {
      for (Puzzle puzzle : puzzles) {
        writer.write(answer(puzzle));
        writer.write('\n');
      }
    }
  }

  /** Returns the puzzles in order. Blank lines are skipped, and a bad line is an error. */
  private static List<Puzzle> readPuzzles(File input) throws IOException {
    List<Puzzle> puzzles = new ArrayList<>();
    int lineNumber = 0;
    try (BufferedReader lines = new BufferedReader(new FileReader(input))) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        lineNumber++;
        if (!line.isBlank()) {
          puzzles.add(Puzzle.parse(line));
        }
      }
    } catch (IllegalArgumentException e) {
      throw new IOException(input + ", line " + lineNumber + ": " + e.getMessage(), e);
    }
    return puzzles;
  }

  /** Returns every queen as "column row ", or "No solution". */
  private static String answer(Puzzle puzzle) {
    Solver solver = new Solver(puzzle);
    if (!solver.solve()) {
      return "No solution";
    }
    StringBuilder line = new StringBuilder();
    for (int column = 1; column <= puzzle.size(); column++) {
      line.append(column).append(' ').append(solver.rowOfQueen(column)).append(' ');
    }
    return line.toString();
  }
}
