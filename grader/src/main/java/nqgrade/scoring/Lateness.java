package nqgrade.scoring;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.ZonedDateTime;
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

  static Lateness of(Receipt receipt, LatePolicy policy, GradeOverride override) {
    ZonedDateTime deadline = deadline(policy, override);
    Receipt.Stamp stamp = receipt.submitted();
    if (deadline != null && stamp != null) {
      return stamped(receipt, stamp, deadline, policy);
    }
    Optional<Review> review =
        deadline == null ? Optional.empty() : byCommit(receipt, deadline, policy, BigDecimal.ZERO);
    if (!receipt.markedLate() || override.extendsDeadline()) {
      return new Lateness(BigDecimal.ZERO, Optional.empty(), review);
    }
    String flagged = "The platform marked this hand-in as late, but gave no time.";
    return new Lateness(
        BigDecimal.ZERO,
        Optional.of(Finding.of("late", flagged)),
        review.or(() -> doubt(flagged, policy.penalty())));
  }

  /**
   * The lateness of a hand-in with a time. A date without a time counts as the start of that day.
   */
  private static Lateness stamped(
      Receipt receipt, Receipt.Stamp stamp, ZonedDateTime deadline, LatePolicy policy) {
    ZonedDateTime latest = counted(Timestamps.zoned(stamp.time(), policy.zone()), deadline);
    ZonedDateTime proved = stamp.dayOnly() ? latest.truncatedTo(ChronoUnit.DAYS) : latest;
    BigDecimal cost = policy.cost(deadline, proved);
    String when =
        stamp.dayOnly() ? stamp.time().toLocalDate().toString() : Timestamps.format(stamp.time());
    Optional<Review> review =
        doubt(
            "Only the date of the hand-in is known, " + when + ", and its time matters.",
            policy.cost(deadline, latest).subtract(cost));
    if (!receipt.doubts().isEmpty()) {
      // The time may then belong to other work than was graded.
      review = review.or(() -> byCommit(receipt, deadline, policy, cost));
    }
    if (!proved.isAfter(deadline)) {
      return new Lateness(cost, Optional.empty(), review);
    }
    Finding finding =
        Finding.of(
                "late",
                "Handed in "
                    + (stamp.dayOnly() ? "at least " : "")
                    + span(deadline, proved)
                    + " late.")
            .withEvidence(
                List.of(
                    "handed in: " + when + ", according to " + stamp.source(),
                    "deadline:  " + Timestamps.format(deadline.toOffsetDateTime())));
    return new Lateness(cost, Optional.of(finding), review);
  }

  private static Optional<Review> byCommit(
      Receipt receipt, ZonedDateTime deadline, LatePolicy policy, BigDecimal taken) {
    return Optional.ofNullable(receipt.committedAt())
        .flatMap(
            committed ->
                doubt(
                    "The commit is dated "
                        + Timestamps.format(committed)
                        + ", after the deadline of "
                        + Timestamps.format(deadline.toOffsetDateTime())
                        + ", but a commit date is no proof.",
                    policy
                        .cost(deadline, counted(committed.toZonedDateTime(), deadline))
                        .subtract(taken)));
  }

  /** A review, if there are points at stake. */
  private static Optional<Review> doubt(String reason, BigDecimal points) {
    return points.signum() <= 0
        ? Optional.empty()
        : Optional.of(
            new Review(
                "late",
                reason + " Nothing was deducted for that.",
                "",
                "adjust: -" + Amounts.points(points)));
  }

  private static @Nullable ZonedDateTime deadline(LatePolicy policy, GradeOverride override) {
    ZonedDateTime deadline =
        override.newDeadline() != null ? policy.zoned(override.newDeadline()) : policy.deadline();
    return deadline == null || override.extension() == null
        ? deadline
        : deadline.plus(override.extension());
  }

  /** The time as it is held against a deadline: one of 23:59 takes in the whole of that minute. */
  private static ZonedDateTime counted(ZonedDateTime time, ZonedDateTime deadline) {
    return time.truncatedTo(deadline.getSecond() == 0 ? ChronoUnit.MINUTES : ChronoUnit.SECONDS);
  }

  private static String span(ZonedDateTime deadline, ZonedDateTime handedIn) {
    long days = ChronoUnit.DAYS.between(deadline, handedIn);
    Duration late = Duration.between(deadline.plusDays(days), handedIn);
    List<String> parts = new ArrayList<>();
    if (days > 0) {
      parts.add(Words.count(days, "day"));
    }
    if (late.toHours() > 0) {
      parts.add(Words.count(late.toHours(), "hour"));
    }
    if (late.toMinutesPart() > 0) {
      parts.add(Words.count(late.toMinutesPart(), "minute"));
    }
    return parts.isEmpty() ? Words.count(late.toSeconds(), "second") : Words.and(parts);
  }
}
