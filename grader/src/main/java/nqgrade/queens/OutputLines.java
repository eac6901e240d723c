package nqgrade.queens;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** The lines of an output file that are not blank, one at a time. */
final class OutputLines {
  private final Characters characters;
  private final LineScanner scanner;
  private final Slips slips = new Slips();
  private long lineNumber;

  OutputLines(InputStream in) throws IOException {
    characters = Characters.ofOutput(in);
    scanner = new LineScanner(characters);
    if (characters.take(Characters.BYTE_ORDER_MARK)) {
      slips.addInFile(Slip.BYTE_ORDER_MARK, 1);
    }
  }

  /** The next line, read for a board of this size; null when there is no more to read. */
  @Nullable Line next(int size) throws IOException {
    while (!gaveUp() && characters.peek() != Characters.END) {
      Line line = scanner.scan(++lineNumber, size);
      if (line != null) {
        return line;
      }
      slips.addInFile(Slip.BLANK_LINE, lineNumber);
    }
    return null;
  }

  /** Whether reading stopped at a line of absurd length. */
  boolean gaveUp() {
    return scanner.gaveUp();
  }

  /** The number of the last line read, blank or not. */
  long lineNumber() {
    return lineNumber;
  }

  long charactersRead() {
    return characters.position();
  }

  /** The slips so far. Those within a line count once the caller takes it for an answer. */
  Slips slips() {
    return slips;
  }
}
