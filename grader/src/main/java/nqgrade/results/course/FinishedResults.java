package nqgrade.results.course;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Printable;
import nqgrade.base.text.Warning;
import nqgrade.base.text.Words;
import nqgrade.grading.rubric.Rubric;
import nqgrade.grading.rubric.RubricReader;
import nqgrade.model.GradeRow;
import nqgrade.model.GradingState;
import nqgrade.results.folder.ResultsFolder;
import nqgrade.results.scoring.Grade;

/**
 * The one way to open the results of a finished grading, for {@code review}, {@code export}, {@code
 * publish} and {@code term}. It holds the folder's lock until it is closed, and refuses results
 * that are unfinished, edited by hand, or older than the rubric.
 */
public final class FinishedResults implements Closeable {
  private static final int MOST_NAMED = 3;

  /**
   * The grades that may leave the folder.
   *
   * @param rubric empty if it cannot be read, as when the results come from another machine
   */
  public record Outgoing(
      String title, List<GradeRow> grades, Optional<Rubric> rubric, List<Warning> warnings) {}

  private final ResultsFolder results;
  private final RubricReader reader;
  private final Closeable lock;
  private final GradingState state;
  private final GradingState.Written written;
  private final HandEdits edits;

  private FinishedResults(ResultsFolder results, RubricReader reader, Closeable lock)
      throws IOException {
    this.results = results;
    this.reader = reader;
    this.lock = lock;
    try {
      state = results.state();
      if (state.stage() != GradingState.Stage.FINISHED) {
        throw gradeAgain(
            state.stage() == GradingState.Stage.UNKNOWN
                ? results.stateFile() + " is missing or damaged"
                : "the last grading into " + results.root() + " did not finish");
      }
      written = results.written(state);
      edits = new HandEdits(results, written);
      edits.requireSameGrades();
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  /** Opens results beside other readers. The folder need not be writable. */
  public static FinishedResults shared(ResultsFolder results, RubricReader reader)
      throws IOException {
    return new FinishedResults(results, reader, results.claimToRead());
  }

  /** Opens results that no other process may use meanwhile. */
  public static FinishedResults exclusive(ResultsFolder results, RubricReader reader)
      throws IOException {
    return new FinishedResults(results, reader, results.claim());
  }

  /** The class, to be scored again. This needs the rubric, with its tests as they were. */
  public StoredClass storedClass() throws IOException {
    StoredClass stored = new StoredClass(results, state, settings(), written, edits);
    stored.requireSameTests();
    return stored;
  }

  /**
   * The grades as they were written, once they have been shown to be what the rubric, the roster,
   * the times and the overrides give now. Where one of those is gone, a warning says so. One that
   * is there but has a mistake has changed.
   */
  public Outgoing outgoing() throws IOException {
    requireWritten();
    StoredClass stored;
    try {
      stored = new StoredClass(results, state, settings(), written, edits);
    } catch (InputException unreadable) {
      if (hasRubric()) {
        throw unreadable;
      }
      return untested(Optional.empty(), unreadable);
    }
    stored.requireSameTests();
    List<Grade> now;
    try {
      now = stored.score(results.readOverrides(), stored.subjects()).graded().grades();
    } catch (InputException unreadable) {
      if (!isGone(GradingSettings.ROSTER) && !isGone(GradingSettings.TIMES)) {
        throw unreadable;
      }
      return untested(Optional.of(stored.rubric()), unreadable);
    }
    requireSameGrades(stored, now);
    return new Outgoing(
        state.title(),
        written.grades(),
        Optional.of(stored.rubric()),
        stored.untestedWarning().stream().toList());
  }

  /**
   * The grades of {@link #storedClass}, once they have been shown to be those that were written.
   */
  public ClassGrades currentGrades(StoredClass stored) throws IOException {
    requireWritten();
    ClassGrades now = stored.score(results.readOverrides(), stored.subjects()).graded();
    requireSameGrades(stored, now.grades());
    return now;
  }

  private void requireWritten() throws IOException {
    if (state.isRewriting()) {
      throw gradeAgain("writing the files of " + results.root() + " did not finish");
    }
    if (!Files.exists(results.grades())) {
      throw gradeAgain(results.grades() + " is missing");
    }
    if (!state.overrides().equals(results.overridesDigest())) {
      throw gradeAgain(results.overrides() + " has changed since the last grading");
    }
  }

  private static void requireSameGrades(StoredClass stored, List<Grade> now) {
    List<String> changes = stored.changesTo(now);
    if (!changes.isEmpty()) {
      throw gradeAgain(
          ("the rubric, the roster, the times or nqgrade itself has changed since the last"
                  + " grading, and the grades would change too (%s)")
              .formatted(Printable.text(Words.andAtMost(MOST_NAMED, changes))));
    }
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }

  static InputException gradeAgain(String cause) {
    return new InputException(cause + "; run `nqgrade grade` again first");
  }

  private GradingSettings settings() throws IOException {
    try {
      return new GradingSettings(results, Map.of(), reader);
    } catch (InputException e) {
      throw hasRubric() ? e : StoredClass.lacksFile(results, e);
    }
  }

  private Outgoing untested(Optional<Rubric> rubric, InputException cause) {
    Throwable first = cause;
    while (first.getCause() instanceof InputException earlier) {
      first = earlier;
    }
    return new Outgoing(
        state.title(),
        written.grades(),
        rubric,
        List.of(
            new Warning(
                "these are the grades of the last grading; nqgrade could not test whether they are"
                    + " still current: "
                    + first.getMessage())));
  }

  private boolean hasRubric() throws IOException {
    return GradingSettings.savedPath(results, GradingSettings.RUBRIC)
        .filter(path -> Files.exists(reader.fileOf(path.toString())))
        .isPresent();
  }

  private boolean isGone(String setting) throws IOException {
    return GradingSettings.savedPath(results, setting).filter(Files::notExists).isPresent();
  }
}
