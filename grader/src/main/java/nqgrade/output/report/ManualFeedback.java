package nqgrade.output.report;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Printable;
import nqgrade.grading.rubric.ManualPart;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.GradeOverride;
import nqgrade.results.scoring.StaffComment;

/** What a student is told about the parts that a person marks, and the comments of the staff. */
public final class ManualFeedback {
  private static final int LONGEST_CODE = 200;

  private ManualFeedback() {}

  /** Nothing if the instructor has set the score, which replaces the marks. */
  static List<String> lines(Grade grade, List<ManualPart> parts) {
    GradeOverride override = grade.override();
    if (parts.isEmpty() || override.decision().score() != null) {
      return List.of();
    }
    TextTable table = new TextTable(Set.of(0));
    for (ManualPart part : parts) {
      table.add("  " + Amounts.points(part.points()), part.name(), override.marks().words(part));
    }
    List<String> lines = new ArrayList<>(List.of("Parts that the course staff mark:"));
    lines.addAll(table.lines());
    if (!override.decision().decidesSomething() && !override.decision().reason().isEmpty()) {
      lines.add("From your instructor: " + override.decision().reason());
    }
    return lines;
  }

  /** A paragraph for each comment, after one that heads them. */
  static List<List<String>> comments(Grade grade) {
    List<List<String>> paragraphs = new ArrayList<>();
    for (StaffComment comment : grade.override().marks().comments()) {
      List<String> lines =
          new ArrayList<>(List.of(comment.found().words() + costOf(comment, grade) + ":"));
      comment
          .found()
          .code()
          .ifPresent(code -> lines.add("  | " + Printable.line(code, LONGEST_CODE)));
      comment.text().lines().forEach(line -> lines.add("  " + line));
      paragraphs.add(lines);
    }
    if (!paragraphs.isEmpty()) {
      paragraphs.add(0, List.of("Comments from the course staff:"));
    }
    return paragraphs;
  }

  /** Such as ", 0.5 points off style"; empty if the comment has no say in the score. */
  public static String costOf(StaffComment comment, Grade grade) {
    BigDecimal cost = grade.override().marks().costOf(comment);
    return cost.signum() == 0
            || grade.override().decision().score() != null
            || grade.breakdown() == null
        ? ""
        : ", %s %s off %s"
            .formatted(
                Amounts.points(cost),
                cost.compareTo(BigDecimal.ONE) == 0 ? "point" : "points",
                comment.part());
  }
}
