package nqgrade.grading.engine;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.model.Explanation;
import nqgrade.model.SubmissionResult;
import nqgrade.model.TestResults;

/** When {@code --explain} has something to look for, and how what it found joins the results. */
public final class LineSearch {
  private static final Set<FindingCode> ITS_FINDINGS =
      Set.of(
          FindingCode.FAULTY_LINE,
          FindingCode.SEARCH_DOES_NEEDLESS_WORK,
          FindingCode.NO_LINE_FOUND);

  private LineSearch() {}

  /** Whether this is a Java program with an open failure, whose line has not been looked for. */
  public static boolean isWorthMaking(SubmissionResult result) {
    Explanation explanation = result.testResults().explanation();
    return result.compiled() != null
        && result.testResults().checks().isEmpty()
        && explanation.findings().stream().map(Finding::code).anyMatch(FindingCode::isSymptom)
        && Stream.concat(explanation.findings().stream(), explanation.notes().stream())
            .noneMatch(finding -> ITS_FINDINGS.contains(finding.code()));
  }

  /**
   * The results with what was found. A note that nothing was found keeps it from being sought
   * again.
   */
  static TestResults addedTo(TestResults results, List<Finding> found) {
    return found.isEmpty()
        ? results.withNote(
            Finding.of(
                FindingCode.NO_LINE_FOUND,
                "We looked for one condition or number whose change would mend your program, and"
                    + " found none. The fault may be code that is missing, or lie in several"
                    + " places."))
        : results.withFindings(found);
  }
}
