import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Notes the steps of a search, leaving out what only its way of writing adds: a call that changes
 * nothing, a queen tried on an attacked square and taken straight off, and a queen that is lifted
 * and put straight back, as when placing it is how a square is tested.
 */
final class MoveWatcher implements Watcher {
  private static final int MOST_MOVES = 200_000;

  private final int size;
  private final Map<Object, Log> logs = new IdentityHashMap<>();
  private int count;

  private record Log(Position position, List<Move> moves) {}

  MoveWatcher(int size) {
    this.size = size;
  }

  /** The steps made on one board; a program may have others for its own use. */
  synchronized List<Move> movesOn(Object board) {
    return logs.containsKey(board) ? List.copyOf(logs.get(board).moves()) : List.of();
  }

  @Override
  public synchronized void moved(Object board, Move move) {
    Log log = logs.computeIfAbsent(board, b -> new Log(Position.empty(size), new ArrayList<>()));
    Square square = move.square();
    boolean onBoard =
        Math.min(square.row(), square.column()) >= 0
            && Math.max(square.row(), square.column()) < size;
    if (!onBoard || !log.position().make(move)) {
      return;
    }
    List<Move> moves = log.moves();
    boolean undoesLast = !moves.isEmpty() && moves.get(moves.size() - 1).equals(move.undone());
    if (undoesLast && (move.places() || log.position().attacks(square))) {
      moves.remove(moves.size() - 1);
    } else {
      moves.add(move);
    }
    if (++count > MOST_MOVES) {
      throw new Enough();
    }
  }
}
