package nqgrade.grading.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import nqgrade.grading.rubric.Rubric;
import nqgrade.model.BuildResult;
import nqgrade.model.CallCycle;
import nqgrade.model.CodeFacts;
import nqgrade.model.Explanation;
import nqgrade.model.Receipt;
import nqgrade.model.RunResult;
import nqgrade.model.SubmissionRecord;
import nqgrade.model.SubmissionResult;
import nqgrade.model.TestResults;
import nqgrade.output.report.Feedback;
import nqgrade.results.scoring.Decision;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.GradeOverride;
import nqgrade.results.scoring.Scorer;
import nqgrade.testing.Project;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From a rubric's rule to the grade of a program whose answers are all right. */
class UndecidedRulesTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "recursion: deduct 2 | a.py | this work is in Python | needs-review",
        "no-recursion: zero | a.cpp | this work is in C++ | needs-review",
        "no-recursion: note | a.c | this work is in C. | graded",
        "forbidden: {consequence: zero, classes: [java.util.*]} | a.c | is in C. | needs-review",
        "protected-code: {consequence: zero, members: [A]} | a.py | is in Python | needs-review",
        "no-recursion: zero | A.java | missing, damaged or too large | needs-review"
      })
  void aRuleThatCannotCheckSaysSoAndCostsNothing(
      String rule, String file, String reason, String status) throws IOException {
    Rubric rubric = rubric(rule);
    Grade grade = new Scorer(rubric).grade(record(rubric, file, null), GradeOverride.NONE);
    assertThat(grade.scoreText() + " " + grade.status()).isEqualTo("10 " + status);
    assertThat(grade.findings())
        .singleElement()
        .satisfies(
            note ->
                assertThat(Feedback.lines(note).get(0))
                    .startsWith("The rule `" + rubric.ruleNames().get(0) + "` was not checked")
                    .contains(reason));
  }

  @Test
  void aForgivenRuleAsksForNoReview() throws IOException {
    Rubric rubric = rubric("no-recursion: zero");
    GradeOverride forgiving =
        GradeOverride.of(
            new Decision(null, null, null, null, List.of("no-recursion"), false, "Why."));
    Grade grade = new Scorer(rubric).grade(record(rubric, "a.py", null), forgiving);
    assertThat(grade.reviews()).isEmpty();
    assertThat(grade.findings()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({
    "true, 0, 10, broke the rule no-recursion",
    "false, 10, '', could not check the rule no-recursion"
  })
  void onlySureRecursionCostsPoints(boolean sure, String score, String would, String summary)
      throws IOException {
    Rubric rubric = rubric("no-recursion: zero");
    CallCycle cycle =
        new CallCycle(sure, List.of(new CallCycle.Call("A.java", "`A.f`", "`A.f`", sure)), 1);
    Grade grade =
        new Scorer(rubric)
            .grade(
                record(rubric, "A.java", new CodeFacts(true, cycle, Map.of(), null)),
                GradeOverride.NONE);
    assertThat(List.of(grade.scoreText(), grade.wouldScoreText(), grade.summary()))
        .containsExactly(score, would, summary);
    assertThat(grade.reviews()).hasSize(1);
  }

  @Test
  void aFailureOfOurOwnAnalysisIsCalledOursAndCostsNothing() throws IOException {
    Rubric rubric = rubric("recursion: zero");
    CodeFacts failed = new CodeFacts(false, null, Map.of(), "java.lang.NullPointerException");

    Grade grade = new Scorer(rubric).grade(record(rubric, "A.java", failed), GradeOverride.NONE);
    assertThat(grade.scoreText()).isEqualTo("10");
    assertThat(grade.reviews().get(0).reason()).contains("nqgrade itself failed");
  }

  @Test
  void aMistakenClassNameIsRefusedAtItsLine() {
    assertThatThrownBy(() -> rubric("forbidden: {consequence: zero, classes: [LinkedList]}"))
        .hasMessageContainingAll("rubric.yaml:2:", "did you mean `java.util.LinkedList`?");
  }

  private Rubric rubric(String rule) {
    Project.write(folder.resolve("template/A.java"), "class A {}");
    Project.write(
        folder.resolve("rubric.yaml"),
        """
        title: Rules
        rules: {%s}
        material: {from: hw1, template: template}
        build: {command: make, produces: program}
        run: {command: './program {input} {output}'}
        example: {input: testcases/test-input.txt, output: testcases/test-output.txt}
        sets: {small: {sizes: 4}}
        tiers: [{name: all, points: 10}]
        """
            .formatted(rule));
    return Project.rubrics().read(folder.toString());
  }

  private SubmissionRecord record(Rubric rubric, String file, @Nullable CodeFacts code)
      throws IOException {
    Project.write(folder.resolve("work").resolve(file), "");
    List<RunResult> runs =
        Project.planOf(rubric).runs().stream()
            .map(run -> RunResult.unlaunched(run.name(), RunResult.Status.PASSED, 1))
            .toList();
    SubmissionResult result =
        new SubmissionResult(
            new SubmissionResult.Conditions(
                "", rubric.assessment().inputsDigest(), "", "", "", null, null),
            new BuildResult(
                BuildResult.Status.BUILT, false, Duration.ZERO, Duration.ZERO, "", List.of()),
            new TestResults(
                runs, List.of(), new TreeMap<>(), true, Map.of(), Explanation.NONE, Map.of()),
            null,
            code);
    return new SubmissionRecord(
        "work",
        "",
        Receipt.from("work"),
        "",
        new RuleChecker(rubric, "").check(folder.resolve("work"), code, Map.of()),
        result,
        null);
  }
}
