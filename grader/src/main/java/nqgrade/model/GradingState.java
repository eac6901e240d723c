package nqgrade.model;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import nqgrade.base.text.Warning;
import org.jspecify.annotations.Nullable;

/**
 * What a results folder remembers between gradings, besides the records.
 *
 * @param title the assignment's, or empty if that is not known
 * @param overrides a digest of overrides.yaml as the last grading read it
 * @param decided for each decision, mark and comment on a line, which submission it was about
 * @param settings a copy of settings.yaml, in case that file is lost; null in older folders
 * @param outcome null until a grading has finished, and in older folders
 */
public record GradingState(
    String title,
    Stage stage,
    String overrides,
    Map<String, Subject> decided,
    @Nullable Map<String, String> settings,
    @Nullable Outcome outcome) {

  /** Stands for the digest of overrides.yaml while the result files are being rewritten. */
  private static final String REWRITING = "rewriting";

  /**
   * What the last grading knew that its records do not tell. Earlier releases stored only the first
   * three.
   *
   * @param recorded the ids that have a record
   * @param leftOut the ids that were handed in and have no record, because of --only
   * @param warnings those that do not follow from the grades and the roster
   * @param rubric a digest of the rubric's tests
   * @param reference the record of the reference solution, if it was graded
   */
  public record Outcome(
      List<String> recorded,
      List<String> leftOut,
      List<Warning> warnings,
      @Nullable String rubric,
      @Nullable SubmissionRecord reference,
      @Nullable Written written) {
    static final Outcome NONE = new Outcome(List.of(), List.of(), List.of(), null, null, null);

    public Outcome withWarnings(List<Warning> more) {
      List<Warning> all = Stream.concat(warnings.stream(), more.stream()).distinct().toList();
      return new Outcome(recorded, leftOut, all, rubric, reference, written);
    }

    public Outcome with(@Nullable Written files) {
      return new Outcome(recorded, leftOut, warnings, rubric, reference, files);
    }
  }

  /**
   * What nqgrade wrote into grades.csv and the feedback, by which an edit by hand is noticed.
   *
   * @param digests by the name of each of those files
   */
  public record Written(List<GradeRow> grades, Map<String, String> digests) {
    public static final Written NOTHING = new Written(List.of(), Map.of());
  }

  /** How far the last grading came. */
  public enum Stage {
    /** A grading with --fresh, which has already deleted the old records. */
    STARTED_FRESH,
    STARTED,
    FINISHED,
    /** The folder holds no records and no state.json. Never stored. */
    NEVER_GRADED,
    /** The folder holds records, but state.json is missing or damaged. Never stored. */
    UNKNOWN
  }

  /**
   * A digest of an override, and of the submission that it was written for.
   *
   * @param reviews the kinds of review that stood then; null, in older folders, means none
   */
  public record Subject(String override, String content, @Nullable List<String> reviews) {}

  /** The outcome, or an empty one. */
  public Outcome lastOutcome() {
    return Objects.requireNonNullElse(outcome, Outcome.NONE);
  }

  /** Whether the result files may be a mix of old and new ones. */
  public boolean isRewriting() {
    return overrides.equals(REWRITING);
  }

  /** This state, for as long as the result files do not yet follow it. */
  public GradingState whileRewriting() {
    return new GradingState(title, stage, REWRITING, decided, settings, lastOutcome().with(null));
  }

  public GradingState with(Written written) {
    return new GradingState(
        title, stage, overrides, decided, settings, lastOutcome().with(written));
  }
}
