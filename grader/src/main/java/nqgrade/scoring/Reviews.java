package nqgrade.scoring;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import nqgrade.finding.Finding;
import nqgrade.intake.Receipt;
import nqgrade.record.SubmissionRecord;
import nqgrade.record.Trial;
import nqgrade.rubric.Rubric;
import nqgrade.text.Amounts;
import nqgrade.text.Words;

/** Finds the reasons why a person should look at a grade before it counts. */
final class Reviews {
  private Reviews() {}

  static List<Review> of(
      SubmissionRecord record,
      Marking marking,
      Rubric rubric,
      BigDecimal score,
      BigDecimal unzeroed) {
    List<Review> reviews = new ArrayList<>();
    doubts(record.receipt(), marking, rubric)
        .forEach(doubt -> reviews.add(Review.of(doubt.code(), doubt.message())));
    Trial trial = record.trial();
    if (trial != null) {
      if (score.signum() == 0
          && (trial.performance().gaveRightBoard() || marking.attainment().points().signum() > 0)) {
        reviews.add(zero(marking, rubric, unzeroed));
      }
      if (trial.complaint() != null && score.compareTo(rubric.assessment().maxScore()) < 0) {
        reviews.add(
            Review.of(
                "blames-machine",
                "It printed \""
                    + trial.complaint()
                    + "\", but a probe found the machine well, so the failure was counted as its"
                    + " own."));
      }
      if (trial.build().timedOut()) {
        reviews.add(
            Review.of(
                "build-time",
                "The build ran out of time; the rubric's build-time is "
                    + Amounts.duration(rubric.build().limit())
                    + "."));
      }
      List<String> late =
          marking.attainment().shortfalls().stream()
              .filter(tier -> tier.state() == Standing.State.OUT_OF_TIME)
              .map(tier -> "\"" + tier.name() + "\"")
              .toList();
      if (!late.isEmpty()) {
        Duration longer = rubric.assessment().timeLimit().multipliedBy(2);
        reviews.add(
            new Review(
                Review.TIME,
                "Lost " + Words.and(late) + " to time alone.",
                "--time-limit " + Amounts.asFlag(longer),
                Review.ACCEPT));
      }
    }
    marking.lateness().review().ifPresent(reviews::add);
    return reviews;
  }

  /** The receipt's doubts, and those of its notes that put points in question. */
  static List<Finding> doubts(Receipt receipt, Marking marking, Rubric rubric) {
    List<Finding> doubts = new ArrayList<>(receipt.doubts());
    if (losesPoints(marking, rubric)) {
      receipt.note(Receipt.OTHER_WORK).ifPresent(doubts::add);
    }
    // The commit's date would have been the only sign of lateness.
    if (receipt.submitted() == null
        && rubric.late().deadline() != null
        && rubric.late().penalty().signum() > 0) {
      receipt.note(Receipt.COMMIT_UNREADABLE).ifPresent(doubts::add);
    }
    return doubts;
  }

  /** Whether the work itself loses points; another version of it would be just as late. */
  private static boolean losesPoints(Marking marking, Rubric rubric) {
    return !marking.buildFailure().isEmpty()
        || marking.breaches().stream().anyMatch(breach -> !breach.consequence().isNote())
        || marking.attainment().points().compareTo(rubric.assessment().maxScore()) < 0;
  }

  private static Review zero(Marking marking, Rubric rubric, BigDecimal unzeroed) {
    if (unzeroed.signum() == 0) {
      return Review.of("zero", "Scored 0, though some of its answers are right.");
    }
    String would = ", but would score " + Amounts.points(unzeroed) + ".";
    if (!marking.buildFailure().isEmpty()) {
      return new Review(
          "zero", "Its own build failed" + would, "", "score: " + Amounts.points(unzeroed));
    }
    List<String> rules = marking.zeroingRules();
    return new Review(
        "zero",
        "Zeroed by " + (rules.size() == 1 ? "rule " : "rules ") + Words.and(rules) + would,
        rubric.forgivingFlag(rules),
        "forgive: [" + String.join(", ", rules) + "]");
  }
}
