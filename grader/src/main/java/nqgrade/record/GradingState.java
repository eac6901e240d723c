package nqgrade.record;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a results folder remembers between gradings, besides the records.
 *
 * @param title the assignment's, or empty if that is not known
 * @param overrides a digest of overrides.yaml as the last grading read it
 * @param decided for each override, which submission it was about
 * @param settings a copy of settings.yaml, in case that file is lost; null in older folders
 */
public record GradingState(
    String title,
    Stage stage,
    String overrides,
    Map<String, Subject> decided,
    @Nullable Map<String, String> settings) {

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
