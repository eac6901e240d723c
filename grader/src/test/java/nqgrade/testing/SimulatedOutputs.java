package nqgrade.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import nqgrade.base.files.CourseMaterial.Purpose;
import nqgrade.base.files.ScratchFolder;
import nqgrade.grading.assessment.ReferenceOutputs;
import nqgrade.grading.engine.GradingListener;
import nqgrade.grading.engine.SubmissionGrader;
import nqgrade.grading.rubric.Rubric;
import nqgrade.intake.Intake;
import nqgrade.output.report.Feedback;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.Scorer;
import nqgrade.sandbox.Outcome;

/**
 * An assignment with expected outputs, on which the real engine grades a Java function that may
 * write any bytes. No process is started.
 */
public final class SimulatedOutputs {
  /** What a program leaves after one launch. */
  public record Result(byte[] output, int exitStatus, String stderr) {
    public Result(String output, int exitStatus, String stderr) {
      this(output.getBytes(UTF_8), exitStatus, stderr);
    }
  }

  private final Path root;

  /**
   * @param runKeys more keys for the rubric's {@code run}, as in "cases: lines"
   * @param keys the rubric's sets, tiers and whatever else it needs
   */
  public SimulatedOutputs(Path root, String runKeys, String keys) {
    this.root = root;
    write("work/program", "");
    write(
        "rubric.yaml",
        """
        title: T
        problem: expected-output
        work: {landmark: program}
        material: {reference: work}
        run: {command: './program {input} {output}', %s}
        """
                .formatted(runKeys)
            + keys);
  }

  public SimulatedOutputs write(String name, String text) {
    Project.write(root.resolve(name), text);
    return this;
  }

  public Rubric rubric() {
    return Project.rubrics().read(root.toString());
  }

  /** Grades a program, which gets the text of its input file. */
  public Grade grade(Function<String, Result> program) throws IOException {
    Rubric rubric = rubric();
    try (ScratchFolder scratch = ScratchFolder.create()) {
      return new Scorer(rubric)
          .grade(
              new SubmissionGrader(rubric, running(program), scratch)
                  .record(
                      Intake.single(root.resolve("work"), rubric.work().layout()),
                      GradingListener.SILENT));
    }
  }

  public String feedback(Grade grade) {
    return new Feedback(rubric()).of(grade);
  }

  /** Rewrites the expected outputs with this program as the reference. */
  public void regenerate(Function<String, Result> program)
      throws IOException, ReferenceOutputs.Failure {
    Rubric rubric = Project.rubrics().read(root.toString(), Purpose.REGENERATING);
    try (ScratchFolder scratch = ScratchFolder.create()) {
      for (Map.Entry<Path, Path> made :
          rubric.expectedOutputs(running(program), scratch).entrySet()) {
        Files.write(made.getKey(), Files.readAllBytes(made.getValue()));
      }
    }
  }

  /** The workspace takes every command but {@code java} for a build, so the program acts as one. */
  private static FakeWorkspace running(Function<String, Result> program) {
    return new FakeWorkspace(
            lines -> {
              throw new AssertionError("the rubric runs no Java");
            })
        .building(
            workspace -> {
              try {
                byte[] input = workspace.read("grading-input.txt").readAllBytes();
                Result result = program.apply(new String(input, UTF_8));
                workspace.write("grading-output.txt", result.output());
                return FakeWorkspace.ended(
                    Outcome.Ending.EXITED, result.exitStatus(), result.stderr());
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
  }
}
