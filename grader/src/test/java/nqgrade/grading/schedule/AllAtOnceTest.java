package nqgrade.grading.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nqgrade.grading.engine.GradingListener;
import nqgrade.grading.rubric.Rubric;
import nqgrade.model.RunResult;
import nqgrade.model.SubmissionRecord;
import nqgrade.output.report.RunGroup;
import nqgrade.results.scoring.Grade;
import nqgrade.testing.FakeWorkspace.Behaviour;
import nqgrade.testing.Findings;
import nqgrade.testing.Project;
import nqgrade.testing.SimulatedSubmission;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The one launch on everything saves launches, and changes neither a grade nor what is said. */
class AllAtOnceTest {
  @TempDir static Path folder;
  private static Rubric withoutIt;

  @BeforeAll
  static void writeTheRubricWithoutIt() {
    String rubric = Project.read(Project.ROOT.resolve("grader/assignments/hw1/rubric.yaml"));
    Project.write(folder.resolve("rubric.yaml"), rubric.replaceFirst(" *all-at-once:.*\n", ""));
    withoutIt = Project.rubrics().read(folder.toString());
  }

  @ParameterizedTest
  @CsvSource({
    "\\d+ ([2-9]|1\\d) .*, 9, 4",
    "([5-9]|1\\d) .*, 7, 4",
    "[578] .*, 7, 4",
    "13 13 13, 9, 4",
    "12 1 7, 8, 4",
    "9 5 5|11 1 2|5 3 3, 7, 6",
    "(\\d+) \\d+ \\1, 0, 7",
    ".*, 0, 5"
  })
  void wrongAnswersGetTheSameFeedbackFromAFewLaunches(String wrong, String score, int launches)
      throws IOException {
    SimulatedSubmission work = new SimulatedSubmission().wrongOn(wrong);
    SimulatedSubmission separately = new SimulatedSubmission().wrongOn(wrong).under(withoutIt);
    Grade grade = work.grade();
    Grade expected = separately.grade();
    assertThat(grade.scoreText()).isEqualTo(score);
    assertThat(grade.status() + grade.summary()).isEqualTo(expected.status() + expected.summary());
    assertThat(grade.testResults().explanation().findings())
        .isEqualTo(expected.testResults().explanation().findings());
    assertThat(work.launches()).hasSizeLessThanOrEqualTo(launches);
  }

  @Test
  void anAnswerThatIsWrongOnlyInTheLongFileCostsNothing() throws IOException {
    Grade grade = answering((place, line) -> place > 100 && line.equals("9 2 2")).grade();
    assertThat(grade.scoreText() + " " + grade.summary()).isEqualTo("10 all passed");
  }

  @Test
  void aProgramThatChangesItsAnswersGetsNoCreditFromTheLongFile() throws IOException {
    // The first fault shows in every file, and the others only in a file of usual length.
    SimulatedSubmission work = new SimulatedSubmission();
    work.answering(
        input ->
            input.stream()
                .map(
                    line ->
                        line.equals("9 2 2") || (input.size() < 100 && line.matches("(5|9|10) 3 ."))
                            ? "No solution"
                            : SimulatedSubmission.solve(line))
                .toList());
    assertThat(work.grade().testResults().runs())
        .noneMatch(run -> run.result() == RunResult.Status.PASSED_AT_ONCE);
  }

  @Test
  void aProgramWhoseAnswersDependOnEarlierLinesIsToldSoWithoutTheSweep() throws IOException {
    Grade grade = answering((place, line) -> place >= 4).grade();
    assertThat(grade.testResults().explanation().findings())
        .map(Findings::code)
        .contains("depends-on-earlier-lines");
    assertThat(grade.testResults().runs())
        .filteredOn(run -> run.name().startsWith("sweep"))
        .isNotEmpty()
        .allMatch(run -> run.result() == RunResult.Status.NOT_RUN);
  }

  @Test
  void aCrashOnAnInputThatIsNotGradedDoesNotSpoilIt() throws IOException {
    SimulatedSubmission work = new SimulatedSubmission().crashingOn("1 1 1");
    Grade grade = work.grade();
    assertThat(grade.scoreText()).isEqualTo("10");
    assertThat(work.feedback(grade)).contains("which is not graded: crashed");
    assertThat(work.launches())
        .map(launch -> launch.input().size())
        .containsExactly(4, 1015, 1010, 5);
  }

  @Test
  void aProgramThatAnswersNothingGetsOneRunOfEachSet() throws IOException {
    SimulatedSubmission work = new SimulatedSubmission().crashingOn(".*");
    assertThat(work.grade().testResults().runs())
        .filteredOn(run -> run.result().isFailure())
        .map(RunResult::name)
        .containsExactly("example", "small/1", "large-first-column", "large");
  }

