package nqgrade.grading.diagnosis;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.grading.program.JudgedRun;
import nqgrade.problems.Answer;
import nqgrade.problems.TestCase;

/**
 * For a program that ends without an error but leaves out answers, finds an input that shows it.
 */
final class SkippedInputDiagnosis {
  private static final int MOST_TRIED = 4;

  private final ProbeRunner probes;
  private final List<TestCase> likelyRight;

  private SkippedInputDiagnosis(ProbeRunner probes, List<TestCase> likelyRight) {
    this.probes = probes;
    this.likelyRight = likelyRight;
  }

  static SkippedInputDiagnosis among(List<JudgedRun> runs, ProbeRunner probes) {
    Stream<TestCase> solved =
        runs.stream()
            .flatMap(run -> run.alignedAnswers().stream())
            .filter(answer -> answer.verdict() == Answer.Verdict.RIGHT)
            .map(Answer::testCase)
            .limit(1);
    return new SkippedInputDiagnosis(
        probes,
        Stream.concat(solved, runs.get(0).cases().stream()).distinct().limit(MOST_TRIED).toList());
  }

  boolean answersSomething() throws IOException {
    return harmless().isPresent();
  }

  Optional<Finding> explain(JudgedRun run, Shrinker shrinker) throws IOException {
    JudgedRun smallest = shrinker.shrink(run, SkippedInputDiagnosis::lacksLines);
    List<TestCase> input = smallest.cases();
    if (!lacksLines(smallest)) {
      return Optional.empty();
    }
    if (input.size() == 1) {
      return Optional.of(noLine(smallest));
    }
    // Answers with no newline between them are right alone too, but they make a wrong line.
    boolean proved =
        !smallest.has(Answer.Verdict.WRONG)
            && probes.shows(List.of(InputQuotes.last(input)), JudgedRun::passed)
            && probes.shows(input.subList(0, input.size() - 1), JudgedRun::passed);
    if (!proved) {
      return Optional.empty();
    }
    Optional<Finding> stops = stopsAfter(input.get(input.size() - 2));
    if (stops.isPresent()) {
      return stops;
    }
    return Optional.of(
        InputQuotes.skippedAfterEarlierLines(input).withEvidence(ConsoleOutput.evidence(smallest)));
  }

  private Finding noLine(JudgedRun alone) throws IOException {
    TestCase testCase = alone.cases().get(0);
    List<String> input = List.of(testCase.name());
    if (ConsoleOutput.holdsAnswers(alone, probes)) {
      return Finding.of(
              FindingCode.ANSWERS_ON_CONSOLE,
              InputQuotes.opening(testCase)
                  + "your program prints its answer on the screen, and not to the "
                  + probes.style().output()
                  + ".")
          .withEvidence(ConsoleOutput.evidence(alone))
          .withAdvice(
              "Only the " + probes.style().output() + " is graded.",
              probes
                  .style()
                  .ifJavaWithTwoFiles(
                      "Write every answer with the file's writer, not with System.out."))
          .withInput(input);
    }
    Finding finding =
        Finding.of(
                FindingCode.NO_ANSWER,
                InputQuotes.opening(testCase) + "your program writes no line for this input.")
            .withEvidence(ConsoleOutput.evidence(alone))
            .withInput(input);
    if (ConsoleOutput.by(alone).contains("Exception")) {
      return finding.withAdvice(
          probes
              .style()
              .ifJava(
                  "If a catch block printed that, call printStackTrace() on the exception there to"
                      + " see which line threw it."));
    }
    Optional<TestCase> harmless = harmless();
    if (harmless.isEmpty()) {
      return finding;
    }
    if (writes(0, List.of(harmless.get(), testCase))) {
      return finding.withAdvice(
          "The answers before it are lost too, as they are when a writer is not closed.",
          probes.style().ifJava("Look for a return, System.exit or catch that skips close()."));
    }
    return writes(0, List.of(testCase, harmless.get()))
        ? finding.withAdvice(
            "Nothing after it is answered either.",
            probes
                .style()
                .ifJava("Look for a break, return, System.exit or catch that ends your loop."))
        : finding;
  }

  /** Finds that nothing is answered after this input, though other inputs can follow each other. */
  private Optional<Finding> stopsAfter(TestCase testCase) throws IOException {
    Optional<TestCase> harmless = harmless();
    if (harmless.isEmpty()) {
      return Optional.empty();
    }
    List<TestCase> input = List.of(testCase, harmless.get());
    if (!writes(1, input) || !writes(1, List.of(testCase, testCase))) {
      return Optional.empty();
    }
    return Optional.of(
        Finding.of(
                FindingCode.STOPS_ANSWERING,
                "Your program stops answering after \""
                    + testCase
                    + "\": it writes that answer, and none for the inputs that follow.")
            .withAdvice(
                probes
                    .style()
                    .ifJava(
                        "Look for a break, return or System.exit that ends your loop after this"
                            + " answer."))
            .withInput(TestCase.names(input)));
  }

  /** An input that is answered rightly, and after which the program goes on. */
  private Optional<TestCase> harmless() throws IOException {
    for (TestCase testCase : likelyRight) {
      if (probes.shows(List.of(testCase, testCase), JudgedRun::passed)) {
        return Optional.of(testCase);
      }
    }
    return Optional.empty();
  }

  private boolean writes(int lines, List<TestCase> input) throws IOException {
    return probes.shows(input, run -> lacksLines(run) && run.linesWritten() == lines);
  }

  private static boolean lacksLines(JudgedRun run) {
    return run.outcome().succeeded() && run.has(Answer.Verdict.MISSING);
  }
}
