package nqgrade.grading.engine;

import static nqgrade.testing.SimulatedSubmission.solveAll;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.files.Trees;
import nqgrade.grading.rubric.Rubric;
import nqgrade.intake.Intake;
import nqgrade.model.SubmissionRecord;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.GradeOverride;
import nqgrade.results.scoring.Scorer;
import nqgrade.sandbox.Outcome;
import nqgrade.testing.FakeWorkspace;
import nqgrade.testing.Findings;
import nqgrade.testing.Project;
import nqgrade.testing.ScriptClass;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One right submission on its way from hand-in to record. */
class SubmissionGraderTest {
  private final FakeWorkspace workspace =
      new FakeWorkspace(
          input -> new FakeWorkspace.Behaviour(solveAll(input), Duration.ofMillis(100), 0));

  @TempDir Path folder;
  private ScriptClass course;
  private ScratchFolder scratch;

  @BeforeEach
  void handIn() throws IOException {
    course = new ScriptClass(folder).withJarRubric().add("work", "");
    scratch = ScratchFolder.create();
  }

  @AfterEach
  void removeScratch() throws IOException {
    scratch.close();
  }

  @Test
  void theSameFilesAreNeitherBuiltNorRunAgain() throws IOException {
    SubmissionRecord first = record(null);
    workspace.launches().clear();
    assertThat(record(first)).isEqualTo(first);
    assertThat(workspace.builds()).isOne();
    assertThat(workspace.launches()).isEmpty();
  }

  @Test
  void aChangedFileIsBuiltAgain() throws IOException {
    SubmissionRecord first = record(null);
    course.write("class/work/README", "Now with more words.");
    assertThat(record(first).content()).isNotEqualTo(first.content());
    assertThat(workspace.builds()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({
    "run-time: 20s, run-time: 19s",
    "3-7, 3-6",
    "command: make, command: make all",
    "java -jar NQueens.jar, java -jar ./NQueens.jar"
  })
  void aChangeThatAffectsRunningOutdatesTheRecord(String old, String replacement)
      throws IOException {
    SubmissionRecord first = record(null);
    course.editRubric(old, replacement);
    assertThat(grader().isCurrent(first, rubric())).isFalse();
    assertThat(grader().isCurrent(record(first), rubric())).isTrue();
    assertThat(workspace.builds()).isEqualTo(2);
  }

  @Test
  void otherPointsRescoreTheSameRecord() throws IOException {
    SubmissionRecord first = record(null);
    course.editRubric("points: 10", "points: 12");
    assertThat(grader().isCurrent(first, rubric())).isTrue();
    assertThat(score(record(first)).scoreText()).isEqualTo("12");
    assertThat(workspace.builds()).isOne();
  }

  @Test
  void aChangedRuleIsCheckedWithoutBuilding() throws IOException {
    SubmissionRecord first = record(null);
    course.editRubric("[Makefile, README]", "[Makefile, README, LICENSE]");
    assertThat(score(record(first)))
        .returns("0", Grade::scoreText)
        .returns("10", Grade::wouldScoreText);
    assertThat(workspace.builds()).isOne();
  }

  @Test
  void anEmptyHandInIsNotBuilt() throws IOException {
    for (Path file : Trees.children(folder.resolve("class/work"))) {
      Trees.delete(file);
    }
    assertThat(record(null).result()).isNull();
    assertThat(workspace.builds()).isZero();
  }

  @Test
  void aFailedBuildRunsNothingAndEarnsNothing() throws IOException {
    workspace.building(files -> FakeWorkspace.ended(Outcome.Ending.EXITED, 2, "no luck"));
    Grade grade = score(record(null));
    assertThat(grade.scoreText()).isEqualTo("0");
    assertThat(grade.findings()).map(Findings::code).contains("build-failed");
    assertThat(workspace.launches()).isEmpty();
  }

  @Test
  void aListenerCanStopAfterTheCheckingScript() throws IOException {
    record(
        null,
        new GradingListener() {
          @Override
          public boolean scriptEnded(SubmissionRecord soFar) {
            return false;
          }
        });
    assertThat(workspace.launches())
        .map(FakeWorkspace.Made::input)
        .containsExactly(List.of("4 1 2", "3 1 1", "4 1 1", "4 1 3"));
  }

  @Test
  void aListenerSeesTheScoreRiseAndTheCopyIsThenRemoved() throws IOException {
    List<Path> copies = new ArrayList<>();
    List<Integer> scores = new ArrayList<>();
    record(
        null,
        new GradingListener() {
          @Override
          public void fetched(SubmissionRecord record, Path copy) {
            assertThat(copy.resolve("Makefile")).exists();
            copies.add(copy);
          }

          @Override
          public void starting(String run, Supplier<SubmissionRecord> soFar) {
            scores.add(new Scorer(rubric()).gradeSoFar(soFar.get()).score().intValue());
          }
        });
    assertThat(scores).isSorted().startsWith(0).contains(7).doesNotContain(10);
    assertThat(copies).hasSize(1).allSatisfy(copy -> assertThat(copy).doesNotExist());
  }

  private Rubric rubric() {
    return Project.rubrics().read(folder.resolve("rubric.yaml").toString());
  }

  private SubmissionGrader grader() throws IOException {
    return new SubmissionGrader(rubric(), workspace, scratch);
  }

  private Grade score(SubmissionRecord record) {
    return new Scorer(rubric()).grade(record, GradeOverride.NONE);
  }

  /** {@code previous} is null at a first grading. */
  private SubmissionRecord record(SubmissionRecord previous) throws IOException {
    return record(previous, GradingListener.SILENT);
  }

  private SubmissionRecord record(SubmissionRecord previous, GradingListener listener)
      throws IOException {
    Rubric rubric = rubric();
    return grader()
        .record(
            Intake.single(folder.resolve("class/work"), rubric.work().layout()),
            Stream.ofNullable(previous).toList(),
            rubric,
            listener);
  }
}
