package nqgrade.diagnosis;

import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nqgrade.finding.Finding;
import nqgrade.problem.Answer;
import nqgrade.problem.Instance;
import nqgrade.program.Attempt;

/** Finds the input at which a program that ends quietly leaves out answers, and how. */
final class Unanswered {
  private static final int MOST_TRIED = 4;

  private final Prober prober;
  private final List<Instance> likelyRight;

  private Unanswered(Prober prober, List<Instance> likelyRight) {
    this.prober = prober;
    this.likelyRight = likelyRight;
  }

  static Unanswered among(List<Attempt> attempts, Prober prober) {
    Stream<Instance> boards =
        attempts.stream()
            .flatMap(attempt -> attempt.alignedAnswers().stream())
            .filter(answer -> answer.verdict() == Answer.Verdict.RIGHT_BOARD)
            .map(Answer::instance)
            .limit(1);
    return new Unanswered(
        prober,
        Stream.concat(boards, attempts.get(0).instances().stream())
            .distinct()
            .limit(MOST_TRIED)
            .toList());
  }

  boolean answersSomething() throws IOException {
    return harmless().isPresent();
  }

  Optional<Finding> explain(List<Attempt> cutShort) throws IOException {
    Attempt run =
        Collections.min(cutShort, Comparator.comparing(each -> Collections.min(each.instances())));
    List<Instance> rising = run.instances().stream().sorted().toList();
    List<Instance> input =
        prober.shortestStart(
            prober.shows(rising, Unanswered::lacksLines) ? rising : run.instances(),
            Unanswered::lacksLines);
    Optional<Attempt> alone = prober.run(List.of(Inputs.last(input)));
    if (alone.filter(Unanswered::lacksLines).isPresent()) {
      return Optional.of(noLine(alone.get()));
    }
    // Answers with no newline between them are right alone too, but they make a wrong line.
    boolean proved =
        alone.filter(Attempt::passed).isPresent()
            && input.size() > 1
            && !run.has(Answer.Verdict.WRONG)
            && prober.shows(input.subList(0, input.size() - 1), Attempt::passed);
    if (!proved) {
      return Optional.empty();
    }
    Optional<Finding> stops = stopsAfter(input.get(input.size() - 2));
    if (stops.isPresent()) {
      return stops;
    }
    List<Instance> lead = prober.shortestLeadUp(input, Unanswered::lacksLines);
    return Optional.of(
        Inputs.skippedAfterEarlierLines(lead)
            .withEvidence(prober.run(lead).map(Printed::evidence).orElse(List.of())));
  }

  private Finding noLine(Attempt alone) throws IOException {
    Instance instance = alone.instances().get(0);
    List<String> input = List.of(instance.toString());
    if (Printed.holdsAnswers(alone, prober)) {
      return Finding.of(
              "answers-on-console",
              Inputs.opening(instance)
                  + "your program prints its answer on the screen, and not to the output file.")
          .withEvidence(Printed.evidence(alone))
          .withAdvice(
              "Only the output file is graded. Write every answer with the file's writer, not with"
                  + " System.out.")
          .withInput(input);
    }
    Finding finding =
        Finding.of(
                "no-answer",
                Inputs.opening(instance) + "your program writes no line for this input.")
            .withEvidence(Printed.evidence(alone))
            .withInput(input);
    if (Printed.by(alone).contains("Exception")) {
      return finding.withAdvice(
          "If a catch block printed that, call printStackTrace() on the exception there to see"
              + " which line threw it.");
    }
    Optional<Instance> harmless = harmless();
    if (harmless.isEmpty()) {
      return finding;
    }
    if (writes(0, List.of(harmless.get(), instance))) {
      return finding.withAdvice(
          "The answers before it are lost too, as they are when a writer is not closed. Look for a"
              + " return, System.exit or catch that skips close().");
    }
    return writes(0, List.of(instance, harmless.get()))
        ? finding.withAdvice(
            "Nothing after it is answered either. Look for a break, return, System.exit or catch"
                + " that ends your loop.")
        : finding;
  }

  /** Not even the same input is answered again, though another one can be repeated. */
  private Optional<Finding> stopsAfter(Instance instance) throws IOException {
    Optional<Instance> harmless = harmless();
    if (harmless.isEmpty()) {
      return Optional.empty();
    }
    List<Instance> input = List.of(instance, harmless.get());
    if (!writes(1, input) || !writes(1, List.of(instance, instance))) {
      return Optional.empty();
    }
    return Optional.of(
        Finding.of(
                "stops-answering",
                "Your program stops answering after \""
                    + instance
                    + "\": it writes that answer, and none for the inputs that follow.")
            .withAdvice(
                "Look for a break, return or System.exit that ends your loop after this answer.")
            .withInput(Inputs.lines(input)));
  }

  /** An instance that is answered rightly, and after which the program goes on. */
  private Optional<Instance> harmless() throws IOException {
    for (Instance instance : likelyRight) {
      if (prober.shows(List.of(instance, instance), Attempt::passed)) {
        return Optional.of(instance);
      }
    }
    return Optional.empty();
  }

  private boolean writes(int lines, List<Instance> input) throws IOException {
    return prober.shows(input, attempt -> lacksLines(attempt) && attempt.linesWritten() == lines);
  }

  private static boolean lacksLines(Attempt attempt) {
    return attempt.outcome().succeeded() && attempt.has(Answer.Verdict.MISSING);
  }
}
