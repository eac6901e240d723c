package nqgrade.diagnosis;

import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import nqgrade.problem.Instance;
import nqgrade.program.Attempt;
import nqgrade.program.Program;
import nqgrade.rubric.RunPlan;

/** Short launches on a small budget. Each gives nothing once the budget is spent. */
final class Prober {
  private static final Duration BUDGET = Duration.ofSeconds(8);
  private static final Duration EACH = Duration.ofSeconds(2);
  private static final int PAIRS_TRIED = 4;

  private final Program program;
  private final Duration each;
  private final Map<Instance, Attempt> launchedAlone = new HashMap<>();
  private Duration spent = Duration.ZERO;

  Prober(Program program, RunPlan plan) {
    this.program = program;
    this.each = plan.capped(EACH);
  }

  /** The time limit of one probe. */
  Duration limit() {
    return each;
  }

  Optional<Attempt> run(List<Instance> instances) throws IOException {
    if (isSpent()) {
      return Optional.empty();
    }
    Attempt attempt = program.run(instances, each);
    if (instances.size() == 1) {
      launchedAlone.put(instances.get(0), attempt);
    }
    return charge(attempt);
  }

  /** The last launch on this input alone; if there was none, one is made whatever the budget. */
  Attempt runAlone(Instance instance) throws IOException {
    Attempt earlier = launchedAlone.get(instance);
    return earlier != null ? earlier : program.run(List.of(instance), each);
  }

  Optional<Attempt> runWithTypedInput(List<Instance> instances) throws IOException {
    return isSpent() ? Optional.empty() : charge(program.runWithTypedInput(instances, each));
  }

  /** Whether a launch on these instances was made and shows something. */
  boolean shows(List<Instance> instances, Predicate<Attempt> sign) throws IOException {
    return run(instances).filter(sign).isPresent();
  }

  /** Whether a line is a right answer to an instance. This takes no launch. */
  boolean answers(Instance instance, String line) throws IOException {
    return program.answers(List.of(instance), line);
  }

  /** A shortest start of a faulty input that was seen to have the fault too, or else all of it. */
  List<Instance> shortestStart(List<Instance> faulty, Predicate<Attempt> fault) throws IOException {
    return shortest(faulty.size(), length -> faulty.subList(0, length), fault);
  }

  /**
   * Likewise a short input with the same last line: one earlier line and that, or a shortest end.
   */
  List<Instance> shortestLeadUp(List<Instance> faulty, Predicate<Attempt> fault)
      throws IOException {
    for (Instance earlier : faulty.subList(0, Math.min(PAIRS_TRIED, faulty.size() - 1))) {
      List<Instance> pair = List.of(earlier, Inputs.last(faulty));
      if (shows(pair, fault)) {
        return pair;
      }
    }
    return shortest(
        faulty.size(), length -> faulty.subList(faulty.size() - length, faulty.size()), fault);
  }

  /** Doubles the length until the fault shows, as most show early, and then halves the gap. */
  private List<Instance> shortest(
      int whole, Function<Integer, List<Instance>> part, Predicate<Attempt> fault)
      throws IOException {
    int clean = 0;
    int faulty = whole;
    while (faulty - clean > 1) {
      int length = Math.min(Math.max(1, 2 * clean), (clean + faulty) / 2);
      if (shows(part.apply(length), fault)) {
        faulty = length;
      } else {
        clean = length;
      }
    }
    return part.apply(faulty);
  }

  private boolean isSpent() {
    return spent.compareTo(BUDGET) >= 0;
  }

  private Optional<Attempt> charge(Attempt attempt) {
    spent = spent.plus(attempt.outcome().charged());
    return Optional.of(attempt);
  }
}
