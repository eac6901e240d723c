package nqgrade.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static nqgrade.intake.Course.ids;
import static nqgrade.intake.Course.zip;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nqgrade.base.text.Warning;
import nqgrade.intake.Course.Taken;
import nqgrade.intake.git.CommitForm;
import nqgrade.model.Receipt;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlatformsTest {
  private Course course;

  @BeforeEach
  void makeCourse(@TempDir Path folder) throws IOException {
    course = new Course(folder);
  }

  @Test
  void regroupsACanvasDownload() throws IOException {
    Map<String, byte[]> entries =
        Course.entries(
            "onestudent_11_501_Makefile-1",
            "onestudent_11_502_NQueens-2.java",
            "onestudent_11_503_README-0b9e4a52-1c1d-4f6e-9a57-3c2d1e0f9b8a.md",
            "onestudent_11_504_in-1.txt",
            "onestudent_11_505_in-2.txt",
            "threestudent_13_link.html",
            "LATE_anon_a1B2c_507_Makefile");
    entries.put("twostudént_LATE_12_506_hw_1-1.zip", zip("hw/Makefile", "hw/Q-1.java"));
    Intake intake =
        course.open(
            course.file("submissions.zip", zip(entries, UTF_8)), Course.HW1, CommitForm.NONE);

    assertThat(intake.description()).isEqualTo("a Canvas download");
    assertThat(ids(intake)).containsExactly("11", "12", "13", "a1B2c");
    assertThat(ids(course.open())).as("the download alone in a folder").isEqualTo(ids(intake));
    Taken loose = course.take(intake, "11");
    assertThat(loose.files())
        .containsExactly("Makefile", "NQueens.java", "README.md", "in-1.txt", "in-2.txt");
    assertThat(loose.doubts()).isEmpty();
    assertThat(loose.receipt().markedLate()).isFalse();
    Taken zipped = course.take(intake, "12");
    assertThat(zipped.files()).containsExactly("Makefile", "Q-1.java");
    assertThat(zipped.receipt().markedLate()).isTrue();
    assertThat(course.take(intake, "13").doubts()).containsExactly("no-files-uploaded");
  }

  @Test
  void ofTwoUploadsOfOneFileTheLaterIsTakenWithADoubt() throws IOException {
    course.files(
        "onestudent_11_99_hw7.java", "onestudent_11_100_hw7-1.java", "added by hand/hw7.java");
    Intake intake = course.open(course.submissions, Course.HW7, CommitForm.NONE);

    Taken taken = course.take(intake, "11");

    assertThat(ids(intake)).containsExactly("11", "added by hand");
    assertThat(taken.text("hw7.java")).endsWith("hw7-1.java");
    assertThat(taken.doubts()).containsExactly("ambiguous-work");
  }

  @Test
  void datedArchivesAreNotACanvasDownload() throws IOException {
    course.file("s1_2026_10_hw1.zip", zip("Makefile"));
    course.file("s2_2026_10_hw1.zip", zip("Makefile"));

    assertThat(ids(course.open())).containsExactly("s1_2026_10_hw1", "s2_2026_10_hw1");
  }

  @Test
  void readsMoodleWithAndWithoutFolders() throws IOException {
    course.file("Student One_71_assignsubmission_file/hw1.zip", zip("Makefile", "Q.java"));
    course.files(
        "Student One_71_assignsubmission_onlinetext/onlinetext.html",
        "Student One_72_assignsubmission_file_/Makefile",
        "Student One_72_assignsubmission_file_/Q.java",
        "Participant_73_assignsubmission_file_Makefile",
        "Participant_73_assignsubmission_file_Q.java",
        "Student Four_74_assignsubmission_onlinetext_/onlinetext.html");
    Intake intake = course.open();

    assertThat(intake.description()).isEqualTo("a Moodle download");
    assertThat(intake.submissions().get(0).name()).isEqualTo("Student One");
    for (String id : List.of("71", "72", "73")) {
      assertThat(course.take(intake, id).files()).containsExactly("Makefile", "Q.java");
    }
    assertThat(course.take(intake, "74").doubts()).containsExactly("no-files-uploaded");
  }

  @Test
  void aMoodleGroupsWorkGoesToItsMembersAndNotToTheStudentWithItsNumber() throws IOException {
    course.files(
        "Red  Blue 1_72_assignsubmission_file/Makefile",
        "Green_71_assignsubmission_file_Makefile",
        "Gone_73_assignsubmission_file_Makefile",
        "Default group_assignsubmission_file_Makefile");
    Intake intake =
        course.openWithRoster(
            """
            Identifier,Full name,Group,Grade
            Participant 71,Student One,Red & Blue_1,
            Participant 72,Student Two,Green,
            Participant 73,Student Three,Red & Blue_1,
            Participant 74,Student Four,Default group,
            Participant 75,Student Five,Default group,
            """);

    assertThat(ids(intake)).containsExactly("71", "72", "73", "74", "75", "Gone_73");
    assertThat(course.take(intake, "71").text("Makefile")).startsWith("Red");
    assertThat(course.take(intake, "73").text("Makefile")).startsWith("Red");
    assertThat(course.take(intake, "72").text("Makefile")).startsWith("Green");
    assertThat(course.take(intake, "72").doubts()).isEmpty();
    assertThat(course.take(intake, "74").doubts()).containsExactly("default-group");
    assertThat(intake.warnings())
        .map(Warning::text)
        .singleElement()
        .asString()
        .contains("who is in `Gone`");
    assertThat(ids(course.open()))
        .as("without a worksheet")
        .containsExactly("Default group", "Gone_73", "Green_71", "Red  Blue 1_72");
  }

  @Test
  void aMoodleNumberThatTheRosterGivesToSomeoneElseIsInDoubt() throws IOException {
    course.files(
        "Green_1_assignsubmission_file/Makefile",
        "Student OTwó_2_assignsubmission_file/Makefile",
        "Participant_3_assignsubmission_file/Makefile");
    Intake intake =
        course.openWithRoster("id,name\n1,Student One\n2,\"O'Two, Student B.\"\n3,Student Three\n");

    assertThat(course.take(intake, "1").doubts()).containsExactly("name-differs");
    assertThat(course.take(intake, "2").doubts()).isEmpty();
    assertThat(course.take(intake, "3").doubts()).isEmpty();
  }

  @Test
  void canvasIdsAreToldFromNumbersInTheNamesOfGroupsAndFiles() throws IOException {
    course.files(
        "team_1_5001_90001_Makefile",
        "team_1_5001_90002_Q.java",
        "team_2_3_LATE_5002_90003_Makefile",
        "team_4_5003_text.html",
        "onestudent_5004_90004_20260001_Q.java",
        "studenttest_5999_90005_Makefile");
    Intake intake = course.open();

    assertThat(ids(intake)).containsExactly("5001", "5002", "5003", "5004");
    assertThat(course.take(intake, "5001").files()).containsExactly("Makefile", "Q.java");
    assertThat(course.take(intake, "5002").receipt().markedLate()).isTrue();
    assertThat(course.take(intake, "5004").files()).containsExactly("20260001_Q.java");
    assertThat(String.join("\n", intake.warnings().stream().map(Warning::text).toList()))
        .contains("Makefile as 5001", "Test Student");
  }

  @Test
  void theRosterDecidesWhichNumberIsTheCanvasId() throws IOException {
    course.files("class_2026_5001_90001_Q.java", "onestudent_7_80_90002_Q.java");
    Intake intake =
        course.openWithRoster("id,name\n5001,\"Two, Student\"\n7,\"One, Student\"\n80,Other\n");

    assertThat(ids(intake)).containsExactly("5001", "7");
    assertThat(intake.warnings()).isEmpty();
  }

  @Test
  void readsTheLatestAttemptsOfABlackboardDownload() throws IOException {
    course.files(
        "HW_1_12345_attempt_2026-01-09-10-00-00_Makefile",
        "HW_1_12345_attempt_2026-01-14-22-10-05_Makefile",
        "HW_1_s_2_attempt_2026-01-13-10-00-00_Makefile",
        "HW_1_s_2_attempt_2026-01-13-10-05-00_notes.txt",
        "HW_1_s3_attempt_2026-01-13-10-00-00.txt");
    course.file(
        "HW_1_s_2_attempt_2026-01-13-10-05-00.txt", "Name: Student Two (s_2)\r\n".getBytes(UTF_8));
    Intake intake = course.open();

    assertThat(intake.description()).isEqualTo("a Blackboard download");
    assertThat(ids(intake)).containsExactly("12345", "s3", "s_2");
    assertThat(intake.submissions().get(2).name()).isEqualTo("Student Two");
    Taken again = course.take(intake, "12345");
    assertThat(again.text("Makefile")).contains("2026-01-14");
    assertThat(again.receipt().submitted().time()).isEqualTo("2026-01-14T22:10:05-08:00");
    assertThat(again.notes()).containsExactly("several-attempts");
    assertThat(course.take(intake, "s_2").notes()).contains("other-work");
    assertThat(course.take(intake, "s3").doubts()).containsExactly("no-files-uploaded");
  }

  @Test
  void readsTheLatestAttemptsOfABrightspaceDownload() throws IOException {
    course.files(
        "index.html",
        "301-9 - Student One - Sep 9, 2026 919 PM - Makefile",
        "301-9 - Student One - Sep 10, 2026 1205 AM - Makefile",
        "301-9 - Student One - Sep 10, 2026 1205 AM - Q - copy.txt",
        "302-9 - Student Twin - Sep 9, 2026 9:47 PM/Makefile",
        "303-9 - Student Twin - 9 Brumaire, 2026 947 PM/Makefile");
    Intake intake = course.open();

    assertThat(intake.description()).isEqualTo("a Brightspace download");
    assertThat(intake.warnings()).isEmpty();
    Taken again = course.take(intake, "301");
    assertThat(again.files()).containsExactly("Makefile", "Q - copy.txt");
    assertThat(again.receipt().submitted().time()).isEqualTo("2026-09-10T00:05-07:00");
    assertThat(course.take(intake, "302").receipt().submitted().time())
        .isEqualTo("2026-09-09T21:47-07:00");
    assertThat(course.take(intake, "303").doubts()).containsExactly("metadata-unreadable");
    assertThat(ids(course.openWithRoster("id,name\ns1,\"One, Student\"\ns2,Student Twin\n")))
        .containsExactly("302", "303", "s1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          s1 Student One;stwo Student Two     | id,name;x,Nobody                         | s1 stwo
          s1 Student One;s2 Student One       | id,login,name;8,s2,Student One;7,s1,Student One | 7 8
          s1 Student One;s2 Student Two       | id,name;7,Student One;8,Student Two      | 7 8
          s1 Student One;s2 Student Two       | id,email;7,s1@example.edu;8,s2@example.edu | 7 8
          SOne Student One;STwo Student Two   | id,name;sone,Student One;stwo,Student Two | sone stwo
          s1 Student One;s2 Student One       | id,name;301,Student One;302,Student One  | 301 302
          van Student One;Third Student Two   | id,name;7,Student One;third,Student Three | 301 302
          """)
  void aBrightspaceNameMayFollowAUsername(String names, String roster, String ids)
      throws IOException {
    int number = 300;
    for (String name : names.split(";")) {
      course.files(++number + "-9 - " + name + " - Sep 9, 2026 919 PM/Makefile");
    }

    Intake intake = course.openWithRoster(roster.replace(';', '\n'));

    assertThat(ids(intake)).containsExactly(ids.split(" "));
    Taken first = course.take(intake, ids.split(" ")[0]);
    assertThat(first.text("Makefile")).startsWith("301");
    assertThat(first.doubts()).isEmpty();
  }

  @Test
  void aBrightspaceUsernameThatTheRosterGivesToSomeoneElseIsInDoubt() throws IOException {
    course.files("301-9 - s1 Student One - Sep 9, 2026 919 PM - Makefile");

    assertThat(course.open().submissions())
        .map(submission -> submission.id() + ": " + submission.name())
        .containsExactly("s1: Student One");
    assertThat(course.take(course.openWithRoster("id,name\ns1,Student Two\n"), "s1").doubts())
        .containsExactly("name-differs");
  }

  @ParameterizedTest
  @CsvSource({"2026-01-13T23:59Z, 1", "2026-01-14T23:59Z, 0", ", 0"})
  void warnsThatGradescopesExtensionsAreUnknownIfLatenessCosts(
      OffsetDateTime deadline, int warnings) throws IOException {
    course.files("submission_1/Makefile");
    course.file(
        "submission_metadata.yml",
        "submission_1:\n  :submitters:\n  - :sid: s1\n  :created_at: 2026-01-14 10:53:00 Z\n"
            .getBytes(UTF_8));

    Intake intake = course.openWithDeadline(Optional.ofNullable(deadline));

    assertThat(intake.warnings())
        .map(Warning::text)
        .hasSize(warnings)
        .allMatch(text -> text.contains("extension"));
  }

  @Test
  void readsAGradescopeExportWithItsTimesAndGroups() throws IOException {
    course.files(
        "export/submission_1/Makefile",
        "export/submission_2/Makefile",
        "export/submission_4/Makefile");
    course.file(
        "export/submission_metadata.yml",
        """
        ---
        submission_1:
          :submitters:
          - :name: Student One
            :sid: 0123
            :email: s1@example.edu
          - :name: Student Two
            :sid:
            :email: s2@example.edu
          :results:
            output: |
              :created_at: 2000-01-01 \u0007
          :created_at: 2026-01-14 10:53:00.000000000 +01:00
          :history:
          - :created_at: 2026-01-01 10:00:00.000000000 Z
        ...
        submission_2:
          :submitters:
          - :sid: '2'
        submission_3:
          :submitters:
          - :sid: '3'
          :created_at: 2026-01-14 10:53:00.000000000 Z
        """
            .getBytes(UTF_8));
    Intake intake = course.open();

    assertThat(intake.description()).isEqualTo("a Gradescope export");
    assertThat(ids(intake)).containsExactly("0123", "2", "3", "s2@example.edu", "submission_4");
    Taken first = course.take(intake, "0123");
    assertThat(first.receipt().submitted())
        .isEqualTo(new Receipt.Stamp(OffsetDateTime.parse("2026-01-14T10:53+01:00"), "Gradescope"));
    assertThat(course.take(intake, "s2@example.edu").text("Makefile"))
        .isEqualTo(first.text("Makefile"));
    assertThat(course.take(intake, "2").doubts()).containsExactly("metadata-unreadable");
    assertThat(course.take(intake, "3").doubts()).containsExactly("hand-in-unreadable");
    assertThat(course.take(intake, "submission_4").doubts()).containsExactly("metadata-unreadable");
  }
}
