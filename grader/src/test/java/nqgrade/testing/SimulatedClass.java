package nqgrade.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import nqgrade.base.files.ScratchFolder;
import nqgrade.intake.Intake;
import nqgrade.output.report.Reports;
import nqgrade.results.course.ClassGrades;
import nqgrade.results.course.ClassGrading;
import nqgrade.results.course.FinishedResults;
import nqgrade.results.course.GradingSettings;
import nqgrade.results.course.UnwrittenGrades;
import nqgrade.results.folder.ResultsFolder;

/**
 * The folder {@code class}, graded by {@code rubric.yaml} into {@code results} without starting a
 * process. Each submission's run.sh holds no script, but one line that says how it behaves.
 */
public final class SimulatedClass {
  private final Path root;
  private final FakeWorkspace workspace;
  private final Map<String, String> flags = new HashMap<>();
  private final List<String> finished = new ArrayList<>();
  private Consumer<ClassGrading> afterEach = grading -> {};

  /** {@code program} gets the line of run.sh, and the lines of an input file. */
  public SimulatedClass(
      Path root, BiFunction<String, List<String>, FakeWorkspace.Behaviour> program) {
    this.root = root;
    workspace = new FakeWorkspace(input -> program.apply(description(), input));
    flags.put(GradingSettings.RUBRIC, root.resolve("rubric.yaml").toString());
  }

  public FakeWorkspace workspace() {
    return workspace;
  }

  /** Gives every later grading a flag, by its name in settings.yaml. */
  public void flag(String name, Object value) {
    flags.put(name, value.toString());
  }

  /** Looks at every later grading each time that it has finished a submission. */
  public void watch(Consumer<ClassGrading> watcher) {
    afterEach = watcher;
  }

  /** The ids in the order in which the last grading finished them. */
  public List<String> finished() {
    return finished;
  }

  public ClassGrades grade(String... only) throws IOException {
    return grade(new ClassGrading.Scope(List.of(only), false, 1, false));
  }

  public ClassGrades gradeFresh() throws IOException {
    return grade(new ClassGrading.Scope(List.of(), true, 1, false));
  }

  /** What {@code export} and {@code publish} would be given. */
  public FinishedResults.Outgoing outgoing() throws IOException {
    try (FinishedResults finished = open()) {
      return finished.outgoing();
    }
  }

  public FinishedResults open() throws IOException {
    return FinishedResults.exclusive(
        ResultsFolder.existing(root.resolve("results")), Project.rubrics());
  }

  /** Such as "a 10 graded", for each student. */
  public static List<String> lines(ClassGrades graded) {
    return graded.grades().stream()
        .map(grade -> grade.id() + " " + grade.scoreText() + " " + grade.status())
        .toList();
  }

  private String description() {
    return new Scanner(workspace.read("run.sh"), UTF_8).nextLine();
  }

  private ClassGrades grade(ClassGrading.Scope scope) throws IOException {
    finished.clear();
    ResultsFolder results = ResultsFolder.at(root.resolve("results"));
    GradingSettings settings = new GradingSettings(results, flags, Project.rubrics());
    Closeable claim = results.claim();
    try (claim;
        ScratchFolder scratch = ScratchFolder.create()) {
      Intake intake =
          Intake.open(
              root.resolve("class"),
              settings.rubric().work().layout(),
              settings.classDetails(),
              List.of(),
              scratch.newFolder());
      ClassGrading grading = new ClassGrading(settings, intake.submissions(), results, scope);
      settings.save();
      UnwrittenGrades unwritten =
          grading.run(
              workspace,
              scratch,
              (grade, examined) -> {
                finished.add(grade.id());
                afterEach.accept(grading);
              });
      unwritten.write(Reports::write);
      return unwritten.graded();
    }
  }
}
