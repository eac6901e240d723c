package nqgrade.report;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nqgrade.checks.CheckResult;
import nqgrade.intake.Receipt;
import nqgrade.record.Performance;
import nqgrade.record.Trial;
import nqgrade.scoring.Grade;
import nqgrade.scoring.Standing;
import nqgrade.text.Printable;
import nqgrade.text.Timestamps;
import org.jspecify.annotations.Nullable;

/**
 * What report.html says of one student.
 *
 * @param number the student's place in the class, by which the page refers to them
 */
public record StudentPage(int number, Grade grade) {
  private static final int LONGEST_NAME = 300;

  public String id() {
    return Printable.line(grade.id(), LONGEST_NAME);
  }

  public String name() {
    return Printable.line(grade.name(), LONGEST_NAME);
  }

  public @Nullable Trial trial() {
    return grade.record() == null ? null : grade.record().trial();
  }

  public Performance performance() {
    Trial trial = trial();
    return trial == null ? Performance.NONE : trial.performance();
  }

  public List<Standing> standings() {
    return grade.marking() == null ? List.of() : grade.marking().attainment().standings();
  }

  /** The seconds that the build and the runs took, or empty. */
  public String seconds() {
    Trial trial = trial();
    return trial == null ? "" : seconds(trial.wall());
  }

  /** Amounts.seconds without the unit, and without a formatter, which is slow for a whole class. */
  public static String seconds(Duration time) {
    return BigDecimal.valueOf(time.toMillis(), 3).setScale(2, RoundingMode.HALF_UP).toString();
  }

  /** Whether any pin was tried and not answered rightly. */
  public boolean failsAnyPin() {
    return performance().pins().values().stream().anyMatch(ClassMap::showsFailure);
  }

  public List<CheckResult> failedChecks() {
    return performance().checks().stream()
        .filter(result -> result.status() != CheckResult.Status.PASSED)
        .toList();
  }

  /** Where the hand-in came from and when, as labels and values. */
  public Map<String, String> provenance() {
    Map<String, String> facts = new LinkedHashMap<>();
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
