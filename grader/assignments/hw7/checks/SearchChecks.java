import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Checks how the answers are found, by watching the search while it runs. */
class SearchChecks {
  @Test
  @Tag("search")
  @DisplayName("places and removes queens in the prescribed order")
  void followsPrescribedSearch() throws IOException {
    WatchedCode code = WatchedCode.compile();
    for (int size : RecordedSearches.SIZES) {
      MoveWatcher watcher = new MoveWatcher(size);
      Program program = code.load(size, watcher);
      List<Move> prescribed = RecordedSearches.read(size);
      boolean solved;
      try {
        solved = program.solve();
      } catch (AssertionError crash) {
        // A wrong step that came before the crash says more than the crash does.
        List<Move> made = watcher.movesOn(program.board());
        if (commonSteps(prescribed, made) < made.size()) {
          throw departure(program, prescribed, made);
        }
        throw crash;
      }
      List<Move> made = watcher.movesOn(program.board());
      if (!made.equals(prescribed)) {
        throw departure(program, prescribed, made);
      }
      if (!solved) {
        throw program.failure("every step was right, but your method returned false.", List.of());
      }
    }
  }

  private static AssertionError departure(Program program, List<Move> prescribed, List<Move> made) {
    int step = commonSteps(prescribed, made);
    List<String> lines = new ArrayList<>();
    lines.add("The prescribed search " + describe(prescribed, step) + ".");
    lines.add("Yours " + describe(made, step) + ".");
    List<String> left = Position.after(program.size(), prescribed, step + 1).lines();
    List<String> right = Position.after(program.size(), made, step + 1).lines();
    String sideBySide = "  %-" + Math.max(14, 2 * program.size() + 4) + "s%s";
    lines.add(sideBySide.formatted("prescribed", "yours"));
    for (int row = 0; row < program.size(); row++) {
      lines.add(sideBySide.formatted(left.get(row).strip(), right.get(row).strip()));
    }
    String fault = "your search departs from the prescribed one at step " + (step + 1) + ".";
    if (made.stream().allMatch(Move::places) && !prescribed.stream().allMatch(Move::places)) {
      // Queens that are never taken off stay on the board that the program prints.
      lines.add("No queen was taken off `board`: the search needs placeQueen and removeQueen.");
      return program.failure(fault, lines);
    }
    lines.add(
        "To see your steps, print the row and column wherever you place or remove a queen, and run"
            + " `java hw7 "
            + program.size()
            + "`.");
    return program.unseenFailure(fault, lines);
  }

  private static int commonSteps(List<Move> prescribed, List<Move> made) {
    int step = 0;
    while (step < Math.min(prescribed.size(), made.size())
        && prescribed.get(step).equals(made.get(step))) {
      step++;
    }
    return step;
  }

  private static String describe(List<Move> moves, int step) {
    if (step == moves.size()) {
      return "ends here";
    }
    Move move = moves.get(step);
    return (move.places() ? "places a queen on " : "takes the queen off ") + move.square();
  }
}
