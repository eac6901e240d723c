package nqgrade.queens;

import nqgrade.problem.Instance;
import org.jspecify.annotations.Nullable;

/**
 * A line of output, judged as the answer to an instance.
 *
 * @param fault null when the answer is right
 */
record Attempt(Instance instance, Line line, @Nullable Fault fault) {
  boolean isRight() {
    return fault == null;
  }

  int size() {
    return instance.size();
  }

  Square pin() {
    return Square.pinOf(instance);
  }

  /** The queens, if the line has as many as the board needs, wherever they stand. */
  @Nullable Placement fullBoard() {
    return fault != Fault.WRONG_COUNT && line.content() instanceof Line.Numbers numbers
        ? numbers.placement()
        : null;
  }

  /** The queens, if they solve the board, with or without the given one. */
  @Nullable Placement legalBoard() {
    return fault == null || fault == Fault.PIN_ABSENT ? fullBoard() : null;
  }

  /** The instance as messages name it. */
  String quoted() {
    return "\"" + instance + "\"";
  }
}
