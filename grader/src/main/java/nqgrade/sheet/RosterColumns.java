package nqgrade.sheet;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Where a sheet keeps its students' ids and names. */
public final class RosterColumns {
  /** The titles of id columns, the most telling first. */
  private static final List<String> ID_TITLES =
      List.of(
          "id",
          "(your)?(student|campus|sis|sisuser|user|university)(id|number|no)(number)?|[su]id|idnumber",
          "(your)?((sis)?login(id|name)?|(github|gitlab)?username|netid|cruzid|integrationid)",
          "(your)?(student|campus|school|university)?e?mail(address)?");

  private static final Pattern PARTICIPANT = Pattern.compile("\\D+(\\d+)");
  private static final Pattern ROUNDED = Pattern.compile("\\d[.,]\\d+E\\+\\d+");
  private static final Pattern EMAIL = Pattern.compile("[^@\\s]+@[^@\\s]+");

  private final Sheet sheet;
  private final boolean moodle;
  private final boolean canvas;
  private final int firstColumn;
  private final int sectionColumn;
  private final List<Integer> idColumns;
  private final List<Integer> nameColumns;

  RosterColumns(Sheet sheet) {
    this.sheet = sheet;
    SheetHeader header = sheet.header();
    moodle = isMoodle(header);
    canvas = isCanvas(header);
    firstColumn = header.columnsLike(header.has("Identifier") ? "identifier" : ".+").get(0);
    sectionColumn = header.column("section", "sections", "section name", "lab section");
    Set<Integer> ids = new LinkedHashSet<>(moodle ? List.of(firstColumn) : List.of());
    ids.addAll(idColumns(header));
    if (moodle && !header.has("Identifier")) {
      // Whatever their titles, the columns of identity follow the name and end with the email
      // address.
      IntStream.range(firstColumn + 2, firstColumn + 6)
          .filter(column -> sheet.column(column).stream().anyMatch(EMAIL.asMatchPredicate()))
          .findFirst()
          .ifPresent(email -> IntStream.rangeClosed(firstColumn + 2, email).forEach(ids::add));
    }
    idColumns = List.copyOf(ids);
    int titled = header.column("name", "full name", "student name", "student");
    int whole = moodle && !header.has("Identifier") ? firstColumn + 1 : titled;
    nameColumns =
        whole != SheetHeader.ABSENT
            ? List.of(whole)
            : List.of(
                header.column("first name", "given name", "first"),
                header.column("last name", "surname", "family name", "last"));
  }

  /** The columns that hold an id, a login or an email address, the most telling first. */
  public static List<Integer> idColumns(SheetHeader header) {
    return ID_TITLES.stream().flatMap(title -> header.columnsLike(title).stream()).toList();
  }

  public static boolean isCanvas(SheetHeader header) {
    return header.has("ID") && header.has("Student", "LastName") && header.has("Section");
  }

  /** Whether this is the header of a Moodle grading worksheet, in any language. */
  public static boolean isMoodle(SheetHeader header) {
    return (header.has("Identifier") && header.has("Grade", "Full name"))
        || (!isCanvas(header) && moodleGradeDate(header) != SheetHeader.ABSENT);
  }

  /** The second of the pair "Last modified (submission)" and "Last modified (grade)". */
  public static int moodleGradeDate(SheetHeader header) {
    Pattern bracketed = Pattern.compile("([^(\uFF08]+)[(\uFF08]\\D+[)\uFF09]");
    Set<String> stems = new HashSet<>();
    for (int column = 5; column < header.titles().size(); column++) {
      Matcher title = bracketed.matcher(header.titles().get(column));
      if (title.matches() && !stems.add(SheetHeader.key(title.group(1)))) {
        return column;
      }
    }
    return header.column("Last modified (grade)");
  }

  /** A cell's id, unless a spreadsheet has rounded it to something like 1.23E+11. */
  public static String id(Sheet sheet, SheetRow row, int column) {
    String id = row.cell(column);
    if (ROUNDED.matcher(id).matches()) {
      throw sheet.mistake(
          row,
          "a spreadsheet has rounded an id to `"
              + id
              + "`; format that column as text and enter the ids again");
    }
    return id;
  }

  static boolean isHeader(SheetHeader header) {
    return isMoodle(header) || !idColumns(header).isEmpty();
  }

  boolean isStudent(SheetRow row) {
    boolean anonymous = ids(row).stream().allMatch(String::isEmpty);
    if (Set.of("total", "totals").contains(SheetHeader.key(row.cell(firstColumn)))) {
      return false;
    }
    if (canvas) {
      return !anonymous
          && !Set.of("studenttest", "teststudent").contains(SheetHeader.key(name(row)));
    }
    return !anonymous || !name(row).isEmpty();
  }

  List<String> ids(SheetRow row) {
    List<String> ids = new ArrayList<>();
    idColumns.forEach(column -> ids.add(id(sheet, row, column)));
    Matcher participant = PARTICIPANT.matcher(row.cell(firstColumn));
    if (moodle && participant.matches()) {
      ids.set(0, participant.group(1));
    }
    return ids;
  }

  String section(SheetRow row) {
    return row.cell(sectionColumn).strip();
  }

  String name(SheetRow row) {
    return nameColumns.stream().map(row::cell).collect(Collectors.joining(" ")).strip();
  }
}
