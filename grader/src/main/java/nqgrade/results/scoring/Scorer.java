package nqgrade.results.scoring;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Words;
import nqgrade.grading.assessment.TierResult;
import nqgrade.grading.rubric.Rubric;
import nqgrade.grading.rubric.Rule;
import nqgrade.model.SubmissionRecord;
import nqgrade.model.SubmissionResult;
import org.jspecify.annotations.Nullable;

/**
 * Gives a record its grade. It runs nothing and reads no file, so a change of policy is instant.
 */
public final class Scorer {
  private final Rubric rubric;
  private final ReferenceDoubts referenceDoubts;

  public Scorer(Rubric rubric) {
    this(rubric, ReferenceDoubts.NONE);
  }

  /** A scorer that asks for review of points lost on a test that the reference fails too. */
  public Scorer(Rubric rubric, ReferenceDoubts referenceDoubts) {
    this.rubric = rubric;
    this.referenceDoubts = referenceDoubts;
  }

  /**
   * The grade of a student who has no submission.
   *
   * @param known what the platform says of them, where it may not be that they handed in nothing
   */
  public Grade missing(String id, String name, Optional<String> known, GradeOverride override) {
    return unmarked(
        id, name, GradeStatus.MISSING, known.orElse("nothing handed in"), override, null);
  }

  /** The grade with no override. */
  public Grade grade(SubmissionRecord record) {
    return grade(record, GradeOverride.NONE);
  }

  public Grade grade(SubmissionRecord record, GradeOverride override) {
    return grade(record, override, kind -> true);
  }

  /** The grade, where the override was written in view of only some kinds of review. */
  public Grade grade(SubmissionRecord record, GradeOverride override, Predicate<String> seen) {
    Rubric studentRubric = rubric.forgiving(override.decision().forgiven());
    String obstacle = obstacle(record, studentRubric);
    if (obstacle != null) {
      return unmarked(
          record.id(),
          record.name(),
          GradeStatus.ERROR,
          "not graded: " + obstacle.lines().findFirst().orElse(""),
          override,
          record);
    }
    return marked(record, ScoreBreakdown.of(record, studentRubric, override), override, seen);
  }

  /**
   * The grade of a submission whose runs may be unfinished; tiers count once their required runs
   * are in.
   */
  public Grade gradeSoFar(SubmissionRecord record) {
    return marked(record, breakdownSoFar(record), GradeOverride.NONE, kind -> true);
  }

  public ScoreBreakdown breakdownSoFar(SubmissionRecord record) {
    return ScoreBreakdown.of(record, rubric, GradeOverride.NONE);
  }

  private Grade marked(
      SubmissionRecord record,
      ScoreBreakdown breakdown,
      GradeOverride override,
      Predicate<String> seen) {
    BigDecimal unzeroed = breakdown.sum().total();
    BigDecimal score =
        override.decision().score() != null
            ? override.decision().score()
            : breakdown.passesScript() ? unzeroed : ScoreSum.zeroed(override).total();
    BigDecimal wouldScore =
        override.decision().score() == null && unzeroed.compareTo(score) > 0 ? unzeroed : null;
    Optional<Review> suspect = referenceDoubts.review(record, breakdown, rubric);
    List<Review> found =
        new ArrayList<>(
            ReviewFinder.of(record, breakdown, rubric, override.marks(), score, unzeroed));
    suspect.ifPresent(review -> found.add(0, review));
    List<Review> reviews = new ArrayList<>(override.leftOpen(found, seen));
    ManualMarks.unmarkedReview(breakdown.unmarked()).ifPresent(reviews::add);
    return new Grade(
        record.id(),
        record.name(),
        new Grade.Points(score, rubric.policy().fullScore(), wouldScore),
        new Grade.Standing(
            reviews.isEmpty() ? GradeStatus.GRADED : GradeStatus.NEEDS_REVIEW,
            summary(record, breakdown, override)
                + (suspect.isEmpty() ? "" : "; the reference fails too"),
            List.copyOf(reviews)),
        override,
        breakdown,
        record);
  }

  private static @Nullable String obstacle(SubmissionRecord record, Rubric rubric) {
    SubmissionResult result = record.result();
    return result == null || rubric.canScore(result)
        ? record.error()
        : "the rubric now needs runs that were not made";
  }

  private Grade unmarked(
      String id,
      String name,
      GradeStatus status,
      String summary,
      GradeOverride override,
      @Nullable SubmissionRecord record) {
    boolean scored = override.decision().score() != null;
    return new Grade(
        id,
        name,
        new Grade.Points(override.decision().score(), rubric.policy().fullScore(), null),
        new Grade.Standing(
            scored ? GradeStatus.GRADED : status,
            scored ? override.decision().words() : summary,
            List.of()),
        override,
        null,
        record);
  }

  private String summary(
      SubmissionRecord record, ScoreBreakdown breakdown, GradeOverride override) {
    List<String> parts = new ArrayList<>();
    ReviewFinder.doubts(record.receipt(), breakdown, rubric)
        .forEach(doubt -> parts.add(doubt.code().toString().replace('-', ' ')));
    if (!breakdown.buildFailure().isEmpty()) {
      parts.add(record.result() == null ? "nothing to grade" : breakdown.buildFault().summary());
    }
    for (RuleViolation violation : breakdown.violations()) {
      if (!violation.consequence().isNote()) {
        parts.add(
            inWords(violation.rule())
                + taken(breakdown.sum().applied(ScoreSum.Kind.RULE, violation.rule())));
      }
    }
    parts.addAll(breakdown.earned().summary());
    breakdown.undecided().stream()
        .filter(UndecidedRule::couldCost)
        .forEach(rule -> parts.add("could not check the rule " + rule.rule()));
    if (breakdown.earned().tierResults().stream().anyMatch(TierResult::dependsOnTime)) {
      rubric.shortenedLimit().ifPresent(words -> parts.add("under " + words));
    }
    if (breakdown.lateness().cost().signum() > 0) {
      parts.add("late" + taken(breakdown.sum().applied(ScoreSum.Kind.LATENESS, "")));
    }
    breakdown
        .lateness()
        .review()
        .ifPresent(
            review ->
                parts.add(
                    review.kind().equals(Lateness.DIFFERS) ? "lateness differs" : "may be late"));
    if (override.decision().decidesSomething()) {
      parts.add(
          Words.withoutCodeMarks(override.decision().words())
              + (override.stale() ? " (for an earlier submission)" : ""));
    }
    if (parts.isEmpty()) {
      parts.add(breakdown.earned().flawless());
    }
    if (override.decision().score() == null) {
      rubric
          .policy()
          .manual()
          .forEach(part -> parts.add(part.name() + " " + override.marks().words(part)));
    }
    return String.join("; ", parts);
  }

  /** Such as " (-2)"; empty if there was nothing left to take. */
  private static String taken(BigDecimal points) {
    return points.signum() == 0 ? "" : " (" + Amounts.points(points) + ")";
  }

  /** A broken rule as the summary names it. */
  private static String inWords(String rule) {
    return switch (rule) {
      case Rule.EXAMPLE -> "failed the example";
      case Rule.FORMAT -> "format slip in the example";
      case Rule.FILES -> "required file missing or misnamed";
      default -> "broke the rule " + rule;
    };
  }
}
