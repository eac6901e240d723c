package nqgrade.results.scoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Timestamps;
import nqgrade.grading.rubric.LatePolicy;
import nqgrade.model.Receipt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In New York the clocks go forward on 2026-03-08, and back on 2026-11-01. */
class LatenessTest {
  private static final ZoneId COURSE = ZoneId.of("America/New_York");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # deadline                     | extension | grace | per | handed in                      | cost
          2026-10-31 23:59               | 0s        | 0s    | 1d  | 2026-11-01 23:59:59            | 1
          2026-10-31 23:59               | 0s        | 0s    | 1d  | 2026-11-02 00:00               | 2
          2026-10-31 23:59               | 0s        | 0s    | 24h | 2026-11-01 23:30               | 2
          2026-10-31 23:59               | 0s        | 0s    | 2d  | 2026-11-02 23:30               | 1
          2026-10-31 23:59               | 0s        | 1d    | 1d  | 2026-11-01 23:30               | 0
          2026-10-31 23:59               | 2d        | 0s    | 1d  | 2026-11-02 23:30               | 0
          2026-10-31 23:59               | 48h       | 0s    | 1d  | 2026-11-02 23:30               | 1
          2026-10-31 23:59               | 1.5d      | 0s    | 1d  | 2026-11-02 11:30               | 1
          2026-10-31 23:59 -04:00        | 2 days    | 0s    | 1d  | 2026-11-03 04:30 Z             | 0
          2026-10-31 23:59 Z             | 2d        | 0s    | 1d  | 2026-11-03 00:30 Z             | 1
          2026-10-24 23:59 Europe/Berlin | 2d        | 0s    | 1d  | 2026-10-26 23:30 Europe/Berlin | 0
          2026-03-07 23:59               | 0s        | 0s    | 1d  | 2026-03-09 00:30               | 2
          2026-03-07 23:59               | 2d        | 0s    | 1d  | 2026-03-10 00:30               | 1
          2026-03-07 23:59               | 0s        | 0s    | 1d  | 2026-03-08                     | 1
          """)
  void daysAreCalendarDaysAndHoursAreElapsedTime(
      String deadline, String extension, String grace, String per, String handedIn, String cost) {
    assertThat(
            Lateness.of(receipt(handedIn), policy(deadline, grace, per), extending(extension))
                .cost())
        .isEqualByComparingTo(cost);
  }

  /** The deadline is 2027-01-15 23:59. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # handed in      | own due date     | platform says | override | cost | review
          2027-01-17 02:59 |                  | PT27H         | 0s       | 2    | false
          2027-01-17 02:58 |                  | PT26H         | 0s       | 2    | false
          2027-01-15 23:59 |                  | PT30S         | 0s       | 0    | false
          2027-01-16 00:05 |                  | PT6M50S       | 0s       | 1    | false
          2027-01-16 18:00 |                  | PT26H         | 0s       | 1    | true
          2027-01-16 04:00 |                  | PT0S          | 0s       | 1    | true
          2027-01-15 18:00 |                  | PT2H1M        | 0s       | 0    | true
          2027-01-16 04:00 |                  | PT0S          | 1d       | 0    | false
          2027-01-17 02:00 |                  | PT26H         | 1d       | 1    | false
          2027-01-18 12:00 | 2027-01-18 23:59 | PT0S          | 0s       | 0    | false
          2027-01-19 01:59 | 2027-01-18 23:59 | PT2H          | 0s       | 1    | false
          2027-01-19 01:59 | 2027-01-18 23:59 | PT2H          | 3d       | 1    | false
          2027-01-15 12:00 | 2027-01-14 23:59 | PT12H1M       | 0s       | 0    | true
          """)
  void aStudentsOwnDueDateCountsAndAnotherLatenessOnThePlatformNeedsReview(
      String handedIn,
      String due,
      Duration reported,
      String extension,
      String cost,
      boolean review) {
    Receipt.Stamp stamp =
        new Receipt.Stamp(
            Timestamps.parse(handedIn, COURSE),
            "the worksheet",
            false,
            due == null ? null : Timestamps.parse(due, COURSE),
            reported);

    Lateness lateness =
        Lateness.of(
            Receipt.from("work").with(stamp, List.of()),
            policy("2027-01-15 23:59", "0s", "1d"),
            extending(extension));

    assertThat(lateness.cost()).isEqualByComparingTo(cost);
    assertThat(lateness.review().isPresent()).isEqualTo(review);
  }

  @Test
  void aStudentWhoseDueDateIsTurnedOffIsNeverLate() {
    Receipt.Stamp stamp =
        new Receipt.Stamp(
            Timestamps.parse("2027-01-19 09:00", COURSE),
            "the worksheet",
            false,
            null,
            Duration.ofHours(81));

    assertThat(
            Lateness.of(
                Receipt.from("work").with(stamp.withDueDateOff(), List.of()),
                policy("2027-01-15 23:59", "0s", "1d"),
                extending("1d")))
        .extracting(Lateness::cost, Lateness::finding, Lateness::review)
        .containsExactly(BigDecimal.ZERO, Optional.empty(), Optional.empty());
  }

  @Test
  void theFeedbackCountsTheSameDaysAsThePenalty() {
    LatePolicy policy = policy("2026-10-31 23:59", "0s", "1d");
    assertThat(
            Lateness.of(receipt("2026-11-01 23:59"), policy, GradeOverride.NONE)
                .finding()
                .orElseThrow()
                .message())
        .isEqualTo("Handed in 1 day late.");
  }

  @Test
  void anExtensionInHoursIsSuggestedInHoursAndKeepsItsStoredWords() {
    assertThat(extending("48h").decision().actions()).containsEntry("extension", "48 h");
    assertThat(extending("48h").decision().words()).isEqualTo("deadline extended by 2 days");
  }

  private static LatePolicy policy(String deadline, String grace, String per) {
    return new LatePolicy(
        COURSE,
        Timestamps.parseZoned(deadline, COURSE),
        Amounts.parseDaysOrDuration(grace),
        BigDecimal.ONE,
        null,
        Amounts.parseDaysOrDuration(per));
  }

  private static GradeOverride extending(String amount) {
    return GradeOverride.of(
        new Decision(
            null, null, Amounts.parseDaysOrDuration(amount), null, List.of(), false, "Why."));
  }

  private static Receipt receipt(String time) {
    return Receipt.from("work")
        .with(
            new Receipt.Stamp(
                Timestamps.parse(time, COURSE), "the form", !Timestamps.hasClock(time)),
            List.of());
  }
}
