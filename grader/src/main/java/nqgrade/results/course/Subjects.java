package nqgrade.results.course;

import java.util.Map;
import java.util.TreeMap;
import nqgrade.base.files.Digest;
import nqgrade.model.GradingState;
import nqgrade.results.scoring.StaffComment;

/**
 * Which submission each decision, mark and comment was made for, as state.json keeps it. A decision
 * that is not listed is new, and is taken to be for the submission that was last graded.
 *
 * <p>An entry is named by the id as overrides.yaml spells it.
 */
public final class Subjects {
  private final Map<String, GradingState.Subject> byKey;

  public Subjects(Subjects other) {
    this(other.byKey);
  }

  Subjects(Map<String, GradingState.Subject> byKey) {
    this.byKey = new TreeMap<>(byKey);
  }

  static String markKey(String entry, String part) {
    return entry + "\n" + part;
  }

  /** The start of the keys of all the comments on one line. */
  static String lineKey(String entry, StaffComment.Spot spot) {
    return markKey(entry, "\n" + spot.file() + "\n" + spot.line() + "\n");
  }

  static String commentKey(String entry, StaffComment comment) {
    return lineKey(entry, comment.written()) + new Digest().add(comment.text()).hex();
  }

  public void renewComment(String entry, StaffComment comment) {
    byKey.remove(commentKey(entry, comment));
  }

  /** Makes a decision count as new, though its words may be the same as before. */
  public void renewDecision(String entry) {
    byKey.remove(entry);
  }

  public void renewMark(String entry, String part) {
    byKey.remove(markKey(entry, part));
  }

  /** Ties an entry's decision, marks and comments to what they were about at an earlier time. */
  public void restore(String entry, Subjects earlier) {
    earlier.byKey.forEach(
        (key, subject) -> {
          if (key.equals(entry) || key.startsWith(markKey(entry, ""))) {
            byKey.put(key, subject);
          }
        });
  }

  Map<String, GradingState.Subject> stored() {
    return new TreeMap<>(byKey);
  }
}
