package nqgrade.results.scoring;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Words;

/**
 * What each of a student's hand-ins scores alone, under a rubric that grades them all.
 *
 * @param grades from the first to the latest, without a set score or an adjustment; none if there
 *     is only one
 */
public record Attempts(List<Grade> grades, boolean averaged) {
  public static final Attempts NONE = new Attempts(List.of(), false);

  /**
   * The one that the feedback explains: the best, and the latest among equals or under an average.
   */
  public Grade leading() {
    return grades.stream()
        .reduce(
            (earlier, later) ->
                !averaged && scoreOf(earlier).compareTo(scoreOf(later)) > 0 ? earlier : later)
        .orElseThrow();
  }

  public BigDecimal average() {
    return mean(Attempts::scoreOf);
  }

  /** The average if the builds had worked and no rule had set a score to 0. */
  BigDecimal wouldAverage() {
    return mean(grade -> Objects.requireNonNullElse(grade.points().wouldScore(), scoreOf(grade)));
  }

  /** The doubts about the other attempts, unless those could not raise the score. */
  List<Review> otherReviews(BigDecimal mostFromTests) {
    if (grades.isEmpty()
        || (!averaged
            && scoreOf(leading())
                    .subtract(leading().override().marks().total())
                    .compareTo(mostFromTests)
                >= 0)) {
      return List.of();
    }
    List<Review> reviews = new ArrayList<>();
    for (Grade other :
        grades.stream().filter(grade -> numberOf(grade) != numberOf(leading())).toList()) {
      other.reviews().stream()
          .filter(review -> !ManualMarks.REVIEWS.contains(review.kind()))
          .forEach(
              review ->
                  reviews.add(
                      new Review(
                          review.kind() + " in attempt " + numberOf(other),
                          "Attempt " + numberOf(other) + ": " + review.reason(),
                          review.remedy() instanceof Remedy.Forgive
                              ? review.remedy()
                              : Remedy.ACCEPT,
                          review.forClass())));
    }
    return reviews;
  }

  /** Such as "best of 2 attempts". */
  String words() {
    return (averaged ? "average of " : "best of ") + Words.count(grades.size(), "attempt");
  }

  public static int numberOf(Grade attempt) {
    return Objects.requireNonNull(attempt.record()).receipt().attempt();
  }

  private static BigDecimal scoreOf(Grade grade) {
    return Objects.requireNonNull(grade.score());
  }

  private BigDecimal mean(Function<Grade, BigDecimal> points) {
    List<BigDecimal> all = grades.stream().map(points).toList();
    return Amounts.roundedPoints(
        all.stream()
            .reduce(BigDecimal.ZERO, BigDecimal::add)
            .divide(BigDecimal.valueOf(all.size()), Amounts.EXACT_DECIMALS, RoundingMode.HALF_UP),
        all);
  }
}
