package nqgrade.problems;

import java.util.List;
import java.util.Optional;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.Words;

/**
 * One output file, judged.
 *
 * @param answers one for each test case, in order
 * @param surplus the finding for lines beyond the last answer, which make the output wrong
 * @param slips one finding for each kind of format slip, showing its first case
 * @param faults why a whole file is wrong, as it is too large to keep and explain later
 * @param staffNotes what the judge had to say that students must not see
 * @param firstWrongLine where a whole file first differs from the expected one
 */
public record JudgedOutput(
    List<Answer> answers,
    Optional<Finding> surplus,
    List<Finding> slips,
    List<Finding> faults,
    List<Finding> staffNotes,
    Optional<LinePlace> firstWrongLine) {

  /** A line of the expected output, counted from 1, and how many lines that has. */
  public record LinePlace(long number, long of) {}

  /** This output, which first leaves the expected one at that line. */
  public JudgedOutput wrongFrom(LinePlace place) {
    return new JudgedOutput(answers, surplus, slips, faults, staffNotes, Optional.of(place));
  }

  /** An output with a line for each case. */
  public JudgedOutput(List<Answer> answers, Optional<Finding> surplus, List<Finding> slips) {
    this(answers, surplus, slips, List.of(), List.of(), Optional.empty());
  }

  /** The output for a whole file, which is right if it has no faults. */
  public static JudgedOutput ofFile(
      TestCase testCase, List<Finding> slips, List<Finding> faults, List<Finding> staffNotes) {
    Answer.Verdict verdict = faults.isEmpty() ? Answer.Verdict.RIGHT : Answer.Verdict.WRONG;
    return new JudgedOutput(
        List.of(new Answer(testCase, verdict, "")),
        Optional.empty(),
        slips,
        faults,
        staffNotes,
        Optional.empty());
  }

  /** The output of a program that stopped before it had answered a whole file. */
  public static JudgedOutput unanswered(TestCase testCase) {
    return new JudgedOutput(
        List.of(new Answer(testCase, Answer.Verdict.MISSING, "")), Optional.empty(), List.of());
  }

  /** Whether every answer is there and right, with nothing after; slips do not matter. */
  public boolean isRight() {
    return surplus.isEmpty() && answers.stream().allMatch(Answer::isRight);
  }

  /** The finding for an output file with fewer lines than its input. */
  public static Finding tooFewLines(long inputs, long lines, ProgramStyle style) {
    return Finding.of(
            FindingCode.TOO_FEW_LINES,
            "For %s, your %s has %s."
                .formatted(
                    Words.count(inputs, "input"), style.output(), Words.count(lines, "line")))
        .withAdvice("Each input needs one line of its own.");
  }
}
