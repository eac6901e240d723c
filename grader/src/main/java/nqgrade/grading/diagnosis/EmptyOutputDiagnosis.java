package nqgrade.grading.diagnosis;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.OutputExcerpt;
import nqgrade.grading.language.java.StackTrace;
import nqgrade.grading.program.BuiltProgram;
import nqgrade.grading.program.JudgedRun;
import nqgrade.problems.Answer;
import nqgrade.problems.ProgramStyle;
import nqgrade.problems.TestCase;
import nqgrade.sandbox.Outcome;
import nqgrade.sandbox.Workspace;

/** Finds where the answers went when the output file has none. */
final class EmptyOutputDiagnosis {
  /** Enough usual answers to overflow every buffer between a Java writer and its file. */
  private static final int LONG_INPUT = 3000;

  /** Likewise for answers of one character. */
  private static final int LONGER_INPUT = 9000;

  private final ProbeRunner probes;
  private final BuiltProgram program;
  private final ProgramStyle style;
  private final List<TestCase> example;

  EmptyOutputDiagnosis(ProbeRunner probes, BuiltProgram program, List<TestCase> example) {
    this.probes = probes;
    this.program = program;
    this.style = program.style();
    this.example = example;
  }

  Optional<Finding> whereAnswersWent(JudgedRun first) throws IOException {
    Workspace.Kind kind = first.file().kind();
    if (kind != Workspace.Kind.FILE && kind != Workspace.Kind.ABSENT) {
      String what =
          switch (kind) {
            case FOLDER -> "a folder";
            case LINK -> "a link";
            default -> "a pipe or device";
          };
      return Optional.of(
          Finding.of(
              FindingCode.OUTPUT_NOT_A_FILE,
              "Your program made "
                  + what
                  + " where its "
                  + style.output()
                  + " should be, so nothing was read."));
    }
    Optional<Finding> found =
        first.outcome().ending() == Outcome.Ending.EXITED
            ? writtenElsewhere(first)
            : Optional.empty();
    return found.isPresent() ? found : awaitsTypedInput(first);
  }

  /** With a long input, an unclosed writer leaves whole buffers of right answers and no more. */
  Optional<Finding> unclosedWriter(JudgedRun cutShort) throws IOException {
    if (cutShort.file().kind() != Workspace.Kind.FILE || !cutShort.outcome().succeeded()) {
      return Optional.empty();
    }
    Optional<JudgedRun> probe = probes.run(repeated(LONG_INPUT));
    if (probe.filter(run -> run.outcome().succeeded() && run.file().bytes() == 0).isPresent()) {
      probe = probes.run(repeated(LONGER_INPUT));
    }
    boolean proved =
        probe
            .filter(
                run ->
                    run.outcome().succeeded()
                        && run.file().endsAtBuffer()
                        && run.has(Answer.Verdict.MISSING)
                        && run.linesWritten() > 1)
            .isPresent();
    if (!proved) {
      return Optional.empty();
    }
    return Optional.of(
        Finding.of(
                FindingCode.WRITER_NOT_CLOSED,
                "Your "
                    + style.output()
                    + " is "
                    + (cutShort.file().bytes() == 0 ? "empty" : "cut off")
                    + " because its writer is never closed.")
            .withAdvice(
                style.ifJava(
                    "Java holds back what you write until a buffer fills or you close the writer."),
                "Call close() on it before your program ends.")
            .withInput(TestCase.names(cutShort.cases())));
  }

  /** The finding for a run whose right answers were printed, and not written. */
  static Finding onConsole(JudgedRun run, ProgramStyle style) {
    return Finding.of(
            FindingCode.ANSWERS_ON_CONSOLE,
            "Your program prints its answers on the screen, and leaves the %s without any."
                .formatted(style.output()))
        .withEvidence(OutputExcerpt.of(run.outcome().stdout(), 4))
        .withAdvice(
            "Only the " + style.output() + " is graded.",
            style.ifJavaWithTwoFiles(
                "Write to the file that args[1] names, with a PrintWriter, and close it."));
  }

  private List<TestCase> repeated(int lines) {
    return IntStream.range(0, lines).mapToObj(i -> example.get(i % example.size())).toList();
  }

  private Optional<Finding> writtenElsewhere(JudgedRun first) throws IOException {
    Optional<Finding> unclosed = unclosedWriter(first);
    if (unclosed.isPresent()) {
      return unclosed;
    }
    // One more line, so that a copy of the example's output in the work is not taken for answers.
    List<TestCase> fresh = Stream.concat(example.stream(), Stream.of(example.get(0))).toList();
    Optional<JudgedRun> probe = probes.run(fresh);
    if (probe.isEmpty()) {
      return Optional.empty();
    }
    List<String> files = program.filesAnswering(fresh);
    if (!files.isEmpty()) {
      return Optional.of(
          Finding.of(
                  FindingCode.FIXED_OUTPUT_NAME,
                  "Your program writes its answers to `"
                      + files.get(0)
                      + "`, whatever "
                      + style.output()
                      + " it is given.")
              .withAdvice(
                  style.ifJavaWithTwoFiles(
                      "Write to the file that the second argument names: args[1]."))
              .withInput(TestCase.names(fresh)));
    }
    if (ConsoleOutput.holdsAnswers(probe.get(), probes)) {
      return Optional.of(onConsole(first, style).withInput(TestCase.names(fresh)));
    }
    return Optional.empty();
  }

  private Optional<Finding> awaitsTypedInput(JudgedRun first) throws IOException {
    Optional<JudgedRun> typed = probes.runWithTypedInput(example);
    if (typed.isEmpty() || typed.get().timedOut()) {
      return Optional.empty();
    }
    if (typed.get().linesWritten() == 0 && !ConsoleOutput.holdsAnswers(typed.get(), probes)) {
      return asksForSomething(first, typed.get());
    }
    return Optional.of(
        Finding.of(
                FindingCode.READS_STDIN,
                "Your program waits for input from the keyboard, and does not read its input file.")
            .withAdvice(
                "It answers only when the lines are typed in.",
                style.ifJavaWithTwoFiles(
                    "Read the file that args[0] names instead of System.in, and write to the one"
                        + " that args[1] names.")));
  }

  /** A failure that comes every time, but not once something is typed, is a read of System.in. */
  private Optional<Finding> asksForSomething(JudgedRun first, JudgedRun typed) throws IOException {
    Optional<String> complaint = complaint(first);
    boolean proved =
        complaint.isPresent()
            && !complaint.equals(complaint(typed))
            && probes.shows(example, again -> complaint.equals(complaint(again)));
    if (!proved) {
      return Optional.empty();
    }
    return Optional.of(
        Finding.of(
                FindingCode.READS_STDIN,
                "Your program waits for input from the keyboard, but nothing is typed when it is"
                    + " graded.")
            .withEvidence(ConsoleOutput.evidence(first.outcome().stdout()))
            .withEvidence(
                StackTrace.in(first.outcome().stderr()).map(StackTrace::folded).orElse(List.of()))
            .withAdvice(
                style.ifJavaWithTwoFiles(
                    "Do not read System.in, not even for a file's name: args[0] names the input"
                        + " file, and args[1] the output file.")));
  }

  /** The exception and its place, or what a Scanner that ran dry says when it is caught. */
  private static Optional<String> complaint(JudgedRun run) {
    return StackTrace.in(run.outcome().stderr())
        .map(trace -> trace.type() + trace.place().orElse(""))
        .or(
            () ->
                Stream.of("NoSuchElementException", "No line found")
                    .filter(ConsoleOutput.by(run)::contains)
                    .findFirst());
  }
}
