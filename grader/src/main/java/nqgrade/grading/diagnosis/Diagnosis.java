package nqgrade.grading.diagnosis;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.program.BuiltProgram;
import nqgrade.grading.program.JudgedRun;
import nqgrade.grading.program.LimitFindings;
import nqgrade.grading.program.SubmissionBuilder;
import nqgrade.grading.schedule.EvidenceBudget;
import nqgrade.model.RunResult;
import nqgrade.problems.Answer;
import nqgrade.problems.Problem;
import nqgrade.problems.TestCase;
import nqgrade.sandbox.Limits;
import nqgrade.sandbox.Outcome;
import org.apache.commons.io.function.IOSupplier;

/** Explains a program's failed runs: one telling case for each kind of fault. */
public final class Diagnosis {
  private static final int SAMPLE_LINES = 20;

  private final RunPlan plan;
  private final Limits limits;
  private final BuiltProgram program;
  private final ProbeRunner probes;
  private final CrashDiagnosis crashes;
  private final FailureOrder order;

  /** One kind of failure: the runs that have it, and how to explain them. */
  private record Kind(List<JudgedRun> runs, IOSupplier<List<Finding>> findings) {}

  /** {@code forNextPoints} are the inputs whose failures are explained first. */
  public Diagnosis(
      RunPlan plan,
      SubmissionBuilder builder,
      BuiltProgram program,
      EvidenceBudget budget,
      Set<TestCase> forNextPoints) {
    this.plan = plan;
    this.program = program;
    limits = builder.limits();
    order = new FailureOrder(forNextPoints);
    probes = new ProbeRunner(program, plan, budget);
    crashes =
        new CrashDiagnosis(
            probes,
            plan.problem(),
            limits,
            new SanitizedBuild(program, builder.step(), probes.limit()));
  }

  /** Whether an input that got a wrong answer among others is answered rightly by itself. */
  public boolean isRightAlone(TestCase testCase) throws IOException {
    return plan.independentLines()
        && probes.runAlone(testCase).filter(JudgedRun::answeredRightly).isPresent();
  }

  /**
   * The findings for some launches, passed or not, which are all hidden or all open. They quote no
   * input but those of these launches, and smaller ones that were made from them.
   */
  public List<Finding> explain(List<JudgedRun> runs, boolean hidden) throws IOException {
    List<Finding> findings = new ArrayList<>(explainOutputs(runs, hidden));
    findings.addAll(
        ExitFindings.of(
            runs.stream().filter(run -> run.answeredRightly() && !run.passed()).toList()));
    return findings;
  }

  private List<Finding> explainOutputs(List<JudgedRun> runs, boolean hidden) throws IOException {
    List<JudgedRun> failures =
        runs.stream().filter(run -> !run.answeredRightly()).sorted(order).toList();
    if (failures.isEmpty()) {
      return List.of();
    }
    List<TestCase> asked = gradedInputs(hidden);
    Shrinker shrinker = new Shrinker(probes, plan, asked, runs);
    JudgedRun shortest =
        Collections.min(failures, Comparator.comparingInt(run -> run.cases().size()));
    Optional<Finding> slip = new CommonSlips(probes, program).in(shortest);
    if (slip.isPresent()) {
      return List.of(InputQuotes.withInputOf(slip.get(), shortest));
    }
    if (!plan.independentLines()) {
      return new WholeRunDiagnosis(plan, limits, program, shrinker, crashes).explain(failures);
    }
    EmptyOutputDiagnosis emptyOutput =
        new EmptyOutputDiagnosis(
            probes, program, runs.get(0).cases().stream().limit(SAMPLE_LINES).toList());
    Optional<Finding> wholeCause =
        runs.stream().allMatch(run -> run.linesWritten() == 0)
            ? emptyOutput.whereAnswersWent(shortest)
            : Optional.empty();
    if (wholeCause.isEmpty()) {
      wholeCause = SameOutputDiagnosis.in(runs, probes);
    }
    if (wholeCause.isPresent()) {
      return List.of(wholeCause.get());
    }
    List<Kind> kinds = kindsOfFailure(runs, failures, asked, shrinker, emptyOutput);
    List<Finding> findings = new ArrayList<>();
    for (Kind kind :
        kinds.stream()
            .filter(each -> !each.runs().isEmpty())
            .sorted(Comparator.comparing(each -> !order.blocksNextPoints(each.runs().get(0))))
            .toList()) {
      findings.addAll(kind.findings().get());
    }
    Optional<Finding> divide = divide(runs, findings);
    if (divide.isPresent()) {
      findings.removeIf(finding -> finding.code().isPattern());
      findings.add(divide.get());
    }
    return findings;
  }

