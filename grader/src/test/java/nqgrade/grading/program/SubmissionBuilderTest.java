package nqgrade.grading.program;

import static nqgrade.testing.FakeWorkspace.ended;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import nqgrade.grading.rubric.Rubric;
import nqgrade.model.BuildResult;
import nqgrade.model.BuildResult.Status;
import nqgrade.sandbox.Limits;
import nqgrade.sandbox.Outcome.Ending;
import nqgrade.testing.FakeWorkspace;
import nqgrade.testing.FakeWorkspace.Build;
import nqgrade.testing.Findings;
import nqgrade.testing.Project;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubmissionBuilderTest {
  private static final Rubric HW1 = Project.rubrics().read("hw1");

  private final FakeWorkspace workspace =
      new FakeWorkspace(input -> new FakeWorkspace.Behaviour("", Duration.ZERO, 0));

  @TempDir Path folder;

  @BeforeEach
  void handIn() {
    Project.write(folder.resolve("Makefile"), "all:\n");
    Project.write(folder.resolve("NQueens.java"), "class NQueens {}");
  }

  @Test
  void aProductThatWasHandedInDoesNotCount() throws IOException {
    Project.write(folder.resolve("NQueens.jar"), "old");
    Project.write(folder.resolve("bin/NQueens.class"), "old");
    BuildResult result = build(files -> ended(Ending.EXITED, 0, ""));
    assertThat(result.result()).isEqualTo(Status.FAILED);
    assertThat(result.findings().toString()).contains("builds only the first target");
    assertThat(workspace.files()).containsExactly("Makefile", "NQueens.java");
    assertThat(folder.resolve("NQueens.jar")).hasContent("old");
  }

  @Test
  void sourcesAreNewerThanEveryOtherFile() throws IOException {
    Project.write(folder.resolve("compiled.stamp"), "");
    build(Build.WORKING);
    assertThat(workspace.modified("NQueens.java")).isAfter(workspace.modified("compiled.stamp"));
  }

  @Test
  void anErrorAfterTheProductWasMadeIsOnlyANote() throws IOException {
    BuildResult result = build(makingTheJar(Ending.EXITED, 2));
    assertThat(result.result()).isEqualTo(Status.BUILT);
    assertThat(result.findings()).map(Findings::code).containsExactly("build-exit-status");
  }

  @ParameterizedTest
  @CsvSource({"TIMED_OUT, build-timed-out", "MEMORY_LIMIT, memory-limit"})
  void aBuildThatIsStoppedFailsEvenWithAProduct(Ending ending, String code) throws IOException {
    BuildResult result = build(makingTheJar(ending, 0));
    assertThat(result.result()).isEqualTo(Status.FAILED);
    assertThat(result.timedOut()).isEqualTo(ending == Ending.TIMED_OUT);
    assertThat(result.findings()).map(Findings::code).containsExactly(code);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          Makefile:4: *** missing separator.  Stop.       | cannot read line 4 of your Makefile
          Solver.java:12: error: ';' expected             | on line 12 of Solver.java
          make: del: No such file or directory            | runs `del`, which this machine
          make: *** No rule to make target 'Board.java'.  | needs `Board.java`
          """)
  void aFailureIsExplainedAndNotTriedAgain(String printed, String advice) throws IOException {
    BuildResult result = build(files -> ended(Ending.EXITED, 2, printed));
    assertThat(result.findings()).singleElement().asString().contains("build-failed", advice);
    assertThat(workspace.builds()).isOne();
  }

  @Test
  void aBuildThatIsKilledIsTriedOnceMoreFromCleanFiles() throws IOException {
    BuildResult result =
        build(
            files -> {
              if (files.builds() > 1) {
                return Build.WORKING.run(files);
              }
              files.write("half-written", new byte[0]);
              return ended(Ending.EXITED, 2, "make: *** [Makefile:2: all] Killed");
            });
    assertThat(result.result()).isEqualTo(Status.BUILT);
    assertThat(workspace.files()).doesNotContain("half-written");
  }

  @Test
  void aBuildThatIsKilledTwiceFails() throws IOException {
    assertThat(build(files -> ended(Ending.EXITED, 137, "")).result()).isEqualTo(Status.FAILED);
    assertThat(workspace.builds()).isEqualTo(2);
  }

  @Test
  void aLongLogKeepsItsStartAndItsEnd() throws IOException {
    String printed = "first\n" + "warning\n".repeat(10_000) + "last\n";
    assertThat(build(files -> ended(Ending.EXITED, 2, printed)).log())
        .startsWith("first\n")
        .endsWith("last\n")
        .hasSizeLessThan(17_000);
  }

  @Test
  void filesBeyondTheDiskLimitAreAnErrorAndNoFailedBuild() {
    SubmissionBuilder builder =
        new SubmissionBuilder(HW1.work().build(), new Limits(1, 1, 1, 1, 10, 1));
    assertThatIOException()
        .isThrownBy(() -> builder.build(folder, workspace))
        .withMessageContaining("do not fit the rubric's disk limit");
    assertThat(workspace.builds()).isZero();
  }

  private static Build makingTheJar(Ending ending, int exitStatus) {
    return files -> {
      Build.WORKING.run(files);
      return ended(ending, exitStatus, "");
    };
  }

  private BuildResult build(Build build) throws IOException {
    return new SubmissionBuilder(HW1.work().build(), HW1.limits())
        .build(folder, workspace.building(build));
  }
}
