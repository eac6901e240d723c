package nqgrade.publish;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What Canvas holds for one student in the assignment, whether or not they handed in.
 *
 * @param otherIds the campus id, login and integration id; each is empty if Canvas withholds it
 * @param groupId empty if Canvas names no group
 * @param score as it was entered, before Canvas's own late policy
 * @param deducted whether that policy has taken points
 * @param staffComments the comments that no student wrote, oldest first
 */
record CanvasSubmission(
    String userId,
    String name,
    List<String> otherIds,
    String groupId,
    @Nullable BigDecimal score,
    boolean excused,
    boolean late,
    boolean deducted,
    List<String> staffComments) {

  /** Compares to two decimals, as Canvas may round to those. */
  boolean hasScore(@Nullable BigDecimal other) {
    if (score == null || other == null) {
      return score == null && other == null;
    }
    BigDecimal rounded = score.setScale(2, RoundingMode.HALF_UP);
    return rounded.compareTo(other.setScale(2, RoundingMode.HALF_UP)) == 0;
  }

  /** How messages name the student: by an id, and by the name that Canvas has. */
  String label(String id) {
    return name.isEmpty() ? id : id + " (" + name + ")";
  }
}
