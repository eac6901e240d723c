package nqgrade.output.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import nqgrade.base.text.Amounts;
import nqgrade.grading.rubric.ManualPart;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.GradeOverride;

/** What a student is told about the parts that a person marks. */
final class ManualFeedback {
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
}
