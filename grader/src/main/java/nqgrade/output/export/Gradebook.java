package nqgrade.output.export;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import nqgrade.base.sheet.Roster;
import nqgrade.base.sheet.Roster.Student;
import nqgrade.base.sheet.Sheet;
import nqgrade.base.sheet.SheetHeader;
import nqgrade.base.sheet.SheetPoints;
import nqgrade.base.sheet.SheetRow;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Warning;
import nqgrade.base.text.Words;
import nqgrade.model.GradeRow;

/** A platform's sheet with our grades in it. */
public final class Gradebook {
  private static final String UNKNOWN_ID = "matches no id, login or email in the sheet";

  private final GradeSheet target;
  private final List<Sheet.Change> changes = new ArrayList<>();
  private final List<SheetRow> filled = new ArrayList<>();
  private final List<String> aboveMaximum = new ArrayList<>();
  private final LeftOut leftOut = new LeftOut();
  private final boolean decimalComma;
  private int replaced;
  private int replacedComments;

  private Gradebook(GradeSheet target) {
    this.target = target;
    this.decimalComma = SheetPoints.usesDecimalComma(target.sheet());
  }

  /**
   * Fills in the sheet that the instructor downloaded; the file itself is not changed.
   *
   * @param feedbackOfId a student's feedback as plain text, asked for only if the sheet takes it
   */
  public static Gradebook fill(
      Platform platform,
      Path sheet,
      String assignmentTitle,
      List<GradeRow> grades,
      Function<String, String> feedbackOfId,
      boolean includeUnreviewed) {
    GradeSheet target =
        switch (platform) {
          case CANVAS -> CanvasSheet.read(sheet, assignmentTitle);
          case MOODLE -> MoodleSheet.read(sheet);
          case BLACKBOARD -> BlackboardSheet.read(sheet, assignmentTitle);
          case BRIGHTSPACE -> BrightspaceSheet.read(sheet, assignmentTitle);
        };
    Gradebook book = new Gradebook(target);
    Roster roster = new Roster(target.sheet());
    match(
            roster,
            book.withoutMistaken(roster, grades),
            grade -> book.leaveOutUnmatched(roster, grade))
        .forEach(
            (student, studentGrades) -> {
              SheetRow row = roster.rowOf(student);
              Optional<String> reason =
                  withheld(roster, student, studentGrades, includeUnreviewed)
                      .or(() -> target.obstacle(row));
              if (reason.isPresent()) {
                book.leftOut.add(
                    studentGrades.isEmpty() ? student.id() : studentGrades.get(0).id(),
                    student.name(),
                    reason.get());
              } else {
                book.write(row, studentGrades.get(0), feedbackOfId);
              }
            });
    return book;
  }

  /** The file to upload. */
  public byte[] bytes() {
    return target.upload(changes);
  }

  /** How many grades were filled in. */
  public int written() {
    return filled.size();
  }

  /** The title of the column that was filled in. */
  public String column() {
    return target.sheet().header().titles().get(target.gradeColumn());
  }

  /** How many of those grades take the place of a different one. */
  public int replaced() {
    return replaced;
  }

  /** How many comments that the sheet already had give way to our feedback. */
  public int replacedComments() {
    return replacedComments;
  }

  /** Printable lines, such as why nothing was filled in. */
  public List<Warning> warnings() {
    List<Warning> warnings = new ArrayList<>(target.warnings(filled));
    if (!aboveMaximum.isEmpty()) {
      target.aboveMaximum(aboveMaximum).ifPresent(warnings::add);
    }
    if (filled.isEmpty()) {
      warnings.add(
          new Warning(
              "no grade was filled in, so there is nothing to upload. "
                  + (leftOut.commonestReason().equals(Optional.of(UNKNOWN_ID))
                      ? "The ids in the results are not in the sheet: it may be another course's"
                          + (target instanceof MoodleSheet
                              ? " or another assignment's"
                              : ", or have been downloaded without the column of these ids")
                      : leftOut.whyAll())));
    }
    return warnings;
  }

  /** A printable line, with the reason, for everyone on either side who got no grade. */
  public List<String> leftOut() {
    return leftOut.lines();
  }

  /** Each student's grades. One whose id fits nobody, or several, goes to {@code unmatched}. */
  public static Map<Student, List<GradeRow>> match(
      Roster roster, List<GradeRow> grades, Consumer<GradeRow> unmatched) {
    Map<Student, List<GradeRow>> gradesOf = new LinkedHashMap<>();
    roster.students().forEach(student -> gradesOf.put(student, new ArrayList<>()));
    Map<String, Student> students = roster.findAll(grades.stream().map(GradeRow::id).toList());
    for (GradeRow grade : grades) {
      Student student = students.get(grade.id());
      if (student != null) {
        Objects.requireNonNull(gradesOf.get(student)).add(grade);
      } else {
        unmatched.accept(grade);
      }
    }
    // A roster's id may be reported missing while the work came in under a login.
    gradesOf.values().stream()
        .filter(
            studentGrades ->
                studentGrades.stream().anyMatch(grade -> !grade.status().equals("missing")))
        .forEach(
            studentGrades -> studentGrades.removeIf(grade -> grade.status().equals("missing")));
    return gradesOf;
  }

