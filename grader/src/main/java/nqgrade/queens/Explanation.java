package nqgrade.queens;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import nqgrade.finding.Finding;
import nqgrade.text.Words;

/** Turns a stream of answers into feedback, in bounded memory. */
final class Explanation {
  private static final String INCOMPLETE =
      "This is judged by the answers that were seen; some inputs got none.";

  private final Map<Fault, Cases> faults = new EnumMap<>(Fault.class);
  private final UncheckedDirection directions = new UncheckedDirection();
  private final FailurePattern pattern = new FailurePattern();
  private final List<Hint> causes;

  Explanation(Referee referee) {
    causes =
        List.of(
            new AnswersOnOneLine(referee),
            MisreadPin.swapped(),
            MisreadPin.countedFromZero(),
            new CountingFromZero(),
            new IgnoredPin(),
            directions);
  }

  void see(Attempt attempt) {
    Fault fault = attempt.fault();
    if (fault != null) {
      faults.computeIfAbsent(fault, kind -> new Cases()).add(attempt);
    }
    for (Hint cause : causes) {
      cause.see(attempt);
    }
    pattern.see(attempt);
  }

  /**
   * The smallest case of each fault, then the causes, or a pattern when no cause is known.
   *
   * @param complete whether an answer to every input was seen
   */
  List<Finding> findings(boolean complete) {
    List<Finding> findings = new ArrayList<>();
    faults.values().stream()
        .sorted(Comparator.comparing(cases -> cases.smallest().instance()))
        .forEach(cases -> findings.add(tellingCase(cases, complete)));
    List<Finding> hints = causes.stream().flatMap(cause -> cause.finding().stream()).toList();
    findings.addAll(
        hints.isEmpty()
            ? pattern
                .finding()
                .map(found -> complete ? found : found.withAdvice(INCOMPLETE))
                .stream()
                .toList()
            : hints);
    return findings;
  }

  private Finding tellingCase(Cases cases, boolean complete) {
    Finding finding = new WrongAnswer(cases.smallest()).finding();
    long rest = cases.count() - 1;
    if (rest == 0) {
      return finding;
    }
    String always =
        cases.smallest().fault() == Fault.ATTACK
            ? directions.only().map(direction -> ", always " + direction.where).orElse("")
            : "";
    return finding.withAdvice(
        (complete ? "" : "At least ")
            + Words.count(rest, "more input")
            + (rest == 1 ? " fails" : " fail")
            + " this way"
            + always
            + ".");
  }
}
