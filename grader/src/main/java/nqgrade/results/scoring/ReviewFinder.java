package nqgrade.results.scoring;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Words;
import nqgrade.grading.assessment.TierResult;
import nqgrade.grading.diagnosis.ExitFindings;
import nqgrade.grading.rubric.Rubric;
import nqgrade.grading.rubric.Rule;
import nqgrade.model.Receipt;
import nqgrade.model.SubmissionRecord;
import nqgrade.model.SubmissionResult;

/** Finds the reasons why a person should look at a grade before it counts. */
final class ReviewFinder {
  private ReviewFinder() {}

  static List<Review> of(
      SubmissionRecord record,
      ScoreBreakdown breakdown,
      Rubric rubric,
      GradeOverride override,
      BigDecimal score,
      BigDecimal unzeroed) {
    ManualMarks marks = override.marks();
    List<Review> reviews = new ArrayList<>();
    doubts(record.receipt(), breakdown, rubric)
        .forEach(doubt -> reviews.add(Review.of(doubt.code().toString(), doubt.message())));
    SubmissionResult result = record.result();
    if (result != null) {
      boolean answered =
          result.testResults().solvedAny() || breakdown.earned().points().signum() > 0;
      if (score.signum() == 0 && (answered || unzeroed.min(marks.total()).signum() > 0)) {
        reviews.add(
            zero(record, breakdown, rubric.forgiving(override.decision().forgiven()), unzeroed));
      }
      if (result.complaint() != null
          && score.subtract(marks.total()).compareTo(rubric.assessment().maxScore()) < 0) {
        reviews.add(
            Review.of(
                "blames-machine",
                "It printed \""
                    + result.complaint()
                    + "\", but nqgrade tested the machine and found no fault, so the failure was"
                    + " counted against the submission."));
      }
      List<String> faults = ExitFindings.faultsAmong(result.testResults().explanation().notes());
      if (!faults.isEmpty()) {
        reviews.add(
            Review.of(
                "fault-after-output",
                "A run kept its points because its output was right, but "
                    + Words.and(faults)
                    + ". To decide this for the class, set the rubric's `run.exit-status`: `zero`"
                    + " fails such a run, and `any` accepts it."));
      }
      if (result.build().timedOut()) {
        reviews.add(
            Review.of(
                "build-time",
                "The build ran out of time; the rubric's build-time is "
                    + Amounts.duration(rubric.work().build().limit())
                    + "."));
      }
      List<String> late =
          breakdown.earned().shortfalls().stream()
              .filter(tier -> tier.state() == TierResult.State.OUT_OF_TIME)
              .map(tier -> "\"" + tier.name() + "\"")
              .toList();
      if (!late.isEmpty()) {
        reviews.add(
            Review.of(
                    Review.TIME,
                    "Lost " + Words.and(late) + " only because the program ran out of time.")
                .orForClass(new ClassRemedy.DoubleTheTimeLimit()));
      }
    }
    breakdown.undecided().stream()
        .filter(UndecidedRule::couldCost)
        .forEach(rule -> reviews.add(rule.review()));
    breakdown.lateness().review().ifPresent(reviews::add);
    onTimeAttempt(record.receipt(), breakdown, rubric, override).ifPresent(reviews::add);
    marks.staleReview().ifPresent(reviews::add);
    return reviews;
  }

  /** A late fix may have left the student worse off than the attempt that it replaced. */
  private static Optional<Review> onTimeAttempt(
      Receipt receipt, ScoreBreakdown breakdown, Rubric rubric, GradeOverride override) {
    Receipt.Stamp first = receipt.resubmission() == null ? null : receipt.resubmission().first();
    Lateness latest = breakdown.lateness();
    boolean costs = latest.cost().signum() > 0;
    if (first == null
        || rubric.policy().attempts().gradesEach()
        || latest.finding().isEmpty()
        || !(costs || losesPoints(breakdown, rubric))) {
      return Optional.empty();
    }
    Lateness earlier = Lateness.of(receipt.with(first, List.of()), rubric.late(), override);
    return earlier.finding().isEmpty() || (costs && earlier.cost().signum() == 0)
        ? Optional.of(
            Review.of(
                "late-attempt",
                "This attempt is late and loses points, while an earlier one was on time and was"
                    + " not graded. `attempts: best` in the rubric grades each."))
        : Optional.empty();
  }

  /** The receipt's doubts, and those of its notes that put points in question. */
  static List<Finding> doubts(Receipt receipt, ScoreBreakdown breakdown, Rubric rubric) {
    List<Finding> doubts = new ArrayList<>(receipt.doubts());
    if (losesPoints(breakdown, rubric)) {
      receipt.note(FindingCode.OTHER_WORK).ifPresent(doubts::add);
    }
    // The commit's date would have been the only sign of lateness.
    if (receipt.submitted() == null
        && rubric.late().deadline() != null
        && rubric.late().penalty().signum() > 0) {
      receipt.note(FindingCode.COMMIT_UNREADABLE).ifPresent(doubts::add);
    }
    return doubts;
  }

  /** Whether the work itself loses points; another version of it would be just as late. */
  private static boolean losesPoints(ScoreBreakdown breakdown, Rubric rubric) {
    return !breakdown.buildFailure().isEmpty()
        || breakdown.violations().stream().anyMatch(violation -> !violation.consequence().isNote())
        || breakdown.earned().points().compareTo(rubric.assessment().maxScore()) < 0;
  }

  private static Review zero(
      SubmissionRecord record, ScoreBreakdown breakdown, Rubric rubric, BigDecimal unzeroed) {
    if (unzeroed.signum() == 0) {
      return Review.of(
          "zero",
          "Scored 0"
              + (breakdown.sum().applied(ScoreSum.Kind.LATENESS, "").signum() < 0
                  ? " after its late penalty"
                  : "")
              + ", though some of its answers are right.");
    }
    boolean marked = breakdown.unmarked().isEmpty();
    boolean ran = !breakdown.earned().noneTried();
    String would =
        ", but would score " + (marked && ran ? "" : "at least ") + Amounts.points(unzeroed) + ".";
    if (breakdown.buildFailsOnlyForCapitals()) {
      List<String> rules = new ArrayList<>(List.of(Rule.LETTER_CASE));
      rules.addAll(
          ScoreBreakdown.of(record, rubric.forgiving(rules), GradeOverride.NONE).zeroingRules());
      return new Review(
              "zero", breakdown.buildFault().forStaff() + would, new Remedy.Forgive(rules))
          .orForClass(new ClassRemedy.Forgive(rules));
    }
    if (!breakdown.buildFailure().isEmpty()) {
      String cause = breakdown.buildFault().forStaff();

      return new Review(
          "zero", cause + would, marked ? new Remedy.SetScore(unzeroed) : Remedy.GIVE_MARKS);
    }
    List<String> rules = breakdown.zeroingRules();
    return new Review(
            "zero",
            "Zeroed by " + (rules.size() == 1 ? "rule " : "rules ") + Words.and(rules) + would,
            new Remedy.Forgive(rules))
        .orForClass(new ClassRemedy.Forgive(rules));
  }
}
