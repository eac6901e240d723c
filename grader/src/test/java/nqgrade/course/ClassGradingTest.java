package nqgrade.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static nqgrade.SimulatedSubmission.solve;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.stream.Collectors;
import nqgrade.FakeWorkspace;
import nqgrade.Project;
import nqgrade.ScriptClass;
import nqgrade.engine.SubmissionGrader;
import nqgrade.files.ScratchFolder;
import nqgrade.files.Trees;
import nqgrade.intake.Intake;
import nqgrade.record.ResultsFolder;
import nqgrade.text.InputException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A class graded in a fake workspace. Each submission's run.sh holds no script, but a pattern for
 * the inputs that it answers rightly.
 */
class ClassGradingTest {
  private static final String ALL = ".*";
  private static final String UP_TO_4 = "[1-4] .*";

  private final FakeWorkspace workspace = new FakeWorkspace(this::behave);
  private final Map<String, String> flags = new HashMap<>();
  private final List<String> finished = new ArrayList<>();

  @TempDir Path folder;
  private ScriptClass course;

  @BeforeEach
  void startAClass() {
    course = new ScriptClass(folder).withJarRubric().add("a", ALL).add("b", UP_TO_4);
    flags.put(GradingSettings.RUBRIC, folder.resolve("rubric.yaml").toString());
  }

  @Test
  void aSecondGradingRunsOnlyWhatChanged() throws IOException {
    assertThat(rows(grade())).containsExactly("a 10 graded", "b 7 graded");
    assertThat(grade().examined()).isZero();
    course.add("b", ALL);
    ClassGrades mended = grade();
    assertThat(rows(mended)).containsExactly("a 10 graded", "b 10 graded");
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
    ClassGrades first = grade();
    assertThat(rows(first)).containsExactly("a  error", "b 7 graded");
    assertThat(first.grades().get(0).record().error()).contains("the disk is full");
    assertThat(rows(grade())).containsExactly("a 10 graded", "b 7 graded");
  }

  @Test
  void onlyKeepsTheOtherGradesAndNamesThoseWithoutOne() throws IOException {
    grade();
    course.add("a", UP_TO_4).add("b", ALL).add("c", ALL);
    ClassGrades graded = grade(false, "b");
    assertThat(rows(graded)).containsExactly("a 10 graded", "b 10 graded");
    assertThat(graded.warnings())
        .containsExactly("c has not been graded yet, and --only leaves it out");
  }

  @Test
  void anUnknownIdIsRefusedBeforeAnythingIsBuilt() {
    assertThatThrownBy(() -> grade(false, "nobody"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("unknown submission `nobody`");
    assertThat(workspace.builds()).isZero();
  }

  @Test
  void aSubmissionThatHasGoneKeepsItsGradeUntilAFreshGrading() throws IOException {
    grade();
    Trees.delete(folder.resolve("class/b"));
    course.add("c", ALL);
    assertThat(rows(grade())).containsExactly("a 10 graded", "b 7 needs-review", "c 10 graded");
    ClassGrades fresh = grade(true);
    assertThat(rows(fresh)).containsExactly("a 10 graded", "c 10 graded");
    assertThat(fresh.examined()).isEqualTo(2);
  }

  @Test
  void aRosterIsMatchedByLoginAndItsOtherStudentsAreMissing() throws IOException {
    course.write("roster.csv", "id,login,name\n101,a,Student One\n102,z,Student Two\n");
    flags.put(GradingSettings.ROSTER, folder.resolve("roster.csv").toString());
    ClassGrades graded = grade();
    assertThat(rows(graded)).containsExactly("102  missing", "a 10 graded", "b 7 graded");
    assertThat(graded.grades().get(1).name()).isEqualTo("Student One");
    assertThat(graded.warnings()).containsExactly("submission b matches nobody on the roster");
  }

  @Test
  void anOverrideRunsNothingAndIsDoubtedOnceTheWorkChanges() throws IOException {
    grade();
    course.write("results/overrides.yaml", "b: {adjust: 1, reason: A clear README.}\n");
    assertThat(rows(grade())).contains("b 8 graded");
    assertThat(workspace.builds()).isEqualTo(2);
    course.add("b", "[1-6] .*");
    ClassGrades changed = grade();
    assertThat(rows(changed)).contains("b 9 needs-review");
    assertThat(changed.warnings()).singleElement().asString().contains("b has changed since");
  }

  @Test
  void theSlowestSubmissionOfTheLastGradingStartsFirst() throws IOException {
    course.add("a", UP_TO_4).add("b", ALL);
    grade();
    assertThat(finished).containsExactly("a", "b");
    grade();
    assertThat(finished).containsExactly("b", "a");
  }

  /** Only a right answer takes time. */
  private FakeWorkspace.Behaviour behave(List<String> input) {
    String solved = new Scanner(workspace.read("run.sh"), UTF_8).nextLine();
    return new FakeWorkspace.Behaviour(
        input.stream()
            .map(line -> (line.matches(solved) ? solve(line) : "No solution") + "\n")
            .collect(Collectors.joining()),
        Duration.ofMillis(input.stream().filter(line -> line.matches(solved)).count()),
        0);
  }

  private static List<String> rows(ClassGrades graded) {
    return graded.grades().stream()
        .map(grade -> grade.id() + " " + grade.scoreText() + " " + grade.status())
        .toList();
  }

  private ClassGrades grade() throws IOException {
    return grade(false);
  }

  private ClassGrades grade(boolean fresh, String... only) throws IOException {
    finished.clear();
    ResultsFolder results = ResultsFolder.at(folder.resolve("results"));
    GradingSettings settings = new GradingSettings(results, flags, Project.rubrics());
    Closeable claim = results.claim();
    try (claim;
        ScratchFolder scratch = ScratchFolder.create()) {
      Intake intake =
          Intake.open(
              folder.resolve("class"),
              settings.rubric().layout(),
              settings.classDetails(),
              List.of(),
              scratch.newFolder());
      ClassGrading grading =
          new ClassGrading(
              settings,
              intake.submissions(),
              results,
              new ClassGrading.Scope(List.of(only), fresh, 1));
      settings.save();
      ClassGrades graded =
          grading.run(
              new SubmissionGrader(settings.rubric(), workspace, scratch),
              scratch,
              (grade, examined, total) -> finished.add(grade.id()));
      grading.finish();
      return graded;
    }
  }
}