  private void leaveOutUnmatched(Roster roster, GradeRow grade) {
    List<String> lines =
        roster.candidates(grade.id()).stream()
            .map(other -> "line " + roster.rowOf(other).line())
            .toList();
    leftOut.add(
        grade.id(),
        grade.name(),
        lines.isEmpty()
            ? UNKNOWN_ID
            : "matches several students in the sheet, on " + Words.and(lines));
  }

  /** Why a student with these grades gets none on the platform; empty if the first one counts. */
  public static Optional<String> withheld(List<GradeRow> studentGrades, boolean includeUnreviewed) {
    if (studentGrades.isEmpty()) {
      return Optional.of(LeftOut.NOT_IN_RESULTS);
    }
    GradeRow grade = studentGrades.get(0);
    if (grade.status().equals("missing")) {
      return Optional.of(LeftOut.NOTHING_HANDED_IN);
    }
    if (studentGrades.size() > 1) {
      List<String> ids = studentGrades.stream().map(GradeRow::id).toList();
      return Optional.of(
          "has several submissions (" + Words.and(ids) + "); keep one and grade again");
    }
    if (grade.status().equals("error")) {
      return Optional.of("could not be graded; grade again");
    }
    if (grade.status().equals(GradeRow.OUT_OF_DATE)) {
      return Optional.of("is out of date, as it was graded before the rubric changed; grade again");
    }
    if (grade.status().equals("needs-review") && !includeUnreviewed) {
      return Optional.of("needs review; settle it in overrides.yaml, or use --include-unreviewed");
    }
    return grade.score() == null ? Optional.of("has no score") : Optional.empty();
  }

  /** The same for a student on a roster, which may know better than that nothing was handed in. */
  static Optional<String> withheld(
      Roster roster, Student student, List<GradeRow> studentGrades, boolean includeUnreviewed) {
    boolean missing = !studentGrades.isEmpty() && studentGrades.get(0).status().equals("missing");
    return roster
        .absence(student)
        .filter(known -> missing)
        .or(() -> withheld(studentGrades, includeUnreviewed));
  }

  private List<GradeRow> withoutMistaken(Roster roster, List<GradeRow> grades) {
    Map<String, Student> students = roster.findAll(grades.stream().map(GradeRow::id).toList());
    List<GradeRow> sound = new ArrayList<>();
    for (GradeRow grade : grades) {
      target
          .mistakenIdentity(grade, students.get(grade.id()), roster)
          .ifPresentOrElse(
              reason -> leftOut.add(grade.id(), grade.name(), reason), () -> sound.add(grade));
    }
    return sound;
  }

  private void write(SheetRow row, GradeRow grade, Function<String, String> feedbackOfId) {
    BigDecimal maximum = target.maximum(row).orElse(grade.maxScore());
    if (maximum.compareTo(grade.maxScore()) != 0) {
      String ours = Amounts.points(grade.maxScore());
      throw new InputException(
          "%s grades this assignment out of %s, but the results are out of %s; set it to %s points on the platform and download the sheet again, or change the rubric's points and grade again"
              .formatted(target.sheet().file(), Amounts.points(maximum), ours, ours));
    }
    BigDecimal score = Objects.requireNonNull(grade.score());
    if (target instanceof MoodleSheet && score.compareTo(maximum) > 0) {
      leftOut.add(
          grade.id(),
          grade.name(),
          "Moodle ignores a grade above the maximum, such as "
              + Amounts.points(score)
              + "; enter it by hand, with the excess in an extra-credit item");
      return;
    }
    String feedback =
        target.feedbackColumn() == SheetHeader.ABSENT ? "" : feedbackOfId.apply(grade.id());
    boolean commented = !row.cell(target.feedbackColumn()).isEmpty();
    if (commented && feedback.isBlank()) {
      // The row would bring its comment back, flattened.
      leftOut.add(grade.id(), grade.name(), "its feedback file is missing or empty; grade again");
      return;
    }
    String points = Amounts.points(score);
    changes.add(
        new Sheet.Change(
            row, target.gradeColumn(), decimalComma ? points.replace('.', ',') : points));
    filled.add(row);
    if (score.compareTo(maximum) > 0) {
      aboveMaximum.add(grade.id());
    }
    String old = row.cell(target.gradeColumn()).replace(',', '.');
    replaced +=
        old.matches("\\d{1,9}(\\.\\d{1,9})?") && new BigDecimal(old).compareTo(score) != 0 ? 1 : 0;
    if (!feedback.isBlank()) {
      changes.addAll(target.feedback(row, feedback));
      replacedComments += commented ? 1 : 0;
    }
  }
}
