package nqgrade.course;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.files.ScratchFolder;
import nqgrade.files.Trees;
import nqgrade.plan.FilePairs;
import nqgrade.plan.RunPlan;
import nqgrade.problem.FilePair;
import nqgrade.problem.JudgedOutput;
import nqgrade.problem.Problem;
import nqgrade.problem.TestCase;
import nqgrade.program.BuiltProgram;
import nqgrade.program.SubmissionBuilder;
import nqgrade.record.BuildResult;
import nqgrade.rubric.Rubric;
import nqgrade.sandbox.Outcome;
import nqgrade.sandbox.Sandbox;
import nqgrade.sandbox.Workspace;
import nqgrade.text.Amounts;
import nqgrade.text.InputException;
import nqgrade.text.OutputExcerpt;

/** Runs a rubric's reference solution on every input that has an expected output. */
public final class ReferenceOutputs {
  /** The reference does not build, or gives no usable output for some input. */
  public static final class Failure extends Exception {
    private static final long serialVersionUID = 1;

    Failure(String message, List<String> evidence) {
      super(
          message
              + evidence.stream().map(line -> "\n        " + line).collect(Collectors.joining()));
    }
  }

  private static final int LINES_SHOWN = 10;

  private final Rubric rubric;
  private final RunPlan plan;
  private final Sandbox sandbox;
  private final ScratchFolder scratch;

  public ReferenceOutputs(Rubric rubric, Sandbox sandbox, ScratchFolder scratch) {
    this.rubric = rubric;
    this.plan =
        rubric
            .assessment()
            .runPlan()
            .orElseThrow(
                () ->
                    new InputException(
                        rubric.file()
                            + " grades by `checks`, so it has no expected outputs to regenerate"));
    this.sandbox = sandbox;
    this.scratch = scratch;
  }

  /** For each expected output, a scratch file with its new content. */
  public Map<Path, Path> make() throws IOException, Failure {
    Path reference = rubric.material().reference();
    List<FilePair> pairs = pairs(reference);
    Set<Path> inputs =
        pairs.stream()
            .flatMap(pair -> pair.withExpected(null).files().stream())
            .collect(Collectors.toSet());
    for (FilePair pair : pairs) {
      if (inputs.contains(pair.expected())) {
        throw pair.place()
            .error(
                pair.expected()
                    + " is an input, and would be overwritten; name another file as the expected"
                    + " output");
      }
    }
    Problem problem = plan.problem().prepare(sandbox, plan.timeLimit());
    Path folder = scratch.newFolder();
    Map<Path, Path> made = new LinkedHashMap<>();
    try (Workspace workspace = sandbox.open(rubric.limits())) {
      BuildResult build =
          new SubmissionBuilder(rubric.build(), rubric.limits()).build(reference, workspace);
      if (build.result() != BuildResult.Status.BUILT) {
        throw new Failure(
            "the reference does not build", OutputExcerpt.of(build.log(), LINES_SHOWN));
      }
      BuiltProgram program = new BuiltProgram(workspace, problem, plan.command());
      for (FilePair pair : pairs) {
        Path expected = pair.expected();
        if (expected != null && !made.containsKey(expected)) {
          made.put(
              expected,
              run(program, problem, pair.withExpected(null), folder.resolve(made.size() + ".txt")));
        }
      }
    }
    if (!made.isEmpty()
        && made.values().stream().allMatch(output -> output.toFile().length() == 0)) {
      throw new Failure("the reference's output is empty for every input", List.of());
    }
    return made;
  }

  /** The rubric's pairs, and those that lie at the top of the template and of the reference. */
  private List<FilePair> pairs(Path reference) throws IOException {
    List<FilePair> pairs = new ArrayList<>();
    plan.pairs()
        .forEach(pair -> pairs.add(pair.expected() != null ? pair : withOutputBeside(pair)));
    for (Path folder :
        Stream.concat(rubric.material().template().stream(), Stream.of(reference)).toList()) {
      for (Path file : Trees.children(folder)) {
        if (file.toString().endsWith("-input.txt")) {
          plan.pairs().stream()
              .limit(1)
              .forEach(
                  first -> pairs.add(withOutputBeside(FilePairs.of(first.place(), file, null))));
        }
      }
    }
    return pairs;
  }

  private static FilePair withOutputBeside(FilePair pair) {
    return pair.withExpected(
        FilePairs.outputOf(pair.files().get(0)).filter(Files::isRegularFile).orElse(null));
  }

  private Path run(BuiltProgram program, Problem problem, FilePair pair, Path output)
      throws IOException, Failure {
    Outcome outcome = program.runInto(output, problem.readCases(pair), plan.timeLimit());
    String subject = "on " + pair.name() + ", the reference ";
    if (!outcome.succeeded() || !Files.exists(output)) {
      String fault =
          outcome.ending() == Outcome.Ending.TIMED_OUT
              ? "did not end within " + Amounts.duration(plan.timeLimit())
              : outcome.ending() != Outcome.Ending.EXITED
                  ? "was stopped at one of the rubric's limits"
                  : outcome.exitStatus() != 0
                      ? "ended with exit status " + outcome.exitStatus()
                      : "made no output file";
      throw new Failure(subject + fault, OutputExcerpt.of(outcome.stderr(), LINES_SHOWN));
    }
    List<TestCase> cases;
    try {
      cases = problem.readCases(pair.withExpected(output));
    } catch (InputException miscounted) {
      throw new Failure(subject + "did not write one line for each input line", List.of());
    }
    try (InputStream in = Files.newInputStream(output)) {
      JudgedOutput judged = problem.judge(cases, in);
      if (!judged.isRight()) {
        throw new Failure(
            subject + "gave a wrong output",
            Stream.concat(problem.explain(judged.answers()).stream(), judged.faults().stream())
                .flatMap(
                    finding ->
                        Stream.concat(Stream.of(finding.message()), finding.evidence().stream()))
                .toList());
      }
    }
    return output;
  }
}
