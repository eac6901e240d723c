package nqgrade.output.report;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import nqgrade.results.course.ClassGrading;
import nqgrade.results.folder.ResultsFolder;
import org.apache.commons.lang3.ObjectUtils;

/** Keeps report.html current while a class is being graded, marked as unfinished. */
public final class InterimReport {
  private static final Duration SHORTEST_INTERVAL = Duration.ofSeconds(5);

  /** The time between two writes is at least this many times that of the last one. */
  private static final int INTERVAL_PER_WRITE = 20;

  private final ClassGrading grading;
  private final ResultsFolder results;
  private final InstantSource clock;
  private List<String> shownUnfinished = List.of();
  private Instant due;

  public InterimReport(ClassGrading grading, ResultsFolder results, InstantSource clock) {
    this.grading = grading;
    this.results = results;
    this.clock = clock;
    due = clock.instant().plus(SHORTEST_INTERVAL);
  }

  /** Rewrites the report if it is due and a submission has finished since the last time. */
  public void refresh() {
    Instant start = clock.instant();
    if (start.isBefore(due)) {
      return;
    }
    List<String> unfinished = grading.unfinished();
    if (unfinished.isEmpty() || unfinished.equals(shownUnfinished)) {
      return;
    }
    try {
      new HtmlReport(grading.soFar(), unfinished, results).write();
      shownUnfinished = unfinished;
    } catch (IOException | UncheckedIOException ignored) {
      // No grade depends on this copy. If the fault lasts, writing the final one reports it.
    }
    Duration rest = Duration.between(start, clock.instant()).multipliedBy(INTERVAL_PER_WRITE);
    due = clock.instant().plus(ObjectUtils.max(SHORTEST_INTERVAL, rest));
  }
}
