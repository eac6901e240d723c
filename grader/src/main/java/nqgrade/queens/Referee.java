package nqgrade.queens;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import nqgrade.problem.Instance;
import nqgrade.text.InputException;
import org.jspecify.annotations.Nullable;

/** Decides whether one line answers one instance. Safe for several threads. */
final class Referee {
  /** By the instance's three numbers, as a long file may ask the same question often. */
  private final Map<Integer, Boolean> solvable = new ConcurrentHashMap<>();

  Attempt judge(Instance instance, Line line) {
    return new Attempt(instance, line, faultOf(instance, line));
  }

  private @Nullable Fault faultOf(Instance instance, Line line) {
    int size = instance.size();
    if (line.content() instanceof Line.NoSolution) {
      return isSolvable(instance, line) ? Fault.FALSE_NO_SOLUTION : null;
    }
    if (!(line.content() instanceof Line.Numbers numbers)) {
      return Fault.UNREADABLE;
    }
    if (numbers.count() != 2L * size) {
      return Fault.WRONG_COUNT;
    }
    Placement board = numbers.placement();
    if (board.firstOffBoard(size).isPresent()) {
      return Fault.OFF_BOARD;
    }
    if (board.attack(size).isPresent()) {
      return Fault.ATTACK;
    }
    return board.holds(Square.pinOf(instance)) ? null : Fault.PIN_ABSENT;
  }

  private boolean isSolvable(Instance instance, Line line) {
    if (instance.size() > Search.LARGEST_SIZE) {
      throw new InputException(
          ("line %s of the output says \"No solution\" for \"%s\", but that can be checked only"
                  + " up to size %s; boards can be checked at any size")
              .formatted(line.number(), instance, Search.LARGEST_SIZE));
    }
    int key = (instance.size() << 16) | (instance.column() << 8) | instance.row();
    Boolean known = solvable.get(key);
    if (known == null) {
      known = Search.solve(instance).isPresent();
      solvable.put(key, known);
    }
    return known;
  }
}
