package nqgrade.scoring;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nqgrade.finding.Finding;
import nqgrade.intake.Receipt;
import nqgrade.rubric.LatePolicy;
import nqgrade.text.Amounts;
import nqgrade.text.Timestamps;
import nqgrade.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * What the time of a hand-in means for its grade. Points are taken only on a time that the platform
 * or the hand-in form gave; weaker evidence asks for a review.
 *
 * @param finding says how late it was, and by whose clock
 */
public record Lateness(BigDecimal cost, Optional<Finding> finding, Optional<Review> review) {
  static final Lateness NONE = new Lateness(BigDecimal.ZERO, Optional.empty(), Optional.empty());

  static Lateness of(Receipt receipt, LatePolicy policy, Decision decision) {
    OffsetDateTime deadline = deadline(policy, decision);
    Receipt.Stamp stamp = receipt.submitted();
    if (stamp != null && deadline != null) {
      return stamped(stamp, deadline, policy);
    }
    if (policy.penalty().signum() == 0) {
      return NONE;
    }
    OffsetDateTime committed = receipt.committedAt();
    if (committed != null
        && deadline != null
        && policy.cost(after(deadline, committed)).signum() > 0) {
      return doubtful(
          "The commit is dated "
              + Timestamps.format(committed)
              + ", after the deadline of "
              + Timestamps.format(deadline)
              + ". A commit date is no proof, so nothing was deducted.",
          policy);
    }
    return receipt.markedLate() && !decision.extendsDeadline()
        ? doubtful("The platform marked it late but gave no time, so nothing was deducted.", policy)
        : NONE;
  }

  private static Lateness stamped(Receipt.Stamp stamp, OffsetDateTime deadline, LatePolicy policy) {
    Duration late = after(deadline, stamp.time());
    if (late.isNegative() || late.isZero()) {
      return NONE;
    }
    Finding finding =
        Finding.of("late", "Handed in " + span(late) + " late.")
            .withEvidence(
                List.of(
                    "handed in: "
                        + Timestamps.format(stamp.time())
                        + ", according to "
                        + stamp.source(),
                    "deadline:  " + Timestamps.format(deadline)));
    return new Lateness(policy.cost(late), Optional.of(finding), Optional.empty());
  }

  private static Lateness doubtful(String reason, LatePolicy policy) {
    return new Lateness(
        BigDecimal.ZERO,
        Optional.empty(),
        Optional.of(new Review(reason, "", "adjust: -" + Amounts.points(policy.penalty()))));
  }

  private static @Nullable OffsetDateTime deadline(LatePolicy policy, Decision decision) {
    OffsetDateTime deadline =
        decision.newDeadline() != null ? decision.newDeadline() : policy.deadline();
    return deadline == null || decision.extension() == null
        ? deadline
        : deadline.plus(decision.extension());
  }

  /** A deadline of 23:59 takes in the whole of that minute. */
  private static Duration after(OffsetDateTime deadline, OffsetDateTime time) {
    return Duration.between(
        deadline,
        time.truncatedTo(deadline.getSecond() == 0 ? ChronoUnit.MINUTES : ChronoUnit.SECONDS));
  }

  private static String span(Duration late) {
    List<String> parts = new ArrayList<>();
    if (late.toDays() > 0) {
      parts.add(Words.count(late.toDays(), "day"));
    }
    if (late.toHoursPart() > 0) {
      parts.add(Words.count(late.toHoursPart(), "hour"));
    }
    if (late.toMinutesPart() > 0) {
      parts.add(Words.count(late.toMinutesPart(), "minute"));
    }
    return parts.isEmpty() ? Words.count(late.toSeconds(), "second") : Words.and(parts);
  }
}
