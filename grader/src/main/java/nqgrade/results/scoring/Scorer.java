package nqgrade.results.scoring;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Words;
import nqgrade.grading.assessment.TierResult;
import nqgrade.grading.rubric.AttemptPolicy;
import nqgrade.grading.rubric.Rubric;
import nqgrade.grading.rubric.Rule;
import nqgrade.model.SubmissionRecord;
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
    Attempts attempts = attemptsOf(record, override);
    SubmissionRecord leading = leading(record, attempts);
    // An adjustment is made to the average, and not to each score in it.
    GradeOverride own =
        attempts.averaged() && override.decision().score() == null
            ? override.with(override.decision().withoutPoints())
            : override;
    return marked(
        leading, ScoreBreakdown.of(leading, studentRubric, own), override, seen, attempts);
  }

  /** The hand-in that a grade is shown with, and that marks and comments are about. */
  public SubmissionRecord leading(SubmissionRecord record, GradeOverride override) {
    return obstacle(record, rubric.forgiving(override.decision().forgiven())) == null
        ? leading(record, attemptsOf(record, override))
        : record;
  }

  private static SubmissionRecord leading(SubmissionRecord record, Attempts attempts) {
    return attempts.grades().isEmpty()
        ? record
        : Objects.requireNonNull(attempts.leading().record()).among(record.attempts());
  }

  private Attempts attemptsOf(SubmissionRecord record, GradeOverride override) {
    if (!rubric.policy().attempts().gradesEach() || record.otherAttempts().isEmpty()) {
      return Attempts.NONE;
    }
    Rubric studentRubric = rubric.forgiving(override.decision().forgiven());
    GradeOverride own = override.with(override.decision().withoutPoints());
    return new Attempts(
        record.attempts().stream()
            .map(
                attempt ->
                    marked(
                        attempt,
                        ScoreBreakdown.of(attempt, studentRubric, own),
                        own,
                        kind -> false,
                        Attempts.NONE))
            .toList(),
        rubric.policy().attempts() == AttemptPolicy.AVERAGE);
  }

  /**
   * The grade of a submission whose runs may be unfinished; tiers count once their required runs
   * are in.
   */
  public Grade gradeSoFar(SubmissionRecord record) {
    return marked(record, breakdownSoFar(record), GradeOverride.NONE, kind -> true, Attempts.NONE);
  }

  public ScoreBreakdown breakdownSoFar(SubmissionRecord record) {
    return ScoreBreakdown.of(record, rubric, GradeOverride.NONE);
  }

  private Grade marked(
      SubmissionRecord record,
      ScoreBreakdown breakdown,
      GradeOverride override,
      Predicate<String> seen,
      Attempts attempts) {
    BigDecimal unzeroed =
        attempts.averaged()
            ? ScoreSum.of(attempts.wouldAverage(), override).total()
            : breakdown.sum().total();
    BigDecimal earned =
        attempts.averaged()
            ? ScoreSum.of(attempts.average(), override).total()
            : breakdown.passesScript() ? unzeroed : ScoreSum.of(BigDecimal.ZERO, override).total();
    BigDecimal score = Objects.requireNonNullElse(override.decision().score(), earned);
    BigDecimal wouldScore =
        override.decision().score() == null && unzeroed.compareTo(score) > 0 ? unzeroed : null;
    // Under an average, a zero for the attempt itself does not show in the score.
    BigDecimal own = attempts.averaged() && !breakdown.passesScript() ? BigDecimal.ZERO : score;
    Optional<Review> suspect = referenceDoubts.review(record, breakdown, rubric);
    List<Review> found =
        new ArrayList<>(ReviewFinder.of(record, breakdown, rubric, override, own, unzeroed));
    found.addAll(attempts.otherReviews(rubric.assessment().maxScore()));
    suspect.ifPresent(review -> found.add(0, review));
    List<Review> reviews = new ArrayList<>(override.leftOpen(found, seen));
    ManualMarks.unmarkedReview(breakdown.unmarked()).ifPresent(reviews::add);
    return new Grade(
        record.id(),
        record.name(),
        new Grade.Points(score, rubric.policy().fullScore(), wouldScore),
        new Grade.Standing(
            reviews.isEmpty() ? GradeStatus.GRADED : GradeStatus.NEEDS_REVIEW,
            (attempts.grades().isEmpty()
                    ? ""
                    : attempts.words() + "; attempt " + record.receipt().attempt() + ": ")
                + summary(record, breakdown, override)
                + (suspect.isEmpty() ? "" : "; the reference fails too"),
            List.copyOf(reviews)),
        override,
        breakdown,
        record,
        attempts);
  }

  private static @Nullable String obstacle(SubmissionRecord record, Rubric rubric) {
    boolean each = rubric.policy().attempts().gradesEach();
    List<SubmissionRecord> graded = each ? record.attempts() : List.of(record);
    boolean whole =
        (!each || graded.size() >= record.receipt().attempt())
            && graded.stream()
                .flatMap(attempt -> Stream.ofNullable(attempt.result()))
                .allMatch(rubric::canScore);
    return record.error() != null || whole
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
        record,
        Attempts.NONE);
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
