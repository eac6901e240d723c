package nqgrade.record;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a results folder remembers between gradings, besides the records.
 *
 * @param title the assignment's, or empty if that is not known
 * @param overrides a digest of overrides.yaml as the last grading read it
 * @param decided for each override and each mark, which submission it was about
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

  /**
   * What the last grading knew that its records do not tell.
   *
   * @param recorded the ids that have a record
   * @param leftOut the ids that were handed in and have no record, because of --only
   * @param warnings those that do not follow from the grades and the roster
   */
  public record Outcome(List<String> recorded, List<String> leftOut, List<String> warnings) {}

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
}
