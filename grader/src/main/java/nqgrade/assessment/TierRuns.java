package nqgrade.assessment;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nqgrade.diagnosis.Diagnosis;
import nqgrade.finding.Finding;
import nqgrade.plan.PlannedRun;
import nqgrade.plan.RunPlan;
import nqgrade.problem.Answer;
import nqgrade.problem.TestCase;
import nqgrade.program.BuiltProgram;
import nqgrade.program.JudgedRun;
import nqgrade.record.RunResult.Status;
import nqgrade.record.TestResults;
import nqgrade.sandbox.Limits;

/** Makes the runs of a plan in order, leaving out those that cannot matter. */
public final class TierRuns implements SubmissionRuns {
  private final RunPlan plan;
  private final BuiltProgram program;
  private final Limits limits;
  private final Predicate<String> zeroes;
  private final RunLog log;

  TierRuns(RunPlan plan, BuiltProgram program, Limits limits, Predicate<String> zeroes) {
    this.plan = plan;
    this.program = program;
    this.limits = limits;
    this.zeroes = zeroes;
    this.log = new RunLog(plan);
  }

  @Override
  public void screen() throws IOException {
    launch(plan.example().run());
  }

  @Override
  public void runRest(Consumer<String> starting) throws IOException {
    if (log.example().passed() && !plan.allAtOnce().isZero()) {
      JudgedRun judged = program.run(plan.everyCase(), plan.capped(plan.allAtOnce()));
      log.addAllAtOnce(judged);
      if (judged.passed()) {
        return;
      }
    }
    for (List<PlannedRun> set : plan.runsBySet()) {
      List<PlannedRun> budgeted = new ArrayList<>();
      for (PlannedRun run : set) {
        if (sawTimeOut() && !log.ladder().needs(run, zeroes)) {
          log.skip(run, Status.NOT_RUN);
        } else if (run.budget() != null) {
          budgeted.add(run);
        } else {
          starting.accept(plan.problem().describe(run.cases()));
          launch(run);
        }
      }
      if (!budgeted.isEmpty()) {
        new BudgetedSet(budgeted, plan, program, log, starting).run();
      }
    }
  }

  @Override
  public TestResults facts() {
    return testResults(List.of(), List.of());
  }

  @Override
  public TestResults explained() throws IOException {
    Diagnosis diagnosis = new Diagnosis(plan, limits, program);
    List<Finding> findings = diagnosis.explain(log.graded());
    for (TestCase blamed : log.ladder().wrongInputsNamed()) {
      if (diagnosis.isRightAlone(blamed)) {
        log.clear(blamed);
      }
    }
    return testResults(findings, new RunNotes(plan).of(log));
  }

  private void launch(PlannedRun run) throws IOException {
    log.add(run, program.run(run.cases(), plan.timeLimit()));
  }

  private boolean sawTimeOut() {
    return log.graded().stream().anyMatch(judged -> judged.usedUp(plan.timeLimit()));
  }

  private TestResults testResults(List<Finding> findings, List<Finding> notes) {
    List<Answer> answers =
        Stream.concat(log.graded().stream(), log.ungraded().stream())
            .flatMap(judged -> judged.alignedAnswers().stream())
            .toList();
    boolean solvedAny =
        answers.stream().anyMatch(answer -> answer.verdict() == Answer.Verdict.RIGHT);
    return new TestResults(
        log.runs(),
        List.of(),
        plan.problem().resultMaps(answers),
        solvedAny,
        log.graded().isEmpty() ? Map.of() : exampleBreaches(log.example()),
        findings,
        notes);
  }

  private Map<String, List<Finding>> exampleBreaches(JudgedRun example) {
    Map<String, List<Finding>> violations = new LinkedHashMap<>();
    if (!example.passed()) {
      violations.put(
          TierAssessment.EXAMPLE_RULE,
          List.of(
              Finding.of(
                  "example-failed",
                  "Your program does not pass the example, %s: %s."
                      .formatted(plan.example().input().getFileName(), example.result().words()))));
    }
    if (!example.slips().isEmpty()) {
      violations.put(TierAssessment.FORMAT_RULE, example.slips());
    }
    return violations;
  }
}
