package nqgrade.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.base.files.Digest;
import nqgrade.base.files.Trees;
import nqgrade.base.files.YamlValue;
import nqgrade.testing.Execution;
import nqgrade.testing.Project;
import nqgrade.testing.Results;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The example class, graded by the tutorial's own commands. */
class ExampleClassIT {
  private static final Path CLASS =
      Project.ROOT.resolve("build/assignments/hw1/testcases/submissions");
  private static final Results RESULTS =
      new Results(Project.ROOT.resolve("grader/target/example-results"));
  private static final String TUTORIAL = "docs/tutorials/example-class.md";
  private static String printed = "";

  /** The tutorial goes on to forgive a rule, so the first results are copied. */
  @BeforeAll
  static void followTheTutorial() throws IOException {
    Path results = Project.ROOT.resolve("build/example-results");
    Trees.delete(results);
    Trees.delete(RESULTS.folder());
    for (String commands : Project.blocks(TUTORIAL, "sh")) {
      printed += Execution.of(Project.ROOT, Map.of(), "sh", "-ec", commands).expect(0).out();
      if (!Files.exists(RESULTS.folder())) {
        Trees.copy(results, RESULTS.folder());
      }
    }
  }

  static Stream<String> submissions() throws IOException {
    return Trees.children(CLASS).stream().map(folder -> folder.getFileName().toString());
  }

  @Test
  void makeLeavesAReferenceThatAnswersAsTheManualShows(@TempDir Path folder) {
    List<String[]> shown =
        Project.example("docs/reference/built-in.md", "input     output")
            .lines()
            .skip(1)
            .map(line -> line.split(" {2,}"))
            .toList();
    Project.write(
        folder.resolve("in.txt"),
        shown.stream().map(line -> line[0] + "\n").collect(Collectors.joining()));
    Execution.of(
            folder,
            Map.of(),
            "java",
            "-jar",
            Project.ROOT.resolve("build/NQueens.jar"),
            "in.txt",
            "out.txt")
        .expect(0);
    assertThat(Project.read(folder.resolve("out.txt")).lines().map(String::strip))
        .containsExactlyElementsOf(shown.stream().map(line -> line[1]).toList());
  }

  @Test
  void theReadmeAndTheTutorialShowRealOutput() {
    assertThat(printed.lines())
        .containsAll(String.join("", Project.blocks(TUTORIAL, "text")).lines().toList());
    assertThat(RESULTS.feedback("up-to-size-4"))
        .startsWith(Project.example("README.md", "HW1: 7 / 10"));
  }

  @ParameterizedTest
  @MethodSource("submissions")
  void eachSubmissionGetsWhatItIsFiledWith(String name) {
    YamlValue filed = YamlValue.read(CLASS.resolve(name).resolve("expected.yaml"));
    assertThat(RESULTS.grade(name))
        .isEqualTo(filed.get("score").text() + " " + filed.get("status").text());
    assertThat(RESULTS.column("would_score").get(name))
        .isEqualTo(filed.find("would_score").map(YamlValue::text).orElse(""));
    List<String> findings = filed.section("finding").texts();
    if (findings.isEmpty()) {
      assertThat(RESULTS.codes(name)).as("no hint fires on a right submission").isEmpty();
    } else {
      assertThat(RESULTS.codes(name)).containsAll(findings);
    }
  }

  /**
   * The grading was tuned and sandboxed, and the check is neither, so this holds all three equal.
   * Tuning changes only what javac and jar are given, so these builds fail, mix in another command,
   * and have an unusual encoding. One program reads standard input, which a sandbox passes on.
   */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "all-right",
        "does-not-compile",
        "makefile-calls-del",
        "utf8-source",
        "reads-standard-input"
      })
  void anUntunedCheckSaysWhatGradeDid(String name) throws IOException {
    String before = new Digest().add(CLASS.resolve(name)).hex();
    Execution check =
        Execution.of(
            CLASS.resolve(name), Map.of("NQGRADE_TUNING", "off"), Project.LAUNCHER, "check");
    assertThat(check.out()).contains("Predicted score:\n" + RESULTS.feedback(name));
    check.expect(
        RESULTS
                .column("summary")
                .get(name)
                .matches(".*(broke the rule|the example|required file|did not build).*")
            ? 1
            : 0);
    assertThat(new Digest().add(CLASS.resolve(name)).hex()).isEqualTo(before);
  }

  @Test
  void aRightSubmissionTakesTwoLaunchesWithBothClocksRecorded() {
    List<JsonNode> launched =
        RESULTS.record("all-right").at("/trial/performance/runs").findParents("result").stream()
            .filter(run -> !run.get("exit_status").isNull())
            .toList();
    assertThat(launched).map(run -> run.get("verified").asInt()).containsExactly(4, 1015);
    assertThat(launched)
        .allMatch(
            run ->
                !Duration.parse(run.get("cpu").asText()).isZero()
                    && !Duration.parse(run.get("wall").asText()).isZero());
  }
}
