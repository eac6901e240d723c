package nqgrade.queens;

import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import nqgrade.problem.Instance;
import org.jspecify.annotations.Nullable;

/** Answers of one kind, in bounded memory: how many there were, and the smallest. */
final class Cases {
  private static final int MOST_TOLD_APART = 3;

  private final Set<Instance> instances = new TreeSet<>();
  private @Nullable Attempt smallest;
  private long count;

  void add(Attempt attempt) {
    count++;
    if (instances.size() < MOST_TOLD_APART) {
      instances.add(attempt.instance());
    }
    if (smallest == null || attempt.instance().compareTo(smallest.instance()) < 0) {
      smallest = attempt;
    }
  }

  long count() {
    return count;
  }

  /** How many different instances there were, counted up to three. A repeat proves nothing new. */
  int different() {
    return instances.size();
  }

  /** There must be at least one. */
  Attempt smallest() {
    return Objects.requireNonNull(smallest);
  }
}
