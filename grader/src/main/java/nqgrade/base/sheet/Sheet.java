package nqgrade.base.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import nqgrade.base.files.ArchiveFormat;
import nqgrade.base.files.TextFile;
import nqgrade.base.text.InputException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;

/** A CSV file as a spreadsheet saved it, whatever its encoding, separator or title rows. */
public final class Sheet {
  private static final int LAST_HEADER_ROW = 50;

  // Memory grows with rows and cells, not with bytes. These limits fit in a heap of 512 MB.
  private static final int MAX_ROWS = 50_000;
  private static final int MAX_CELLS = 2_000_000;
  private static final int HEADER_CHARACTERS = 256 << 10;

  /** A row of cells like these is empty, or only a line drawn between others. */
  private static final Pattern RULE = Pattern.compile("[-=_`]*+");

  private static final Pattern EDGES =
      Pattern.compile("^[\\h\\v\u200B\uFEFF]++|(?<![\\h\\v\u200B])[\\h\\v\u200B]++\\z");

  private final Path file;
  private final byte[] bytes;
  private final TextFile content;
  private final char separator;
  private final SheetRow titles;
  private final SheetHeader header;
  private final List<SheetRow> rows;

  /** New text for one cell. */
  public record Change(SheetRow row, int column, String text) {}

  private Sheet(Path file, byte[] bytes, TextFile content, char separator, SheetRow titles) {
    this.file = file;
    this.bytes = bytes;
    this.content = content;
    this.separator = separator;
    this.titles = titles;
    this.header = new SheetHeader(titles.cells());
    this.rows = rowsAfter(titles);
  }

  /**
   * Reads a sheet whose header is the first row that passes the test.
   *
   * @param expected what that header has, for the error when there is none: "an `id` column"
   */
  public static Sheet read(Path file, Predicate<SheetHeader> isHeader, String expected) {
    return read(file, (header, next) -> isHeader.test(header), expected);
  }

  /** The same for a header that may be known only by the row under it, which the test also gets. */
  public static Sheet read(
      Path file, BiPredicate<SheetHeader, SheetRow> isHeader, String expected) {
    byte[] bytes = TextFile.bytesOf(file, TextFile.MAX_BYTES);
    TextFile content = TextFile.decode(bytes);
    // An .xlsx is a zip. An older .xls is not, but its header has runs of zero bytes.
    if (ArchiveFormat.of(bytes).isPresent()
        || StringUtils.left(content.text(), ArchiveFormat.HEAD_BYTES).contains("\0\0\0")) {
      throw new InputException(file + " is a workbook or an archive; save the sheet as CSV");
    }
    String top = content.text().substring(0, Math.min(content.text().length(), HEADER_CHARACTERS));
    SheetRow best = null;
    char separator = ',';
    for (char candidate : ",;\t|".toCharArray()) {
      List<SheetRow> rows = parse(top, candidate, 0, 1, LAST_HEADER_ROW);
      for (int i = 0; i < rows.size(); i++) {
        SheetRow row = rows.get(i);
        SheetRow next = i + 1 < rows.size() ? rows.get(i + 1) : SheetRow.NONE;
        if (isHeader.test(new SheetHeader(row.cells()), next)
            && (best == null || width(row) > width(best))) {
          best = row;
          separator = candidate;
        }
      }
    }
    if (best == null) {
      String fault = content.text().isBlank() ? " is empty" : " has no header that can be used";
      throw new InputException(file + fault + "; it needs a header row with " + expected);
    }
    return new Sheet(file, bytes, content, separator, best);
  }

  /** A sheet that is in no file. Its first row is the header, and errors call it by this name. */
  public static Sheet of(String name, List<List<String>> rows) {
    byte[] bytes = Csv.text(rows).getBytes(UTF_8);
    return new Sheet(
        Path.of(name), bytes, TextFile.decode(bytes), ',', new SheetRow(1, 0, rows.get(0)));
  }

  public Path file() {
    return file;
  }

  public SheetHeader header() {
    return header;
  }

  /** The rows under the header, without empty ones and repeats of the header. */
  public List<SheetRow> rows() {
    return rows;
  }

  public List<String> column(int column) {
    return rows.stream().map(row -> row.cell(column)).toList();
  }

  public InputException mistake(SheetRow row, String message) {
    return InputException.at(file, row.line(), message);
  }

  /** The file with these cells changed and every other byte as it was. */
  public byte[] with(List<Change> changes) {
    return with(changes, true);
  }

