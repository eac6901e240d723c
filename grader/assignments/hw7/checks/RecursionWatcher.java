import java.util.HashSet;
import java.util.Set;

/** Looks for a method of the program that is called while an earlier call of it is still open. */
final class RecursionWatcher implements Watcher {
  private static final int MOST_CALLS = 50_000;

  private final StackWalker stack =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
  private boolean seen;
  private int calls;

  synchronized boolean sawRecursion() {
    return seen;
  }

  @Override
  public synchronized void called() {
    // The descriptor tells a method from its overloads.
    Set<String> open = new HashSet<>();
    seen |=
        stack.walk(
            frames ->
                frames
                    .takeWhile(frame -> frame.getDeclaringClass() != Program.class)
                    .filter(frame -> WatchedCode.isWatched(frame.getDeclaringClass()))
                    .map(f -> f.getClassName() + "." + f.getMethodName() + f.getDescriptor())
                    .anyMatch(method -> !open.add(method)));
    if (seen || ++calls > MOST_CALLS) {
      throw new Enough();
    }
  }
}
