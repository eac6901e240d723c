package nqgrade.problem;

import java.util.List;
import java.util.Optional;
import nqgrade.finding.Finding;
import nqgrade.text.Words;

/**
 * One output file, judged.
 *
 * @param answers one for each test case, in order
 * @param surplus the finding for lines beyond the last answer, which make the output wrong
 * @param slips one finding for each kind of format slip, showing its first case
 */
public record JudgedOutput(List<Answer> answers, Optional<Finding> surplus, List<Finding> slips) {
  /** The code of the only finding on a wrong line that holds however the lines were shifted. */
  public static final String ANSWERS_ON_ONE_LINE = "answers-on-one-line";

  /** Whether every answer is there and right, with nothing after; slips do not matter. */
  public boolean isRight() {
    return surplus.isEmpty() && answers.stream().allMatch(Answer::isRight);
  }

  /** The finding for an output file with fewer lines than its input. */
  public static Finding tooFewLines(long inputs, long lines) {
    return Finding.of(
            "too-few-lines",
            "For %s, your output file has %s."
                .formatted(Words.count(inputs, "input"), Words.count(lines, "line")))
        .withAdvice("Each input needs one line of its own.");
  }
}
