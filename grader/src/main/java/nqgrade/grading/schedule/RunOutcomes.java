package nqgrade.grading.schedule;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.grading.plan.PlannedRun;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.program.JudgedRun;
import nqgrade.grading.schedule.PlannedLaunch.Purpose;
import nqgrade.model.RunResult;
import nqgrade.model.RunResult.Status;
import nqgrade.problems.Answer;
import nqgrade.problems.CaseStatus;
import nqgrade.problems.TestCase;
import nqgrade.sandbox.Outcome;

/** What a list of launches means for each run of a plan. It depends on nothing but those two. */
public final class RunOutcomes {
  private final RunPlan plan;
  private final Launches launches;
  private final Optional<AllAtOnce> allAtOnce;

  public RunOutcomes(RunPlan plan, Launches launches) {
    this.plan = plan;
    this.launches = launches;
    allAtOnce = AllAtOnce.among(launches, plan);
  }

  /** The results as a record keeps them, in the plan's order. */
  public List<RunResult> results() {
    TierLadder ladder = ladder();
    Set<String> outOfBudget = new HashSet<>();
    for (List<PlannedRun> set : BudgetedSet.setsAmong(ladder.runsThatCount())) {
      if (new BudgetedSet(set, plan, launches).next().isEmpty()) {
        set.forEach(run -> outOfBudget.add(run.name()));
      }
    }
    List<RunResult> results = new ArrayList<>();
    plan.example().ifPresent(example -> results.add(ladder.resultOf(example.run())));
    allAtOnce.ifPresent(launch -> results.add(launch.result()));
    for (PlannedRun run : plan.runs()) {
      RunResult result = ladder.resultOf(run);
      results.add(outOfBudget.contains(run.name()) ? result.as(Status.OUT_OF_BUDGET) : result);
    }
    return results;
  }

  /** See {@link nqgrade.model.TestResults#caseMarks}. */
  public Map<String, String> caseMarks() {
    Map<String, String> marks = new LinkedHashMap<>();
    for (PlannedRun run : plan.everyRun().filter(each -> each.cases().size() > 1).toList()) {
      Map<TestCase, CaseStatus> statuses = CaseStatus.byCase(answersTo(run));
      if (!statuses.isEmpty() && !resultOf(run).result().isPass()) {
        StringBuilder line = new StringBuilder();
        run.cases()
            .forEach(each -> line.append(statuses.getOrDefault(each, CaseStatus.NOT_TRIED).mark()));
        marks.put(run.name(), line.toString());
      }
    }
    return marks;
  }

  /** The launch on the example, once it has been made. */
  public Optional<JudgedRun> example() {
    return launches.example(plan);
  }

  /**
   * The launches that show something about some runs, in the plan's order. A run that was not
   * launched is there with its part of the launch on everything, if that is trusted.
   */
  public List<JudgedRun> judged(Predicate<PlannedRun> wanted) {
    return made(wanted).filter(launch -> !launch.showsNothing()).map(MadeLaunch::judged).toList();
  }

  /** The launches on some runs that we stopped early, and that had given no wrong answer. */
  public List<JudgedRun> cutShort(Predicate<PlannedRun> wanted) {
    return made(wanted).filter(MadeLaunch::showsNothing).map(MadeLaunch::judged).toList();
  }

  /** Every answer that surely belongs to its input. */
  public List<Answer> alignedAnswers() {
    return made(run -> true).flatMap(launch -> launch.alignedAnswers().stream()).toList();
  }

  Optional<AllAtOnce> allAtOnce() {
    return allAtOnce;
  }

  /** Here a run is still {@code NOT_RUN} when its set's budget has ended before it. */
  TierLadder ladder() {
    return new TierLadder(
        plan,
        plan.everyRun()
            .filter(run -> !launches.of(run).isEmpty() || allAtOnce.isPresent())
            .map(this::resultOf)
            .toList());
  }

  /** The inputs of a run that no launch of its own has judged. */
  List<TestCase> untried(PlannedRun run) {
    Set<TestCase> tried =
        launches.of(run).stream()
            .flatMap(launch -> launch.answers().stream())
            .map(Answer::testCase)
            .collect(Collectors.toSet());
    return run.cases().stream().filter(input -> !tried.contains(input)).toList();
  }

