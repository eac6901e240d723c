package nqgrade.diagnosis;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nqgrade.finding.Finding;
import nqgrade.problem.Answer;
import nqgrade.problem.Instance;
import nqgrade.problem.Problem;
import nqgrade.program.Attempt;
import nqgrade.program.LimitFindings;
import nqgrade.program.Program;
import nqgrade.rubric.PlannedRun;
import nqgrade.rubric.Rubric;
import nqgrade.rubric.RunPlan;
import nqgrade.sandbox.Outcome;

/** Explains a program's failed runs: one telling case for each kind of fault. */
public final class Diagnosis {
  private final Rubric rubric;
  private final RunPlan plan;
  private final Prober prober;
  private final Silence silence;
  private final MissingLines missingLines;
  private final Slowness slowness;
  private final WrongAnswers wrongAnswers;

  public Diagnosis(Rubric rubric, RunPlan plan, Problem problem, Program program) {
    this.rubric = rubric;
    this.plan = plan;
    this.prober = new Prober(program, plan);
    this.silence = new Silence(prober, program, plan.example().run().instances());
    this.missingLines = new MissingLines(prober, silence, problem);
    this.slowness = new Slowness(prober, plan.timeLimit());
    this.wrongAnswers = new WrongAnswers(prober, problem);
  }

  /** Whether an input that got a wrong answer among others is answered rightly by itself. */
  public boolean isRightAlone(Instance instance) throws IOException {
    return prober.runAlone(instance).passed();
  }

  /** The findings for a program, from every launch that counts, passed or not. */
  public List<Finding> explain(List<Attempt> attempts) throws IOException {
    List<Attempt> failures = attempts.stream().filter(attempt -> !attempt.passed()).toList();
    if (failures.isEmpty()) {
      return List.of();
    }
    if (attempts.stream().allMatch(attempt -> attempt.linesWritten() == 0)) {
      Optional<Finding> elsewhere = silence.whereAnswersWent(failures.get(0));
      if (elsewhere.isPresent()) {
        return List.of(elsewhere.get());
      }
    }
    Optional<Finding> unchanging = SameOutput.in(attempts, prober);
    if (unchanging.isPresent()) {
      return List.of(unchanging.get());
    }
    List<Finding> findings = new ArrayList<>();
    failures.stream()
        .map(failure -> failure.outcome().ending())
        .distinct()
        .filter(ending -> ending != Outcome.Ending.EXITED && ending != Outcome.Ending.TIMED_OUT)
        .forEach(ending -> findings.add(LimitFindings.of("Your program", ending, rubric.limits())));
    List<Attempt> ended =
        failures.stream()
            .filter(failure -> failure.outcome().ending() == Outcome.Ending.EXITED)
            .toList();
    findings.addAll(
        new Crashes(prober, rubric.limits())
            .explain(ended.stream().filter(Crashes::isCrash).toList()));
    List<Attempt> cutShort =
        ended.stream()
            .filter(failure -> !Crashes.isCrash(failure) && failure.has(Answer.Verdict.MISSING))
            .toList();
    if (!cutShort.isEmpty()) {
      findings.addAll(missingLines.explain(cutShort, attempts));
    }
    ended.stream()
        .flatMap(
            failure ->
                failure
                    .reading()
                    .surplus()
                    .map(extra -> extra.withInput(Inputs.lines(failure.instances())))
                    .stream())
        .findFirst()
        .ifPresent(findings::add);
    findings.addAll(wrongAnswers.explain(attempts, gradedInputs()));
    Optional<Attempt> slow =
        failures.stream().filter(failure -> failure.usedUp(plan.timeLimit())).findFirst();
    if (slow.isPresent()) {
      findings.add(slowness.explain(slow.get(), attempts));
    }
    return findings;
  }

  private List<Instance> gradedInputs() {
    return plan.runs().stream()
        .filter(PlannedRun::graded)
        .flatMap(run -> run.instances().stream())
        .toList();
  }
}
