package nqgrade.output.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import nqgrade.base.sheet.Csv;
import nqgrade.base.text.Amounts;
import nqgrade.grading.assessment.TierResult;
import nqgrade.grading.rubric.ManualPart;
import nqgrade.model.TestResults;
import nqgrade.results.course.ClassGrades;
import nqgrade.results.scoring.Grade;

/** parts.csv: what each student's work earned in each tier or part, before rules and lateness. */
final class PartsSheet {
  private PartsSheet() {}

  static String of(ClassGrades graded) {
    List<String> tested =
        graded.rubric().assessment().earned(TestResults.NONE).tierResults().stream()
            .map(TierResult::name)
            .toList();
    List<ManualPart> manual = graded.rubric().policy().manual();
    List<String> header = new ArrayList<>(List.of("id"));
    header.addAll(tested);
    manual.forEach(
        part -> header.add(part.name() + (header.contains(part.name()) ? " (manual)" : "")));
    List<List<String>> lines = new ArrayList<>(List.of(header));
    for (Grade grade : graded.grades()) {
      List<String> line = new ArrayList<>(List.of(grade.id()));
      tested.forEach(name -> line.add(earned(grade, name)));
      manual.forEach(part -> line.add(grade.override().marks().text(part)));
      lines.add(line);
    }
    return Csv.text(lines);
  }

  /** Empty for work that was not graded, and for a tier that was not tried. */
  private static String earned(Grade grade, String name) {
    return Stream.ofNullable(grade.breakdown())
        .flatMap(breakdown -> breakdown.earned().tierResults().stream())
        .filter(
            tier ->
                tier.name().equals(name)
                    && (tier.state() != TierResult.State.UNTRIED || tier.earned().signum() > 0))
        .map(tier -> Amounts.points(tier.earned()))
        .findFirst()
        .orElse("");
  }
}