  private Stream<MadeLaunch> made(Predicate<PlannedRun> wanted) {
    return plan.everyRun()
        .filter(wanted)
        .flatMap(
            run ->
                Stream.concat(
                    launches.of(run).stream().filter(launch -> leads(run, launch)),
                    partAtOnce(run).stream()
                        .map(
                            part ->
                                new MadeLaunch(
                                    PlannedLaunch.of(Purpose.ALL_AT_ONCE, run, plan.allAtOnce()),
                                    part))));
  }

  /** The run's part of a trusted launch on everything, unless it was judged separately. */
  private Optional<JudgedRun> partAtOnce(PlannedRun run) {
    return launches.of(run).stream().allMatch(MadeLaunch::showsNothing)
        ? allAtOnce.flatMap(launch -> launch.partFor(run))
        : Optional.empty();
  }

  /** One for each of its inputs that was judged, in the run's order. */
  private List<Answer> answersTo(PlannedRun run) {
    Map<TestCase, Answer> byInput = new HashMap<>();
    partAtOnce(run)
        .map(part -> part.answers().stream())
        .orElseGet(() -> launches.of(run).stream().flatMap(launch -> launch.answers().stream()))
        .forEach(
            answer ->
                byInput.merge(
                    answer.testCase(), answer, (one, other) -> one.isRight() ? other : one));
    return run.cases().stream().flatMap(input -> Stream.ofNullable(byInput.get(input))).toList();
  }

  private RunResult resultOf(PlannedRun run) {
    List<MadeLaunch> own = launches.of(run);
    if (own.size() == 1 && !own.get(0).wasCutShort() && own.get(0).cases().equals(run.cases())) {
      JudgedRun whole = own.get(0).judged();
      return whole.asRun(run.name(), whole.result());
    }
    List<Answer> answers = answersTo(run);
    int right = (int) answers.stream().filter(Answer::isRight).count();
    List<JudgedRun> failures =
        own.stream().filter(launch -> failed(run, launch)).map(MadeLaunch::judged).toList();
    Status passed = own.isEmpty() ? Status.PASSED_AT_ONCE : Status.PASSED;
    Status status =
        failures.stream()
            .map(JudgedRun::result)
            .findFirst()
            .orElse(right == run.cases().size() ? passed : Status.NOT_RUN);
    List<Outcome> timed =
        own.stream()
            .filter(launch -> leads(run, launch))
            .map(launch -> launch.judged().outcome())
            .toList();
    return new RunResult(
        run.name(),
        status,
        run.cases().size(),
        right,
        run.cases().size() - answers.size(),
        failures.stream()
            .filter(failure -> failure.result() == status)
            .flatMap(failure -> Stream.ofNullable(failure.blamed()))
            .filter(run.cases()::contains)
            .min(Comparator.naturalOrder())
            .map(TestCase::name)
            .orElse(null),
        false,
        null,
        total(timed, Outcome::wall),
        total(timed, Outcome::cpu),
        total(timed, Outcome::charged));
  }

  /**
   * A launch on inputs of several runs fails those with an input that it did not answer rightly. If
   * no answer was at fault, as with an extra line, it fails the first.
   */
  private static boolean failed(PlannedRun run, MadeLaunch launch) {
    if (launch.showsNothing() || launch.judged().passed()) {
      return false;
    }
    List<TestCase> faulty =
        launch.answers().stream()
            .filter(answer -> !answer.isRight())
            .map(Answer::testCase)
            .toList();
    return faulty.isEmpty() ? leads(run, launch) : !Collections.disjoint(faulty, run.cases());
  }

  /** A launch on inputs of several runs is listed and timed with the first of them. */
  private static boolean leads(PlannedRun run, MadeLaunch launch) {
    return launch.planned().run().name().equals(run.name());
  }

  private static Duration total(List<Outcome> outcomes, Function<Outcome, Duration> clock) {
    return outcomes.stream().map(clock).reduce(Duration.ZERO, Duration::plus);
  }
}
