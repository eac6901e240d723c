/*
 * Name: nqgrade maintainers
 * Campus ID: nqgrade
 * File: PuzzleFile.java
 * Role: Reads the input file, however an editor or a shell has saved it.
 * Build and run: make, then java -jar NQueens.jar INPUT OUTPUT
 */

import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** A text file with one puzzle on each line, written as "size column row". */
final class PuzzleFile {
  private static final int LARGEST_MEGABYTES = 32;
  private static final int LARGEST_BYTES = LARGEST_MEGABYTES * 1024 * 1024;

  /** Some editors put this invisible character at the start of a file. */
  private static final char BYTE_ORDER_MARK = '\uFEFF';

  /** This comes along with text that is copied from a web page. */
  private static final char NO_BREAK_SPACE = '\u00A0';

  private static final String EXPECTED = "expected three whole numbers: size, column and row";

  private PuzzleFile() {}

  /** Returns the puzzles in order. Blank lines are skipped, and a bad line is an error. */
  static List<Puzzle> read(File file) throws IOException {
    List<Puzzle> puzzles = new ArrayList<>();
    String text = textOf(file).replace(BYTE_ORDER_MARK, ' ').replace(NO_BREAK_SPACE, ' ');
    BufferedReader lines = new BufferedReader(new StringReader(text));
    int lineNumber = 0;
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      lineNumber++;
      StringTokenizer words = new StringTokenizer(line, " \t");
      try {
        if (words.hasMoreTokens()) {
          puzzles.add(parse(words));
        }
      } catch (IllegalArgumentException e) {
        throw new IOException(file + ", line " + lineNumber + ": " + e.getMessage(), e);
      }
    }
    return puzzles;
  }

  private static Puzzle parse(StringTokenizer words) {
    int size = nextNumber(words);
    int column = nextNumber(words);
    int row = nextNumber(words);
    if (words.hasMoreTokens()) {
      throw new IllegalArgumentException(EXPECTED);
    }
    return new Puzzle(size, column, row);
  }

  private static int nextNumber(StringTokenizer words) {
    try {
      return Integer.parseInt(words.hasMoreTokens() ? words.nextToken() : "");
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(EXPECTED + ", each from 1 to " + Puzzle.LARGEST_SIZE, e);
    }
  }

  private static String textOf(File file) throws IOException {
    try (InputStream in = new FileInputStream(file)) {
      byte[] bytes = in.readNBytes(LARGEST_BYTES + 1);
      if (bytes.length > LARGEST_BYTES) {
        throw new IOException(file + " is larger than the limit of " + LARGEST_MEGABYTES + " MB");
      }
      return new String(bytes, encodingOf(bytes));
    }
  }

  /** PowerShell saves text as UTF-16, which starts with the bytes FF FE or has a 0 in each pair. */
  private static Charset encodingOf(byte[] bytes) {
    if (bytes.length < 2) {
      return StandardCharsets.UTF_8;
    }
    if (bytes[0] == (byte) 0xFF || bytes[1] == 0) {
      return StandardCharsets.UTF_16LE;
    }
    if (bytes[0] == (byte) 0xFE || bytes[0] == 0) {
      return StandardCharsets.UTF_16BE;
    }
    return StandardCharsets.UTF_8;
  }
}
