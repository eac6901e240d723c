package nqgrade.cli;

import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.InputException;
import nqgrade.base.text.ShellCommand;
import nqgrade.base.text.Warning;
import nqgrade.base.text.Words;
import nqgrade.grading.rubric.Rule;
import nqgrade.model.GradeRow;
import nqgrade.output.report.TextTable;
import nqgrade.results.course.ClassGrades;
import nqgrade.results.folder.GradesFile;
import nqgrade.results.folder.ResultsFolder;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.GradeStatus;

/** What {@code grade} prints at the end: the scores, what changed, and what to do next. */
final class ClassSummary {
  private final Terminal terminal;
  private final ResultsFolder results;
  private final Map<String, String> before = new HashMap<>();

  /** Notes the scores that the folder holds now, to tell later which changed. */
  ClassSummary(Terminal terminal, ResultsFolder results) {
    this.terminal = terminal;
    this.results = results;
    try {
      for (GradeRow row :
          Files.exists(results.grades())
              ? GradesFile.read(results.grades())
              : List.<GradeRow>of()) {
        before.put(row.id(), row.score() == null ? row.status() : Amounts.points(row.score()));
      }
    } catch (InputException e) {
      terminal.warn(new Warning("changes of score cannot be shown: " + e.getMessage()));
    }
  }

  void print(ClassGrades graded) {
    TextTable table = new TextTable(Set.of(2, 3));
    table.addHeading("id", "name", "score", "would", "status", "summary");
    graded
        .grades()
        .forEach(
            grade ->
                table.add(
                    grade.id(),
                    grade.name(),
                    grade.scoreText(),
                    grade.wouldScoreText(),
                    grade.status().toString(),
                    grade.summary()));
    List<String> lines = table.lines();
    terminal.print(Terminal.Style.BOLD, lines.get(0), "");
    lines.stream().skip(1).forEach(terminal::print);
    terminal.print("");
    printChanges(graded);
    terminal.print(totals(graded));
    offerToForgive(graded, Rule.FORMAT, "Format slips");
    offerToForgive(graded, Rule.LETTER_CASE, "Wrong capitals in file names");
    if (graded.grades().stream().anyMatch(grade -> grade.override().lateDays().allowance() > 0)) {
      terminal.print(
          "Late days are as `nqgrade term` last spent them. After any change, run that again.");
    }
    graded.warnings().forEach(terminal::warn);
    pointOn(graded.with(GradeStatus.NEEDS_REVIEW).size());
    if (!graded.with(GradeStatus.ERROR).isEmpty()) {
      terminal.tell(
          "nqgrade: "
              + Words.count(graded.with(GradeStatus.ERROR).size(), "submission")
              + " could not be graded. Mend the cause (`nqgrade doctor` may help), and grade"
              + " again.");
    }
  }

  private void offerToForgive(ClassGrades graded, String rule, String slips) {
    long freed = graded.changedByForgiving(rule);
    if (freed > 0) {
      terminal.print(
          "%s alone lower %s. To forgive them, grade again with %s."
              .formatted(
                  slips,
                  Words.count(freed, "score"),
                  graded.rubric().forgivingFlag(List.of(rule))));
    }
  }

  private void pointOn(int toReview) {
    if (toReview == 0) {
      terminal.print("Results are in " + results.root() + "; start with " + results.report() + ".");
      return;
    }
    terminal.print("Results are in " + results.root() + ".");
    terminal.print(
        "Next, decide the %s in need of review: nqgrade review%s"
            .formatted(
                Words.count(toReview, "grade"),
                results.root().equals(ResultsParameter.USUAL)
                    ? ""
                    : " " + ShellCommand.quoted(results.root().toString())));
  }

  private void printChanges(ClassGrades graded) {
    if (before.isEmpty()) {
      return;
    }
    TextTable changes = new TextTable(Set.of());
    for (Grade grade : graded.grades()) {
      String now = grade.score() == null ? grade.status().toString() : grade.scoreText();
      String then = before.getOrDefault(grade.id(), "new");
      if (!then.equals(now)) {
        changes.add("  " + grade.id(), then + " -> " + now);
      }
    }
    terminal.print(
        changes.lines().isEmpty()
            ? "No score has changed since the last grading."
            : "Changed since the last grading:");
    changes.lines().forEach(terminal::print);
  }

  private static String totals(ClassGrades graded) {
    List<String> counts =
        Stream.of(GradeStatus.values())
            .filter(status -> !graded.with(status).isEmpty())
            .map(status -> graded.with(status).size() + " " + status)
            .toList();
    return Words.count(graded.grades().size(), "student")
        + ": "
        + String.join(", ", counts)
        + ". Built and ran "
        + graded.examined()
        + ".";
  }
}
