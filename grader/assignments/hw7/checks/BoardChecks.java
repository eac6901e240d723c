import java.io.IOException;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Checks the answers, however they were found. */
class BoardChecks {
  @Test
  @Tag("boards")
  @DisplayName("finds a legal board for each size from 4 to 12")
  void findsBoards() throws IOException {
    for (int size = 4; size <= 12; size++) {
      requireBoard(size);
    }
  }

  @Test
  @Tag("boards")
  @DisplayName("returns false for sizes 2 and 3")
  void findsNoBoard() throws IOException {
    for (int size = 2; size <= 3; size++) {
      Program program = Program.asBuilt(size);
      if (program.solve()) {
        throw program.failure(
            "there is no solution, but your method returned true, leaving this board:",
            program.position().lines());
      }
    }
  }

  @Test
  @Tag("size-one")
  @DisplayName("places the one queen of size 1")
  void solvesSizeOne() throws IOException {
    requireBoard(1);
  }

  private static void requireBoard(int size) throws IOException {
    Program program = Program.asBuilt(size);
    boolean solved = program.solve();
    Position position = program.position();
    if (!solved) {
      throw program.failure(
          "there is a solution, but your method returned false, leaving this board:",
          position.lines());
    }
    if (position.size() != size || position.queens().size() != size) {
      throw program.failure(
          "your method returned true, but the number of queens on the board is %d, not %d:"
              .formatted(position.queens().size(), size),
          position.lines());
    }
    for (Square queen : position.queens()) {
      for (Square other : position.queens()) {
        if (queen.attacks(other)) {
          throw program.failure(
              "your queens on " + queen + " and on " + other + " attack each other:",
              position.lines());
        }
      }
    }
  }
}