  /**
   * A crash leaves a whole run unanswered, so of its inputs only one that is blamed counts as
   * failed.
   */
  private Optional<Finding> divide(List<JudgedRun> runs, List<Finding> findings) {
    Set<TestCase> right = new HashSet<>();
    Set<TestCase> failed = new HashSet<>();
    Set<List<String>> crashedOn =
        findings.stream()
            .filter(finding -> finding.code() == FindingCode.CRASHED)
            .map(Finding::input)
            .collect(Collectors.toSet());
    for (JudgedRun run : runs) {
      for (Answer answer : run.alignedAnswers()) {
        if (answer.verdict() != Answer.Verdict.MISSING) {
          (answer.isRight() ? right : failed).add(answer.testCase());
        }
      }
      run.cases().stream()
          .filter(input -> crashedOn.contains(List.of(input.name())))
          .forEach(failed::add);
    }
    return plan.problem().explainDivide(right, failed);
  }

  private List<Kind> kindsOfFailure(
      List<JudgedRun> runs,
      List<JudgedRun> failures,
      List<TestCase> asked,
      Shrinker shrinker,
      EmptyOutputDiagnosis emptyOutput) {
    Problem problem = program.problem();
    Function<Predicate<JudgedRun>, List<JudgedRun>> where =
        test -> failures.stream().filter(test).toList();
    List<JudgedRun> overLimit = where.apply(run -> run.result() == RunResult.Status.OVER_LIMIT);
    List<JudgedRun> crashed = where.apply(CrashDiagnosis::isCrash);
    List<JudgedRun> tooFew =
        where.apply(
            run -> exited(run) && !CrashDiagnosis.isCrash(run) && run.has(Answer.Verdict.MISSING));
    List<JudgedRun> tooMany = where.apply(Diagnosis::hasExtraLines);
    List<JudgedRun> slow = where.apply(run -> run.usedUp(plan.timeLimit()));
    return List.of(
        new Kind(overLimit, () -> explainLimits(overLimit, shrinker)),
        new Kind(crashed, () -> crashes.explain(crashed, shrinker)),
        new Kind(
            tooFew,
            () ->
                new MissingLinesDiagnosis(probes, shrinker, emptyOutput, problem)
                    .explain(tooFew, runs)),
        new Kind(tooMany, () -> List.of(explainExtraLines(tooMany.get(0), shrinker))),
        new Kind(
            where.apply(run -> run.has(Answer.Verdict.WRONG)),
            () -> new WrongAnswerDiagnosis(probes, shrinker, problem, order).explain(runs, asked)),
        new Kind(
            slow,
            () ->
                new TimeOutDiagnosis(probes, plan, new SlownessDiagnosis(plan, probes))
                    .explain(slow.get(0), runs)));
  }

  private List<Finding> explainLimits(List<JudgedRun> stopped, Shrinker shrinker)
      throws IOException {
    Map<Outcome.Ending, Finding> findings = new LinkedHashMap<>();
    for (JudgedRun run : stopped) {
      Outcome.Ending ending = run.outcome().ending();
      if (!findings.containsKey(ending)) {
        JudgedRun smallest = shrinker.shrink(run, other -> other.outcome().ending() == ending);
        findings.put(
            ending, InputQuotes.about(LimitFindings.of("Your program", ending, limits), smallest));
      }
    }
    return List.copyOf(findings.values());
  }

  private static Finding explainExtraLines(JudgedRun run, Shrinker shrinker) throws IOException {
    JudgedRun smallest = shrinker.shrink(run, Diagnosis::hasExtraLines);
    return InputQuotes.about(smallest.output().surplus().orElseThrow(), smallest);
  }

  private static boolean hasExtraLines(JudgedRun run) {
    return exited(run) && run.output().surplus().isPresent();
  }

  private static boolean exited(JudgedRun run) {
    return run.outcome().ending() == Outcome.Ending.EXITED;
  }

  private List<TestCase> gradedInputs(boolean hidden) {
    return plan.runs().stream()
        .filter(run -> run.graded() && run.hidden() == hidden)
        .flatMap(run -> run.cases().stream())
        .toList();
  }
}