  /** The same, but without the rows in which nothing is changed. */
  public byte[] withOnly(List<Change> changes) {
    return with(changes, false);
  }

  /** This sheet with more columns, which are empty. */
  public Sheet withColumnsAfter(int column, List<String> added) {
    CellReplacer splice = new CellReplacer(file, bytes, content, separator);
    splice.insertAfter(titles, column, added);
    rows.forEach(row -> splice.insertAfter(row, column, Collections.nCopies(added.size(), "")));
    byte[] wider = splice.finish();
    TextFile text = TextFile.decode(wider);
    return new Sheet(
        file,
        wider,
        text,
        separator,
        parse(text.text(), separator, titles.start(), titles.line(), 1).get(0));
  }

  private byte[] with(List<Change> changes, boolean keepsUnchanged) {
    CellReplacer splice = new CellReplacer(file, bytes, content, separator);
    Map<SheetRow, List<Change>> byRow =
        changes.stream()
            .sorted(Comparator.comparingInt(Change::column))
            .collect(Collectors.groupingBy(Change::row));
    for (SheetRow row : rows) {
      if (keepsUnchanged || byRow.containsKey(row)) {
        byRow.getOrDefault(row, List.of()).forEach(splice::apply);
      } else {
        splice.remove(row);
      }
    }
    return splice.finish();
  }

  private List<SheetRow> rowsAfter(SheetRow titles) {
    String text = withoutEmptyEnd(content.text());
    if (text.chars().filter(character -> character == separator || character == '\n').count()
        > MAX_CELLS) {
      throw tooLarge(MAX_CELLS, "cells");
    }
    List<SheetRow> all = parse(text, separator, titles.start(), titles.line(), MAX_ROWS + 2);
    if (all.size() > MAX_ROWS + 1) {
      throw tooLarge(MAX_ROWS, "rows");
    }
    SheetRow last = all.get(all.size() - 1);
    if (CellReplacer.leavesQuoteOpen(content.text(), last.start(), separator)) {
      throw mistake(last, "a quotation mark opens a cell and is never closed; close or remove it");
    }
    return all.stream().filter(row -> !row.cells().equals(titles.cells())).toList();
  }

  /**
   * A spreadsheet may save a million empty rows after the last full one. They count for no limit.
   */
  private String withoutEmptyEnd(String text) {
    int end = text.length();
    for (int at = end - 1; at >= 0; at--) {
      if (text.charAt(at) == '\n' || text.charAt(at) == '\r') {
        end = at;
      } else if (text.charAt(at) != separator) {
        break;
      }
    }
    return text.substring(0, end);
  }

  private InputException tooLarge(int limit, String unit) {
    return new InputException(
        String.format(
            Locale.ROOT,
            "%s has more than the limit of %,d %s; keep only this class's rows and the columns that"
                + " it needs",
            file,
            limit,
            unit));
  }

  private static List<SheetRow> parse(
      String text, char separator, int from, long firstLine, int most) {
    CSVFormat format =
        CSVFormat.RFC4180
            .builder()
            .setDelimiter(separator)
            .setIgnoreSurroundingSpaces(true)
            .setTrailingData(true)
            .setLenientEof(true)
            .get();
    List<SheetRow> rows = new ArrayList<>();
    try (CSVParser parser = CSVParser.parse(text.substring(from), format)) {
      long line = firstLine;
      for (CSVRecord record : parser) {
        List<String> cells = record.stream().map(Sheet::plain).toList();
        SheetRow row = new SheetRow(line, from + (int) record.getCharacterPosition(), cells);
        if (cells.stream().anyMatch(cell -> !RULE.matcher(cell).matches())) {
          rows.add(row);
        }
        if (rows.size() == most) {
          break;
        }
        line = firstLine + parser.getCurrentLineNumber();
      }
    } catch (IOException e) {
      throw new UncheckedIOException("a lenient parser of a string cannot fail", e);
    }
    return rows;
  }

  /** Spreadsheets keep text such as 007 from becoming a number by saving it as ="007". */
  private static String plain(String cell) {
    String text = EDGES.matcher(cell).replaceAll("");
    boolean wrapped = text.length() > 2 && text.startsWith("=\"") && text.endsWith("\"");
    return wrapped ? text.substring(2, text.length() - 1) : text;
  }

  private static long width(SheetRow row) {
    return row.cells().stream().filter(cell -> !cell.isEmpty()).count();
  }
}
