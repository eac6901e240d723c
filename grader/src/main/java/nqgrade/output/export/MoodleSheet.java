package nqgrade.output.export;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.base.sheet.MoodleColumns;
import nqgrade.base.sheet.MoodleWorksheet;
import nqgrade.base.sheet.Roster;
import nqgrade.base.sheet.Sheet;
import nqgrade.base.sheet.SheetHeader;
import nqgrade.base.sheet.SheetPoints;
import nqgrade.base.sheet.SheetRow;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Printable;
import nqgrade.base.text.Warning;
import nqgrade.base.text.Words;
import nqgrade.model.GradeRow;
import org.jspecify.annotations.Nullable;

/** Moodle's grading worksheet for one assignment. Its titles are in the user's language. */
record MoodleSheet(Sheet sheet, MoodleColumns columns) implements GradeSheet {
  /** The word under "Grade can be changed" for a locked grade, in many languages. */
  private static final Set<String> NO =
      Stream.of(
              "no nein non não nee nie nej nei ne ei ez nem nu na nage jo hayır xeyr yoʻq tidak",
              "không hindi hapana нет ні не жоқ үгүй όχι לא لا خیر نه نہیں नहीं না இல்லை",
              "ไม่ ไม่ใช่ 否 不 不是 いいえ 아니오 아니요 არა ոչ")
          .flatMap(words -> Stream.of(words.split(" ")))
          .map(SheetHeader::key)
          .collect(Collectors.toUnmodifiableSet());

  static MoodleSheet read(Path file) {
    Sheet sheet =
        Sheet.read(
            file,
            MoodleColumns::isWorksheet,
            "`Identifier` and `Grade`, as in Moodle's grading worksheet");
    if (sheet.header().has("Scale")) {
      throw new InputException(
          file
              + " is graded on a scale; set the assignment's grade type to Point and download it"
              + " again");
    }
    MoodleColumns columns = MoodleColumns.of(sheet);
    if (columns.grade() == SheetHeader.ABSENT) {
      throw new InputException(
          file
              + ": cannot tell which column holds the grade; download the worksheet again with"
              + " Moodle set to English");
    }
    return new MoodleSheet(sheet, columns);
  }

  @Override
  public int gradeColumn() {
    return columns.grade();
  }

  @Override
  public int feedbackColumn() {
    return columns.feedback();
  }

  @Override
  public Optional<BigDecimal> maximum(SheetRow row) {
    return SheetPoints.parse(row.cell(columns.maximum()));
  }

  @Override
  public Optional<String> obstacle(SheetRow row) {
    return NO.contains(SheetHeader.key(row.cell(columns.changeable())))
        ? Optional.of("the grade is locked in Moodle")
        : Optional.empty();
  }

  /** In a download, a group's number looks just like a participant's. */
  @Override
  public Optional<String> mistakenIdentity(
      GradeRow grade, Roster.@Nullable Student student, Roster roster) {
    boolean named =
        student != null && !student.name().isEmpty() && !roster.contradicts(student, grade.name());
    if (!named && roster.groups().hasGroupNamed(grade.name())) {
      return Optional.of(
          "is a group, not a student; grade again with this worksheet as --roster, and --fresh");
    }
    return student != null
            && student.id().equals(grade.id())
            && roster.contradicts(student, grade.name())
        ? Optional.of(
            "the sheet has another name for this id; check that it is this assignment's"
                + " worksheet, or enter the grade by hand")
        : Optional.empty();
  }

  /** A worksheet holds each comment flattened to one line, so a row sent back would ruin it. */
  @Override
  public byte[] upload(List<Sheet.Change> changes) {
    return sheet.withOnly(changes);
  }

  @Override
  public List<Warning> warnings(List<SheetRow> filled) {
    return Stream.of(unknownLocks(), skippedRegrades(filled), unreleased(filled), blind(filled))
        .flatMap(Optional::stream)
        .map(Warning::new)
        .toList();
  }

  private Optional<String> unknownLocks() {
    Set<String> answers =
        sheet.column(columns.changeable()).stream()
            .map(SheetHeader::key)
            .filter(answer -> !answer.isEmpty())
            .collect(Collectors.toSet());
    return answers.size() < 2 || answers.stream().anyMatch(NO::contains)
        ? Optional.empty()
        : Optional.of(
            "some grades seem to be locked, but it is not known which word under "
                + title(columns.changeable())
                + " means No; Moodle will skip those rows");
  }

  private Optional<String> skippedRegrades(List<SheetRow> filled) {
    long skipped =
        filled.stream().filter(new MoodleWorksheet(sheet)::hasUnreadableGradingTime).count();
    return skipped == 0
        ? Optional.empty()
        : Optional.of(
            "Moodle reads the dates under %s only in English, so it will skip %s graded before. When you upload, tick the box that in English is \"Allow updating records that have been modified more recently in Moodle than in the spreadsheet\""
                .formatted(title(columns.gradedAt()), Words.count(skipped, "student")));
  }

  private Optional<String> unreleased(List<SheetRow> filled) {
    int state = columns.workflowState();
    return state == SheetHeader.ABSENT
            || filled.stream().allMatch(row -> row.cell(state).equalsIgnoreCase("Released"))
        ? Optional.empty()
        : Optional.of(
            "this assignment uses marking workflow, so an uploaded grade reaches the gradebook and the student only once you set its %s to \"Released\" in Moodle"
                .formatted(title(state)));
  }

  private Optional<String> blind(List<SheetRow> filled) {
    return filled.isEmpty() || columns.name() != SheetHeader.ABSENT
        ? Optional.empty()
        : Optional.of(
            "the worksheet has no names, as under blind marking (anonymous submissions); uploaded"
                + " grades then reach the gradebook only once you choose \"Reveal student"
                + " identities\" in Moodle");
  }

  private String title(int column) {
    return "`" + Printable.line(sheet.header().titles().get(column), 60) + "`";
  }
}
