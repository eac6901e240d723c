package nqgrade.grading.assessment;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.InputException;
import nqgrade.base.text.OutputExcerpt;
import nqgrade.grading.assessment.ReferenceOutputs.Failure;
import nqgrade.grading.language.Crash;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.program.BuiltProgram;
import nqgrade.grading.program.ExitRule;
import nqgrade.problems.FilePair;
import nqgrade.problems.JudgedOutput;
import nqgrade.problems.Problem;
import nqgrade.problems.TestCase;
import nqgrade.sandbox.Outcome;

/** Runs the reference on one input, for an expected output under which it would pass that input. */
record ReferenceRun(BuiltProgram program, Problem problem, RunPlan plan, FilePair pair) {
  static boolean isEmptyFile(Path file) {
    return Files.isRegularFile(file) && file.toFile().length() == 0;
  }

  /**
   * The reference is first asked what grading asks now, or else every line of the input. If it does
   * not answer the blank lines among those, it is asked again without them.
   */
  void writeTo(Path output) throws IOException, Failure {
    Optional<List<TestCase>> graded = casesWith(Objects.requireNonNull(pair.expected()));
    List<TestCase> asked = graded.orElseGet(() -> problem.readCases(pair.withExpected(null)));
    List<TestCase> filled = asked.stream().filter(each -> !each.name().isBlank()).toList();
    boolean hasBlanks = !filled.isEmpty() && filled.size() < asked.size();
    Optional<Failure> failure = run(asked, graded, output);
    // A blank line that has an answer now is a case, so failing on it is the reference's fault.
    if (failure.isPresent() && (graded.isPresent() || !hasBlanks)) {
      throw failure.get();
    }
    if (hasBlanks && (failure.isPresent() || casesAnswered(asked, output).isEmpty())) {
      asked = filled;
      failure = run(asked, graded, output);
      if (failure.isPresent()) {
        throw failure.get();
      }
    }
    JudgedOutput judged =
        judge(
            casesAnswered(asked, output)
                .orElseThrow(
                    () -> failure("did not write one line for each input line", List.of())),
            output);
    if (!judged.isRight()) {
      throw failure(
          "gave a wrong output",
          Stream.concat(problem.explain(judged.answers()).stream(), judged.faults().stream())
              .flatMap(
                  finding ->
                      Stream.concat(Stream.of(finding.message()), finding.evidence().stream()))
              .toList());
    }
  }

  /**
   * Launches the reference. An end that grading lets pass, but that the rubric does not ask for, is
   * accepted only with an output that is right already: a new one might be cut short.
   */
  private Optional<Failure> run(List<TestCase> asked, Optional<List<TestCase>> graded, Path output)
      throws IOException {
    Files.deleteIfExists(output);
    Outcome outcome = program.runInto(output, asked, plan.timeLimit());
    List<String> printed = OutputExcerpt.of(outcome.stderr(), ReferenceOutputs.LINES_SHOWN);
    if (outcome.ending() != Outcome.Ending.EXITED) {
      return Optional.of(
          failure(
              outcome.ending() == Outcome.Ending.TIMED_OUT
                  ? "did not end within " + Amounts.duration(plan.timeLimit())
                  : "was stopped at one of the rubric's limits",
              printed));
    }
    boolean madeNoFile = !Files.exists(output);
    if (madeNoFile) {
      Files.createFile(output);
    }
    ExitRule.Verdict exit = plan.exitRule().judge(asked, outcome);
    if (exit.failsTheRun() || (exit != ExitRule.Verdict.ACCEPTED && !isRight(graded, output))) {
      return Optional.of(failure(badEnd(asked.get(0), outcome, exit), printed));
    }
    return madeNoFile && pair.exitStatus() == null && !isRight(graded, output)
        ? Optional.of(failure("made no output file", printed))
        : Optional.empty();
  }

  private static String badEnd(TestCase asked, Outcome outcome, ExitRule.Verdict exit) {
    return Crash.ofSanitizer(outcome.stderr())
        .map(report -> "made a sanitizer report " + report.type())
        .orElse(
            "ended with exit status %s instead of %s%s"
                .formatted(
                    outcome.exitStatus(),
                    asked.exitStatus().orElse(0),
                    exit == ExitRule.Verdict.NOTED
                        ? "; if that is right, set `run.exit-status: any`, or name the status in an"
                            + " .exit file"
                        : ""));
  }

  /** The cases under a new expected output, if grading would then ask what was asked here. */
  private Optional<List<TestCase>> casesAnswered(List<TestCase> asked, Path output) {
    return casesWith(output).filter(cases -> TestCase.names(cases).equals(TestCase.names(asked)));
  }

  /** The cases under an expected output; none if it is absent or does not pair with the input. */
  private Optional<List<TestCase>> casesWith(Path expected) {
    try {
      return Files.exists(expected)
          ? Optional.of(problem.readCases(pair.withExpected(expected)))
          : Optional.empty();
    } catch (InputException unpaired) {
      return Optional.empty();
    }
  }

  private boolean isRight(Optional<List<TestCase>> graded, Path output) throws IOException {
    return graded.isPresent() && judge(graded.get(), output).isRight();
  }

  private JudgedOutput judge(List<TestCase> cases, Path output) throws IOException {
    try (InputStream in = Files.newInputStream(output)) {
      return problem.judge(cases, in);
    }
  }

  private Failure failure(String fault, List<String> evidence) {
    return new Failure("on " + pair.name() + ", the reference " + fault, evidence);
  }
}
