package nqgrade.grading.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static nqgrade.testing.FakeWorkspace.ended;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import nqgrade.base.files.ScratchFolder;
import nqgrade.grading.rubric.Rubric;
import nqgrade.grading.rubric.Rule;
import nqgrade.intake.Intake;
import nqgrade.output.report.Feedback;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.Scorer;
import nqgrade.sandbox.Isolation;
import nqgrade.sandbox.Limits;
import nqgrade.sandbox.Outcome;
import nqgrade.sandbox.Sandbox;
import nqgrade.sandbox.Workspace;
import nqgrade.testing.FakeWorkspace;
import nqgrade.testing.Project;
import nqgrade.testing.ScriptClass;
import nqgrade.testing.SimulatedSubmission;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Work gets one score and one explanation, whether or not the file system ignores letter case. */
class LetterCaseTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Nqueens.java | NQueens.jar: NQueens.java | the file is named `Nqueens.java`. Rename the file.
          NQueens.java | NQueens.jar: nqueens.java | says `nqueens.java`, but the name is `NQueens.java`
          NQueens.java | Nqueens.jar: NQueens.java | says `Nqueens.jar`, but the name must be `NQueens.jar`
          Manifest.txt | NQueens.jar: manifest.txt | says `manifest.txt`, but the name is `Manifest.txt`
          Manifest     | NQueens.jar: manifest     | says `manifest`, but the name is `Manifest`
          Src/A.java   | NQueens.jar: src/A.java   | says `src`, but the name is `Src`
          """)
  void aSlipThatBreaksTheBuildOnLinuxIsNamedEverywhere(String file, String rule, String cause)
      throws IOException {
    handIn(rule, file);
    for (boolean ignoresCase : List.of(false, true)) {
      assertThat(feedback(ignoresCase))
          .startsWith("HW1: 0 / 10")
          .contains("because a file name has wrong capitals", "it would score 10", cause);
    }
  }

  @Test
  void aSlipThatNoBuildReachesAndAnOldProductCostNothing() throws IOException {
    handIn("NQueens.jar: NQueens.java\nsubmit: nqueens.java", "NQueens.java", "Nqueens.jar");
    assertThat(feedback(false)).startsWith("HW1: 10 / 10");
    assertThat(feedback(true)).startsWith("HW1: 10 / 10");
  }

  @Test
  void aSlipIsNotBlamedForABuildThatFailsAnyway() throws IOException {
    handIn("NQueens.jar: Gone.java\nsubmit: nqueens.java", "NQueens.java");
    assertThat(feedback(false)).startsWith("HW1: 0 / 10").doesNotContain("capitals");
  }

  @Test
  void forgivingCapitalsCoversTheBuildAndRequiredFilesButNoOtherSlip() throws IOException {
    handIn("NQueens.jar: manifest.txt", "Manifest.txt", "NQueens.java");
    assertThat(feedback(false, Rule.LETTER_CASE))
        .startsWith("HW1: 10 / 10")
        .contains("Notes, which cost no points", "says `manifest.txt`");

    Files.move(folder.resolve("work/README"), folder.resolve("work/Readme"));
    assertThat(feedback(false, Rule.FILES)).startsWith("HW1: 0 / 10");
    assertThat(feedback(false, Rule.LETTER_CASE))
        .startsWith("HW1: 10 / 10")
        .contains("found `Readme`");

    Files.move(folder.resolve("work/Readme"), folder.resolve("work/README.docx"));
    assertThat(feedback(false, Rule.LETTER_CASE)).startsWith("HW1: 0 / 10");
  }

  private void handIn(String makefile, String... files) throws IOException {
    Path work = Files.createDirectory(folder.resolve("work"));
    Project.write(work.resolve("Makefile"), makefile + "\n");
    Project.write(work.resolve("README"), "");
    Stream.of(files).forEach(name -> Project.write(work.resolve(name), "class NQueens {}"));
  }

  private String feedback(boolean ignoresCase, String... forgiven) throws IOException {
    new ScriptClass(folder).withJarRubric();
    Rubric rubric =
        Project.rubrics()
            .read(folder.resolve("rubric.yaml").toString())
            .forgiving(List.of(forgiven));
    try (ScratchFolder scratch = ScratchFolder.create()) {
      Grade grade =
          new Scorer(rubric)
              .grade(
                  new SubmissionGrader(rubric, new Machine(ignoresCase), scratch)
                      .record(
                          Intake.single(folder.resolve("work"), rubric.work().layout()),
                          GradingListener.SILENT));
      return new Feedback(rubric).of(grade);
    }
  }

  /** One whose make writes the first rule's target, if it finds each of its prerequisites. */
  private record Machine(boolean ignoresCase) implements Sandbox {
    @Override
    public Workspace open(Limits limits) {
      FakeWorkspace workspace =
          new FakeWorkspace(
                  input ->
                      new FakeWorkspace.Behaviour(
                          SimulatedSubmission.solveAll(input), Duration.ZERO, 0))
              .building(Machine::make);
      return ignoresCase ? workspace.ignoringCase() : workspace;
    }

    private static Outcome make(FakeWorkspace workspace) {
      try {
        String makefile = new String(workspace.read("Makefile").readAllBytes(), UTF_8);
        List<String> rule = List.of(makefile.lines().findFirst().orElseThrow().split(":? "));
        if (rule.stream().skip(1).anyMatch(name -> workspace.kind(name) != Workspace.Kind.FILE)) {
          return ended(Outcome.Ending.EXITED, 2, "");
        }
        workspace.write(rule.get(0), new byte[0]);
        return ended(Outcome.Ending.EXITED, 0, "");
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public Isolation isolation() {
      return Isolation.NONE;
    }

    @Override
    public String description() {
      return "in memory";
    }

    @Override
    public void close() {}
  }
}
