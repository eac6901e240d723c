package nqgrade.output.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import nqgrade.base.files.AtomicFile;
import nqgrade.base.files.Trees;
import nqgrade.base.sheet.Csv;
import nqgrade.base.text.Amounts;
import nqgrade.results.course.ClassGrades;
import nqgrade.results.folder.ResultsFolder;
import nqgrade.results.scoring.Grade;

/** Writes all that derives from a class's records. */
public final class Reports {
  private static final List<String> COLUMNS =
      List.of(
          "id",
          "name",
          "score",
          "max_score",
          "would_score",
          "tier",
          "status",
          "summary",
          "days_late");

  private Reports() {}

  /** grades.csv comes last, so that it is never newer than the feedback that explains it. */
  public static HtmlReport write(ClassGrades graded, ResultsFolder results) throws IOException {
    Feedback feedback = new Feedback(graded.rubric());
    Set<Path> stale = new HashSet<>(Trees.children(results.feedback()));
    graded.grades().forEach(grade -> stale.remove(results.feedback(grade.id())));
    for (Path file : stale) {
      if (file.toString().endsWith(".txt")) {
        Files.delete(file);
      }
    }
    for (Grade grade : graded.grades()) {
      AtomicFile.write(results.feedback(grade.id()), feedback.of(grade));
    }
    HtmlReport report = new HtmlReport(graded, List.of(), results);
    report.write();
    AtomicFile.write(results.root().resolve("parts.csv"), PartsSheet.of(graded));
    AtomicFile.write(
        results.grades(),
        Csv.text(
            Stream.concat(Stream.of(COLUMNS), graded.grades().stream().map(Reports::row))
                .toList()));
    return report;
  }

  private static List<String> row(Grade grade) {
    return List.of(
        grade.id(),
        grade.name(),
        grade.scoreText(),
        Amounts.points(grade.points().maxScore()),
        grade.wouldScoreText(),
        grade.tier(),
        grade.status().toString(),
        grade.summary(),
        grade.daysLateText());
  }
}
