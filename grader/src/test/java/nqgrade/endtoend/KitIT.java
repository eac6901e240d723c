package nqgrade.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import nqgrade.base.files.Trees;
import nqgrade.base.text.Amounts;
import nqgrade.cli.InProcess;
import nqgrade.testing.Execution;
import nqgrade.testing.Project;
import nqgrade.testing.Results;
import nqgrade.testing.ScriptClass;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KitIT {
  private static final String METADATA =
      """
      {"created_at": "2027-01-17T08:00:00.123456-08:00", "assignment": {"due_date": "2027-01-15T23:59:00.000000-08:00"},
       "users": [{"name": "Student One", "assignment": {"due_date": "2027-01-16T23:59:00.000000-08:00"}}]}
      """;

  @TempDir Path folder;

  @Test
  void aStudentGoesFromTheUntouchedKitToTenPointsAndHandsItAllIn() throws IOException {
    Path kit = unzipped("class/my homework", "kit", "--for", "students");
    assertThat(Execution.of(kit, Map.of(), "make", "check").expect(2).out())
        .contains("ok    build", "FAIL  example", "START HERE");
    Trees.copy(Project.ROOT.resolve("testcases/submissions/_base"), kit);
    assertThat(Execution.of(kit, Map.of(), "./check").expect(0).out())
        .contains("HW1: 10 / 10")
        .doesNotContain("Notes");
    InProcess.nqgrade(folder, "grade", "class", "--isolation", "none").expect(0);
    Results results = new Results(folder.resolve("results"));
    assertThat(results.grade("my homework")).isEqualTo("10 graded");
    assertThat(results.codes("my homework")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "hw1, reference-solution/NQueens.java",
    "hw4, grader/assignments/hw4/reference/Solver.java",
    "count-solutions, grader/assignments/count-solutions/reference/Count.java",
    "hw7, grader/assignments/hw7/reference/hw7.java"
  })
  void aKitHoldsNoSolutionAndSaysWhatItDoesShow(String rubric, String reference)
      throws IOException {
    assertThat(
            InProcess.nqgrade(
                    folder, "kit", "--for", "students", "--rubric", rubric, "--out", "told.zip")
                .expect(0)
                .out())
        .contains("No copy of a solution", "shows every other input", "`hidden: true`");
    Execution.of(folder, Map.of(), "unzip", "-q", "told.zip", "-d", "kit").expect(0);
    Path kit = folder.resolve("kit");
    byte[] solution = Files.readAllBytes(Project.ROOT.resolve(reference));
    for (String name : Trees.files(kit)) {
      assertThat(name).doesNotContain("reference", "submissions", "expected");
      assertThat(Arrays.equals(Files.readAllBytes(kit.resolve(name)), solution)).as(name).isFalse();
    }
    try (ZipFile jar = new ZipFile(kit.resolve("checker/nqgrade.jar").toFile())) {
      assertThat(jar.stream().map(ZipEntry::getName))
          .noneMatch(name -> name.matches("(?i).*(nqueens|hw7|\\.java$|\\.yaml$).*"));
    }
  }

  @Test
  void theSecondAssignmentsKitChecksItsOneFile() throws IOException {
    Path kit = unzipped("hw7", "kit", "--for", "students", "--rubric", Project.quickHw7(folder));
    Trees.copy(
        Project.ROOT.resolve("grader/assignments/hw7/submissions/columns-from-the-right/hw7.java"),
        kit.resolve("hw7.java"));
    // Tuning would first prepare an archive for this copy of the jar, as it does for hw1's kit.
    assertThat(Execution.of(kit, Map.of("NQGRADE_TUNING", "off"), "./check").expect(0).out())
        .contains("ok    protected code", "HW7: 20 / 30");
  }

  @Test
  void gradescopeGetsTheBestTierLessTheStudentsOwnLateness() throws IOException {
    ScriptClass course = new ScriptClass(folder).addToRubric("late: {penalty: 1, per: 1d}");
    String snoop =
        "cat '%s/source/checker/rubric.yaml' && exit; echo x > '%<s/results/forged' && exit\n"
            .formatted(folder.resolve("autograder"));
    install(course.addAt("autograder/submission", snoop + ScriptClass.FIRST_COLUMN));
    JsonNode result = autograde();
    assertThat(result.get("score").asText()).isEqualTo("8");
    assertThat(result.get("output").asText())
        .startsWith("HW1: 8 / 10")
        .contains("according to Gradescope");
    assertThat(result.get("output_format").asText()).isEqualTo("text");
    assertThat(result.get("tests").findValuesAsText("status"))
        .containsExactly("failed", "passed", "failed", "failed");
  }

  @Test
  void whenGradescopesBudgetRunsOutTheScoreSoFarIsCalledProvisional() throws IOException {
    ScriptClass course =
        new ScriptClass(folder)
            .editRubric("run-time: 20s", "run-time: 2m")
            .addAt(
                "autograder/submission",
                ScriptClass.IS_LARGE + " && sleep 100\n" + ScriptClass.RIGHT);
    install(course);
    // The budget is wall time, so a slow machine needs more of it to reach the large boards.
    int budget = 2;
    JsonNode result;
    do {
      budget *= 2;
      result = autograde("--budget", budget + "s");
    } while (result.get("score").asInt() < 8 && budget < 50);
    assertThat(result.get("score").asText()).isEqualTo("8");
    assertThat(result.get("output").asText())
        .startsWith(
            "This score is provisional: the %s allowed for all of grading ran out"
                .formatted(Amounts.duration(Duration.ofSeconds(budget))));
  }

  @Test
  void aGraderThatCannotStartGivesGradescopeNoScoreRatherThanZero() throws IOException {
    Path source = unzipped("autograder/source", "kit", "--for", "gradescope");
    Files.delete(source.resolve("checker/nqgrade.jar"));
    Trees.copy(source.resolve("run_autograder"), source.resolveSibling("run_autograder"));
    Execution.of(source.getParent(), Map.of(), "./run_autograder").expect(1);
    assertThat(
            new ObjectMapper()
                .readTree(source.resolveSibling("results/results.json").toFile())
                .fieldNames())
        .toIterable()
        .containsExactly("output");
  }

  /** Lays out the folder as Gradescope does before it runs the autograder. */
  private void install(ScriptClass course) throws IOException {
    Project.require(System.getProperty("user.name").equals("root"), "Gradescope runs as root");
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
    Path source =
        unzipped("autograder/source", "kit", "--for", "gradescope", "--rubric", "rubric.yaml");
    assertThat(Project.read(source.resolve("setup.sh"))).contains("openjdk-17-jdk-headless make");
    Trees.copy(source.resolve("run_autograder"), source.resolveSibling("run_autograder"));
    course.write("autograder/submission_metadata.json", METADATA);
  }

  private JsonNode autograde(String... flags) throws IOException {
    Execution.of(
            folder.resolve("autograder"),
            Map.of(),
            Stream.concat(Stream.of("./run_autograder"), Stream.of(flags)).toArray())
        .expect(0);
    return new ObjectMapper().readTree(folder.resolve("autograder/results/results.json").toFile());
  }

  private Path unzipped(String target, Object... command) throws IOException {
    InProcess.nqgrade(
            folder, Stream.concat(Stream.of(command), Stream.of("--out", "kit.zip")).toArray())
        .expect(0);
    Execution.of(
            folder,
            Map.of(),
            "unzip",
            "-q",
            "kit.zip",
            "-d",
            Files.createDirectories(folder.resolve(target)))
        .expect(0);
    return folder.resolve(target);
  }
}
