package nqgrade.grading.diagnosis;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.Words;
import nqgrade.grading.language.java.ChangeableClasses;
import nqgrade.grading.language.java.CountingCode;
import nqgrade.grading.language.java.Mutant;
import nqgrade.grading.plan.PlannedRun;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.program.BuiltProgram;
import nqgrade.grading.program.JudgedRun;
import nqgrade.grading.schedule.EvidenceBudget;
import nqgrade.problems.Answer;
import nqgrade.problems.Growth;
import nqgrade.problems.TestCase;

/**
 * Looks for the line of Java that causes a program's failures, for {@code --explain}. It changes
 * one condition or number at a time in the compiled classes, and names a line only if its change
 * mends every sampled failure and breaks no sampled pass. It leaves the classes changed.
 */
public final class FaultLocator {
  private static final Duration BUDGET = Duration.ofSeconds(30);
  private static final int MOST_RUNS_OF_EACH_KIND = 12;
  private static final int MOST_INPUTS_COUNTED_OF_EACH_KIND = 6;

  private static final int FEWEST_INPUTS = 50;
  private static final int MOST_TRIED_FOR_A_HANG = 4;
  private static final Duration TIME_FOR_A_TINY_INPUT = Duration.ofMillis(200);

  /** A changed program may take this many times as long as the original did, and a little more. */
  private static final int SLOWER = 3;

  private static final Duration SPARE_TIME = Duration.ofMillis(400);

  /**
   * What a launch costs besides the program's own time, so that the budget also bounds quick ones.
   */
  private static final Duration SETTING_UP = Duration.ofMillis(50);

  private final RunPlan plan;
  private final BuiltProgram program;
  private final ChangeableClasses classes;
  private final Duration launchLimit;
  private Duration spent = Duration.ZERO;

  /** Some inputs that a changed program must get right within a time. */
  private record Trial(List<TestCase> input, Duration limit) {}

  public FaultLocator(RunPlan plan, BuiltProgram program, ChangeableClasses classes) {
    this.plan = plan;
    this.program = program;
    this.classes = classes;
    launchLimit = plan.capped(EvidenceBudget.LAUNCH_LIMIT);
  }

  /**
   * {@code runs} are a program's open, graded launches. There is no finding if nothing was proved.
   */
  public List<Finding> explain(List<JudgedRun> runs) throws IOException {
    List<Finding> findings = new ArrayList<>();
    CountingCode counting = classes.installCounting();
    Optional<JudgedRun> slow = runs.stream().filter(JudgedRun::timedOut).findFirst();
    if (slow.isPresent()) {
      needlessWork(Collections.max(slow.get().cases()), counting).ifPresent(findings::add);
    }
    List<JudgedRun> quick =
        runs.stream()
            .filter(
                run ->
                    !run.timedOut()
                        && run.outcome().charged().compareTo(plan.capped(BUDGET.dividedBy(5))) < 0)
            .sorted(Comparator.comparing(run -> Collections.max(run.cases())))
            .toList();
    List<JudgedRun> failures =
        quick.stream().filter(run -> !run.passed()).limit(MOST_RUNS_OF_EACH_KIND).toList();
    List<JudgedRun> sample =
        Stream.concat(
                failures.stream(),
                quick.stream().filter(JudgedRun::passed).limit(MOST_RUNS_OF_EACH_KIND))
            .toList();
    Optional<TestCase> endless =
        failures.isEmpty() && slow.isPresent() ? endlessInput(slow.get()) : Optional.empty();
    if (failures.isEmpty() && endless.isEmpty()) {
      return findings;
    }
    List<Trial> trials = trials(endless, sample);
    for (Mutant mutant : likeliestFirst(sample, counting)) {
      if (mends(mutant, trials)) {
        findings.add(faultAt(mutant, trials));
        break;
      }
    }
    return findings;
  }

  /**
   * An input of a timed-out run that is too small to be slow, and that does not end alone either.
   */
  private Optional<TestCase> endlessInput(JudgedRun slow) throws IOException {
    for (TestCase input : slow.cases().stream().sorted().limit(MOST_TRIED_FOR_A_HANG).toList()) {
      if (plan.problem().explainEndless(input).isPresent()
          && launch(List.of(input), launchLimit).timedOut()) {
        return Optional.of(input);
      }
    }
    return Optional.empty();
  }

  /**
   * The first trial turns most changes away, so it must be quick. In the others, a program that
   * failed at once may need longer when it is mended.
   */
  private List<Trial> trials(Optional<TestCase> endless, List<JudgedRun> sample) {
    List<Trial> trials = new ArrayList<>();
    endless.ifPresent(input -> trials.add(new Trial(List.of(input), TIME_FOR_A_TINY_INPUT)));
    for (JudgedRun run : sample) {
      Duration limit = run.outcome().charged().multipliedBy(SLOWER).plus(SPARE_TIME);
      trials.add(new Trial(run.cases(), trials.isEmpty() ? limit : limit.plus(launchLimit)));
    }
    // A failed example ends the runs early, and a wrong change can mend so few inputs by luck.
    Iterator<PlannedRun> others =
        plan.runs().stream()
            .filter(PlannedRun::isOpenAndGraded)
            .sorted(Comparator.comparingInt(PlannedRun::size))
            .iterator();
    while (inputsOf(trials) < FEWEST_INPUTS
        && trials.size() < 2 * MOST_RUNS_OF_EACH_KIND
        && others.hasNext()) {
      List<TestCase> input = others.next().cases();
      if (trials.stream().noneMatch(trial -> trial.input().equals(input))) {
        trials.add(new Trial(input, launchLimit));
      }
    }
    return trials;
  }

