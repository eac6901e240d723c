package nqgrade.queens.output;

import nqgrade.queens.board.Placement;
import nqgrade.queens.board.Puzzle;
import nqgrade.queens.board.Square;
import org.jspecify.annotations.Nullable;

/**
 * A line of output, judged as the answer to a puzzle.
 *
 * @param fault null when the answer is right
 */
public record JudgedLine(Puzzle puzzle, OutputLine line, @Nullable AnswerFault fault) {
  public boolean isRight() {
    return fault == null;
  }

  public int size() {
    return puzzle.size();
  }

  public Square pin() {
    return Square.pinOf(puzzle);
  }

  /** The queens, if the line has as many as the board needs, wherever they stand. */
  public @Nullable Placement fullBoard() {
    return fault != AnswerFault.WRONG_COUNT && line.content() instanceof OutputLine.Numbers numbers
        ? numbers.placement()
        : null;
  }

  /** The queens, if they solve the board, with or without the given one. */
  public @Nullable Placement legalBoard() {
    return fault == null || fault == AnswerFault.PIN_ABSENT ? fullBoard() : null;
  }

  /** The puzzle as messages name it. */
  public String quoted() {
    return "\"" + puzzle + "\"";
  }
}
