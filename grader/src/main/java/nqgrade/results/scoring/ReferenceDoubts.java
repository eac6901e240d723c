package nqgrade.results.scoring;

import java.util.Optional;
import java.util.Set;
import nqgrade.base.files.Digest;
import nqgrade.grading.assessment.GradedTest;
import nqgrade.grading.rubric.Rubric;
import nqgrade.model.SubmissionRecord;

/**
 * The tests on which a lost point needs review, because the reference solution fails them too. One
 * that fails a run is often not given the later ones, so those are in doubt as well.
 */
public final class ReferenceDoubts {
  public static final ReferenceDoubts NONE = new ReferenceDoubts(FailedTests.NONE, Set.of());

  private static final String KIND = "reference-fails";

  private final FailedTests failed;
  private final Set<GradedTest> passed;

  private ReferenceDoubts(FailedTests failed, Set<GradedTest> passed) {
    this.failed = failed;
    this.passed = passed;
  }

  public static ReferenceDoubts of(SubmissionRecord reference, Rubric rubric) {
    return new ReferenceDoubts(
        FailedTests.of(reference, rubric), FailedTests.passedBy(reference, rubric));
  }

  /** Whether a grade has a review of this kind that is not settled. */
  public static boolean areOpenFor(Grade grade) {
    return grade.reviews().stream().anyMatch(review -> review.kind().startsWith(KIND));
  }

  /**
   * A review if points were lost on tests that the reference fails too. Its kind names those tests,
   * so that accepting one loss settles no later one.
   */
  Optional<Review> review(SubmissionRecord record, ScoreBreakdown breakdown, Rubric rubric) {
    FailedTests suspect =
        failed.isEmpty()
            ? FailedTests.NONE
            : FailedTests.of(record, rubric).costing(breakdown).only(this::isInDoubt);
    if (suspect.isEmpty()) {
      return Optional.empty();
    }
    Digest which = new Digest();
    suspect.tests().forEach(test -> which.add(test.name()));
    return Optional.of(
        Review.of(
            KIND + " " + which.hex(),
            "Lost points on %s, which the reference solution does not pass either. Mend the test or the reference, and grade again."
                .formatted(suspect.words())));
  }

  /** A reference that does not build says nothing of any one test. */
  private boolean isInDoubt(GradedTest test) {
    return failed.tests().contains(test)
        || (passed.contains(FailedTests.BUILD) && !passed.contains(test));
  }
}
