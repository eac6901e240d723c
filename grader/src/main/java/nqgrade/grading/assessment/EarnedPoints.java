package nqgrade.grading.assessment;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Words;
import nqgrade.model.Explanation;

/**
 * What a program's answers earn, before any rule or lateness.
 *
 * @param points the sum of what the tiers or parts show, or the best of them
 * @param unrounded the same before shares such as a third were rounded
 * @param label the best tier passed, or the parts passed
 * @param shortfalls the tiers or parts that would have raised the points
 * @param summary a few words on those, and on inputs that were left unverified
 * @param flawless the summary of a grade about which nothing else is to be said
 * @param explanation why the shortfalls were not passed, and what else was found
 */
public record EarnedPoints(
    BigDecimal points,
    BigDecimal unrounded,
    String label,
    List<TierResult> tierResults,
    List<TierResult> shortfalls,
    List<String> summary,
    String flawless,
    Explanation explanation) {
  static final String ALL_PASSED = "all passed";
  private static final int MOST_PARTS_NAMED = 3;

  /** The tiers or parts that a student's check could not decide, and that could add points. */
  public List<TierResult> unpredicted() {
    return shortfalls.stream().filter(tier -> tier.state() == TierResult.State.WITHHELD).toList();
  }

  /** Whether no tier or part was tried, as when there was no program to run. */
  public boolean noneTried() {
    return tierResults.stream().allMatch(tier -> tier.state() == TierResult.State.UNTRIED);
  }

  /** The sum of what the parts earned. */
  static EarnedPoints sumOf(List<TierResult> results, String flawless, Explanation explanation) {
    List<TierResult> parts = roundedTogether(results);
    List<TierResult> earning = parts.stream().filter(part -> part.points().signum() > 0).toList();
    List<TierResult> passed =
        earning.stream().filter(part -> part.unrounded().signum() > 0).toList();
    List<TierResult> lost = earning.stream().filter(part -> !part.passed()).toList();
    List<String> reasons =
        lost.stream()
            .filter(part -> part.state() != TierResult.State.UNTRIED)
            .sorted(Comparator.comparing(TierResult::points).reversed())
            .map(TierResult::reason)
            .distinct()
            .toList();
    List<String> summary = new ArrayList<>(reasons.stream().limit(MOST_PARTS_NAMED).toList());
    if (reasons.size() > MOST_PARTS_NAMED) {
      summary.add(lost.size() + " parts lost in all");
    }
    return new EarnedPoints(
        passed.stream().map(TierResult::earned).reduce(BigDecimal.ZERO, BigDecimal::add),
        passed.stream().map(TierResult::unrounded).reduce(BigDecimal.ZERO, BigDecimal::add),
        Words.and(passed.stream().map(TierResult::label).toList()),
        parts,
        lost,
        summary,
        flawless,
        explanation);
  }

  /**
   * Rounds the running total, and gives each part the difference. So the parts add up to the
   * rounded sum: three thirds show as 0.33, 0.34 and 0.33.
   */
  private static List<TierResult> roundedTogether(List<TierResult> parts) {
    List<BigDecimal> written = parts.stream().map(TierResult::points).toList();
    List<TierResult> rounded = new ArrayList<>();
    BigDecimal total = BigDecimal.ZERO;
    for (TierResult part : parts) {
      BigDecimal before = Amounts.roundedPoints(total, written);
      total = total.add(part.unrounded());
      rounded.add(part.earning(Amounts.roundedPoints(total, written).subtract(before)));
    }
    return rounded;
  }
}
