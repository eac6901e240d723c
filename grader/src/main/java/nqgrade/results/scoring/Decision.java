package nqgrade.results.scoring;

import java.math.BigDecimal;
import java.time.OffsetDateTime;
import java.time.temporal.TemporalAmount;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Timestamps;
import nqgrade.base.text.Words;
import nqgrade.grading.rubric.LatePolicy;
import org.jspecify.annotations.Nullable;

/**
 * What an instructor decided about one student's score.
 *
 * @param score replaces everything else
 * @param adjustment added after rules and lateness
 * @param extension calendar days or a duration, added to the deadline
 * @param newDeadline replaces the deadline
 * @param forgiven the rules that cost this student nothing
 * @param accepted whether the instructor looked, and let the score stand
 */
public record Decision(
    @Nullable BigDecimal score,
    @Nullable BigDecimal adjustment,
    @Nullable TemporalAmount extension,
    @Nullable OffsetDateTime newDeadline,
    List<String> forgiven,
    boolean accepted,
    String reason) {
  public static final Decision NONE = new Decision(null, null, null, null, List.of(), false, "");

  /**
   * This decision with the remedies of some reviews added. An override cannot hold both a score and
   * an adjustment, so a score takes the adjustments in.
   */
  public Decision settling(List<Review> reviews) {
    List<Remedy> remedies = reviews.stream().map(Review::remedy).toList();
    BigDecimal newScore = score;
    // The score that a review suggests includes the earlier adjustment already.
    BigDecimal adjusted =
        remedies.stream().anyMatch(Remedy.SetScore.class::isInstance) ? null : adjustment;
    List<String> rules = new ArrayList<>(forgiven);
    for (Remedy remedy : remedies) {
      if (remedy instanceof Remedy.SetScore set) {
        newScore = set.score();
      } else if (remedy instanceof Remedy.Adjust adjust) {
        adjusted = adjusted == null ? adjust.points() : adjusted.add(adjust.points());
      } else if (remedy instanceof Remedy.Forgive forgive) {
        rules.addAll(forgive.rules());
      }
    }
    if (newScore != null && adjusted != null) {
      newScore = newScore.add(adjusted).max(BigDecimal.ZERO);
      adjusted = null;
    }
    return new Decision(
        newScore,
        adjusted,
        extension,
        newDeadline,
        rules,
        accepted || remedies.contains(Remedy.ACCEPT),
        reason);
  }

  /** What is left of it for one attempt among several: extensions and forgiven rules. */
  Decision withoutPoints() {
    return new Decision(null, null, extension, newDeadline, forgiven, accepted, reason);
  }

  /** False for no decision, or for a reason alone. */
  public boolean decidesSomething() {
    return !actions().isEmpty();
  }

  /** The keys and values that say this in overrides.yaml, apart from the reason. */
  public Map<String, String> actions() {
    Map<String, String> actions = new LinkedHashMap<>();
    Optional.ofNullable(score).ifPresent(points -> actions.put("score", Amounts.points(points)));
    Optional.ofNullable(adjustment)
        .ifPresent(points -> actions.put("adjust", Amounts.points(points)));
    Optional.ofNullable(extension)
        .ifPresent(time -> actions.put("extension", Amounts.daysOrDuration(time)));
    Optional.ofNullable(newDeadline)
        .ifPresent(time -> actions.put("extension", Timestamps.format(time)));
    if (!forgiven.isEmpty()) {
      actions.put("forgive", forgiven.toString());
    }
    if (accepted) {
      actions.put("accept", "true");
    }
    return actions;
  }

  /**
   * Whether this gives or takes points, which is right only for the work that it was written for.
   */
  public boolean changesPoints() {
    return score != null || adjustment != null;
  }

  /** Whether its new deadline is before the class's, which therefore stands. */
  public boolean endsBefore(LatePolicy late) {
    return newDeadline != null
        && late.deadline() != null
        && newDeadline.isBefore(late.deadline().toOffsetDateTime());
  }

  /**
   * Whether it extends or forgives beside a set score, which replaces all that those could change.
   */
  public boolean hasIdleFavour() {
    return score != null && (extendsDeadline() || !forgiven.isEmpty());
  }

  boolean extendsDeadline() {
    return extension != null || newDeadline != null;
  }

  /** What was decided, such as "score set to 9"; empty for no decision. */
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
      parts.add("deadline extended by " + Amounts.duration(Amounts.usualLength(extension)));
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
