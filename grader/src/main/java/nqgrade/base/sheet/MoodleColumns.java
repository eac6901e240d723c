package nqgrade.base.sheet;

import static nqgrade.base.sheet.SheetHeader.ABSENT;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Where a Moodle grading worksheet keeps what. The titles are in the language of whoever downloaded
 * it, so a column without its English title is found by its place and its cells. Each index may be
 * {@link SheetHeader#ABSENT}.
 *
 * @param workflowState "Marking workflow state"
 * @param changeable "Grade can be changed"
 * @param submittedAt "Last modified (submission)"
 * @param gradedAt "Last modified (grade)"
 */
public record MoodleColumns(
    int identifier,
    int name,
    int grade,
    int maximum,
    int workflowState,
    int changeable,
    int submittedAt,
    int gradedAt,
    int feedback) {
  private static final Pattern BRACKETED = Pattern.compile("([^(\uFF08]+)[(\uFF08]\\D+[)\uFF09]");
  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}([.,]\\d{1,18})?");
  private static final Pattern TIME_OR_DASH =
      Pattern.compile("-|(?=.*\\p{Nd}{4})(?=.*\\p{Nd}[:.]\\p{Nd}{2}).{10,80}");

  /** "Participant 7" in any language. An ordinary id such as "s7" has no space and no accent. */
  private static final Pattern PARTICIPANT = Pattern.compile("(?=.*[ \\P{ASCII}])\\D+\\d+");

  /** Whether a header and the row under it are those of a worksheet, in any language. */
  public static boolean isWorksheet(SheetHeader header, SheetRow first) {
    if (isEnglish(header)) {
      return true;
    }
    if (RosterColumns.isCanvas(header) || header.columnsLike(".+").isEmpty()) {
      return false;
    }
    int identifier = identifier(header);
    return header.has("Last modified (grade)")
        || !datesByTitle(header).isEmpty()
        || (PARTICIPANT.matcher(first.cell(identifier)).matches()
            && !PARTICIPANT.matcher(header.titles().get(identifier)).matches()
            && !datesByCells(header, List.of(first)).isEmpty());
  }

  /**
   * Whether the titles are in English. One English title is not enough, as an incomplete
   * translation leaves some.
   */
  static boolean isEnglish(SheetHeader header) {
    return header.has("Identifier") && header.has("Grade", "Full name");
  }

  public static MoodleColumns of(Sheet sheet) {
    SheetHeader header = sheet.header();
    List<Integer> dates = datesByTitle(header);
    if (dates.isEmpty()) {
      dates = datesByCells(header, sheet.rows());
    }
    int identifier = identifier(header);
    int grade = header.column("Grade");
    int maximum = header.column("Maximum grade");
    int changeable = header.column("Grade can be changed");
    int feedback = header.column("Feedback comments");
    if (!dates.isEmpty() && grade == ABSENT) {
      maximum = lastWithOneNumber(sheet.rows(), dates.get(0));
      grade = maximum == ABSENT ? ABSENT : maximum - 1;
    }
    if (!dates.isEmpty() && changeable == ABSENT && dates.get(0) - 1 > Math.max(grade, maximum)) {
      changeable = dates.get(0) - 1;
    }
    if (!dates.isEmpty()
        && feedback == ABSENT
        && !isEnglish(header)
        && header.columnsLike(".+").contains(dates.get(1) + 1)) {
      feedback = dates.get(1) + 1;
    }
    int name = header.column("Full name");
    // Under blind marking the status, whose parts are joined by dashes, follows the identifier.
    if (name == ABSENT
        && !isEnglish(header)
        && grade != identifier + 2
        && !sheet.column(identifier + 1).stream().allMatch(cell -> cell.contains(" -"))) {
      name = identifier + 1;
    }
    int workflowState = header.column("Marking workflow state");
    if (!isEnglish(header) && maximum != ABSENT && changeable == maximum + 2) {
      workflowState = maximum + 1;
    }
    int submittedAt = header.column("Last modified (submission)");
    int gradedAt = header.column("Last modified (grade)");
    if (!isEnglish(header) && !dates.isEmpty()) {
      submittedAt = dates.get(0);
      gradedAt = dates.get(1);
    }
    return new MoodleColumns(
        identifier,
        name,
        grade,
        maximum,
        workflowState,
        changeable,
        submittedAt,
        gradedAt,
        feedback);
  }

  /**
   * Where a translated worksheet may have its groups. Only dates and, under marking workflow, the
   * marker can stand between the group and the grade.
   */
  List<Integer> possibleGroupColumns(Sheet sheet) {
    List<Integer> possible = new ArrayList<>();
    int textsLeft = isEnglish(sheet.header()) ? 0 : workflowState == ABSENT ? 1 : 2;
    for (int column = grade - 1; column > identifier + 1 && textsLeft > 0; column--) {
      possible.add(column);
      if (!sheet.column(column).stream()
          .allMatch(cell -> cell.isEmpty() || TIME_OR_DASH.matcher(cell).matches())) {
        textsLeft--;
      }
    }
    return possible;
  }

  /** The column "Identifier", or else the first that has a title. */
  static int identifier(SheetHeader header) {
    return header.columnsLike(header.has("Identifier") ? "identifier" : ".+").get(0);
  }

  /** "Last modified (submission)" and "Last modified (grade)", which most languages begin alike. */
  private static List<Integer> datesByTitle(SheetHeader header) {
    Map<String, Integer> stems = new HashMap<>();
    for (int column = 5; column < header.titles().size(); column++) {
      Matcher title = BRACKETED.matcher(header.titles().get(column));
      Integer earlier =
          title.matches() ? stems.putIfAbsent(SheetHeader.key(title.group(1)), column) : null;
      if (earlier != null) {
        return List.of(earlier, column);
      }
    }
    return List.of();
  }

  /** The same two, as the last columns after the maximum that hold only times and dashes. */
  private static List<Integer> datesByCells(SheetHeader header, List<SheetRow> rows) {
    List<Integer> dates =
        IntStream.range(0, header.titles().size())
            .filter(
                column ->
                    rows.stream().allMatch(row -> TIME_OR_DASH.matcher(row.cell(column)).matches()))
            .filter(column -> lastWithOneNumber(rows, column) != ABSENT)
            .boxed()
            .toList();
    return dates.size() < 2 ? List.of() : dates.subList(dates.size() - 2, dates.size());
  }

  /** The maximum grade is the last column before the dates with one number in every row. */
  private static int lastWithOneNumber(List<SheetRow> rows, int before) {
    return IntStream.range(3, before)
        .filter(
            column ->
                Set.copyOf(rows.stream().map(row -> row.cell(column)).toList()).size() == 1
                    && NUMBER.matcher(rows.get(0).cell(column)).matches())
        .max()
        .orElse(ABSENT);
  }
}
