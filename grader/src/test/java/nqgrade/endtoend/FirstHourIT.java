package nqgrade.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import nqgrade.cli.InProcess;
import nqgrade.testing.Execution;
import nqgrade.testing.Project;
import nqgrade.testing.ScriptClass;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a new user types first, and is told. */
class FirstHourIT {
  @TempDir Path folder;

  @Test
  void checkInAKitUsesItsRubricAndSaysWhereTheStudentStands() throws IOException {
    InProcess.nqgrade(
            folder, "kit", "--for", "students", "--rubric", "count-solutions", "--out", "kit.zip")
        .expect(0);
    Execution.of(folder, Map.of(), "unzip", "-q", "kit.zip", "-d", "kit").expect(0);
    Project.write(
        folder.resolve("kit/Count.java"),
        "class Count { public static void main(String[] none) { System.out.println(1); } }");

    Execution check = InProcess.nqgrade(folder, "check", "kit", "--json").expect(0);

    assertThat(Project.read(folder.resolve("kit/students.md")))
        .startsWith("# Counting solutions\n\n- Hand in your program: `Count.java`")
        .contains("A *tier* is", "a *run*");
    assertThat(check.err())
        .startsWith("Checking Counting solutions.")
        .contains("tests are in checker/material/2/small/")
        .endsWith(
            "would score at least 2 / 10 for Counting solutions.\n"
                + "Next: mend the first fault above, and check again.\n");
    JsonNode json = new ObjectMapper().readTree(check.out());
    assertThat(
            Stream.of("/title", "/passed", "/score", "/max_score", "/findings/0/code")
                .map(field -> json.at(field).toString()))
        .containsExactly("\"Counting solutions\"", "true", "2", "10", "\"wrong-output\"");
  }

  @Test
  void verifyAndDoctorGiveJson() throws IOException {
    Execution verify =
        InProcess.nqgrade(
                folder, "verify", "--rubric", "count-solutions", "--isolation", "none", "--json")
            .expect(0);
    Execution doctor = InProcess.nqgrade(folder, "doctor", "--json");

    assertThat(new ObjectMapper().readTree(verify.out()).findValuesAsText("passed"))
        .hasSize(5)
        .containsOnly("true");
    assertThat(new ObjectMapper().readTree(doctor.out()).findValuesAsText("name"))
        .contains("JDK", "isolation");
  }

  @Test
  void fallingBackOnHw1BesideARubricIsSaid() {
    new ScriptClass(folder).add("s1", ScriptClass.RIGHT);

    assertThat(
            Project.nqgrade(folder, "kit", "--for", "students", "--out", "kit.zip").expect(0).err())
        .contains("built-in rubric hw1, and not rubric.yaml");
    assertThat(InProcess.nqgrade(folder, "grade", "class", "--isolation", "none").expect(0).err())
        .contains("built-in rubric hw1, and not " + folder.resolve("rubric.yaml"));
  }

  @Test
  void gradingEndsWithTheNextCommandAndARegradeNeedsNoPath() {
    ScriptClass course =
        new ScriptClass(folder)
            .add("s1", ScriptClass.NO_LAST_SPACE)
            .add("s2", ScriptClass.RIGHT)
            .add("s3", ScriptClass.RIGHT);

    Execution first = course.gradeInProcess("--only", "s1").expect(0);
    InProcess.nqgrade(folder, "grade", "--forgive", "format", "--isolation", "none").expect(0);

    assertThat(first.out())
        .endsWith("1 grade in need of review: nqgrade review " + folder.resolve("results") + "\n");
    assertThat(first.err()).containsOnlyOnce("--only").contains("not been graded yet: s2 and s3");
    assertThat(course.results().column("score").values()).containsExactly("10", "10", "10");
  }
}
