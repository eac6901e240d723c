package nqgrade.scoring;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import nqgrade.record.Build;
import nqgrade.record.SubmissionRecord;
import nqgrade.record.Trial;
import nqgrade.rubric.Consequence;
import nqgrade.rubric.Rubric;
import nqgrade.rubric.RunPlan;
import nqgrade.text.Amounts;
import org.jspecify.annotations.Nullable;

/**
 * Gives a record its grade. It runs nothing and reads no file, so a change of policy is instant.
 */
public final class Scorer {
  private final Rubric rubric;

  public Scorer(Rubric rubric) {
    this.rubric = rubric;
  }

  /** The grade of a student who handed in nothing. */
  public Grade missing(String id, String name, Decision decision) {
    return unmarked(id, name, Status.MISSING, "nothing handed in", decision, null);
  }

  public Grade grade(SubmissionRecord record, Decision decision) {
    return grade(record, decision, kind -> true);
  }

  /** The grade, where the override was written in view of only some kinds of review. */
  public Grade grade(SubmissionRecord record, Decision decision, Predicate<String> seen) {
    Rubric own = rubric.forgiving(decision.forgiven());
    String obstacle = obstacle(record, own);
    if (obstacle != null) {
      return unmarked(
          record.id(), record.name(), Status.ERROR, "not graded: " + obstacle, decision, record);
    }
    return marked(record, Marking.of(record, own, decision), decision, seen);
  }

  /** The grade of a trial that may be unfinished; tiers count once their required runs are in. */
  public Grade gradeSoFar(SubmissionRecord record) {
    return marked(record, markSoFar(record), Decision.NONE, kind -> true);
  }

  public Marking markSoFar(SubmissionRecord record) {
    return Marking.of(record, rubric, Decision.NONE);
  }

  private Grade marked(
      SubmissionRecord record, Marking marking, Decision decision, Predicate<String> seen) {
    BigDecimal unzeroed = marking.from(marking.attainment().points(), decision);
    BigDecimal score =
        decision.score() != null
            ? decision.score()
            : marking.passesScript() ? unzeroed : marking.from(BigDecimal.ZERO, decision);
    BigDecimal wouldScore =
        decision.score() == null && unzeroed.compareTo(score) > 0 ? unzeroed : null;
    List<Review> reviews =
        decision.leftOpen(Reviews.of(record, marking, rubric, score, unzeroed), seen);
    return new Grade(
        record.id(),
        record.name(),
        reviews.isEmpty() ? Status.GRADED : Status.NEEDS_REVIEW,
        score,
        rubric.assessment().maxScore(),
        wouldScore,
        summary(record, marking, decision),
        reviews,
        decision,
        marking,
        record);
  }

  /** Whether a trial has every result that this rubric needs. */
  public static boolean canScore(Trial trial, Rubric rubric) {
    return trial.conditions().shape().equals(rubric.assessment().shape())
        && !(trial.build().result() != Build.Result.FAILED
            && rubric.assessment() instanceof RunPlan plan
            && new TierLadder(plan, trial.performance().runs()).isOpen(rubric));
  }

  private static @Nullable String obstacle(SubmissionRecord record, Rubric rubric) {
    Trial trial = record.trial();
    return trial == null || canScore(trial, rubric)
        ? record.error()
        : "the rubric now needs runs that were not made";
  }

  private Grade unmarked(
      String id,
      String name,
      Status status,
      String summary,
      Decision decision,
      @Nullable SubmissionRecord record) {
    boolean scored = decision.score() != null;
    return new Grade(
        id,
        name,
        scored ? Status.GRADED : status,
        decision.score(),
        rubric.assessment().maxScore(),
        null,
        scored ? decision.words() : summary,
        List.of(),
        decision,
        null,
        record);
  }

  private String summary(SubmissionRecord record, Marking marking, Decision decision) {
    List<String> parts = new ArrayList<>();
    Reviews.doubts(record.receipt(), marking, rubric)
        .forEach(doubt -> parts.add(doubt.code().replace('-', ' ')));
    if (!marking.buildFailure().isEmpty()) {
      parts.add(record.trial() == null ? "nothing to grade" : "did not build");
    }
    for (Breach breach : marking.breaches()) {
      Consequence cost = breach.consequence();
      if (!cost.isNote()) {
        parts.add(
            "broke rule "
                + breach.rule()
                + (cost.zero() ? "" : " (-" + Amounts.points(cost.deduction()) + ")"));
      }
    }
    parts.addAll(marking.attainment().summary());
    if (marking.attainment().standings().stream().anyMatch(Standing::dependsOnTime)) {
      rubric.shortenedLimit().ifPresent(words -> parts.add("under " + words));
    }
    if (marking.lateness().cost().signum() > 0) {
      parts.add("late (-" + Amounts.points(marking.lateness().cost()) + ")");
    }
    marking.lateness().review().ifPresent(review -> parts.add("may be late"));
    if (!decision.words().isEmpty()) {
      parts.add(
          decision.words().replace("`", "")
              + (decision.stale() ? " (for an earlier submission)" : ""));
    }
    return parts.isEmpty() ? marking.attainment().flawless() : String.join("; ", parts);
  }
}
