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
import nqgrade.intake.Course.Taken;
import nqgrade.intake.git.CommitForm;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
