package nqgrade.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import nqgrade.base.files.Trees;
import nqgrade.cli.InProcess;
import nqgrade.testing.Execution;
import nqgrade.testing.Project;
import nqgrade.testing.ScriptClass;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's examples, followed as a reader would. */
class ManualExamplesIT {
  @TempDir Path folder;

  @Test
  void theTutorialOnAFirstAssignmentPrintsWhatItShows() {
    String page = "docs/tutorials/first-assignment.md";
    String printed = follow(String.join("", Project.blocks(page, "sh")));

    assertThat(printed.lines())
        .containsAll(String.join("", Project.blocks(page, "text")).lines().toList());
  }

  @Test
  void thePageOnJunitHasASoundRubric() throws IOException {
    InProcess.nqgrade(folder, "init", "factorial", "--isolation", "none").expect(0);
    Project.write(
        folder.resolve("factorial/rubric.yaml"),
        Project.example("docs/how-to/junit.md", "checks:"));
    Trees.copy(
        folder.resolve("factorial/template"), folder.resolve("factorial/submissions/untouched"));
    InProcess.nqgrade(folder, "verify", "--rubric", "factorial", "--isolation", "none").expect(0);

    Project.write(
        folder.resolve("factorial/tests/More.java"),
        "class More { long value = Factorial.off(1); }");
    Execution refused =
        Project.nqgrade(
                folder,
                "grade",
                "factorial/submissions",
                "--rubric",
                "factorial",
                "--isolation",
                "none")
            .expect(2);
    assertThat(refused.err()).contains("do not compile against the template", "More.java");
    assertThat(folder.resolve("results/grades.csv")).doesNotExist();
  }

  @Test
  void theOverridesOnTheResultsPageAreAccepted() {
    ScriptClass course =
        new ScriptClass(folder)
            .add("s1", ScriptClass.UP_TO_4)
            .add("s2", ScriptClass.NO_LAST_SPACE)
            .add("s3", ScriptClass.FIRST_COLUMN);
    course
        .write(
            "results/overrides.yaml", Project.example("docs/reference/results.md", "accept: true"))
        .grade()
        .expect(0);
    assertThat(course.results().column("score").values()).containsExactly("9", "10", "9");
  }

  private String follow(String commands) {
    String prelude =
        "nqgrade() { case $1 in kit|export) \"$0\" \"$@\" ;; *) \"$0\" \"$@\" --isolation none ;;"
            + " esac; }\n";
    return Execution.of(folder, Map.of(), "sh", "-ec", prelude + commands, Project.LAUNCHER)
        .expect(0)
        .out();
  }
}
