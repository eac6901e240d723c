package nqgrade.problems.expected;

import java.io.IOException;
import java.util.BitSet;
import nqgrade.base.files.CharacterStream;

/** One side of a comparison: a text that is read word by word, and never held whole. */
final class TextCursor {
  /** A longer word is read in pieces, with no blanks between them. */
  static final int LONGEST_PIECE = 1024;

  /**
   * Punctuation that is no part of a number, name, date or time. Each is a piece of its own, so
   * that the numbers of a long word such as "[0.5,0.25,...]" line up whatever their lengths.
   */
  private static final BitSet SEPARATORS =
      "!\"#$%&'()*,;<=>?@[\\]^`{|}~".chars().collect(BitSet::new, BitSet::set, BitSet::or);

  /**
   * When the start of a long line is dropped from its copy, this many characters before the next
   * word are kept.
   */
  private static final int LEAD = 60;

  private final CharacterStream characters;
  private final OutputReading reading;
  private final boolean extraByteOrderMark;
  private final StringBuilder piece = new StringBuilder();
  private final StringBuilder copy = new StringBuilder();
  private int room = 1000;
  private long lineNumber = 1;
  private String blanks;
  private int mark = -1;
  private int lastWordAt;

  /**
   * A line that was read.
   *
   * @param text a bounded copy, with "..." where some was left out
   * @param mark where in the copy it differs from the other side; -1 if it was not found to
   * @param end "\n", also for "\r\n"; a lone "\r"; or nothing at the end of the text
   */
  record Line(long number, String text, int mark, String end) {}

  /** {@code characters} begin after any byte-order mark. */
  TextCursor(CharacterStream characters, OutputReading reading, boolean extraByteOrderMark)
      throws IOException {
    this.characters = characters;
    this.reading = reading;
    this.extraByteOrderMark = extraByteOrderMark;
    blanks = readBlanks();
  }

  /** A cursor on text that is decoded already. */
  static TextCursor of(String text, OutputReading reading) throws IOException {
    return new TextCursor(CharacterStream.of(text), reading, false);
  }

  /** Whether a line has no word. */
  static boolean isBlank(String line) {
    return line.chars().allMatch(TextCursor::isSpaceOrTab);
  }

  OutputReading reading() {
    return reading;
  }

  /** Whether the text starts with a byte-order mark that the expected output lacks. */
  boolean hasExtraByteOrderMark() {
    return extraByteOrderMark;
  }

  long lineNumber() {
    return lineNumber;
  }

  /** Lets the copy of a line be this long. */
  void keep(int length) {
    room = length;
  }

  /** The spaces and tabs before the next word or the line's end. */
  String blanks() {
    return blanks;
  }

  boolean atLineEnd() throws IOException {
    return CharacterStream.endsLine(characters.peek());
  }

  boolean atEnd() throws IOException {
    return characters.peek() == CharacterStream.END;
  }

  /** At the start of a line, steps over those that are blank, and counts them. */
  long skipBlankLines() throws IOException {
    long count = 0;
    for (; atLineEnd() && !atEnd(); count++) {
      endLine();
    }
    return count;
  }

  /**
   * The next word or piece of one, and then the blanks after it. It is empty at the end of a line.
   */
  String word() throws IOException {
    piece.setLength(0);
    while (!atLineEnd() && !atBlank() && (piece.isEmpty() || continuesPiece())) {
      piece.append((char) characters.take());
    }
    if (mark < 0 && copy.length() > room) {
      copy.replace(0, copy.length() - LEAD, "...");
    }
    lastWordAt = copy.length() + blanks.length();
    copy.append(blanks).append(piece);
    String word = piece.toString();
    blanks = readBlanks();
    return word;
  }

  /** Whether the last word that was read is only a piece, which the next one continues. */
  boolean inWord() throws IOException {
    return blanks.isEmpty() && !atLineEnd();
  }

  /** Notes that the line first differs in the last word, this many characters into it. */
  void markDifference(int offset) {
    mark = lastWordAt + offset;
  }

  /** Reads the rest of the line, and its end. */
  Line endLine() throws IOException {
    copy.append(blanks);
    int most = Math.max(mark, 0) + room;
    boolean cut = false;
    int next = characters.take();
    for (; !CharacterStream.endsLine(next); next = characters.take()) {
      if (copy.length() < most) {
        copy.append((char) next);
      } else {
        cut = true;
      }
    }
    String end =
        next == CharacterStream.END ? "" : next == '\n' || characters.take('\n') ? "\n" : "\r";
    String text = reading.readable(copy.toString());
    Line line = new Line(lineNumber++, cut ? text + "..." : text, mark, end);
    copy.setLength(0);
    mark = -1;
    blanks = readBlanks();
    return line;
  }

  private boolean atBlank() throws IOException {
    return isSpaceOrTab(characters.peek());
  }

  private static boolean isSpaceOrTab(int character) {
    return character == ' ' || character == '\t';
  }

  private boolean continuesPiece() throws IOException {
    boolean hasRoom =
        piece.length() < LONGEST_PIECE
            || Character.isHighSurrogate(piece.charAt(piece.length() - 1));
    return hasRoom && !SEPARATORS.get(piece.charAt(0)) && !SEPARATORS.get(characters.peek());
  }

  private String readBlanks() throws IOException {
    piece.setLength(0);
    while (atBlank()) {
      int blank = characters.take();
      if (piece.length() < LONGEST_PIECE) {
        piece.append((char) blank);
      }
    }
    return piece.toString();
  }
}