  private static long inputsOf(List<Trial> trials) {
    return trials.stream().flatMap(trial -> trial.input().stream()).distinct().count();
  }

  /** Counts the calls on inputs of rising size, and reports the largest that proves something. */
  private Optional<Finding> needlessWork(TestCase slow, CountingCode counting) throws IOException {
    Optional<Finding> proof = Optional.empty();
    for (Growth.Step step :
        plan.problem().growthTowards(slow).map(Growth::steps).orElse(List.of())) {
      if (launch(List.of(step.input()), launchLimit).timedOut()) {
        break;
      }
      Optional<Finding> larger =
          counting.read(program.workspace()).stream()
              .flatMap(counts -> counts.calls().entrySet().stream())
              .max(Map.Entry.comparingByValue())
              .flatMap(
                  calls ->
                      plan.problem().explainCalls(step.input(), calls.getKey(), calls.getValue()));
      proof = larger.isPresent() ? larger : proof;
    }
    return proof;
  }

  /**
   * Ranks the changes by the Ochiai coefficient of their line's branches, which is highest for one
   * that every failing input takes and no passing one. The likelihood of the kind of change is
   * added to that.
   */
  private List<Mutant> likeliestFirst(List<JudgedRun> sample, CountingCode counting)
      throws IOException {
    List<Set<CountingCode.Branch>> failing = new ArrayList<>();
    List<Set<CountingCode.Branch>> passing = new ArrayList<>();
    for (List<TestCase> input : inputsToCount(sample)) {
      JudgedRun run = launch(input, launchLimit);
      counting
          .read(program.workspace())
          .ifPresent(counts -> (run.passed() ? passing : failing).add(counts.taken()));
    }
    Map<String, Double> ofLine = new HashMap<>();
    for (Mutant mutant : classes.mutants()) {
      for (boolean jumps : List.of(true, false)) {
        CountingCode.Branch branch =
            new CountingCode.Branch(
                mutant.className(), mutant.method(), mutant.instruction(), jumps);
        long failed = failing.stream().filter(taken -> taken.contains(branch)).count();
        long passed = passing.stream().filter(taken -> taken.contains(branch)).count();
        ofLine.merge(
            mutant.place(),
            failed == 0 ? 0 : failed / Math.sqrt((double) failing.size() * (failed + passed)),
            Math::max);
      }
    }
    ToDoubleFunction<Mutant> likelihood =
        mutant -> ofLine.getOrDefault(mutant.place(), 0.0) + mutant.change().likelihood();
    return classes.mutants().stream()
        .sorted(Comparator.comparingDouble(likelihood).reversed())
        .toList();
  }

  /**
   * Single inputs that failed and that passed, spread over the sample; or whole runs, if lines need
   * each other.
   */
  private List<List<TestCase>> inputsToCount(List<JudgedRun> sample) {
    if (!plan.independentLines()) {
      return sample.stream().map(JudgedRun::cases).toList();
    }
    List<List<TestCase>> inputs = new ArrayList<>();
    for (boolean right : List.of(false, true)) {
      List<TestCase> alike =
          sample.stream()
              .flatMap(run -> run.alignedAnswers().stream())
              .filter(answer -> answer.isRight() == right)
              .map(Answer::testCase)
              .distinct()
              .sorted()
              .toList();
      int count = Math.min(alike.size(), MOST_INPUTS_COUNTED_OF_EACH_KIND);
      IntStream.range(0, count)
          .forEach(i -> inputs.add(List.of(alike.get(i * alike.size() / count))));
    }
    return inputs;
  }

  private boolean mends(Mutant mutant, List<Trial> trials) throws IOException {
    if (spent.compareTo(BUDGET) >= 0) {
      return false;
    }
    classes.install(mutant);
    for (Trial trial : trials) {
      if (!launch(trial.input(), plan.capped(trial.limit())).passed()) {
        return false;
      }
    }
    return true;
  }

  private JudgedRun launch(List<TestCase> input, Duration limit) throws IOException {
    JudgedRun run = program.run(input, limit);
    spent = spent.plus(run.outcome().charged()).plus(SETTING_UP);
    return run;
  }

  private static Finding faultAt(Mutant mutant, List<Trial> trials) {
    return Finding.of(
            FindingCode.FAULTY_LINE,
            "The fault is probably in %s at %s."
                .formatted(
                    mutant.change().isOfCondition() ? "a condition" : "a bound or a number",
                    mutant.place()))
        .withAdvice(
            "With one small change there, a copy of your program was right on the %s that we gave it, including those that it fails now."
                .formatted(Words.count(inputsOf(trials), "input")));
  }
}
