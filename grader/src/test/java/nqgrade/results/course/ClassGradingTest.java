package nqgrade.results.course;

import static nqgrade.testing.SimulatedClass.lines;
import static nqgrade.testing.SimulatedSubmission.solve;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import nqgrade.base.files.Trees;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Warning;
import nqgrade.testing.FakeWorkspace;
import nqgrade.testing.ScriptClass;
import nqgrade.testing.SimulatedClass;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each submission is described by a pattern for the inputs that it answers rightly. */
class ClassGradingTest {
  private static final String ALL = ".*";
  private static final String UP_TO_4 = "[1-4] .*";

  @TempDir Path folder;
  private ScriptClass course;
  private SimulatedClass simulated;
  private FakeWorkspace workspace;

  @BeforeEach
  void startAClass() {
    course = new ScriptClass(folder).withJarRubric().add("a", ALL).add("b", UP_TO_4);
    simulated = new SimulatedClass(folder, ClassGradingTest::behave);
    workspace = simulated.workspace();
  }

  @Test
  void aSecondGradingRunsOnlyWhatChanged() throws IOException {
    assertThat(lines(simulated.grade())).containsExactly("a 10 graded", "b 7 graded");
    assertThat(simulated.grade().examined()).isZero();
    course.add("b", ALL);
    ClassGrades mended = simulated.grade();
    assertThat(lines(mended)).containsExactly("a 10 graded", "b 10 graded");
    assertThat(mended.examined()).isOne();
    assertThat(workspace.builds()).isEqualTo(3);
  }

  @Test
  void aFailureOfTheMachineStopsNobodyElseAndIsTriedAgain() throws IOException {
    workspace.building(
        files -> {
          if (files.builds() == 1) {
            throw new UncheckedIOException(new IOException("the disk is full"));
          }
          return FakeWorkspace.Build.WORKING.run(files);
        });
    ClassGrades first = simulated.grade();
    assertThat(lines(first)).containsExactly("a  error", "b 7 graded");
    assertThat(first.grades().get(0).record().error()).contains("the disk is full");
    assertThat(lines(simulated.grade())).containsExactly("a 10 graded", "b 7 graded");
  }

  @Test
  void onlyKeepsTheOtherGradesAndNamesThoseWithoutOne() throws IOException {
    simulated.grade();
    course.add("a", UP_TO_4).add("b", ALL).add("c", ALL);
    ClassGrades graded = simulated.grade("b");
    assertThat(lines(graded)).containsExactly("a 10 graded", "b 10 graded");
    assertThat(graded.warnings())
        .map(Warning::text)
        .containsExactly("--only leaves out 1 submission that has not been graded yet: c");
  }

  @Test
  void anUnknownIdIsRefusedBeforeAnythingIsBuilt() {
    assertThatThrownBy(() -> simulated.grade("nobody"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("unknown submission `nobody`");
    assertThat(workspace.builds()).isZero();
  }

  @Test
  void aSubmissionThatHasGoneKeepsItsGradeUntilAFreshGrading() throws IOException {
    simulated.grade();
    Trees.delete(folder.resolve("class/b"));
    course.add("c", ALL);
    assertThat(lines(simulated.grade()))
        .containsExactly("a 10 graded", "b 7 needs-review", "c 10 graded");
    ClassGrades fresh = simulated.gradeFresh();
    assertThat(lines(fresh)).containsExactly("a 10 graded", "c 10 graded");
    assertThat(fresh.examined()).isEqualTo(2);
  }

  @Test
  void aRosterIsMatchedByLoginAndItsOtherStudentsAreMissing() throws IOException {
    course.write("roster.csv", "id,login,name\n101,a,Student One\n102,z,Student Two\n");
    simulated.flag(GradingSettings.ROSTER, folder.resolve("roster.csv"));
    ClassGrades graded = simulated.grade();
    assertThat(lines(graded)).containsExactly("102  missing", "a 10 graded", "b 7 graded");
    assertThat(graded.grades().get(1).name()).isEqualTo("Student One");
    assertThat(graded.warnings())
        .map(Warning::text)
        .containsExactly("submission b matches nobody on the roster");
  }

  @Test
  void aReopenedStudentIsNotSaidToHaveHandedInNothing() throws IOException {
    course.write(
        "worksheet.csv",
        """
        Identifier,Full name,Status,Grade,Maximum grade,Last modified (submission),Last modified (grade)
        Participant 4,Student Four,Reopened,,10,21 January 2027 09:00,-
        """);
    simulated.flag(GradingSettings.ROSTER, folder.resolve("worksheet.csv"));

    String words = "no files in the download, but Moodle's worksheet says \"Reopened\"";
    assertThat(simulated.grade().grades().get(0).summary()).isEqualTo(words);
    assertThat(course.results().feedback("4")).isEqualTo("HW1: " + words + "\n");
  }

  @Test
  void anOverrideRunsNothingAndIsDoubtedOnceTheWorkChanges() throws IOException {
    simulated.grade();
    course.write("results/overrides.yaml", "b: {adjust: 1, reason: A clear README.}\n");
    assertThat(lines(simulated.grade())).contains("b 8 graded");
    assertThat(workspace.builds()).isEqualTo(2);
    course.add("b", "[1-6] .*");
    ClassGrades changed = simulated.grade();
    assertThat(lines(changed)).contains("b 9 needs-review");
    assertThat(changed.warnings())
        .map(Warning::text)
        .singleElement()
        .asString()
        .contains("b has changed since");
  }

  @Test
  void theSlowestSubmissionOfTheLastGradingStartsFirst() throws IOException {
    course.add("a", UP_TO_4).add("b", ALL);
    simulated.grade();
    assertThat(simulated.finished()).containsExactly("a", "b");
    simulated.grade();
    assertThat(simulated.finished()).containsExactly("b", "a");
  }

  /** Only a right answer takes time. */
  private static FakeWorkspace.Behaviour behave(String solved, List<String> input) {
    return new FakeWorkspace.Behaviour(
        input.stream()
            .map(line -> (line.matches(solved) ? solve(line) : "No solution") + "\n")
            .collect(Collectors.joining()),
        Duration.ofMillis(input.stream().filter(line -> line.matches(solved)).count()),
        0);
  }
}
