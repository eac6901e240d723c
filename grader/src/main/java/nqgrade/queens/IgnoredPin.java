package nqgrade.queens;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nqgrade.finding.Finding;
import org.jspecify.annotations.Nullable;

/** Each size gets one and the same legal board, wherever the given queen is. */
final class IgnoredPin implements Hint {
  private final Map<Integer, Attempt> firstOfSize = new HashMap<>();
  private final Cases cases = new Cases();
  private @Nullable String evidence;
  private boolean refuted;

  @Override
  public void see(Attempt attempt) {
    // Only the text of small boards is kept whole, and their sizes bound the memory.
    if (refuted || attempt.size() > Sketch.LARGEST_SIZE) {
      return;
    }
    Attempt first = firstOfSize.computeIfAbsent(attempt.size(), size -> attempt);
    refuted = !first.line().text().equals(attempt.line().text());
    if (attempt.fault() == Fault.PIN_ABSENT) {
      cases.add(attempt);
    }
    if (evidence == null
        && attempt.legalBoard() != null
        && !(first.isRight() && attempt.isRight())
        && !first.instance().equals(attempt.instance())) {
      evidence =
          "%s and %s both got: %s"
              .formatted(first.quoted(), attempt.quoted(), attempt.line().excerpt().strip());
    }
  }

  @Override
  public Optional<Finding> finding() {
    if (refuted || evidence == null || cases.different() < 2) {
      return Optional.empty();
    }
    return Optional.of(
        Finding.of(
                "pin-ignored",
                "Your program gives the same board for a size, wherever the given queen is.")
            .withEvidence(List.of(evidence))
            .withAdvice(
                "Put the given queen on the board before you search, and never move it: in its"
                    + " column, its row is the only one to try."));
  }
}
