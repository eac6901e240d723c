package nqgrade.grading.diagnosis;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.program.JudgedRun;
import nqgrade.problems.Answer;
import nqgrade.problems.TestCase;

/**
 * Makes a failing input smaller by delta debugging: it tries smaller inputs, and keeps each one
 * that fails in the same way. What it returns is always a launch that was made, and that failed so.
 */
final class Shrinker {
  /** Inner lines are the least likely to be needless, so only this many such tries may miss. */
  private static final int MOST_MISSES_INSIDE = 8;

  private static final int MOST_SMALLER_CASES_TRIED = 16;

  private final ProbeRunner probes;
  private final RunPlan plan;
  private final List<TestCase> asked;
  private final Set<TestCase> knownRight;

  /**
   * Shrinks the inputs of one program.
   *
   * @param asked the inputs that count, within whose range a smaller case must stay
   * @param runs its launches so far; a case that one of them answered rightly is not tried
   */
  Shrinker(ProbeRunner probes, RunPlan plan, List<TestCase> asked, List<JudgedRun> runs) {
    this.probes = probes;
    this.plan = plan;
    this.asked = asked;
    knownRight =
        runs.stream()
            .flatMap(run -> run.alignedAnswers().stream())
            .filter(Answer::isRight)
            .map(Answer::testCase)
            .collect(Collectors.toSet());
  }

  /**
   * The smallest launch found that fails in the same way as {@code failed}, which may be itself.
   */
  JudgedRun shrink(JudgedRun failed, Predicate<JudgedRun> sameFailure) throws IOException {
    Search search = new Search(failed, sameFailure);
    if (!plan.independentLines()) {
      search.dropFromEnds(false);
      return search.smallest;
    }
    List<TestCase> rising = failed.cases().stream().sorted().toList();
    // In rising order, dropping lines from the end keeps the smallest input that fails.
    if (!search.tryOut(rising.subList(0, 1))) {
      search.tryOut(rising);
    }
    return search.finish();
  }

  /** Likewise for a failure that is tied to the order of the lines, which is therefore kept. */
  JudgedRun shrinkInOrder(JudgedRun failed, Predicate<JudgedRun> sameFailure) throws IOException {
    return new Search(failed, sameFailure).finish();
  }

  private final class Search {
    private final Predicate<JudgedRun> sameFailure;
    private final Set<List<TestCase>> tried = new HashSet<>();
    private JudgedRun smallest;

    Search(JudgedRun failed, Predicate<JudgedRun> sameFailure) {
      this.sameFailure = sameFailure;
      smallest = failed;
      tried.add(failed.cases());
    }

    JudgedRun finish() throws IOException {
      dropFromEnds(true);
      dropInside();
      if (lines() == 1) {
        makeCaseSmaller();
      }
      return smallest;
    }

    /**
     * Most failures need one line, or two, or simply many; this finds each kind in few launches.
     */
    void dropFromEnds(boolean startToo) throws IOException {
      for (int chunk = lines() / 2; chunk > 0; ) {
        boolean dropped = drop(lines() - chunk, lines()) || (startToo && drop(0, chunk));
        chunk = Math.min(dropped ? chunk : chunk / 2, lines() / 2);
      }
    }

    private void dropInside() throws IOException {
      int misses = 0;
      for (int chunk = lines() - 2; chunk > 0; chunk /= 2) {
        for (int from = 1; from + chunk < lines() && misses < MOST_MISSES_INSIDE; ) {
          if (!drop(from, from + chunk)) {
            from += chunk;
            misses++;
          }
        }
      }
    }

    private void makeCaseSmaller() throws IOException {
      int limit = tried.size() + MOST_SMALLER_CASES_TRIED;
      Iterator<TestCase> candidates = smallerCases();
      while (candidates.hasNext() && tried.size() < limit) {
        if (tryOut(List.of(candidates.next()))) {
          candidates = smallerCases();
        }
      }
    }

    private Iterator<TestCase> smallerCases() {
      return plan.problem().smallerThan(smallest.cases().get(0), asked).stream()
          .filter(candidate -> !knownRight.contains(candidate))
          .iterator();
    }

    private boolean drop(int from, int to) throws IOException {
      List<TestCase> rest = new ArrayList<>(smallest.cases());
      rest.subList(from, to).clear();
      return tryOut(rest);
    }

    boolean tryOut(List<TestCase> input) throws IOException {
      Optional<JudgedRun> failed =
          tried.add(input) ? probes.run(input).filter(sameFailure) : Optional.empty();
      failed.ifPresent(run -> smallest = run);
      return failed.isPresent();
    }

    private int lines() {
      return smallest.cases().size();
    }
  }
}
