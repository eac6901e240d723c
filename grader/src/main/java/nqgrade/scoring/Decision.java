package nqgrade.scoring;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import nqgrade.text.Amounts;
import nqgrade.text.Timestamps;
import nqgrade.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * An instructor's override for one student.
 *
 * @param score replaces everything else
 * @param adjustment added after rules and lateness
 * @param extension added to the deadline
 * @param newDeadline replaces the deadline
 * @param stale whether the submission has changed since this was decided
 */
public record Decision(
    @Nullable BigDecimal score,
    @Nullable BigDecimal adjustment,
    @Nullable Duration extension,
    @Nullable OffsetDateTime newDeadline,
    List<String> forgiven,
    boolean accepted,
    String reason,
    boolean stale) {

  /** No override. */
  public static final Decision NONE =
      new Decision(null, null, null, null, List.of(), false, "", false);

  public Decision asStale() {
    return new Decision(
        score, adjustment, extension, newDeadline, forgiven, accepted, reason, true);
  }

  /**
   * Whether it shows that the instructor has looked at this result. An extension or a forgiven rule
   * may be granted unseen, so each settles only the doubt that it removes.
   */
  boolean settlesReview() {
    return !stale && (accepted || score != null || adjustment != null);
  }

  boolean extendsDeadline() {
    return extension != null || newDeadline != null;
  }

  /** What was decided, such as "score set to 9"; empty for no override. */
  public String words() {
    List<String> parts = new ArrayList<>();
    if (score != null) {
      parts.add("score set to " + Amounts.points(score));
    }
    if (adjustment != null) {
      parts.add(
          "score adjusted by " + (adjustment.signum() > 0 ? "+" : "") + Amounts.points(adjustment));
    }
    if (extension != null) {
      parts.add("deadline extended by " + Amounts.duration(extension));
    }
    if (newDeadline != null) {
      parts.add("deadline extended to " + Timestamps.format(newDeadline));
    }
    forgiven.forEach(rule -> parts.add("rule `" + rule + "` forgiven"));
    if (accepted) {
      parts.add("result reviewed and accepted");
    }
    return Words.and(parts);
  }
}
