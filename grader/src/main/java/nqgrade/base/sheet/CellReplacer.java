package nqgrade.base.sheet;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import nqgrade.base.files.TextFile;
import nqgrade.base.text.InputException;

/**
 * Copies a sheet's bytes from start to end, replacing or adding cells and removing rows on the way.
 * The CSV parser tells where a row begins but not where its cells do, so their bounds are found
 * here.
 */
final class CellReplacer {
  private final byte[] original;
  private final String text;
  private final Charset charset;
  private final char separator;
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private int charactersDone;
  private int bytesDone;
  private int rowStart = -1;
  private int separatorsAdded;

  CellReplacer(Path file, byte[] original, TextFile content, char separator) {
    this.original = original;
    this.text = content.text();
    this.charset = content.charset();
    this.separator = separator;
    bytesDone = content.byteOrderMark() ? "\uFEFF".getBytes(charset).length : 0;
    out.write(original, 0, bytesDone);
    if (bytesDone + text.getBytes(charset).length != original.length) {
      throw new InputException(file + " mixes text encodings; download it again");
    }
  }

  /** Changes must come in the order of the file. */
  void apply(Sheet.Change change) {
    if (change.row().start() != rowStart) {
      rowStart = change.row().start();
      separatorsAdded = 0;
    }
    int start = rowStart;
    int end = endOfCell(text, start, separator);
    int column = 0;
    while (column < change.column() && end < text.length() && text.charAt(end) == separator) {
      start = end + 1;
      end = endOfCell(text, start, separator);
      column++;
    }
    int lacking = change.column() - column;
    int kept = lengthUpTo(lacking > 0 ? end : start);
    out.write(original, bytesDone, kept);
    String padding = String.valueOf(separator).repeat(lacking - separatorsAdded);
    separatorsAdded = lacking;
    String cell = change.text();
    boolean quote = cell.indexOf(separator) >= 0 || text.startsWith("\"", start);
    String written = quote ? "\"" + cell.replace("\"", "\"\"") + "\"" : Csv.quoted(cell);
    out.writeBytes((padding + written).getBytes(charset));
    bytesDone += lengthUpTo(end);
    charactersDone = end;
  }

  /**
   * Adds cells after one; a row that ends before that is left as it is. Rows must come in the order
   * of the file.
   */
  void insertAfter(SheetRow row, int column, List<String> cells) {
    if (row.cells().size() <= column) {
      return;
    }
    int end = endOfCell(text, row.start(), separator);
    for (int passed = 0; passed < column; passed++) {
      end = endOfCell(text, end + 1, separator);
    }
    int kept = lengthUpTo(end);
    out.write(original, bytesDone, kept);
    bytesDone += kept;
    charactersDone = end;
    cells.forEach(cell -> out.writeBytes((separator + "\"" + cell + "\"").getBytes(charset)));
  }

  /** Leaves out a row and the line break after it. */
  void remove(SheetRow row) {
    out.write(original, bytesDone, lengthUpTo(row.start()));
    int end = endOfRow(text, row.start(), separator);
    end = Math.min(text.length(), end + (text.startsWith("\r\n", end) ? 2 : 1));
    bytesDone += lengthUpTo(end);
    charactersDone = end;
  }

  byte[] finish() {
    out.write(original, bytesDone, original.length - bytesDone);
    return out.toByteArray();
  }

  /** Whether the row that begins here swallows the rest of the file in a quoted cell. */
  static boolean leavesQuoteOpen(String text, int rowStart, char separator) {
    return endOfRow(text, rowStart, separator) > text.length();
  }

  private static int endOfRow(String text, int rowStart, char separator) {
    int end = endOfCell(text, rowStart, separator);
    while (end < text.length() && text.charAt(end) == separator) {
      end = endOfCell(text, end + 1, separator);
    }
    return end;
  }

  private int lengthUpTo(int end) {
    return text.substring(charactersDone, end).getBytes(charset).length;
  }

  /** The index after the cell; past the text's end if its quotation is never closed. */
  private static int endOfCell(String text, int start, char separator) {
    int at = start;
    while (!endsCell(text, at, separator) && Character.isWhitespace(text.charAt(at))) {
      at++;
    }
    while (text.startsWith("\"", at)) {
      at = text.indexOf('"', at + 1) + 1;
      if (at == 0) {
        return text.length() + 1;
      }
    }
    while (!endsCell(text, at, separator)) {
      at++;
    }
    return at;
  }

  private static boolean endsCell(String text, int at, char separator) {
    return at >= text.length()
        || text.charAt(at) == separator
        || text.charAt(at) == '\n'
        || text.charAt(at) == '\r';
  }
}
