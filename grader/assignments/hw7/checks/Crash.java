import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Stands in for an exception of the student's. Feedback prints a failure's causes in order, so a
 * line that is to follow the stack trace must be the last cause, and a thrown one takes no more.
 */
final class Crash extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int MOST_CAUSES = 3;

  private final Throwable original;

  private Crash(Throwable original) {
    this.original = original;
  }

  /** The exception with a line after it, unless it is only a watcher that stopped the program. */
  static Throwable followedBy(Throwable thrown, String line) {
    List<Throwable> causes =
        Stream.iterate(thrown, Objects::nonNull, Throwable::getCause)
            .filter(cause -> !(cause instanceof InvocationTargetException))
            .limit(MOST_CAUSES)
            .toList();
    if (causes.stream().anyMatch(Watcher.Enough.class::isInstance)) {
      return thrown;
    }
    Throwable chain = new AssertionError(line);
    chain.setStackTrace(new StackTraceElement[0]);
    for (int i = causes.size() - 1; i >= 0; i--) {
      Throwable cause = causes.get(i);
      // Feedback knows a stack overflow by its type, and adds advice for it.
      Throwable copy =
          cause instanceof StackOverflowError ? new StackOverflowError() : new Crash(cause);
      copy.setStackTrace(cause.getStackTrace());
      chain = copy.initCause(chain);
    }
    return chain;
  }

  @Override
  public String toString() {
    return original.toString();
  }
}
