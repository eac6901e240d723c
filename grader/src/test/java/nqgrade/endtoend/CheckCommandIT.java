package nqgrade.endtoend;

import static nqgrade.testing.ScriptClass.NO_LAST_SPACE;
import static nqgrade.testing.ScriptClass.RIGHT;
import static nqgrade.testing.ScriptClass.UP_TO_4;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import nqgrade.base.files.Trees;
import nqgrade.cli.InProcess;
import nqgrade.testing.Execution;
import nqgrade.testing.Project;
import nqgrade.testing.ScriptClass;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandIT {
  @TempDir Path folder;

  @Test
  void theScriptComesFirstAndAloneSetsTheExitCode() {
    new ScriptClass(folder).add("small", UP_TO_4);
    String script = "ok    file names\nok    build\nok    example\nPASS\n";
    assertThat(check("class/small").expect(0).out())
        .startsWith(script + "\nPredicted score:\nHW1: 7 / 10");
    assertThat(check("class/small", "--quick").expect(0).out())
        .startsWith(script + "\nThis work can be graded for HW1, but PASS alone earns no points.");
  }

  @Test
  void theLastLineSaysWhenWorkThatPassesTheScriptEarnsNothing() {
    new ScriptClass(folder).add("example-only", "[ $(wc -l < \"$1\") = 4 ] || exit\n" + RIGHT);
    assertThat(check("class/example-only").expect(0).out())
        .contains("PASS\n")
        .endsWith(
            "would score 0 / 10 for HW1: PASS alone earns no points.\n"
                + "Next: mend the first fault above, and check again.\n");
  }

  @Test
  void tryItRunsTheSourceAsItIsAndNoOldProduct() {
    ScriptClass course = new ScriptClass(folder).add("small", UP_TO_4);
    String command =
        check("class/small").expect(0).out().replaceAll("(?s).*Try it: (.*?)\n.*", "$1");
    Path work = folder.resolve("class/small");
    assertThat(Execution.of(work, Map.of(), "sh", "-c", command).expect(0).out())
        .endsWith("\nNo solution\n");
    course.write("class/small/run", "echo stale > \"$2\"");
    assertThat(Execution.of(work, Map.of(), "sh", "-c", command).expect(0).out())
        .endsWith("\nNo solution\n");
  }

  @Test
  void aQuickFailureStillSaysWhyInAnyLocale() throws IOException {
    new ScriptClass(folder).add("work", NO_LAST_SPACE);
    Files.move(folder.resolve("class/work/Makefile"), folder.resolve("class/work/makefile"));
    String out =
        Execution.of(
                folder,
                Map.of("LC_ALL", "C"),
                Project.LAUNCHER,
                "check",
                "class/work",
                "--quick",
                "--rubric",
                "rubric.yaml")
            .expect(1)
            .out();
    assertThat(out)
        .startsWith("FAIL  file names\nok    build\nFAIL  example\nFAIL")
        .contains("found `makefile`; rename it to `Makefile`", "1_2_2_4")
        .doesNotContain("Predicted")
        .matches("\\p{ASCII}*");
  }

  @Test
  void inARepositoryItWarnsUntilTheWorkIsPushedThenNamesTheCommit() {
    ScriptClass course = new ScriptClass(folder).addAt("repository/HW1", RIGHT);
    Path repository = folder.resolve("repository");
    Project.commitAll(repository);
    course.write("repository/HW1/Extra.java", "class Extra {}");
    assertThat(check("repository", "--quick").expect(0).out())
        .contains("Extra.java", "git add", "not been pushed")
        .doesNotContain("Commit to hand in");
    String commit = Project.commitAll(repository);
    Project.git(folder, "init", "--quiet", "--bare", "server");
    Project.git(repository, "remote", "add", "origin", "../server");
    Project.git(repository, "push", "--quiet", "--set-upstream", "origin", "HEAD");
    assertThat(check("repository/HW1", "--quick").expect(0).out())
        .contains("Commit to hand in: " + commit + "\n");
  }

  @Test
  void codeThatNeedsANewerJavaThanGradingUsesFails() throws IOException {
    Trees.copy(Project.ROOT.resolve("testcases/submissions/_base"), folder.resolve("work"));
    Project.write(
        folder.resolve("rubric.yaml"),
        Project.read(Project.ROOT.resolve("grader/assignments/hw1/rubric.yaml"))
            .replace("java: 17", "java: 11"));
    Project.write(
        folder.resolve("work/Format.java"),
        Project.read(folder.resolve("work/Format.java"))
            + "record Square(int column, int row) {}\n");
    Trees.copy(folder.resolve("work/Format.java"), folder.resolve("work/old/Format.java"));
    assertThat(check("work", "--quick").expect(1).out())
        .contains("FAIL  build", "not on Java 11", "Format.java:19: error");

    Trees.copy(Project.ROOT.resolve("testcases/submissions/_base"), folder.resolve("work"));
    Project.write(folder.resolve("work/scratch/Try.java"), "record Try() {}");
    check("work", "--quick").expect(0);
    Project.write(
        folder.resolve("work/NQueens.java"),
        Project.read(folder.resolve("work/NQueens.java"))
            .replace("public static void main", "void main"));
    assertThat(check("work", "--quick").expect(1).out())
        .contains("Java 11, which grading uses, cannot start your main method");
  }

  @Test
  void theReferenceScoresTenWithNoNotes() throws IOException {
    Trees.copy(Project.ROOT.resolve("reference-solution"), folder);
    assertThat(Project.nqgrade(folder, "check").expect(0).out())
        .contains("HW1: 10 / 10")
        .doesNotContain("Notes");
  }

  private Execution check(String work, Object... flags) {
    return InProcess.nqgrade(
        folder,
        Stream.concat(Stream.of("check", work, "--rubric", "rubric.yaml"), Stream.of(flags))
            .toArray());
  }
}
