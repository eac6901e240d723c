package nqgrade.problems.queens;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import nqgrade.base.files.CharacterStream;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Printable;
import nqgrade.problems.queens.board.Puzzle;
import nqgrade.problems.queens.board.Square;
import org.jspecify.annotations.Nullable;

/** The puzzles of an input file as people type it, one at a time. */
final class PuzzleFile implements Closeable {
  /** The largest size that an output line can name. */
  static final int ANY_SIZE = Square.HUGE - 1;

  private static final int LONGEST_WORD = 200;
  private static final int LONGEST_QUOTE = 40;

  private final Path file;
  private final int largestSize;
  private final InputStream in;

  /** The start of the current line, with each run of blanks as one space. */
  private final StringBuilder lineStart = new StringBuilder();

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
        Puzzle puzzle = readLine(characters);
        if (puzzle != null) {
          return puzzle;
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

  /** Reads one line with its end; null when it is blank. */
  private @Nullable Puzzle readLine(CharacterStream text) throws IOException {
    lineNumber++;
    lineStart.setLength(0);
    Puzzle puzzle = hasWord(text) ? readPuzzle(text) : null;
    if (text.take() == '\r') {
      text.take('\n');
    }
    return puzzle;
  }

  private Puzzle readPuzzle(CharacterStream text) throws IOException {
    int size = readNumber(text);
    Set<Square> pins = new LinkedHashSet<>();
    do {
      Square pin = new Square(readNumber(text), readNumber(text));
      if (size < 1 || size > largestSize) {
        throw mistake("the size must be from 1 to " + largestSize + ", not " + size);
      }
      if (!pin.isOn(size)) {
        throw mistake(
            "the queen at %s is off the board; its column and row must be from 1 to %s"
                .formatted(pin, size));
      }
      if (!pins.add(pin)) {
        throw mistake(
            "the square %s is given twice, which could mean one queen or two; give it only once"
                .formatted(pin));
      }
    } while (hasWord(text));
    return new Puzzle(size, List.copyOf(pins));
  }

  private int readNumber(CharacterStream text) throws IOException {
    String word = hasWord(text) ? readWord(text) : "";
    try {
      return Integer.parseInt(word);
    } catch (NumberFormatException e) {
      throw word.matches("\\+?\\d+")
          ? mistake(
              Printable.line(word, LONGEST_QUOTE) + " is too large; the limit is " + largestSize)
          : notAPuzzle(text);
    }
  }

  /** Skips blanks, and tells whether the line goes on. */
  private static boolean hasWord(CharacterStream text) throws IOException {
    while (isBlank(text.peek())) {
      text.take();
    }
    return !CharacterStream.endsLine(text.peek());
  }

  private String readWord(CharacterStream text) throws IOException {
    StringBuilder word = new StringBuilder();
    while (!isBlank(text.peek()) && !CharacterStream.endsLine(text.peek())) {
      word.append((char) text.take());
      if (word.length() > LONGEST_WORD) {
        // A word that was cut short gets an ending that no number has, so that it is refused.
        word.append("...");
        break;
      }
    }
    if (lineStart.length() <= LONGEST_QUOTE) {
      lineStart.append(lineStart.isEmpty() ? "" : " ").append(word);
    }
    return word.toString();
  }

  private static boolean isBlank(int character) {
    return character == ' '
        || character == '\t'
        || character == '\u00A0'
        || character == CharacterStream.BYTE_ORDER_MARK;
  }

  private InputException notAPuzzle(CharacterStream text) throws IOException {
    while (lineStart.length() <= LONGEST_QUOTE && hasWord(text)) {
      readWord(text);
    }
    return mistake(
        "expected three whole numbers (size, column, row) and two more for each further queen,"
            + " such as `7 3 2` or `7 3 2 5 3`, but found `"
            + Printable.line(lineStart.toString(), LONGEST_QUOTE)
            + "`");
  }

  private InputException mistake(String message) {
    return InputException.at(file, lineNumber, message);
  }
}
