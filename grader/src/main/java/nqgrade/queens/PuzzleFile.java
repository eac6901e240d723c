package nqgrade.queens;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.StringTokenizer;
import nqgrade.files.CharacterStream;
import nqgrade.queens.board.Puzzle;
import nqgrade.queens.board.Square;
import nqgrade.text.InputException;
import nqgrade.text.Printable;
import org.jspecify.annotations.Nullable;

/** The puzzles of an input file as people type it, one at a time. */
final class PuzzleFile implements Closeable {
  /** The largest size that an output line can name. */
  static final int ANY_SIZE = Square.HUGE - 1;

  private static final int LONGEST_LINE = 200;

  private final Path file;
  private final int largestSize;
  private final InputStream in;
  private final StringBuilder line = new StringBuilder();
  private @Nullable CharacterStream characters;
  private long lineNumber;

  /** Opens the file. Here and later, every failure is an {@link InputException}. */
  PuzzleFile(Path file, int largestSize) {
    this.file = file;
    this.largestSize = largestSize;
    try {
      in = Files.newInputStream(file);
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
  }

  /** The next puzzle, or null at the end. */
  @Nullable Puzzle next() {
    try {
      if (characters == null) {
        characters = CharacterStream.ofInput(in);
      }
      while (characters.peek() != CharacterStream.END) {
        readLine(characters);
        if (!line.isEmpty()) {
          return parse(line.toString());
        }
      }
      return null;
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
  }

  @Override
  public void close() {
    try {
      in.close();
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
  }

  /** Reads a line with each run of blanks as one space, and none at the start. */
  private void readLine(CharacterStream text) throws IOException {
    lineNumber++;
    line.setLength(0);
    int next = text.take();
    for (; !CharacterStream.endsLine(next); next = text.take()) {
      if (next != ' '
          && next != '\t'
          && next != '\u00A0'
          && next != CharacterStream.BYTE_ORDER_MARK) {
        line.append((char) next);
      } else if (!line.isEmpty() && line.charAt(line.length() - 1) != ' ') {
        line.append(' ');
      }
      if (line.length() > LONGEST_LINE) {
        throw notThreeNumbers();
      }
    }
    if (next == '\r') {
      text.take('\n');
    }
  }

  private Puzzle parse(String text) {
    StringTokenizer words = new StringTokenizer(text, " ");
    if (words.countTokens() != 3) {
      throw notThreeNumbers();
    }
    Puzzle puzzle = new Puzzle(number(words), number(words), number(words));
    if (puzzle.size() < 1 || puzzle.size() > largestSize) {
      throw mistake("the size must be from 1 to " + largestSize + ", not " + puzzle.size());
    }
    Square pin = Square.pinOf(puzzle);
    if (!pin.isOn(puzzle.size())) {
      throw mistake(
          "the queen at %s is off the board; its column and row must be from 1 to %s"
              .formatted(pin, puzzle.size()));
    }
    return puzzle;
  }

  private int number(StringTokenizer words) {
    String word = words.nextToken();
    try {
      return Integer.parseInt(word);
    } catch (NumberFormatException e) {
      throw word.matches("\\+?\\d+")
          ? mistake(Printable.line(word, 40) + " is too large; the limit is " + largestSize)
          : notThreeNumbers();
    }
  }

  private InputException notThreeNumbers() {
    return mistake(
        "expected three whole numbers (size, column, row), such as `7 3 2`, but found `"
            + Printable.line(line.toString().stripTrailing(), 40)
            + "`");
  }

  private InputException mistake(String message) {
    return InputException.at(file, lineNumber, message);
  }
}
