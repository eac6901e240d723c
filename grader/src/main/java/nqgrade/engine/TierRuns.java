package nqgrade.engine;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import nqgrade.diagnosis.Diagnosis;
import nqgrade.finding.Finding;
import nqgrade.problem.Answer;
import nqgrade.problem.Instance;
import nqgrade.problem.Problem;
import nqgrade.program.Attempt;
import nqgrade.program.Program;
import nqgrade.record.Performance;
import nqgrade.record.Pin;
import nqgrade.record.Run.Result;
import nqgrade.rubric.PlannedRun;
import nqgrade.rubric.Rubric;
import nqgrade.rubric.Rule;
import nqgrade.rubric.RunPlan;

/** Makes the runs of a plan in order, leaving out those that cannot matter. */
final class TierRuns implements Runs {
  private final Rubric rubric;
  private final RunPlan plan;
  private final Problem problem;
  private final Program program;
  private final RunLog log;

  TierRuns(Rubric rubric, RunPlan plan, Problem problem, Program program) {
    this.rubric = rubric;
    this.plan = plan;
    this.problem = problem;
    this.program = program;
    this.log = new RunLog(plan);
  }

  @Override
  public void screen() throws IOException {
    launch(plan.example().run());
  }

  @Override
  public void runRest(Consumer<String> starting) throws IOException {
    if (log.example().passed() && !plan.allAtOnce().isZero()) {
      Attempt attempt = program.run(plan.everyInstance(), plan.capped(plan.allAtOnce()));
      log.addAllAtOnce(attempt);
      if (attempt.passed()) {
        return;
      }
    }
    for (List<PlannedRun> set : plan.runsBySet()) {
      List<PlannedRun> budgeted = new ArrayList<>();
      for (PlannedRun run : set) {
        if (sawTimeOut() && !log.ladder().needs(run, rubric)) {
          log.skip(run, Result.NOT_RUN);
        } else if (run.budget() != null) {
          budgeted.add(run);
        } else {
          starting.accept(PlannedRun.describe(run.instances()));
          launch(run);
        }
      }
      if (!budgeted.isEmpty()) {
        new BudgetedSet(budgeted, plan, program, log, starting).run();
      }
    }
  }

  @Override
  public Performance facts() {
    return performance(List.of(), List.of());
  }

  @Override
  public Performance explained() throws IOException {
    Diagnosis diagnosis = new Diagnosis(rubric, plan, problem, program);
    List<Finding> findings = diagnosis.explain(log.graded());
    for (Instance blamed : log.ladder().wrongInputsNamed()) {
      if (diagnosis.isRightAlone(blamed)) {
        log.clear(blamed);
      }
    }
    return performance(findings, new RunNotes(plan, problem).of(log));
  }

  private void launch(PlannedRun run) throws IOException {
    log.add(run, program.run(run.instances(), plan.timeLimit()));
  }

  private boolean sawTimeOut() {
    return log.graded().stream().anyMatch(attempt -> attempt.usedUp(plan.timeLimit()));
  }

  private Performance performance(List<Finding> findings, List<Finding> notes) {
    List<Answer> answers =
        Stream.concat(log.graded().stream(), log.ungraded().stream())
            .flatMap(attempt -> attempt.alignedAnswers().stream())
            .toList();
    boolean gaveRightBoard =
        answers.stream().anyMatch(answer -> answer.verdict() == Answer.Verdict.RIGHT_BOARD);
    return new Performance(
        log.runs(),
        List.of(),
        Pin.maps(answers),
        gaveRightBoard,
        log.graded().isEmpty() ? Map.of() : exampleBreaches(log.example()),
        findings,
        notes);
  }

  private Map<String, List<Finding>> exampleBreaches(Attempt example) {
    Map<String, List<Finding>> breaches = new LinkedHashMap<>();
    if (!example.passed()) {
      breaches.put(
          Rule.EXAMPLE,
          List.of(
              Finding.of(
                  "example-failed",
                  "Your program does not pass the example, "
                      + plan.example().input().getFileName()
                      + ": "
                      + example.result().words()
                      + ".")));
    }
    if (!example.slips().isEmpty()) {
      breaches.put(Rule.FORMAT, example.slips());
    }
    return breaches;
  }
}
