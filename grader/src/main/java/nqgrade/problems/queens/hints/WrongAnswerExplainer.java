package nqgrade.problems.queens.hints;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import nqgrade.base.finding.Finding;
import nqgrade.base.text.Words;
import nqgrade.problems.ProgramStyle;
import nqgrade.problems.queens.output.AnswerFault;
import nqgrade.problems.queens.output.AnswerValidator;
import nqgrade.problems.queens.output.JudgedLine;

/** Turns a stream of answers into feedback, in bounded memory. */
public final class WrongAnswerExplainer {
  private final Map<AnswerFault, AnswerTally> faults = new EnumMap<>(AnswerFault.class);
  private final UncheckedDirectionHint directions = new UncheckedDirectionHint();
  private final FailurePatternHint pattern = new FailurePatternHint();
  private final List<Hint> causes;

  public WrongAnswerExplainer(AnswerValidator validator, ProgramStyle style) {
    causes =
        List.of(
            new AnswersOnOneLineHint(validator, style),
            MisreadPinHint.swapped(),
            MisreadPinHint.countedFromZero(),
            new CountingFromZeroHint(),
            new IgnoredPinHint(),
            new FirstPinOnlyHint(),
            LastQueenMissingHint.column(),
            LastQueenMissingHint.row(),
            new SearchFlawHint(),
            new UncheckedPinsHint(),
            directions);
  }

  public void see(JudgedLine answer) {
    AnswerFault fault = answer.fault();
    if (fault != null) {
      faults.computeIfAbsent(fault, kind -> new AnswerTally()).add(answer);
    }
    for (Hint cause : causes) {
      cause.see(answer);
    }
    pattern.see(answer);
  }

  /**
   * The smallest case of each fault, then the causes, or a pattern when no cause is known.
   *
   * @param complete whether an answer to every input was seen
   */
  public List<Finding> findings(boolean complete) {
    List<Finding> findings = new ArrayList<>();
    boolean advise =
        causes.stream().noneMatch(cause -> cause.replacesAdvice() && cause.finding().isPresent());
    faults.values().stream()
        .sorted(Comparator.comparing(tally -> tally.smallest().puzzle()))
        .forEach(
            tally -> {
              // One picture is enough, and lets the feedback fit a screen.
              boolean drawn = findings.stream().allMatch(earlier -> earlier.figures().isEmpty());
              findings.add(
                  tellingCase(
                      tally,
                      new WrongAnswerFinding(tally.smallest()).finding(drawn),
                      complete,
                      advise));
            });
    List<Finding> hints = causes.stream().flatMap(cause -> cause.finding().stream()).toList();
    findings.addAll(hints.isEmpty() ? pattern.finding().stream().toList() : hints);
    return findings;
  }

  private Finding tellingCase(AnswerTally tally, Finding usual, boolean complete, boolean advise) {
    Finding finding = advise ? usual : usual.withWords(usual.message(), List.of());
    long rest = tally.count() - 1;
    if (rest == 0) {
      return finding;
    }
    String always =
        tally.smallest().fault() == AnswerFault.ATTACK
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
