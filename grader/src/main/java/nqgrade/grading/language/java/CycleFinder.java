package nqgrade.grading.language.java;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import nqgrade.grading.language.java.CallGraph.Call;
import nqgrade.grading.language.java.CallGraph.Nesting;
import nqgrade.model.CallCycle;

/** Looks for recursion among the calls that a program can make. */
final class CycleFinder {
  private static final int MOST_CALLS_KEPT = 12;
  private static final int MOST_STEPS = 20_000_000;

  private final CallGraph calls;
  private final ClassOrigins origins;
  private int steps;

  CycleFinder(CallGraph calls, ClassOrigins origins) {
    this.calls = calls;
    this.origins = origins;
  }

  /**
   * A sure cycle through a method of the student's, or else a possible one through any method that
   * the course did not provide. Throws {@link CallGraph.TooManyCallsException} if the program is
   * too large.
   */
  Optional<CallCycle> find() {
    return calls.reachedWithoutGuessing().stream()
        .filter(method -> origins.isStudents(method.type()) && !method.isGenerated())
        .flatMap(method -> shortestCycle(method, call -> call.nesting() == Nesting.SURE).stream())
        .findFirst()
        .map(cycle -> described(cycle, true))
        .or(this::findPossible);
  }

  private Optional<CallCycle> findPossible() {
    return calls.methods().stream()
        .filter(method -> !origins.isProvided(method.type()) && !method.isGenerated())
        .flatMap(method -> shortestCycle(method, call -> call.nesting() != Nesting.NEVER).stream())
        .findFirst()
        .map(cycle -> described(cycle, false));
  }

  /** A breadth-first search from a method for a call of that method. */
  private Optional<List<Call>> shortestCycle(CompiledMethod start, Predicate<Call> counts) {
    Map<CompiledMethod, Call> reachedBy = new HashMap<>();
    Deque<CompiledMethod> waiting = new ArrayDeque<>(List.of(start));
    while (!waiting.isEmpty() && !reachedBy.containsKey(start)) {
      for (Call call : calls.madeBy(waiting.remove())) {
        if (++steps > MOST_STEPS) {
          throw new CallGraph.TooManyCallsException();
        }
        if (counts.test(call) && reachedBy.putIfAbsent(call.callee(), call) == null) {
          waiting.add(call.callee());
        }
      }
    }
    Deque<Call> cycle = new ArrayDeque<>();
    Set<CompiledMethod> seen = new HashSet<>();
    Call call = reachedBy.get(start);
    while (call != null && seen.add(call.callee())) {
      cycle.addFirst(call);
      call = reachedBy.get(call.caller());
    }
    return cycle.isEmpty() ? Optional.empty() : Optional.of(List.copyOf(cycle));
  }

  /** A call through a method that the compiler added is shown as one call. */
  private static CallCycle described(List<Call> cycle, boolean sure) {
    List<CallCycle.Call> shown = new ArrayList<>();
    int first = 0;
    for (int last = 0; last < cycle.size(); last++) {
      CompiledMethod callee = cycle.get(last).callee();
      if (!callee.isGenerated()) {
        Call call = cycle.get(first);
        shown.add(
            new CallCycle.Call(
                ClassOrigins.place(call.caller().type(), call.line()),
                call.caller().described(),
                callee.described(),
                cycle.subList(first, last + 1).stream()
                    .allMatch(part -> part.nesting() == Nesting.SURE)));
        first = last + 1;
      }
    }
    return new CallCycle(sure, shown.stream().limit(MOST_CALLS_KEPT).toList(), shown.size());
  }
}
