package nqgrade.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import nqgrade.cli.InProcess;
import nqgrade.grading.checks.host.CalcAssignment;
import nqgrade.testing.Execution;
import nqgrade.testing.Project;
import nqgrade.testing.ScriptClass;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerifyCommandIT {
  @TempDir Path folder;
  private ScriptClass course;

  @BeforeEach
  void fileAnExample() {
    course =
        new ScriptClass(folder)
            .editRubric("{from: hw1}", "{from: hw1, reference: model, submissions: class}")
            .addAt("model", ScriptClass.RIGHT)
            .add("small", ScriptClass.UP_TO_4)
            .write(
                "class/small/expected.yaml",
                "score: 7\nstatus: graded\nfinding: false-no-solution\n");
  }

  @Test
  void aSoundRubricPasses() {
    assertThat(verify().expect(0).out())
        .contains("ok    the example pair is current", "ok    submission small")
        .endsWith("PASS\n");
  }

  @Test
  void eachThingThatIsWrongIsNamed() {
    course
        .editRubric("testcases/test-input.txt", "in.txt")
        .write("in.txt", "4 2 1\n5 1 1\n")
        .write("class/small/expected.yaml", "score: 8\nstatus: graded\nfinding: crashed\n")
        .addAt("model", ScriptClass.FIRST_COLUMN);
    assertThat(verify().expect(1).out())
        .contains(
            "scores 0 of 10",
            "is not the exact output",
            "`4 2 1` lies outside tier \"first column\"",
            "`5 1 1` has more than one right answer",
            "score: got 0, but expected.yaml says 8",
            "but expected.yaml says crashed");
  }

  @Test
  void aReferenceThatNeedsMostOfItsTimeIsNotEnough() {
    course
        .editRubric("run-time: 20s", "run-time: 3s")
        .addAt("model", "[ $(wc -l < \"$1\") = 4 ] && sleep 1.8\n" + ScriptClass.RIGHT);
    assertThat(verify().expect(1).out())
        .contains("run example took", "more than half of its limit of 3 s");
  }

  @Test
  void aTemplateThatEarnsFullMarksByTiersFails() {
    course
        .editRubric("from: hw1,", "from: hw1, template: start,")
        .addAt("start", ScriptClass.RIGHT);
    assertThat(verify().expect(1).out())
        .contains("FAIL  the template does not get full marks", "scores 10 of 10");
  }

  @Test
  void aClassCoversItsNestedChecksWhoseAssertStatementsAreOn() {
    CalcAssignment.write(
        folder,
        "20s",
        "{name: all, test: CalcChecks, points: 10}",
        "@Nested class Ones { @Test void one() throws Exception { assert Calc.twice(1) == 2; } }");
    Execution verified = verifyChecks().expect(0);

    assertThat(verified.out()).contains("ok    the template does not get full marks");
    assertThat(verified.err()).doesNotContain("Warning");
  }

  @Test
  void aCheckInNoPartIsNamedAndSoIsTheTemplateThatPassesWithoutIt() {
    CalcAssignment.write(
        folder,
        "20s",
        "{name: zero, test: CalcChecks.zero, points: 10}",
        """
        @Test void zero() throws Exception { assert Calc.twice(0) == 0; }
        @Test void zeroAndOne() throws Exception { assert Calc.twice(1) == 2; }
        """);
    Execution verified = verifyChecks().expect(1);

    assertThat(verified.out()).contains("FAIL  the template does not get full marks");
    assertThat(verified.err())
        .contains("Warning: no part or rule of the rubric picks `CalcChecks.zeroAndOne`.");
  }

  @Test
  void theSecondAssignmentIsSound() {
    assertThat(
            Project.nqgrade(
                    folder, "verify", "--rubric", Project.quickHw7(folder), "--isolation", "none")
                .expect(0)
                .out())
        .contains("ok    submission iterative");
  }

  private Execution verify() {
    return InProcess.nqgrade(folder, "verify", "--rubric", "rubric.yaml", "--isolation", "none");
  }

  /** JUnit checks take their class path from the grader's, so these need the built command. */
  private Execution verifyChecks() {
    return Project.nqgrade(folder, "verify", "--rubric", "rubric.yaml", "--isolation", "none");
  }
}
