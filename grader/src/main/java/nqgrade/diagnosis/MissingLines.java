package nqgrade.diagnosis;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import nqgrade.finding.Finding;
import nqgrade.problem.Answer;
import nqgrade.problem.Instance;
import nqgrade.problem.Problem;
import nqgrade.program.Attempt;
import nqgrade.sandbox.Workspace;
import nqgrade.text.Words;

/** Explains runs that ended quietly with fewer answers than inputs. */
final class MissingLines {
  private final Prober prober;
  private final Silence silence;
  private final Problem problem;

  MissingLines(Prober prober, Silence silence, Problem problem) {
    this.prober = prober;
    this.silence = silence;
    this.problem = problem;
  }

  List<Finding> explain(List<Attempt> cutShort, List<Attempt> attempts) throws IOException {
    Attempt first = cutShort.get(0);
    List<String> input = Inputs.lines(first.instances());
    Unanswered unanswered = Unanswered.among(attempts, prober);
    if (attempts.stream().allMatch(attempt -> attempt.linesWritten() == 0)
        && !unanswered.answersSomething()) {
      return List.of(nothingWritten(first).withInput(input));
    }
    List<Attempt> ended =
        attempts.stream().filter(attempt -> attempt.outcome().succeeded()).toList();
    Optional<Finding> cause = runTogether(cutShort);
    if (cause.isEmpty()) {
      cause = silence.unclosedWriter(first);
    }
    if (cause.isEmpty()) {
      cause = onlyLastKept(ended);
    }
    if (cause.isEmpty()) {
      cause = lostByPosition(first, ended);
    }
    if (cause.isEmpty()) {
      cause = unanswered.explain(cutShort);
    }
    Finding tooFew =
        Finding.of(
                "too-few-lines",
                "For "
                    + Words.count(first.instances().size(), "input")
                    + ", your output file has "
                    + Words.count(first.linesWritten(), "line")
                    + ".")
            .withAdvice("Each input needs one line of its own.");
    return cause.map(found -> List.of(tooFew, found)).orElse(List.of(tooFew.withInput(input)));
  }

  private static Finding nothingWritten(Attempt attempt) {
    List<String> printed = Printed.evidence(attempt);
    if (attempt.file().kind() == Workspace.Kind.ABSENT) {
      return Finding.of("output-missing", "Your program ended without making its output file.")
          .withEvidence(printed)
          .withAdvice("The second argument, args[1], names the file to write.");
    }
    Finding empty = Finding.of("output-empty", "Your program left its output file empty.");
    return printed.isEmpty()
        ? empty.withAdvice(
            "Check that your loop over the input runs at all. For example, `new Scanner(new"
                + " File(args[0]))` reads the file, but `new Scanner(args[0])` reads only its"
                + " name.")
        : empty.withEvidence(printed);
  }

  /** Of all that may be said about a doubtful line, only this holds however the lines shifted. */
  private Optional<Finding> runTogether(List<Attempt> cutShort) {
    return cutShort.stream()
        .flatMap(
            attempt ->
                problem.explain(attempt.firstDoubtful().stream().toList()).stream()
                    .filter(finding -> finding.code().equals("answers-on-one-line"))
                    .map(finding -> finding.withInput(Inputs.lines(attempt.instances()))))
        .findFirst();
  }

  /** Every output is one line that fits the last input, and in some it does not fit the first. */
  private Optional<Finding> onlyLastKept(List<Attempt> ended) throws IOException {
    for (Attempt attempt : ended) {
      if (attempt.linesWritten() != 1
          || !prober.answers(Inputs.last(attempt.instances()), attempt.answers().get(0).text())) {
        return Optional.empty();
      }
    }
    return ended.stream()
        .filter(attempt -> attempt.has(Answer.Verdict.WRONG))
        .findFirst()
        .map(
            attempt ->
                Finding.of(
                        "last-answer-only",
                        "Your output file keeps only the answer to the last input.")
                    .withAdvice(
                        "Opening a file for writing empties it. Open the writer once, before your"
                            + " loop, write each answer inside the loop, and close it afterwards.")
                    .withInput(Inputs.lines(attempt.instances())));
  }

  /** Two files show that it is the place of a line that matters, not what the line says. */
  private Optional<Finding> lostByPosition(Attempt first, List<Attempt> ended) throws IOException {
    Answer opening = first.answers().get(0);
    if (!opening.isRight()) {
      return Optional.empty();
    }
    // A last input with another answer tells the first line's answer from the last one's.
    Instance other = opening.instance();
    for (Instance instance : first.instances()) {
      other = prober.answers(instance, opening.text()) ? other : instance;
    }
    List<Instance> three = List.of(opening.instance(), opening.instance(), other);
    Optional<Attempt> probe =
        prober
            .run(three)
            .filter(attempt -> attempt.outcome().succeeded() && !attempt.has(Answer.Verdict.WRONG));
    int lines = probe.map(Attempt::linesWritten).orElse(0);
    if (lines == 1 && ended.stream().allMatch(attempt -> attempt.linesWritten() == 1)) {
      return Optional.of(
          Finding.of("first-line-only", "Your program answers only the first line of its input.")
              .withAdvice(
                  "Read in a loop until the file ends, and close the output file only after that"
                      + " loop.")
              .withInput(Inputs.lines(three)));
    }
    if (lines == 2
        && ended.stream()
            .allMatch(
                attempt ->
                    attempt.linesWritten() == attempt.instances().size() - 1
                        && !attempt.has(Answer.Verdict.WRONG))) {
      return Optional.of(
          Finding.of("last-line-lost", "The answer to the last input is always missing.")
              .withAdvice(
                  "Check that your loop reaches the last line, and that you close the writer after"
                      + " writing its answer.")
              .withInput(Inputs.lines(three)));
    }
    return Optional.empty();
  }
}
