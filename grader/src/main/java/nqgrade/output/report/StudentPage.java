package nqgrade.output.report;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import nqgrade.base.finding.Finding;
import nqgrade.base.sheet.Roster;
import nqgrade.base.text.Printable;
import nqgrade.base.text.Timestamps;
import nqgrade.grading.assessment.TierResult;
import nqgrade.grading.rubric.Rubric;
import nqgrade.model.CheckResult;
import nqgrade.model.Receipt;
import nqgrade.model.SubmissionResult;
import nqgrade.model.TestResults;
import nqgrade.results.scoring.Decision;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.Scorer;
import org.jspecify.annotations.Nullable;

/**
 * What report.html says of one student.
 *
 * @param number the student's place in the class, by which the page refers to them
 * @param work null if their files were not kept
 */
public record StudentPage(
    int number, Grade grade, Roster.Listing listing, @Nullable WorkView work, Rubric rubric) {
  private static final int LONGEST_NAME = 300;

  public String id() {
    return Printable.line(grade.id(), LONGEST_NAME);
  }

  public String name() {
    return Printable.line(grade.name(), LONGEST_NAME);
  }

  public String section() {
    return Printable.line(listing.section(), LONGEST_NAME);
  }

  /** The roster's ids, logins and email addresses, but for the id that they are graded by. */
  public String otherIds() {
    return listing.ids().stream()
        .filter(other -> !other.equals(grade.id()))
        .map(other -> Printable.line(other, LONGEST_NAME))
        .collect(Collectors.joining(", "));
  }

  /** The score that an override of points for an earlier submission hides, or empty. */
  public String scoreWithoutStaleOverride() {
    return grade.record() != null
            && grade.override().stale()
            && grade.override().decision().changesPoints()
        ? new Scorer(rubric).grade(grade.record(), grade.override().with(Decision.NONE)).scoreText()
        : "";
  }

  public List<TemplateDiff> diffsOf(Finding finding) {
    return work == null ? List.of() : work.diffsOf(finding);
  }

  public @Nullable SubmissionResult result() {
    return grade.record() == null ? null : grade.record().result();
  }

  public TestResults testResults() {
    return grade.testResults();
  }

  public List<TierResult> tierResults() {
    return grade.breakdown() == null ? List.of() : grade.breakdown().earned().tierResults();
  }

  /** The seconds that the build and the runs took, or empty. */
  public String seconds() {
    SubmissionResult result = result();
    return result == null ? "" : seconds(result.wall());
  }

  /** Amounts.seconds without the unit, and without a formatter, which is slow for a whole class. */
  public static String seconds(Duration time) {
    return BigDecimal.valueOf(time.toMillis(), 3).setScale(2, RoundingMode.HALF_UP).toString();
  }

  public List<CheckResult> failedChecks() {
    return testResults().checks().stream()
        .filter(result -> result.status() != CheckResult.Status.PASSED)
        .toList();
  }

  /** Who it is, and where the hand-in came from and when, as labels and values. */
  public Map<String, String> provenance() {
    Map<String, String> facts = new LinkedHashMap<>();
    if (!section().isEmpty()) {
      facts.put("Section", section());
    }
    if (!otherIds().isEmpty()) {
      facts.put("On the roster", otherIds());
    }
    if (grade.record() != null) {
      Receipt receipt = grade.record().receipt();
      facts.put("From", receipt.origin());
      if (receipt.commit() != null) {
        facts.put("Commit", receipt.commit());
      }
      Receipt.Stamp stamp = receipt.submitted();
      if (stamp != null) {
        facts.put(
            "Handed in", Timestamps.format(stamp.time()) + ", according to " + stamp.source());
      } else if (receipt.markedLate()) {
        facts.put("Handed in", "marked late by the platform");
      }
    }
    return facts;
  }
}
