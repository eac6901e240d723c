package nqgrade.diagnosis;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import nqgrade.finding.Finding;
import nqgrade.problem.Answer;
import nqgrade.problem.Instance;
import nqgrade.program.Attempt;
import nqgrade.program.Excerpt;
import nqgrade.sandbox.Workspace;
import nqgrade.text.Words;

/** Explains runs that ended quietly with fewer answers than inputs. */
final class MissingLines {
  private final Prober prober;
  private final Silence silence;

  MissingLines(Prober prober, Silence silence) {
    this.prober = prober;
    this.silence = silence;
  }

  List<Finding> explain(List<Attempt> cutShort, List<Attempt> attempts) throws IOException {
    Attempt first = cutShort.get(0);
    List<String> input = Inputs.lines(first.instances());
    if (attempts.stream().allMatch(attempt -> attempt.linesWritten() == 0)) {
      Finding empty =
          first.file().kind() == Workspace.Kind.ABSENT
              ? Finding.of("output-missing", "Your program ended without making its output file.")
                  .withAdvice("The second argument, args[1], names the file to write.")
              : Finding.of("output-empty", "Your program left its output file empty.");
      List<String> printed = Excerpt.of(first.outcome().stderr() + first.outcome().stdout(), 6);
      return List.of(
          empty
              .withEvidence(printed.stream().map(line -> "it printed: " + line).toList())
              .withInput(input));
    }
    Optional<Finding> cause = silence.unclosedWriter(first);
    if (cause.isEmpty()) {
      cause = lostByPosition(first, attempts);
    }
    if (cause.isEmpty()) {
      cause = lostByInstance(first);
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

  /** Two files show that it is the place of a line that matters, not what the line says. */
  private Optional<Finding> lostByPosition(Attempt first, List<Attempt> attempts)
      throws IOException {
    Optional<Instance> answered =
        first.answers().stream().limit(1).filter(Answer::isRight).map(Answer::instance).findFirst();
    if (answered.isEmpty()) {
      return Optional.empty();
    }
    List<Instance> thrice = Collections.nCopies(3, answered.get());
    Optional<Attempt> probe =
        prober
            .run(thrice)
            .filter(attempt -> attempt.outcome().succeeded() && !attempt.has(Answer.Verdict.WRONG));
    List<Attempt> ended =
        attempts.stream().filter(attempt -> attempt.outcome().succeeded()).toList();
    int lines = probe.map(Attempt::linesWritten).orElse(0);
    if (lines == 1 && ended.stream().allMatch(attempt -> attempt.linesWritten() == 1)) {
      return Optional.of(
          Finding.of("first-line-only", "Your program answers only the first line of its input.")
              .withAdvice(
                  "Read in a loop until the file ends, and close the output file only after that"
                      + " loop.")
              .withInput(Inputs.lines(thrice)));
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
              .withInput(Inputs.lines(thrice)));
    }
    return Optional.empty();
  }

  private Optional<Finding> lostByInstance(Attempt first) throws IOException {
    Predicate<Attempt> lacksLines =
        attempt -> attempt.outcome().succeeded() && attempt.has(Answer.Verdict.MISSING);
    List<Instance> input = prober.shortestStart(first.instances(), lacksLines);
    Instance last = Inputs.last(input);
    Optional<Attempt> alone = prober.run(List.of(last));
    if (alone.filter(lacksLines).isPresent()) {
      return Optional.of(
          Finding.of(
                  "no-answer", Inputs.opening(last) + "your program writes no line for this input.")
              .withInput(List.of(last.toString())));
    }
    // Answers with no newline between them are right alone too, but they make a wrong line.
    boolean proved =
        alone.filter(Attempt::passed).isPresent()
            && input.size() > 1
            && !first.has(Answer.Verdict.WRONG)
            && prober.shows(input.subList(0, input.size() - 1), Attempt::passed);
    return proved
        ? Optional.of(
            Inputs.dependsOnEarlierLines(
                prober.shortestLeadUp(input, lacksLines), "writes no line for it"))
        : Optional.empty();
  }
}
