package nqgrade.export;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nqgrade.sheet.RosterColumns;
import nqgrade.sheet.Sheet;
import nqgrade.sheet.SheetHeader;
import nqgrade.sheet.SheetRow;
import nqgrade.text.InputException;

/** Moodle's grading worksheet for one assignment. Its titles are in the user's language. */
record MoodleSheet(Sheet sheet, int gradeColumn, int maximumColumn, int feedbackColumn)
    implements GradeSheet {
  private static final Set<String> NO =
      Set.of("no", "nein", "non", "nao", "nee", "nie", "nej", "nei", "ne", "ei");

  /** What the sheet's encoding may lack, and what could begin a formula if a cell were split. */
  private static final Pattern FRAGILE =
      Pattern.compile("[^\\x00-\\x7e]|\\\\|(?<=[,;\\t\\r\\n][ \"]{0,9})[-=+@]|=(?=\\S)");

  static MoodleSheet read(Path file) {
    Sheet sheet =
        Sheet.read(
            file,
            RosterColumns::isMoodle,
            "`Identifier` and `Grade`, as in Moodle's grading worksheet");
    SheetHeader header = sheet.header();
    if (header.has("Scale")) {
      throw new InputException(
          file
              + " is graded on a scale; set the assignment's grade type to Point and download it"
              + " again");
    }
    int date = RosterColumns.moodleGradeDate(header);
    int grade = header.column("Grade");
    int maximum = header.column("Maximum grade");
    if (grade == SheetHeader.ABSENT) {
      // The maximum is the last column before the dates with one number in every row.
      maximum =
          IntStream.range(3, date)
              .filter(column -> isOneNumber(sheet.column(column)))
              .max()
              .orElseThrow(
                  () ->
                      new InputException(
                          file
                              + ": cannot tell which column holds the grade; download the worksheet"
                              + " again with Moodle set to English"));
      grade = maximum - 1;
    }
    int feedback = header.column("Feedback comments");
    boolean translated = !header.has("Last modified (grade)") && date != SheetHeader.ABSENT;
    if (feedback == SheetHeader.ABSENT
        && translated
        && header.columnsLike(".+").contains(date + 1)) {
      feedback = date + 1;
    }
    return new MoodleSheet(sheet, grade, maximum, feedback);
  }

  @Override
  public Optional<BigDecimal> maximum(SheetRow row) {
    return SheetPoints.parse(row.cell(maximumColumn));
  }

  @Override
  public Optional<String> obstacle(SheetRow row) {
    // In any language it follows the maximum, after the workflow state if there is one.
    int titled = sheet.header().column("Grade can be changed");
    List<Integer> columns =
        titled != SheetHeader.ABSENT || maximumColumn == SheetHeader.ABSENT
            ? List.of(titled)
            : List.of(maximumColumn + 1, maximumColumn + 2);
    boolean locked =
        columns.stream().anyMatch(column -> NO.contains(SheetHeader.key(row.cell(column))));
    return locked ? Optional.of("the grade is locked in Moodle") : Optional.empty();
  }

  /** Moodle shows a comment as HTML, so text is escaped, and figures keep their shape in a pre. */
  static String comment(String feedback) {
    String escaped =
        feedback.stripTrailing().replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    return "<pre>"
        + FRAGILE.matcher(escaped).replaceAll(found -> "&#" + found.group().codePointAt(0) + ";")
        + "</pre>";
  }

  private static boolean isOneNumber(List<String> cells) {
    return Set.copyOf(cells).size() == 1 && SheetPoints.parse(cells.get(0)).isPresent();
  }
}
