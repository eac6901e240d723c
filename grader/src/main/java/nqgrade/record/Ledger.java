package nqgrade.record;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a results folder remembers between gradings, besides the records.
 *
 * @param title the assignment's
 * @param overrides a digest of overrides.yaml as the last grading read it
 * @param decided for each override, which submission it was about
 */
public record Ledger(String title, Stage stage, String overrides, Map<String, Subject> decided) {
  public static final Ledger EMPTY = new Ledger("", Stage.FINISHED, "", Map.of());

  /** How far the last grading came. */
  public enum Stage {
    /** A grading with --fresh, which has already deleted the old records. */
    STARTED_FRESH,
    STARTED,
    FINISHED
  }

  /**
   * A digest of an override, and of the submission that it was first seen with.
   *
   * @param reviews the kinds of review that stood then, or null until that is known
   */
  public record Subject(String override, String content, @Nullable List<String> reviews) {}
}
