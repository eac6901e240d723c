package nqgrade.results.scoring;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.Timestamps;
import nqgrade.base.text.Words;
import nqgrade.grading.rubric.LatePolicy;
import nqgrade.model.Receipt;
import org.jspecify.annotations.Nullable;

/**
 * What the time of a hand-in means for its grade. Points are taken only on a time that the platform
 * or the hand-in form gave; weaker evidence asks for a review.
 *
 * @param finding says how late it was, and by whose clock
 * @param deadline the student's own, before any late days; null if there is none
 * @param daysLate the days that had begun after that; null unless both times are known
 */
public record Lateness(
    BigDecimal cost,
    Optional<Finding> finding,
    Optional<Review> review,
    @Nullable ZonedDateTime deadline,
    @Nullable Long daysLate) {
  /** The kind of review for a platform that counts another lateness than we do. */
  static final String DIFFERS = "lateness-differs";

  /**
   * An extension never costs. It could otherwise, as a later deadline may have its days counted in
   * another time zone, or end in the middle of a minute.
   */
  static Lateness of(Receipt receipt, LatePolicy policy, GradeOverride override) {
    Lateness extended = under(receipt, policy, override);
    Lateness plain =
        override.decision().extendsDeadline()
            ? under(receipt, policy, override.with(Decision.NONE))
            : extended;
    return extended.cost().compareTo(plain.cost()) <= 0 ? extended : plain;
  }

  private static Lateness under(Receipt receipt, LatePolicy policy, GradeOverride override) {
    Receipt.Stamp stamp = receipt.submitted();
    ZonedDateTime deadline = deadline(policy, override, stamp);
    if (deadline != null && stamp != null) {
      Lateness lateness = stamped(receipt, stamp, deadline, override.lateDays().used(), policy);
      return new Lateness(
          lateness.cost(),
          lateness.finding(),
          disagreement(stamp, deadline, policy).or(lateness::review),
          deadline,
          lateness.daysLate());
    }
    Optional<Review> review =
        deadline == null ? Optional.empty() : byCommit(receipt, deadline, policy, BigDecimal.ZERO);
    if (!receipt.markedLate() || override.decision().extendsDeadline()) {
      return new Lateness(BigDecimal.ZERO, Optional.empty(), review, deadline, null);
    }
    String flagged = "The platform marked this hand-in as late, but gave no time.";
    return new Lateness(
        BigDecimal.ZERO,
        Optional.of(Finding.of(FindingCode.LATE, flagged)),
        review.or(() -> doubt(flagged, policy.penalty())),
        deadline,
        null);
  }

  /**
   * The lateness of a hand-in with a time. A date without a time counts as the start of that day.
   */
  private static Lateness stamped(
      Receipt receipt,
      Receipt.Stamp stamp,
      ZonedDateTime deadline,
      int lateDays,
      LatePolicy policy) {
    ZonedDateTime covered = deadline.plusDays(lateDays);
    ZonedDateTime latest = counted(Timestamps.zoned(stamp.time(), policy.zone()), deadline);
    ZonedDateTime proved = stamp.dayOnly() ? latest.truncatedTo(ChronoUnit.DAYS) : latest;
    BigDecimal cost = policy.cost(covered, proved);
    String when =
        stamp.dayOnly() ? stamp.time().toLocalDate().toString() : Timestamps.format(stamp.time());
    Optional<Review> review =
        doubt(
            "Only the date of the hand-in is known, " + when + ", and its time matters.",
            policy.cost(covered, latest).subtract(cost));
    if (!receipt.doubts().isEmpty() || receipt.note(FindingCode.NO_COMMIT_GIVEN).isPresent()) {
      // The time may then belong to other work than was graded.
      review = review.or(() -> byCommit(receipt, covered, policy, cost));
    }
    if (!proved.isAfter(deadline)) {
      return new Lateness(cost, Optional.empty(), review, deadline, 0L);
    }
    Finding finding =
        Finding.of(
                FindingCode.LATE,
                "Handed in "
                    + (stamp.dayOnly() ? "at least " : "")
                    + span(deadline, proved)
                    + " late.")
            .withEvidence(
                List.of(
                    "handed in: " + when + ", according to " + stamp.source(),
                    "deadline:  " + Timestamps.format(deadline.toOffsetDateTime())));
    return new Lateness(
        cost,
        Optional.of(finding),
        review,
        deadline,
        ChronoUnit.DAYS.between(deadline, proved.minusNanos(1)) + 1);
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
                new Remedy.Adjust(points.negate())));
  }

  /**
   * A review if the source of the time counts another lateness than we do. Its times may be in
   * another zone than the course's, or its due date may not be the rubric's deadline.
   */
  private static Optional<Review> disagreement(
      Receipt.Stamp stamp, ZonedDateTime deadline, LatePolicy policy) {
    Duration theirs = stamp.reportedLateness();
    // The platform knows nothing of overrides.
    ZonedDateTime due = deadline(policy, GradeOverride.NONE, stamp);
    if (theirs == null || due == null) {
      return Optional.empty();
    }
    // Their lateness is cut down to hours once it is a day, and their times have no seconds.
    Duration atMost = theirs.isZero() ? theirs : theirs.plusMinutes(theirs.toDays() > 0 ? 60 : 1);
    ZonedDateTime handedIn = stamp.time().atZoneSameInstant(due.getZone());
    Duration ours = Duration.between(due.truncatedTo(ChronoUnit.MINUTES), handedIn);
    boolean agree =
        ours.compareTo(atMost) <= 0
            && (theirs.isZero() || ours.compareTo(theirs.minusMinutes(1)) >= 0);
    ZonedDateTime free = deadline.plus(policy.grace());
    if (agree || (!handedIn.isAfter(free) && !due.plus(atMost).isAfter(free))) {
      return Optional.empty();
    }
    ZonedDateTime start = due.withZoneSameInstant(ZoneOffset.UTC);
    return Optional.of(
        Review.of(
            DIFFERS,
            "By %s this was %s, but by the deadline of %s it was %s, and it was scored so. Check the deadline, and that `time-zone` in settings.yaml (%s) is the worksheet's."
                .formatted(
                    stamp.source(),
                    howLate(start, start.plus(theirs)),
                    Timestamps.format(due.toOffsetDateTime()),
                    howLate(due, handedIn),
                    policy.zone())));
  }

  private static String howLate(ZonedDateTime deadline, ZonedDateTime handedIn) {
    return handedIn.isAfter(deadline) ? span(deadline, handedIn) + " late" : "on time";
  }

  /**
   * A student's own deadline: the latest of the class's deadline, an extension and the platform's
   * due date for that student. Null when the class has no deadline, which no extension can create,
   * or the platform has turned this student's off.
   */
  private static @Nullable ZonedDateTime deadline(
      LatePolicy policy, GradeOverride override, Receipt.@Nullable Stamp stamp) {
    ZonedDateTime ofClass = policy.deadline();
    if (ofClass == null || (stamp != null && stamp.dueDateOff())) {
      return null;
    }
    ZonedDateTime extended =
        override.decision().extension() == null
            ? ofClass
            : ofClass.plus(override.decision().extension());
    return Stream.of(override.decision().newDeadline(), stamp == null ? null : stamp.due())
        .filter(Objects::nonNull)
        .map(policy::zoned)
        .reduce(extended, (latest, other) -> other.isAfter(latest) ? other : latest);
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
