package nqgrade.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static nqgrade.intake.Course.ids;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Warning;
import nqgrade.intake.git.CommitForm;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClassFolderTest {
  private Course course;

  @BeforeEach
  void makeCourse(@TempDir Path folder) throws IOException {
    course = new Course(folder);
  }

  @Test
  void foldersAndArchivesAreStudentsAndNothingElseIs() throws IOException {
    course.files(
        "s2/Makefile",
        "Makefile",
        "roster.csv",
        ".git/HEAD",
        "__MACOSX/x",
        "out/results/x",
        "old/grades.csv",
        "old/records/s1.json");
    course.file("s1.ZIP", Course.zip("Makefile"));
    course.file("s3.tar.gz", Course.tarGz("Makefile"));

    Intake intake = course.open();

    assertThat(ids(intake)).containsExactly("s1", "s2", "s3");
    assertThat(intake.description()).isEqualTo("a folder of submissions");
    assertThat(String.join("\n", intake.warnings().stream().map(Warning::text).toList()))
        .contains("`Makefile` and `roster.csv`", "`old`");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Makefile,Q.java,old/Makefile,v2/Makefile",
        "Makefile,src/Q.java",
        "Q.java,out_4_1_2.txt",
        "HW1/Makefile,HW2/Makefile,lab3/Makefile,README.md"
      })
  void oneSubmissionIsAClassOfOne(String files) throws IOException {
    course.files(files.split(","));
    course.files("out/results/grades.csv");

    Intake intake = course.open();

    assertThat(intake.warnings())
        .map(Warning::text)
        .singleElement()
        .asString()
        .contains("class of one");
    assertThat(course.take(intake, "class").files())
        .isNotEmpty()
        .noneMatch(name -> name.contains("results"));
  }

  @Test
  void theTemplateBesideTheStudentsDoesNotHideThem() throws IOException {
    course.files("hw1/Makefile", "s1/HW1/Makefile");

    assertThat(ids(course.open())).containsExactly("hw1", "s1");
  }

  @Test
  void saysSoWhenThereIsNothingOrItCannotBeUsed() throws IOException {
    assertThat(course.open().warnings())
        .map(Warning::text)
        .singleElement()
        .asString()
        .contains("no submissions here");
    course.files(
        "../notes.txt", "../broken.zip", "../graded/grades.csv", "../graded/records/s1.json");
    Map.of(
            "absent",
            "no such file",
            "notes.txt",
            "neither a folder",
            "broken.zip",
            "not a zip",
            "graded",
            "results of a grading")
        .forEach(
            (name, message) ->
                assertThatThrownBy(
                        () -> course.open(course.base.resolve(name), Course.HW1, CommitForm.NONE))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining(message));
  }

  @Test
  void idsKeepTheirScriptAreSafeAndNeverCollapse() throws IOException {
    String longName = "é".repeat(120);
    Map<String, byte[]> entries = new HashMap<>();
    for (String name :
        List.of(
            "学生 一",
            "Élève",
            "e\u0301le\u0300ve",
            "a:b",
            "a?b",
            "line\nbreak",
            longName + "1",
            longName + "2")) {
      entries.putAll(Course.entries("all/" + name + "/Makefile"));
    }
    Intake intake =
        course.open(
            course.file("all.zip", Course.zip(entries, UTF_8)), Course.HW1, CommitForm.NONE);

    assertThat(ids(intake)).hasSize(8).contains("学生 一", "a_b", "line_break").isSorted();
    assertThat(ids(intake)).map(id -> id.toLowerCase(Locale.ROOT)).doesNotHaveDuplicates();
    assertThat(ids(intake)).allMatch(id -> (id + ".json").getBytes(UTF_8).length < 256);
    assertThat(course.take(intake, "a_b").doubts()).containsExactly("same-id");
    assertThat(course.take(intake, "学生 一").doubts()).isEmpty();
  }

  @Test
  void readsNamesOnDiskThatAreNotUtf8() throws IOException {
    Assumptions.assumeTrue(
        System.getProperty("os.name").equals("Linux"), "other systems refuse such names");
    course.shell(
        "", "for n in 351 350; do d=$(printf \"s\\\\$n\"); mkdir $d; echo $n > $d/$d.java; done");

    assertThat(ids(course.open())).containsExactly("sè", "sé");
    assertThat(course.take("sé").text("sé.java")).isEqualTo("351\n");
  }
}
