package nqgrade.grading.assessment;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.grading.diagnosis.Diagnosis;
import nqgrade.grading.plan.PlannedRun;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.program.BuiltProgram;
import nqgrade.grading.program.JudgedRun;
import nqgrade.model.Explanation;
import nqgrade.model.RunResult;
import nqgrade.model.RunResult.Status;
import nqgrade.model.TestResults;
import nqgrade.problems.Answer;
import nqgrade.problems.TestCase;
import nqgrade.sandbox.Limits;

/** Makes the runs of a plan in order, leaving out those that cannot matter. */
final class TierRuns implements SubmissionRuns {
  private static final int MOST_STAFF_NOTES = 10;

  private final RunPlan plan;
  private final BuiltProgram program;
  private final Limits limits;
  private final Predicate<String> zeroes;
  private final RunLog log;
  private boolean answersChange;

  TierRuns(RunPlan plan, BuiltProgram program, Limits limits, Predicate<String> zeroes) {
    this.plan = plan;
    this.program = program;
    this.limits = limits;
    this.zeroes = zeroes;
    this.log = new RunLog(plan);
  }

  @Override
  public void runScript() throws IOException {
    if (plan.example().isPresent()) {
      launch(plan.example().get().run());
    }
  }

  @Override
  public void runRest(Consumer<String> starting) throws IOException {
    answersChange = new AllAtOnce(plan, program, log, starting).run();
    // The second round makes the runs that were put off, if the program has answered since.
    for (int round = 0; round < 2; round++) {
      for (List<PlannedRun> set : plan.runsBySet()) {
        runSet(set, starting);
      }
    }
    plan.runs().stream().filter(run -> !log.has(run)).forEach(run -> log.skip(run, Status.NOT_RUN));
  }

  @Override
  public TestResults facts() {
    return testResults(
        log.runs(), List.of(), new RunNotes(plan, program.problem()).needingReview(log), List.of());
  }

  @Override
  public TestResults explained() throws IOException {
    Diagnosis diagnosis = new Diagnosis(plan, limits, program);
    List<Finding> findings = new ArrayList<>(diagnosis.explain(log.graded(), false));
    findings.addAll(log.ladder().hiddenFailures());
    Set<String> rightAlone = new HashSet<>();
    for (TestCase blamed : log.ladder().wrongInputsNamed()) {
      if (diagnosis.isRightAlone(blamed)) {
        rightAlone.add(blamed.name());
      }
    }
    List<Finding> forStaff = new ArrayList<>(diagnosis.explain(log.hidden(), true));
    log.hidden().stream()
        .flatMap(judged -> judged.slips().stream())
        .limit(MOST_STAFF_NOTES)
        .forEach(forStaff::add);
    log.all().stream()
        .flatMap(judged -> judged.output().staffNotes().stream())
        .limit(MOST_STAFF_NOTES)
        .forEach(forStaff::add);
    RunNotes notes = new RunNotes(plan, program.problem());
    forStaff.addAll(notes.forStaff(log));
    List<RunResult> runs =
        log.runs().stream()
            .map(run -> rightAlone.contains(run.smallestWrong()) ? run.asRightAlone() : run)
            .toList();
    return testResults(runs, findings, notes.of(log), forStaff);
  }

  private void runSet(List<PlannedRun> set, Consumer<String> starting) throws IOException {
    List<PlannedRun> budgeted = new ArrayList<>();
    for (PlannedRun run : set) {
      if (log.has(run) || isPutOff(run, set)) {
        continue;
      }
      if (isNeedless(run)) {
        log.skip(run, Status.NOT_RUN);
      } else if (run.budget() != null) {
        budgeted.add(run);
      } else {
        starting.accept(plan.describe(run, run.cases()));
        launch(run);
      }
    }
    if (!budgeted.isEmpty()) {
      new BudgetedSet(budgeted, plan, program, log, starting).run();
    }
  }

  /**
   * After a time-out, no run is made that cannot change the score. Nor is one with a budget if the
   * program's answers change from file to file, as more of them would show no pattern.
   */
  private boolean isNeedless(PlannedRun run) {
    return (log.sawTimeOut() && !log.ladder().needs(run, zeroes))
        || (answersChange && run.budget() != null && log.ladder().hasLostEveryTierOf(run));
  }

  /**
   * While a program has answered nothing, it gets only the runs that can change its score, and the
   * first run of each set without a budget.
   */
  private boolean isPutOff(PlannedRun run, List<PlannedRun> set) {
    return plan.independentLines()
        && log.answeredNothing()
        && (run.budget() != null || !run.equals(set.get(0)))
        && (!run.graded() || log.ladder().hasLostEveryTierOf(run));
  }

  private void launch(PlannedRun run) throws IOException {
    log.add(run, program.run(run.cases(), plan.timeLimit()));
  }

  private TestResults testResults(
      List<RunResult> runs, List<Finding> findings, List<Finding> notes, List<Finding> forStaff) {
    List<Answer> answers =
        log.all().stream().flatMap(judged -> judged.alignedAnswers().stream()).toList();
    boolean solvedAny =
        answers.stream().anyMatch(answer -> answer.verdict() == Answer.Verdict.RIGHT);
    return new TestResults(
        runs,
        List.of(),
        plan.problem().resultMaps(answers),
        solvedAny,
        log.example().map(this::exampleBreaches).orElse(Map.of()),
        new Explanation(findings, notes, forStaff),
        log.caseMarks());
  }

  private Map<String, List<Finding>> exampleBreaches(JudgedRun example) {
    Map<String, List<Finding>> violations = new LinkedHashMap<>();
    if (!example.passed()) {
      violations.put(
          TierAssessment.EXAMPLE_RULE,
          List.of(
              Finding.of(
                  FindingCode.EXAMPLE_FAILED,
                  "Your program does not pass the example, %s: %s."
                      .formatted(
                          plan.example().orElseThrow().input().getFileName(),
                          example.resultInWords()))));
    }
    if (!example.slips().isEmpty()) {
      violations.put(TierAssessment.FORMAT_RULE, example.slips());
    }
    return violations;
  }
}
