import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Fails only for lack of recursion. It runs first, so no other check's hang shortens its time. */
@Order(1)
class RecursionChecks {
  @Test
  @Tag("recursion")
  @DisplayName("uses recursion while it searches")
  void recurses() throws IOException {
    WatchedCode code = WatchedCode.compile();
    List<AssertionError> crashes = new ArrayList<>();
    boolean recursed = false;
    // Each of these sizes needs backtracking.
    for (int size : List.of(8, 4, 6, 12)) {
      RecursionWatcher watcher = new RecursionWatcher(size);
      try {
        code.load(size, watcher).solve();
      } catch (AssertionError crash) {
        // A crash is no fault here if the recursion came first.
        if (!watcher.gaveUp()) {
          crashes.add(crash);
        }
      }
      if (watcher.sawRecursiveSearch()) {
        return;
      }
      recursed |= watcher.sawRecursion();
    }
    if (!crashes.isEmpty()) {
      throw new AssertionError(
          "No recursive search was seen before this happened.", crashes.get(0));
    }
    throw new AssertionError(
        (recursed
                ? "A method calls itself, but that recursion is not what places the queens."
                : "No queens were placed by a method that calls itself, directly or through"
                    + " another.")
            + "\nAfter placing a queen, call canSolveStartingFromRow for the next row.");
  }
}
