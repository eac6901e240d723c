import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The queens on a board at one moment. */
record Position(int size, Set<Square> queens) {
  static Position empty(int size) {
    return new Position(size, new LinkedHashSet<>());
  }

  /** The board after the first {@code steps} moves, or after all if there are fewer. */
  static Position after(int size, List<Move> moves, int steps) {
    Position position = empty(size);
    moves.stream().limit(steps).forEach(position::make);
    return position;
  }

  /** Makes a move, and says whether it changed anything. */
  boolean make(Move move) {
    return move.places() ? queens.add(move.square()) : queens.remove(move.square());
  }

  boolean attacks(Square square) {
    return queens.stream().anyMatch(square::attacks);
  }

  /** The board as the handout draws it, indented. */
  List<String> lines() {
    List<String> lines = new ArrayList<>();
    for (int row = 0; row < size; row++) {
      StringBuilder line = new StringBuilder(" ");
      for (int column = 0; column < size; column++) {
        line.append(queens.contains(new Square(row, column)) ? " Q" : " .");
      }
      lines.add(line.toString());
    }
    return lines;
  }
}
