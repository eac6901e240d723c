package nqgrade.grading.program;

import static nqgrade.testing.SimulatedSubmission.solveAll;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import nqgrade.grading.assessment.ReferenceOutputs;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.GradeStatus;
import nqgrade.testing.FakeWorkspace.Behaviour;
import nqgrade.testing.Findings;
import nqgrade.testing.Project;
import nqgrade.testing.SimulatedOutputs;
import nqgrade.testing.SimulatedOutputs.Result;
import nqgrade.testing.SimulatedSubmission;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the way that a program ends does to its grade. */
class ExitRuleTest {
  private static final Map<String, String> STDERR =
      Map.of(
          "leak", "==7==ERROR: LeakSanitizer: detected memory leaks\n",
          "overflow", "main.c:4:7: runtime error: signed integer overflow\n",
          "traceback", "  File \"main.py\", line 1\nValueError: bad\n");

  @TempDir Path folder;

  /** The program passes one case plainly, and ends as the table says on the other. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # rule | X.exit | status | stderr | grade | summary | finding
               |     | 3   |           | 10 graded       | all passed | exit-status
               |     | 255 |           | 10 graded       | all passed | exit-status
               |     | 1   | traceback | 10 graded       | all passed | exit-status
               |     | 139 |           | 10 needs-review | right answers, but the program then crashed | crashed-after-output
               |     | 141 |           | 10 needs-review | right answers, but the program then crashed | crashed-after-output
               |     | 1   | leak      | 10 needs-review | right answers, but a sanitizer reported an error | sanitizer-report
               |     | 0   | overflow  | 10 needs-review | right answers, but a sanitizer reported an error | sanitizer-report
          any  |     | 139 | leak      | 10 graded       | all passed |
          zero |     | 0   |           | 10 graded       | all passed |
          zero |     | 3   |           | 5 graded        | crashed on input c/b.in | wrong-exit-status
          zero |     | 139 |           | 5 graded        | crashed on input c/b.in | crashed-after-output
          zero |     | 0   | overflow  | 5 graded        | crashed on input c/b.in | sanitizer-report
          zero | 1   | 1   |           | 10 graded       | all passed |
               | 134 | 134 |           | 10 graded       | all passed |
          any  | 1   | 0   |           | 5 graded        | wrong answer on input c/b.in | wrong-exit-status
               | 0   | 2   |           | 5 graded        | wrong answer on input c/b.in | wrong-exit-status
               | 1   | 1   | leak      | 5 graded        | crashed on input c/b.in | sanitizer-report
          """)
  void theRubricDecidesWhatAnEndAfterRightOutputCosts(
      String rule,
      String named,
      int status,
      String stderr,
      String result,
      String summary,
      String code)
      throws IOException {
    SimulatedOutputs course = course(rule == null ? "" : "exit-status: " + rule);
    if (named != null) {
      course.write("c/b.exit", named + "\r\n");
    }

    Grade grade = course.grade(input -> endingOnB(input, input, status, stderr));

    assertThat(grade.scoreText() + " " + grade.status()).isEqualTo(result);
    assertThat(grade.summary()).endsWith(summary);
    assertThat(grade.findings().stream().map(Findings::code).findFirst().orElse(null))
        .isEqualTo(code);
  }

  @ParameterizedTest
  @CsvSource({
    "1,,10 graded",
    "139,,10 needs-review",
    "1,traceback,5 graded",
    "127,,5 graded",
  })
  void anEmptyOutputIsAnAnswerUnlessTheProgramNeverGotThatFar(
      int status, String stderr, String result) throws IOException {
    Grade grade =
        course("").write("c/b.ans", "").grade(input -> endingOnB(input, "", status, stderr));

    assertThat(grade.scoreText() + " " + grade.status()).isEqualTo(result);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1 | usage: main FILE | 10
          127 | frob: command not found | 10
          1 | '  File "main.py", line 1~    def~       ^~SyntaxError: invalid syntax' | 5
          2 | run.sh: line 3: syntax error near unexpected token | 5
          1 | no main manifest attribute, in Main.jar | 5
          """)
  void aProgramThatNeverBeganDoesNotPassByTheStatusThatACaseNames(
      int status, String stderr, String score) throws IOException {
    SimulatedOutputs course = course("").write("c/b.ans", "").write("c/b.exit", "" + status);

    assertThat(
            course
                .grade(input -> endingOnB(input, "", status, stderr.replace('~', '\n')))
                .scoreText())
        .isEqualTo(score);
  }

  @ParameterizedTest
  @CsvSource({"files, output-empty", "lines, too-few-lines"})
  void theStatusThatACaseNamesIsNotCalledACrash(String cases, String code) throws IOException {
    SimulatedOutputs course = course("cases: " + cases).write("c/b.exit", "2");

    assertThat(course.grade(input -> endingOnB(input, input, 2, null)).scoreText()).isEqualTo("10");
    assertThat(course.grade(input -> endingOnB(input, input, 0, null)).summary())
        .contains("wrong answer");
    assertThat(course.grade(input -> endingOnB(input, "", 2, null)).findings())
        .map(Findings::code)
        .containsExactly(code);
  }

  @Test
  void ofAHiddenSetStudentsLearnOnlyTheKindOfEnd() throws IOException {
    SimulatedOutputs course =
        new SimulatedOutputs(
                folder,
                "",
                "sets: {s: {folder: c, hidden: true}}\ntiers: [{name: all, points: 10}]")
            .write("c/secret.in", "70707\n")
            .write("c/secret.ans", "70707\n");

    Grade grade =
        course.grade(input -> new Result(input, 0, "main.c:4:7: runtime error: " + input));

    assertThat(grade.status()).isEqualTo(GradeStatus.NEEDS_REVIEW);
    assertThat(course.feedback(grade) + grade.summary() + grade.reviews())
        .contains("In a hidden set your output was right, but a sanitizer reported an error.")
        .doesNotContain("70707", "secret", "main.c");
    assertThat(grade.testResults().explanation().staffFindings().toString())
        .contains("70707", "main.c:4");
  }

  @Test
  void aSignalInTheLaunchOnAllInputsAloneNeedsReview() throws IOException {
    Grade grade =
        new SimulatedSubmission()
            .behaving(
                input ->
                    new Behaviour(
                        solveAll(input), Duration.ofMillis(100), input.size() > 100 ? 139 : 0))
            .grade();

    assertThat(grade.score()).isEqualByComparingTo(grade.points().maxScore());
    assertThat(grade.status()).isEqualTo(GradeStatus.NEEDS_REVIEW);
    assertThat(grade.summary()).isEqualTo("right answers, but the program then crashed");
  }

  @Test
  void underZeroAFailingStatusCostsOnlyTheTiersOfItsOwnRuns() throws IOException {
    Project.write(
        folder.resolve("rubric.yaml"),
        Project.read(Project.ROOT.resolve("build/assignments/hw1/rubric.yaml"))
            .replace("\nrun:\n", "\nrun:\n  exit-status: zero\n"));
    SimulatedSubmission submission =
        new SimulatedSubmission().under(Project.rubrics().read(folder.toString()));

    Grade failing =
        submission
            .behaving(
                input ->
                    new Behaviour(
                        solveAll(input),
                        Duration.ofMillis(100),
                        input.stream().anyMatch(line -> line.startsWith("12 ")) ? 1 : 0))
            .grade();

    assertThat(failing.score())
        .isEqualByComparingTo(new SimulatedSubmission().crashingOn("12 .*").grade().score())
        .isLessThan(failing.points().maxScore());
    assertThat(submission.feedback(failing))
        .contains("ended with exit status 1 instead of 0")
        .doesNotContain("without a right answer");
  }

  @Test
  void aReferenceMustEndWithTheStatusOfItsCase() throws IOException, ReferenceOutputs.Failure {
    SimulatedOutputs course = course("").write("c/b.exit", "2\n");

    course.regenerate(input -> endingOnB(input, "new\n", 2, null));

    assertThat(folder.resolve("c/b.ans")).hasContent("new");
    assertThatThrownBy(() -> course.regenerate(input -> endingOnB(input, "new\n", 0, null)))
        .hasMessage("on c/b.in, the reference ended with exit status 0 instead of 2");
  }

  private SimulatedOutputs course(String runKeys) {
    return new SimulatedOutputs(
            folder, runKeys, "sets: {c: {folder: c}}\ntiers: [{name: all, points: 10, each: true}]")
        .write("c/a.in", "a\n")
        .write("c/a.ans", "a\n")
        .write("c/b.in", "b\n")
        .write("c/b.ans", "b\n");
  }

  private static Result endingOnB(String input, String output, int status, String stderr) {
    return input.equals("b\n")
        ? new Result(output, status, stderr == null ? "" : STDERR.getOrDefault(stderr, stderr))
        : new Result(input, 0, "");
  }
}
