package nqgrade.diagnosis;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nqgrade.finding.Finding;
import nqgrade.plan.PlannedRun;
import nqgrade.plan.RunPlan;
import nqgrade.problem.Answer;
import nqgrade.problem.Problem;
import nqgrade.problem.TestCase;
import nqgrade.program.BuiltProgram;
import nqgrade.program.JudgedRun;
import nqgrade.program.LimitFindings;
import nqgrade.sandbox.Limits;
import nqgrade.sandbox.Outcome;

/** Explains a program's failed runs: one telling case for each kind of fault. */
public final class Diagnosis {
  private final Limits limits;
  private final RunPlan plan;
  private final ProbeRunner probes;
  private final EmptyOutputDiagnosis emptyOutput;
  private final MissingLinesDiagnosis missingLines;
  private final TimeOutDiagnosis slowness;
  private final WrongAnswerDiagnosis wrongAnswers;

  public Diagnosis(RunPlan plan, Limits limits, BuiltProgram program) {
    Problem problem = plan.problem();
    this.limits = limits;
    this.plan = plan;
    this.probes = new ProbeRunner(program, plan);
    this.emptyOutput = new EmptyOutputDiagnosis(probes, program, plan.example().run().cases());
    this.missingLines = new MissingLinesDiagnosis(probes, emptyOutput, problem);
    this.slowness = new TimeOutDiagnosis(probes, problem, plan.timeLimit());
    this.wrongAnswers = new WrongAnswerDiagnosis(probes, problem);
  }

  /** Whether an input that got a wrong answer among others is answered rightly by itself. */
  public boolean isRightAlone(TestCase testCase) throws IOException {
    return probes.runAlone(testCase).passed();
  }

  /** The findings for a program, from every launch that counts, passed or not. */
  public List<Finding> explain(List<JudgedRun> runs) throws IOException {
    List<JudgedRun> failures = runs.stream().filter(run -> !run.passed()).toList();
    if (failures.isEmpty()) {
      return List.of();
    }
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
      findings.addAll(missingLines.explain(cutShort, runs));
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
    findings.addAll(wrongAnswers.explain(runs, gradedInputs()));
    Optional<JudgedRun> slow =
        failures.stream().filter(failure -> failure.usedUp(plan.timeLimit())).findFirst();
    if (slow.isPresent()) {
      findings.add(slowness.explain(slow.get(), runs));
    }
    return findings;
  }

  private List<TestCase> gradedInputs() {
    return plan.runs().stream()
        .filter(PlannedRun::graded)
        .flatMap(run -> run.cases().stream())
        .toList();
  }
}
