package nqgrade.problems.queens.hints;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.problems.queens.board.Direction;
import nqgrade.problems.queens.board.Puzzle;
import nqgrade.problems.queens.output.JudgedLine;
import nqgrade.problems.queens.output.OutputLine;

/** Every wrong answer is a board for an input whose given queens attack each other. */
final class UncheckedPinsHint implements Hint {
  private static final int ENOUGH = 2;

  private final AnswerTally failures = new AnswerTally();

  /** The directions in which the given queens attack each other in every one of those inputs. */
  private final Set<Direction> inEveryFailure = EnumSet.allOf(Direction.class);

  private boolean refuted;

  @Override
  public void see(JudgedLine answer) {
    if (refuted || answer.isRight()) {
      return;
    }
    Puzzle puzzle = answer.puzzle();
    refuted =
        puzzle.attackAmongPins().isEmpty()
            || !(answer.line().content() instanceof OutputLine.Numbers);
    failures.add(answer);
    inEveryFailure.removeIf(
        direction -> puzzle.placement().attack(puzzle.size(), direction).isEmpty());
  }

  @Override
  public Optional<Finding> finding() {
    if (refuted || failures.different() < ENOUGH) {
      return Optional.empty();
    }
    String where = inEveryFailure.size() == 1 ? " " + inEveryFailure.iterator().next().where : "";
    return Optional.of(
        Finding.of(
                FindingCode.FAILS_WITH_SEVERAL_PINS,
                "Your program overlooks given queens that attack each other%s. All your wrong answers are for such inputs."
                    .formatted(where))
            .withAdvice(
                "Before you search, test each given queen against all the other given ones.",
                inEveryFailure.contains(Direction.COLUMN)
                    ? "If you keep one row for each column, the second queen of a column overwrites"
                        + " the first, so test before you store her."
                    : ""));
  }
}