  @Test
  void oneThatAnswersOnlyLargeBoardsStillGetsEveryRun() throws IOException {
    assertThat(new SimulatedSubmission().crashingOn("([1-9]|10) .*").grade().summary())
        .endsWith("crashed, which left 380 of 1010 inputs without a right answer");
  }

  @Test
  void aCrashIsGradedWhenOnlyHiddenSetsCount() throws IOException {
    Rubric rubric =
        rubric(
            """
            sets:
              practice: {sizes: 1-4, graded: false}
              exam: {sizes: 5-6, hidden: true}
            tiers: [{name: all, points: 10}]
            """);
    assertThat(new SimulatedSubmission().crashingOn("1 1 1").under(rubric).grade().scoreText())
        .isEqualTo("10");
  }

  @Test
  void aRunThatIsNotLaunchedStillCountsItsRightAnswers() throws IOException {
    Grade grade = new SimulatedSubmission().wrongOn("9 2 2|10 2 2").grade();
    assertThat(RunGroup.in(grade.testResults()))
        .filteredOn(group -> group.name().equals("small"))
        .map(RunGroup::right)
        .containsExactly("378 / 380");
  }

  @Test
  void aLongFileThatEndsLikeAFullBufferLosesNoAnswers() throws IOException {
    SimulatedSubmission work =
        new SimulatedSubmission()
            .behaving(
                input -> {
                  String output =
                      input.stream()
                          .map(
                              line ->
                                  line.matches("([5-9]|10) .*")
                                      ? "No solution"
                                      : SimulatedSubmission.solve(line))
                          .collect(Collectors.joining("\n"));
                  String padding = input.size() > 100 ? " ".repeat(-output.length() & 1023) : "";
                  return new Behaviour(padding + output, Duration.ofMillis(250), 0);
                });
    assertThat(work.grade().testResults().explanation().findings())
        .map(Findings::code)
        .containsExactly("false-no-solution", "fails-by-size");
  }

  @Test
  void aRunThatConfirmsAWrongAnswerIsAnnounced() throws IOException {
    List<String> announced = new ArrayList<>();
    new SimulatedSubmission()
        .wrongOn("4 2 1")
        .grade(
            new GradingListener() {
              @Override
              public void starting(String run, Supplier<SubmissionRecord> soFar) {
                announced.add(run);
              }
            });
    assertThat(announced).last().asString().endsWith("inputs of sizes 3 to 4");
  }

  @ParameterizedTest
  @ValueSource(strings = {"5 3 3", "[46] .*", "7 .*|8 1 1", "2 .*|9 2 2", ".*"})
  void sharedAndAddedPointsAreTheSameWithoutIt(String wrong) throws IOException {
    String plan =
        """
        sets:
          small: {sizes: 3-6}
          large: {sizes: 7-8}
          exam: {sizes: 9, hidden: true}
          tiny: {sizes: 1-2, graded: false}
        scoring: sum
        tiers:
          - {name: small, points: 4, sets: [small], each: true}
          - {name: first column, points: 3, columns: 1}
          - {name: all, points: 3}
        """;
    Grade grade = new SimulatedSubmission().wrongOn(wrong).under(rubric(plan)).grade();
    Grade expected = new SimulatedSubmission().wrongOn(wrong).under(rubric("", plan)).grade();
    assertThat(grade.scoreText() + grade.status() + grade.summary())
        .isEqualTo(expected.scoreText() + expected.status() + expected.summary());
    assertThat(grade.testResults().explanation().findings())
        .isEqualTo(expected.testResults().explanation().findings());
  }

  private static Rubric rubric(String setsAndTiers) {
    return rubric("all-at-once: 4s", setsAndTiers);
  }

  private static Rubric rubric(String runKey, String setsAndTiers) {
    Path file = folder.resolve("other.yaml");
    Project.write(
        file,
        """
        title: HW1
        material: {from: hw1}
        build: {command: make, produces: NQueens.jar}
        example: {input: testcases/test-input.txt, output: testcases/test-output.txt}
        run:
          command: java -jar NQueens.jar {input} {output}
          %s
        %s\
        """
            .formatted(runKey, setsAndTiers));
    return Project.rubrics().read(file.toString());
  }

  private static SimulatedSubmission answering(BiPredicate<Integer, String> isWrong) {
    return new SimulatedSubmission()
        .answering(
            input ->
                IntStream.range(0, input.size())
                    .mapToObj(
                        i ->
                            isWrong.test(i, input.get(i))
                                ? "No solution"
                                : SimulatedSubmission.solve(input.get(i)))
                    .toList());
  }
}
