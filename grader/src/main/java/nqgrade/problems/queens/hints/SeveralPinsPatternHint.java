package nqgrade.problems.queens.hints;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.problems.queens.board.Direction;
import nqgrade.problems.queens.board.Puzzle;
import nqgrade.problems.queens.output.JudgedLine;

/** What the given queens of the failing inputs have in common, when each input has several. */
final class SeveralPinsPatternHint implements Hint {
  /** How many failures, and how many right boards to set against them, make a pattern. */
  private static final int ENOUGH = 3;

  /** From the narrowest to the widest, as the first wins a tie. */
  private enum Trait {
    SAME_COLUMN(
        "two given queens share a column",
        "The answer is then \"No solution\". If you keep one row for each column, check that the"
            + " column is still empty before you store a given queen."),
    ATTACKING(
        "two given queens attack each other",
        "The answer is then \"No solution\". Check the given queens against each other before you"
            + " search."),
    FULL_BOARD(
        "there are as many given queens as columns",
        "There is then nothing left to place. If no two of them attack each other, the given queens"
            + " are the answer."),
    OUT_OF_ORDER(
        "the given queens are not listed by rising column",
        "They may come in any order, so put all of them on the board before you search."),
    THREE_OR_MORE(
        "three or more queens are given",
        "Check that you read every pair on the line, and that your search never moves any of"
            + " those queens."),
    SEVERAL(
        "more than one queen is given",
        "Read every pair on the line, put all of those queens on the board before you search, and"
            + " never move them.");

    private final String phrase;
    private final String advice;

    Trait(String phrase, String advice) {
      this.phrase = phrase;
      this.advice = advice;
    }

    boolean holds(Puzzle puzzle) {
      return puzzle.hasSeveralPins()
          && switch (this) {
            case SAME_COLUMN ->
                puzzle.placement().attack(puzzle.size(), Direction.COLUMN).isPresent();
            case ATTACKING -> puzzle.attackAmongPins().isPresent();
            case FULL_BOARD -> puzzle.pins().size() == puzzle.size();
            case OUT_OF_ORDER -> !puzzle.placement().isInColumnOrder();
            case THREE_OR_MORE -> puzzle.pins().size() >= 3;
            case SEVERAL -> true;
          };
    }
  }

  /** The right boards for inputs with a trait, and for those without it. */
  private static final class RightBoards {
    private long with;
    private long without;
    private int largestWithout;
  }

  /** The traits that every failure so far has. */
  private final Map<Trait, RightBoards> shared = new EnumMap<>(Trait.class);

  private final AnswerTally failures = new AnswerTally();

  SeveralPinsPatternHint() {
    for (Trait trait : Trait.values()) {
      shared.put(trait, new RightBoards());
    }
  }

  @Override
  public void see(JudgedLine answer) {
    if (!answer.isRight()) {
      failures.add(answer);
      shared.keySet().removeIf(trait -> !trait.holds(answer.puzzle()));
    } else if (answer.fullBoard() != null) {
      shared.forEach(
          (trait, right) -> {
            if (trait.holds(answer.puzzle())) {
              right.with++;
            } else {
              right.without++;
              right.largestWithout = Math.max(right.largestWithout, answer.size());
            }
          });
    }
  }

  /** Of the traits that every failure has, the one with the fewest right boards. */
  @Override
  public Optional<Finding> finding() {
    if (failures.different() < ENOUGH) {
      return Optional.empty();
    }
    return shared.entrySet().stream()
        .filter(trait -> isTelling(trait.getValue()))
        .min(Comparator.comparingLong(trait -> trait.getValue().with))
        .map(Map.Entry::getKey)
        .map(
            trait ->
                Finding.of(
                        FindingCode.FAILS_WITH_SEVERAL_PINS,
                        "Your answers are wrong only when " + trait.phrase + ".")
                    .withAdvice(trait.advice));
  }

  /**
   * Whether the right boards show that the trait matters. They do not if they are all smaller than
   * the failures, since the size may be the cause.
   */
  private boolean isTelling(RightBoards right) {
    return right.with <= failures.count()
        && right.without >= ENOUGH
        && right.largestWithout >= failures.smallest().size();
  }
}
