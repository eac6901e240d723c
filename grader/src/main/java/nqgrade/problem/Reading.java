package nqgrade.problem;

import java.util.List;
import java.util.Optional;
import nqgrade.finding.Finding;

/**
 * One output file, judged.
 *
 * @param answers one for each instance, in order
 * @param surplus the finding for lines beyond the last answer, which make the output wrong
 * @param slips one finding for each kind of format slip, showing its first case
 */
public record Reading(List<Answer> answers, Optional<Finding> surplus, List<Finding> slips) {
  /** Whether every answer is there and right, with nothing after; slips do not matter. */
  public boolean isRight() {
    return surplus.isEmpty() && answers.stream().allMatch(Answer::isRight);
  }
}
