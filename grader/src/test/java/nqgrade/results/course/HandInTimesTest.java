package nqgrade.results.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nqgrade.base.sheet.Roster;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Warning;
import nqgrade.model.Receipt;
import nqgrade.model.RuleFindings;
import nqgrade.model.SubmissionRecord;
import nqgrade.results.folder.ResultsFolder;
import nqgrade.testing.Findings;
import nqgrade.testing.Project;
import nqgrade.testing.ScriptClass;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HandInTimesTest {
  private static final String WORKSHEET =
      """
      Identifier,Full name,Email address,Status,Due date,Grade,Last modified (submission)
      Participant 1,One,s1@example.edu,Submitted for grading - 1 day 2 hours late -  - ,"Friday, 15 January 2027, 11:59 PM",,"Sunday, 17 January 2027, 2:00 AM"
      Participant 2,Two,s2@example.edu,"Submitted for grading - Graded - Extension granted until: Monday, 18 January 2027, 11:59 PM -  - ","Friday, 15 January 2027, 11:59 PM",,"Monday, 18 January 2027, 9:00 AM"
      Participant 3,Three,s3@example.edu,%s -  - ,"Tuesday, 19 January 2027, 5:00 PM",,"Monday, 18 January 2027, 9:00 AM"
      """;

  @TempDir Path folder;

  @Test
  void aWorksheetGivesTimesDueDatesAndItsOwnLateness() throws IOException {
    HandInTimes times = times(WORKSHEET.formatted("Submitted for grading"), "");

    Receipt.Stamp late = times.stamped(record("1", null)).receipt().submitted();
    assertThat(late.time()).isEqualTo("2027-01-17T02:00+09:00");
    assertThat(late.reportedLateness()).hasHours(26);
    Receipt.Stamp extended = times.stamped(record("2", null)).receipt().submitted();
    assertThat(extended.due()).isEqualTo("2027-01-18T23:59+09:00");
    assertThat(extended.reportedLateness()).isZero();
    assertThat(times.stamped(record("3", null)).receipt().submitted().due())
        .isEqualTo("2027-01-19T17:00+09:00");
  }

  @Test
  void onlyADraftIsInDoubt() throws IOException {
    SubmissionRecord draft =
        times(WORKSHEET.formatted("Draft (not submitted)"), "").stamped(record("3", null));

    assertThat(draft.receipt().doubts()).map(Findings::code).containsExactly("not-submitted");
    assertThat(
            times(WORKSHEET.formatted("Submitted for grading"), "")
                .stamped(record("3", null))
                .receipt()
                .doubts())
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "Submitted for grading - 3 days 9 hours late, '', true",
    "Submitted for grading, '15 January 2027 23:59', true",
    "Submitted for grading, '', false"
  })
  void anEmptyDueDateIsTurnedOffUnlessTheAssignmentHasNone(
      String status, String dueForOthers, boolean off) throws IOException {
    HandInTimes times =
        times(
            """
            Identifier,Full name,Status,Due date,Grade,Last modified (submission)
            Participant 1,One,%s,,,19 January 2027 09:00
            Participant 2,Two,Submitted for grading,%s,,15 January 2027 09:00
            Participant 3,Three,Submitted for grading,20 January 2027 23:59,,15 January 2027 09:00
            """
                .formatted(status, dueForOthers),
            "");

    SubmissionRecord stamped = times.stamped(record("1", null));
    assertThat(stamped.receipt().submitted().dueDateOff()).isEqualTo(off);
    assertThat(times.stamped(record("3", null)).receipt().submitted().dueDateOff()).isFalse();
    assertThat(times.warnings())
        .map(Warning::text)
        .isEqualTo(
            off
                ? List.of(
                    "Moodle's worksheet has no due date for `1`, so they lose nothing for lateness")
                : List.of());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Reopened - 6 days late | 21 January 2027 09:00 | says "Reopened"
          Submitted for grading  | 15 January 2027 09:00 | shows a hand-in
          No submission          | -                     |
          """)
  void aStudentWhoIsNotInTheDownloadMayHaveHandedIn(String status, String time, String says)
      throws IOException {
    HandInTimes times =
        times(
            WORKSHEET.formatted("")
                + "Participant 4,Four,,%s,1 May 2027 9:00,,%s".formatted(status, time),
            "");

    assertThat(times.absence(new Roster.Student("4", "Four", List.of())))
        .isEqualTo(
            Optional.ofNullable(says)
                .map(words -> "no files in the download, but Moodle's worksheet " + words));
    assertThat(times.warnings())
        .map(Warning::text)
        .filteredOn(warning -> warning.startsWith("the download has no files for `4`"))
        .hasSize(says == null ? 0 : 1);
  }

  @Test
  void theTimesFileGoesFirstAndKeepsAnExtension() throws IOException {
    HandInTimes times =
        times(
            WORKSHEET.formatted(""),
            "Email;Time\ns2@example.edu;2027-01-16 10:00\ns2@example.edu;2027-01-14 10:00\n"
                + "s1@example.edu;\nstranger;2027-01-14\n");

    Receipt.Stamp stamp = times.stamped(record("2", null)).receipt().submitted();
    assertThat(stamp.time()).isEqualTo("2027-01-16T10:00+09:00");
    assertThat(stamp.due()).isEqualTo("2027-01-18T23:59+09:00");
    assertThat(stamp.reportedLateness()).isNull();
    assertThat(times.warnings())
        .map(Warning::text)
        .containsExactly(
            "line 5 of the times file (`stranger`) matches no submission, and was not used",
            "the times file has several times for 2; the latest, on line 2, was used");
  }

  @Test
  void theTimesFileCountsBeforeThePlatformsTime() throws IOException {
    SubmissionRecord own =
        record("1", new Receipt.Stamp(OffsetDateTime.parse("2027-01-20T00:00Z"), "Blackboard"));
    HandInTimes times = times("", "id,time\n001,2027-01-15 10:00 Z\n");
    SubmissionRecord stamped = times.stamped(own);

    assertThat(stamped.receipt().submitted().time()).isEqualTo("2027-01-15T10:00Z");
    assertThat(times("", "").stamped(own)).isEqualTo(own);
  }

  @Test
  void namesTheLineOfAMistakeInTheTimesFile() {
    Map.of(
            "id,time\n1,soon\n", ":2: `soon` is not a date",
            "id,time\n1,3/4/2027 10:00\n", "could have the day or the month first",
            "id,time\n1,15 January 2027, 10:00\n", ":2: this row has more cells",
            "id,time\n,2027-01-15\n", ":2: this time has no id",
            "id,name\n1,One\n", "`id` and `time` columns")
        .forEach(
            (text, message) ->
                assertThatThrownBy(() -> times("", text))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining(message));
  }

  /** An empty text stands for a flag that is not given. */
  private HandInTimes times(String roster, String times) throws IOException {
    new ScriptClass(folder).write("results/settings.yaml", "time-zone: Asia/Tokyo\n");
    Map<String, String> flags =
        new HashMap<>(Map.of("rubric", folder + "/rubric.yaml", "deadline", "2027-01-15 23:59"));
    for (Map.Entry<String, String> flag : Map.of("roster", roster, "times", times).entrySet()) {
      if (!flag.getValue().isEmpty()) {
        Path file = Files.writeString(folder.resolve(flag.getKey() + ".csv"), flag.getValue());
        flags.put(flag.getKey(), file.toString());
      }
    }
    Files.writeString(folder.resolve("results/.nqgrade-lock"), "");
    GradingSettings settings =
        new GradingSettings(ResultsFolder.at(folder.resolve("results")), flags, Project.rubrics());
    return new HandInTimes(settings, new RosterMatch(List.of("1", "2", "3"), settings.roster()));
  }

  private static SubmissionRecord record(String id, Receipt.Stamp own) {
    return new SubmissionRecord(
        id, "", Receipt.from(id).with(own, List.of()), "", RuleFindings.NONE, null, null);
  }
}
