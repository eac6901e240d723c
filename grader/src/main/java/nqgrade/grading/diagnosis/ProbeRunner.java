package nqgrade.grading.diagnosis;

import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nqgrade.grading.language.java.ThreadDumps;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.program.BuiltProgram;
import nqgrade.grading.program.JudgedRun;
import nqgrade.grading.schedule.EvidenceBudget;
import nqgrade.problems.ProgramStyle;
import nqgrade.problems.TestCase;
import nqgrade.sandbox.Outcome;

/** Makes probes: short launches that look for a cause, while the time for evidence lasts. */
final class ProbeRunner {
  /** The start of a launch is free, so the budget alone would not stop a quick program's probes. */
  private static final int MOST_PROBES = 80;

  /** A launch that prints thread dumps ends by itself well before this. */
  private static final Duration TIME_FOR_DUMPS = Duration.ofSeconds(4);

  private static final Duration LEAST_TIME_WATCHED = Duration.ofSeconds(1);

  private final BuiltProgram program;
  private final Duration each;
  private final boolean readsFile;
  private final Map<TestCase, JudgedRun> launchedAlone = new HashMap<>();
  private EvidenceBudget budget;
  private int made;

  ProbeRunner(BuiltProgram program, RunPlan plan, EvidenceBudget budget) {
    this.budget = budget;
    this.program = program;
    this.each = plan.capped(EvidenceBudget.LAUNCH_LIMIT);
    this.readsFile = plan.command().readsFile();
  }

  ProgramStyle style() {
    return program.style();
  }

  /** The time limit of one probe. */
  Duration limit() {
    return each;
  }

  Optional<JudgedRun> run(List<TestCase> cases) throws IOException {
    if (isSpent()) {
      return Optional.empty();
    }
    JudgedRun run = program.run(cases, each);
    if (cases.size() == 1) {
      launchedAlone.put(cases.get(0), run);
    }
    return charge(run);
  }

  /** The last launch on this input alone; if there was none, one is made. */
  Optional<JudgedRun> runAlone(TestCase testCase) throws IOException {
    JudgedRun earlier = launchedAlone.get(testCase);
    return earlier != null ? Optional.of(earlier) : run(List.of(testCase));
  }

  /**
   * Where a Java program was at each of several moments while it worked on an input. There are none
   * if it got so little of the machine that it may not have been past its start.
   */
  List<String> placesWhileRunning(TestCase testCase) throws IOException {
    Optional<Outcome> watched =
        isSpent() ? Optional.empty() : program.runWithThreadDumps(testCase, TIME_FOR_DUMPS);
    watched.ifPresent(outcome -> budget = budget.after(outcome));
    return watched
        .filter(outcome -> outcome.charged().compareTo(LEAST_TIME_WATCHED) >= 0)
        .map(outcome -> ThreadDumps.placesIn(outcome.stdout()))
        .orElse(List.of());
  }

  /** Of these inputs, the one that took longest when it was launched alone, if any was. */
  Optional<TestCase> slowestAlone(List<TestCase> cases) {
    return cases.stream()
        .flatMap(testCase -> Stream.ofNullable(launchedAlone.get(testCase)))
        .max(Comparator.comparing(run -> run.outcome().charged()))
        .map(run -> run.cases().get(0));
  }

  Optional<JudgedRun> runWithTypedInput(List<TestCase> cases) throws IOException {
    return isSpent() || !readsFile
        ? Optional.empty()
        : charge(program.runWithTypedInput(cases, each));
  }

  Optional<JudgedRun> runWithoutLastNewline(List<TestCase> cases) throws IOException {
    return isSpent() ? Optional.empty() : charge(program.runWithoutLastNewline(cases, each));
  }

  /** Whether a launch on these inputs was made and shows something. */
  boolean shows(List<TestCase> cases, Predicate<JudgedRun> sign) throws IOException {
    return run(cases).filter(sign).isPresent();
  }

  /** Whether a line is a right answer to an input. This takes no launch. */
  boolean answers(TestCase testCase, String line) throws IOException {
    return program.answers(List.of(testCase), line);
  }

  boolean isSpent() {
    return made >= MOST_PROBES || !budget.allowsProbe();
  }

  private Optional<JudgedRun> charge(JudgedRun run) {
    made++;
    budget = budget.after(run.outcome());
    return Optional.of(run);
  }
}
