package nqgrade.output.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import nqgrade.base.files.AtomicFile;
import nqgrade.base.sheet.Csv;
import nqgrade.base.text.Amounts;
import nqgrade.results.term.TermGrades;

/** Writes term.csv and term.html. */
public final class TermReport {
  private static final int RECENT = 3;

  private final TermGrades term;
  private final Path folder;
  private final List<TermGrades.Student> students;

  /** {@code folder} must be there. */
  public TermReport(TermGrades term, Path folder) {
    this.term = term;
    this.folder = folder;
    students =
        term.students().stream()
            .sorted(Comparator.comparing(TermGrades.Student::id, IdOrder.natural()))
            .toList();
  }

  public void write() throws IOException {
    String style =
        HtmlReport.asset("report/report.css")
            + HtmlReport.asset("report/print.css")
            + HtmlReport.asset("report/term.css");
    String policy =
        "default-src 'none'; base-uri 'none'; form-action 'none'; style-src "
            + HtmlPages.hash(style);
    AtomicFile.write(
        folder.resolve("term.html"),
        out ->
            HtmlPages.render(
                "term.jte", Map.of("report", this, "style", style, "policy", policy), out));
    AtomicFile.write(folder.resolve("term.csv"), csv());
  }

  public TermGrades term() {
    return term;
  }

  public List<TermGrades.Student> students() {
    return students;
  }

  /** The last few in the term's file. */
  public List<TermGrades.Assignment> recent() {
    return term.assignments()
        .subList(Math.max(0, term.assignments().size() - RECENT), term.assignments().size());
  }

  /**
   * Such as "HW3 missing" and "HW4 2 / 10", for recent work that is missing or has under half of
   * its points.
   */
  public List<String> recentTrouble(TermGrades.Student student) {
    return student
        .results()
        .subList(term.assignments().size() - recent().size(), term.assignments().size())
        .stream()
        .filter(
            result ->
                !result.scoreText().isEmpty()
                    && result.score().add(result.score()).compareTo(result.assignment().fullScore())
                        < 0)
        .map(
            result ->
                result.assignment().title()
                    + " "
                    + (result.isMissing()
                        ? "missing"
                        : outOf(result) + result.doubt().map(why -> " (" + why + ")").orElse("")))
        .toList();
  }

  public static String outOf(TermGrades.Result result) {
    return result.scoreText().isEmpty()
        ? ""
        : result.scoreText() + " / " + Amounts.points(result.assignment().fullScore());
  }

  /** The address of a student's view in the assignment's own report. */
  public String linkTo(TermGrades.Result result) {
    Path report = result.assignment().results().resolve("report.html").toAbsolutePath().normalize();
    return HtmlPages.address(folder.toAbsolutePath().normalize().relativize(report))
        + result
            .grade()
            .map(grade -> "#student=" + URLEncoder.encode(grade.id(), UTF_8))
            .orElse("");
  }

  private String csv() {
    List<String> header = new ArrayList<>(List.of("id", "name"));
    term.assignments().forEach(assignment -> header.add(assignment.title()));
    Collections.addAll(header, "late_days_used", "total", "provisional", "missing");
    List<List<String>> lines = new ArrayList<>(List.of(header));
    for (TermGrades.Student student : students) {
      List<String> line = new ArrayList<>(List.of(student.id(), student.name()));
      student.results().forEach(result -> line.add(result.scoreText()));
      Collections.addAll(
          line,
          Integer.toString(student.lateDaysUsed()),
          Amounts.points(student.total()),
          String.join(", ", student.doubts()),
          String.join(", ", student.missing()));
      lines.add(line);
    }
    return Csv.text(lines);
  }
}
