package nqgrade.base.sheet;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The CSV that we write. Text that a spreadsheet would run gets an apostrophe before it. */
public final class Csv {
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");

  /**
   * Text that a spreadsheet would take for a formula. Text that starts with apostrophes matches
   * too, so that the apostrophe which we add can always be taken off again.
   */
  private static final Pattern FORMULA =
      Pattern.compile("'*+(?:[\\t\\r]|[\\h\\v\\p{Cc}\\p{Cf}]*+[-=+@\uFF1D\uFF0B\uFF0D\uFF20])");

  /**
   * Lines of text that could run as a formula. One such as "-2 for handing in late." cannot, and
   * feedback has many of those.
   */
  private static final String RISKY = "(?! *+-\\d[\\p{L}\\d .,]*+(?:\\n|\\z))(?=['\" ]*+[-=+@])";

  /** Where a spreadsheet set to semicolons or tabs would begin a cell inside one of ours. */
  private static final Pattern INNER_FORMULA = Pattern.compile("([;\\t\\r\\n])" + RISKY);

  private static final Pattern INNER_GUARD = Pattern.compile("([;\\t\\r\\n])'" + RISKY);
  private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;\\t\\r\\n]|^\\s|\\s$");

  private Csv() {}

  /** The rows with commas between cells and a line feed after each. */
  public static String text(List<List<String>> rows) {
    StringBuilder text = new StringBuilder();
    for (List<String> row : rows) {
      text.append(row.stream().map(cell -> quoted(guarded(cell))).collect(Collectors.joining(",")));
      text.append('\n');
    }
    return text.toString();
  }

  /** The text in a form that no spreadsheet takes for a formula. */
  public static String guarded(String cell) {
    String inside = INNER_FORMULA.matcher(cell).replaceAll("$1'");
    boolean risky = FORMULA.matcher(cell).lookingAt() && !NUMBER.matcher(cell).matches();
    return risky ? "'" + inside : inside;
  }

  /** The text that {@link #guarded} was given. */
  public static String unguarded(String cell) {
    String inside = INNER_GUARD.matcher(cell).replaceAll("$1");
    return inside.startsWith("'") && FORMULA.matcher(inside).lookingAt()
        ? inside.substring(1)
        : inside;
  }

  static String quoted(String cell) {
    return NEEDS_QUOTES.matcher(cell).find() ? "\"" + cell.replace("\"", "\"\"") + "\"" : cell;
  }
}
