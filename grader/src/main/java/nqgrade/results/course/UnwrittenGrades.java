package nqgrade.results.course;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import nqgrade.base.ParallelJobs;
import nqgrade.grading.rubric.Rubric;
import nqgrade.model.GradeRow;
import nqgrade.model.GradingState;
import nqgrade.model.SubmissionRecord;
import nqgrade.results.folder.ResultsFolder;
import nqgrade.results.scoring.Grade;

/** A class that has been scored, and whose result files do not yet follow its grades. */
public final class UnwrittenGrades {
  /** Writes the files that derive from the grades. */
  public interface ReportWriter {
    void write(ClassGrades graded, ResultsFolder results) throws IOException;
  }

  private final ResultsFolder results;
  private final ClassGrades graded;
  private final Collection<SubmissionRecord> unstored;
  private final HandEdits edits;
  private final GradingState finished;

  /**
   * The caller has claimed the results folder.
   *
   * @param unstored the records that are not yet stored under their present grades
   * @param finished the state to end with
   */
  UnwrittenGrades(
      ResultsFolder results,
      ClassGrades graded,
      Collection<SubmissionRecord> unstored,
      HandEdits edits,
      GradingState finished) {
    this.results = results;
    this.graded = graded;
    this.unstored = unstored;
    this.edits = edits;
    this.finished = finished;
  }

  public ClassGrades graded() {
    return graded;
  }

  /**
   * Makes every file follow the grades. Until it has, the state says that files are being
   * rewritten, so that nothing is exported after a crash.
   */
  public void write(ReportWriter reports) throws IOException {
    edits.keepCopies();
    results.write(finished.whileRewriting());
    Map<String, Grade> grades =
        graded.grades().stream().collect(Collectors.toMap(Grade::id, grade -> grade));
    ParallelJobs.map(
        List.copyOf(unstored),
        Runtime.getRuntime().availableProcessors(),
        record -> {
          store(record, Objects.requireNonNull(grades.get(record.id())), graded.rubric(), results);
          return record;
        });
    reports.write(graded, results);
    results.write(finished.with(written()));
  }

  /** Writes a record, headed by its grade and by the time of hand-in that the grade went by. */
  static void store(SubmissionRecord record, Grade grade, Rubric rubric, ResultsFolder results)
      throws IOException {
    Map<String, Object> summary = new LinkedHashMap<>(Map.of("id", record.id()));
    summary.put("score", grade.score() == null ? null : new BigDecimal(grade.scoreText()));
    summary.put(
        "would_score",
        grade.points().wouldScore() == null ? null : new BigDecimal(grade.wouldScoreText()));
    summary.put("tier", grade.tier());
    summary.put("status", grade.status().toString());
    summary.put(
        "submitted", Objects.requireNonNullElse(grade.record(), record).receipt().submitted());
    results.write(record, rubric.title(), summary);
  }

  static GradeRow listed(Grade grade) {
    return new GradeRow(
        grade.id(),
        grade.name(),
        grade.score() == null ? null : new BigDecimal(grade.scoreText()),
        grade.points().maxScore(),
        grade.isOutOfDate() ? GradeRow.OUT_OF_DATE : grade.status().toString());
  }

  private GradingState.Written written() throws IOException {
    List<Path> files = new ArrayList<>(List.of(results.grades()));
    graded.grades().forEach(grade -> files.add(results.feedback(grade.id())));
    Map<String, String> digests = new TreeMap<>();
    for (Path file : files) {
      if (Files.exists(file)) {
        digests.put(String.valueOf(file.getFileName()), HandEdits.digest(file));
      }
    }
    return new GradingState.Written(
        graded.grades().stream().map(UnwrittenGrades::listed).toList(), digests);
  }
}
