package nqgrade.cli;

import java.math.BigDecimal;
import java.util.Objects;
import nqgrade.base.text.Amounts;
import nqgrade.cli.Terminal.Style;
import nqgrade.grading.rubric.Rubric;
import nqgrade.output.report.Feedback;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.ScoreBreakdown;

/** The last lines of {@code check}: where the student stands, and what to do next. */
record CheckConclusion(Style style, String standing, String next) {
  private static final String MEND = "mend the first fault above, and check again.";

  /** {@code unsaved} is whether git lacks some of the work. */
  static CheckConclusion of(CheckOutcome outcome, Grade grade, Rubric rubric, boolean unsaved) {
    String title = outcome.title();
    if (!outcome.passed()) {
      return new CheckConclusion(
          Style.BAD, "As it is, this work earns nothing for " + title + ".", MEND);
    }
    BigDecimal score = outcome.score();
    if (score == null) {
      return new CheckConclusion(
          Style.BOLD,
          "This work can be graded for " + title + ", but PASS alone earns no points.",
          "check again without --quick, to see its score.");
    }
    String points = Amounts.points(score) + " / " + Amounts.points(outcome.maxScore());
    String standing =
        "As it is, this work would score %s%s for %s"
                .formatted(outcome.atLeast() ? "at least " : "", points, title)
            + rubric.shortenedLimit().map(words -> " under " + words).orElse("");
    if (losesPoints(grade)) {
      return new CheckConclusion(
          score.signum() == 0 ? Style.BAD : Style.CAUTION,
          standing + (score.signum() == 0 ? ": PASS alone earns no points." : "."),
          MEND);
    }
    return new CheckConclusion(
        Style.GOOD,
        standing + (outcome.atLeast() ? ". It passes all that can be checked here." : "."),
        unsaved
            ? "see to the warnings about git above, and check again."
            : Feedback.unpredicted(grade).isEmpty()
                ? "hand it in."
                : "try cases of your own, as grading also runs hidden tests. Then hand it in.");
  }

  private static boolean losesPoints(Grade grade) {
    ScoreBreakdown breakdown = Objects.requireNonNull(grade.breakdown());
    return !breakdown.costlyFindings().isEmpty();
  }
}
