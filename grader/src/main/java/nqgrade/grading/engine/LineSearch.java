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
            .map(Finding::code)
            // State that carries over is a known cause, and takes more than a changed number.
            .noneMatch(
                code ->
                    ITS_FINDINGS.contains(code) || code == FindingCode.DEPENDS_ON_EARLIER_LINES);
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
                "--explain has no line to name: no single change to a condition or a number mended"
                    + " your program."))
        : results.withFindings(found);
  }
}
