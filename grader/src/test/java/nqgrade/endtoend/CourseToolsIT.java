package nqgrade.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import nqgrade.base.files.YamlValue;
import nqgrade.cli.InProcess;
import nqgrade.testing.Execution;
import nqgrade.testing.Project;
import nqgrade.testing.ScriptClass;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Rubrics that lean on other programs: a style checker, a build tool, or GitHub's runner. */
class CourseToolsIT {
  private static final String STYLE =
      "  style: {consequence: deduct 1, command: sh style.sh}\nprovide: [style.sh]";

  @TempDir private Path folder;

  @Test
  void aRulesCommandGivesTheReasonAndLeavesNoTrace() {
    ScriptClass course =
        new ScriptClass(folder)
            .addToRubric(STYLE)
            .write("style.sh", "rm solve.awk; ! grep -Hn TODO \"$(pwd -P)/run.sh\"\n")
            .add("tidy", ScriptClass.RIGHT)
            .add("untidy", ScriptClass.RIGHT + " # TODO")
            .write("class/untidy/style.sh", "exit 0\n");

    course.gradeInProcess().expect(0);

    assertThat(course.results().column("score"))
        .containsOnly(Map.entry("tidy", "10"), Map.entry("untidy", "9"));
    assertThat(course.results().feedback("untidy"))
        .contains("breaks the rule `style`", " run.sh:1:awk");

    course.editRubric("deduct 1", "deduct 3").gradeInProcess().expect(0);
    assertThat(course.results().grade("untidy")).isEqualTo("7 graded");

    course.write("style.sh", "exit 0\n").gradeInProcess().expect(0);
    assertThat(course.results().grade("untidy")).isEqualTo("10 graded");
  }

  @Test
  void aToolThatIsMissingIsNoStudentsLoss() {
    ScriptClass course =
        new ScriptClass(folder)
            .addToRubric(STYLE)
            .write("style.sh", "absent-linter run.sh\n")
            .add("right", ScriptClass.RIGHT);

    Execution graded = course.gradeInProcess();

    assertThat(course.results().grade("right")).isEqualTo("error");
    assertThat(graded.out() + graded.err()).contains("absent-linter");
  }

  @Test
  void aBuildToolWithoutItsNetworkIsExplained() {
    ScriptClass course =
        new ScriptClass(folder)
            .editRubric("{from: hw1}", "{from: hw1, reference: class/right}\nprovide: [mvnw]")
            .editRubric("command: make", "command: sh mvnw package")
            .write("mvnw", "echo '[ERROR] Could not transfer artifact a:b:pom:1'; exit 1\n")
            .add("right", ScriptClass.RIGHT);

    Execution doctor = InProcess.nqgrade(folder, "doctor", "--rubric", "rubric.yaml");
    course.gradeInProcess();

    assertThat(doctor.out()).contains("starts `mvnw`", "sources: src/main/java");
    assertThat(course.results().grade("right")).isEqualTo("error");
  }

  @Test
  void theExampleAloneCanBeATier() {
    ScriptClass course =
        new ScriptClass(folder)
            .editRubric("rules:", "  - {name: the example, points: 5, sets: [example]}\nrules:")
            .add("example-only", "[ $(wc -l < \"$1\") = 4 ] && " + ScriptClass.RIGHT);

    course.gradeInProcess().expect(0);

    assertThat(course.results().column("score")).containsEntry("example-only", "5");
  }

  @Test
  void theWorkflowsLastStepPutsTheFeedbackIntoTheSummary() {
    new ScriptClass(folder).addAt("kit", ScriptClass.UP_TO_4);
    InProcess.nqgrade(
            folder, "kit", "--for", "github", "--rubric", "rubric.yaml", "--out", "kit.zip")
        .expect(0);
    Execution.of(folder, Map.of(), "unzip", "-qn", "kit.zip", "-d", "kit").expect(0);
    List<YamlValue> steps =
        YamlValue.read(folder.resolve("kit/.github/workflows/check.yml"))
            .get("jobs")
            .get("check")
            .get("steps")
            .items();
    Path summary = folder.resolve("summary.md");

    Execution.of(
            folder.resolve("kit"),
            Map.of(
                "RUNNER_TEMP",
                folder.toString(),
                "GITHUB_STEP_SUMMARY",
                summary.toString(),
                "NQGRADE_TUNING",
                "off"),
            "bash",
            "-ec",
            steps.get(steps.size() - 1).get("run").text())
        .expect(0);

    assertThat(Project.read(summary)).contains("This score is advice", "\n    HW1: 7 / 10");
  }
}
