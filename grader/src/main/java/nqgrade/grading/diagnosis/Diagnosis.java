package nqgrade.grading.diagnosis;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nqgrade.base.finding.Finding;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.program.BuiltProgram;
import nqgrade.grading.program.JudgedRun;
import nqgrade.grading.program.LimitFindings;
import nqgrade.grading.schedule.EvidenceBudget;
import nqgrade.problems.Answer;
import nqgrade.problems.Problem;
import nqgrade.problems.TestCase;
import nqgrade.sandbox.Limits;
import nqgrade.sandbox.Outcome;

/** Explains a program's failed runs: one telling case for each kind of fault. */
public final class Diagnosis {
  private static final int SAMPLE_LINES = 20;

  private final Limits limits;
  private final RunPlan plan;
  private final BuiltProgram program;
  private final ProbeRunner probes;

  public Diagnosis(RunPlan plan, Limits limits, BuiltProgram program, EvidenceBudget budget) {
    this.limits = limits;
    this.plan = plan;
    this.program = program;
    this.probes = new ProbeRunner(program, plan, budget);
  }

  /** Whether an input that got a wrong answer among others is answered rightly by itself. */
  public boolean isRightAlone(TestCase testCase) throws IOException {
    return plan.independentLines()
        && probes.runAlone(testCase).filter(JudgedRun::answeredRightly).isPresent();
  }

  /**
   * The findings for some launches, passed or not. They quote no input but those of these launches,
   * which are all hidden or all open.
   */
  public List<Finding> explain(List<JudgedRun> runs, boolean hidden) throws IOException {
    List<Finding> findings = new ArrayList<>(explainOutputs(runs, hidden));
    findings.addAll(
        ExitFindings.of(
            runs.stream().filter(run -> run.answeredRightly() && !run.passed()).toList()));
    return findings;
  }

  private List<Finding> explainOutputs(List<JudgedRun> runs, boolean hidden) throws IOException {
    List<JudgedRun> failures = runs.stream().filter(run -> !run.answeredRightly()).toList();
    if (failures.isEmpty()) {
      return List.of();
    }
    if (!plan.independentLines()) {
      return new WholeRunDiagnosis(plan, limits, program).explain(failures);
    }
    Problem problem = program.problem();
    EmptyOutputDiagnosis emptyOutput =
        new EmptyOutputDiagnosis(
            probes, program, runs.get(0).cases().stream().limit(SAMPLE_LINES).toList());
    if (runs.stream().allMatch(run -> run.linesWritten() == 0)) {
      Optional<Finding> elsewhere = emptyOutput.whereAnswersWent(failures.get(0));
      if (elsewhere.isPresent()) {
        return List.of(elsewhere.get());
      }
    }
    Optional<Finding> unchanging = SameOutputDiagnosis.in(runs, probes);
    if (unchanging.isPresent()) {
      return List.of(unchanging.get());
    }
    List<Finding> findings = new ArrayList<>();
    failures.stream()
        .map(failure -> failure.outcome().ending())
        .distinct()
        .filter(ending -> ending != Outcome.Ending.EXITED && ending != Outcome.Ending.TIMED_OUT)
        .forEach(ending -> findings.add(LimitFindings.of("Your program", ending, limits)));
    List<JudgedRun> ended =
        failures.stream()
            .filter(failure -> failure.outcome().ending() == Outcome.Ending.EXITED)
            .toList();
    findings.addAll(
        new CrashDiagnosis(probes, plan.problem(), limits)
            .explain(ended.stream().filter(CrashDiagnosis::isCrash).toList()));
    List<JudgedRun> cutShort =
        ended.stream()
            .filter(
                failure -> !CrashDiagnosis.isCrash(failure) && failure.has(Answer.Verdict.MISSING))
            .toList();
    if (!cutShort.isEmpty()) {
      findings.addAll(
          new MissingLinesDiagnosis(probes, emptyOutput, problem).explain(cutShort, runs));
    }
    ended.stream()
        .flatMap(
            failure ->
                failure
                    .output()
                    .surplus()
                    .map(extra -> extra.withInput(InputQuotes.lines(failure.cases())))
                    .stream())
        .findFirst()
        .ifPresent(findings::add);
    findings.addAll(new WrongAnswerDiagnosis(probes, problem).explain(runs, gradedInputs(hidden)));
    Optional<JudgedRun> slow =
        failures.stream().filter(failure -> failure.usedUp(plan.timeLimit())).findFirst();
    if (slow.isPresent()) {
      findings.addAll(
          new TimeOutDiagnosis(probes, plan, new SlownessDiagnosis(plan, probes))
              .explain(slow.get(), runs));
    }
    return findings;
  }

  private List<TestCase> gradedInputs(boolean hidden) {
    return plan.runs().stream()
        .filter(run -> run.graded() && run.hidden() == hidden)
        .flatMap(run -> run.cases().stream())
        .toList();
  }
}
