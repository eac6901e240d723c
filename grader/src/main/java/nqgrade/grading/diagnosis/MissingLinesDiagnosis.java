package nqgrade.grading.diagnosis;

import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.grading.program.JudgedRun;
import nqgrade.problems.Answer;
import nqgrade.problems.JudgedOutput;
import nqgrade.problems.Problem;
import nqgrade.problems.ProgramStyle;
import nqgrade.problems.TestCase;
import nqgrade.sandbox.Workspace;

/** Explains runs that ended quietly with fewer answers than inputs. */
final class MissingLinesDiagnosis {
  private final ProbeRunner probes;
  private final EmptyOutputDiagnosis emptyOutput;
  private final Problem problem;

  private final Shrinker shrinker;

  MissingLinesDiagnosis(
      ProbeRunner probes, Shrinker shrinker, EmptyOutputDiagnosis emptyOutput, Problem problem) {
    this.probes = probes;
    this.shrinker = shrinker;
    this.emptyOutput = emptyOutput;
    this.problem = problem;
  }

  List<Finding> explain(List<JudgedRun> cutShort, List<JudgedRun> runs) throws IOException {
    JudgedRun first = Collections.min(cutShort, Comparator.comparingInt(run -> run.cases().size()));
    List<String> input = TestCase.names(first.cases());
    SkippedInputDiagnosis unanswered = SkippedInputDiagnosis.among(runs, probes);
    if (runs.stream().allMatch(run -> run.linesWritten() == 0) && !unanswered.answersSomething()) {
      return List.of(nothingWritten(first, probes.style()).withInput(input));
    }
    List<JudgedRun> ended = runs.stream().filter(run -> run.outcome().succeeded()).toList();
    Optional<Finding> cause = runTogether(cutShort);
    if (cause.isEmpty()) {
      cause = emptyOutput.unclosedWriter(first);
    }
    if (cause.isEmpty()) {
      cause = onlyLastKept(ended);
    }
    if (cause.isEmpty()) {
      cause = lostByPosition(first, ended);
    }
    if (cause.isEmpty()) {
      cause = unanswered.explain(cutShort.get(0), shrinker);
    }
    Finding tooFew =
        JudgedOutput.tooFewLines(first.cases().size(), first.linesWritten(), probes.style());
    return cause.map(found -> List.of(tooFew, found)).orElse(List.of(tooFew.withInput(input)));
  }

  static Finding nothingWritten(JudgedRun run, ProgramStyle style) {
    List<String> printed = ConsoleOutput.evidence(run);
    if (run.file().kind() == Workspace.Kind.ABSENT) {
      return Finding.of(
              FindingCode.OUTPUT_MISSING,
              "Your program ended without making its " + style.output() + ".")
          .withEvidence(printed)
          .withAdvice(
              style.ifJavaWithTwoFiles("The second argument, args[1], names the file to write."));
    }
    Finding empty =
        Finding.of(FindingCode.OUTPUT_EMPTY, "Your program left its " + style.output() + " empty.");
    return printed.isEmpty()
        ? empty.withAdvice(
            "Check that your loop over the input runs at all.",
            style.ifJavaWithTwoFiles(
                "For example, `new Scanner(new File(args[0]))` reads the file, but `new"
                    + " Scanner(args[0])` reads only its name."))
        : empty.withEvidence(printed);
  }

  /** Finds several answers on one line, which can be told even when lines have shifted. */
  private Optional<Finding> runTogether(List<JudgedRun> cutShort) {
    return cutShort.stream()
        .flatMap(
            run ->
                problem.explain(run.firstDoubtful().stream().toList()).stream()
                    .filter(finding -> finding.code() == FindingCode.ANSWERS_ON_ONE_LINE)
                    .map(finding -> finding.withInput(TestCase.names(run.cases()))))
        .findFirst();
  }

  /**
   * Finds a program that overwrites its file: each output is one line, which answers the last
   * input.
   */
  private Optional<Finding> onlyLastKept(List<JudgedRun> ended) throws IOException {
    for (JudgedRun run : ended) {
      if (run.linesWritten() != 1
          || !probes.answers(InputQuotes.last(run.cases()), run.answers().get(0).text())) {
        return Optional.empty();
      }
    }
    return ended.stream()
        .filter(run -> run.has(Answer.Verdict.WRONG))
        .findFirst()
        .map(
            run ->
                Finding.of(
                        FindingCode.LAST_ANSWER_ONLY,
                        "Your "
                            + probes.style().output()
                            + " keeps only the answer to the last input.")
                    .withAdvice(
                        "Opening a file for writing empties it. Open the writer once, before your"
                            + " loop, write each answer inside the loop, and close it afterwards.")
                    .withInput(TestCase.names(run.cases())));
  }

  /** Finds a program that answers only the first line, or all but the last, whatever they say. */
  private Optional<Finding> lostByPosition(JudgedRun first, List<JudgedRun> ended)
      throws IOException {
    Answer opening = first.answers().get(0);
    if (!opening.isRight()) {
      return Optional.empty();
    }
    // A last input with another answer tells the first line's answer from the last one's.
    TestCase other = opening.testCase();
    for (TestCase testCase : first.cases()) {
      other = probes.answers(testCase, opening.text()) ? other : testCase;
    }
    List<TestCase> three = List.of(opening.testCase(), opening.testCase(), other);
    Optional<JudgedRun> probe =
        probes
            .run(three)
            .filter(run -> run.outcome().succeeded() && !run.has(Answer.Verdict.WRONG));
    int lines = probe.map(JudgedRun::linesWritten).orElse(0);
    if (lines == 1 && ended.stream().allMatch(run -> run.linesWritten() == 1)) {
      return Optional.of(
          Finding.of(
                  FindingCode.FIRST_LINE_ONLY,
                  "Your program answers only the first line of its input.")
              .withAdvice(
                  "Read in a loop until the file ends, and close the %s only after that loop."
                      .formatted(probes.style().output()))
              .withInput(TestCase.names(three)));
    }
    if (lines == 2
        && ended.stream()
            .allMatch(
                run ->
                    run.linesWritten() == run.cases().size() - 1
                        && !run.has(Answer.Verdict.WRONG))) {
      return Optional.of(
          Finding.of(FindingCode.LAST_LINE_LOST, "The answer to the last input is always missing.")
              .withAdvice(
                  "Check that your loop reaches the last line, and that you close the writer after"
                      + " writing its answer.")
              .withInput(TestCase.names(three)));
    }
    return Optional.empty();
  }
}
