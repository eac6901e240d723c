import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tells a recursive search from a loop, even from one that also makes some recursive call. */
final class RecursionWatcher implements Watcher {
  private static final int MOST_CALLS = 50_000;

  /** Reading the stack is slow, and a search shows its shape early. */
  private static final int MOST_CALLS_INSPECTED = 1_000;

  /** A loop that is merely wrapped in a recursive call places its queens at one or two depths. */
  private static final int DEPTHS_NEEDED = 3;

  private final StackWalker stack =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
  private final int size;
  private final Map<String, Integer> depthOfLastCall = new HashMap<>();
  private final Set<Integer> placementDepths = new HashSet<>();
  private boolean recursed;
  private boolean backtracked;
  private int calls;
  private int placements;

  RecursionWatcher(int size) {
    this.size = size;
  }

  /** Whether the program was stopped for making too many calls. */
  synchronized boolean gaveUp() {
    return calls > MOST_CALLS;
  }

  /** Whether some method called itself, for whatever purpose. */
  synchronized boolean sawRecursion() {
    return recursed;
  }

  /**
   * Whether the queens were placed as the recursion went deeper. Two other programs count too: one
   * that backtracks recursively on an array of its own and only copies the answer to the board, and
   * one that recurses but never fills the board, whose fault the other checks explain better.
   */
  synchronized boolean sawRecursiveSearch() {
    if (placementDepths.size() >= DEPTHS_NEEDED) {
      return true;
    }
    return !gaveUp() && ((backtracked && placements == size) || (recursed && placements < size));
  }

  @Override
  public synchronized void called() {
    if (++calls > MOST_CALLS) {
      throw new Enough();
    }
    if (calls <= MOST_CALLS_INSPECTED && !backtracked) {
      List<String> open = openMethods();
      int depth = Collections.frequency(open, open.get(0));
      Integer before = depthOfLastCall.put(open.get(0), depth);
      recursed |= depth > 1;
      // A recursive call that is no deeper than the last one: its caller is trying another way.
      backtracked = depth > 1 && before != null && depth <= before;
    }
  }

  @Override
  public synchronized void moved(Object board, Move move) {
    if (move.places()) {
      placements++;
      List<String> open = openMethods();
      placementDepths.add(open.size() - Set.copyOf(open).size());
      if (placementDepths.size() >= DEPTHS_NEEDED) {
        throw new Enough();
      }
    }
  }

  /** The program's methods on the stack, innermost first; descriptors tell overloads apart. */
  private List<String> openMethods() {
    return stack.walk(
        frames ->
            frames
                .takeWhile(frame -> frame.getDeclaringClass() != Program.class)
                .filter(frame -> WatchedCode.isWatched(frame.getDeclaringClass()))
                .map(f -> f.getClassName() + "." + f.getMethodName() + f.getDescriptor())
                .toList());
  }
}
