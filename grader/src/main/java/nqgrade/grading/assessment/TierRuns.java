package nqgrade.grading.assessment;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.grading.diagnosis.Diagnosis;
import nqgrade.grading.diagnosis.FaultLocator;
import nqgrade.grading.language.java.ChangeableClasses;
import nqgrade.grading.plan.PlannedRun;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.program.BuiltProgram;
import nqgrade.grading.program.JudgedRun;
import nqgrade.grading.program.SubmissionBuilder;
import nqgrade.grading.schedule.Launches;
import nqgrade.grading.schedule.PlannedLaunch;
import nqgrade.grading.schedule.RunOutcomes;
import nqgrade.grading.schedule.Scheduler;
import nqgrade.model.Explanation;
import nqgrade.model.RunResult;
import nqgrade.model.TestResults;
import nqgrade.problems.Answer;
import nqgrade.problems.TestCase;

/**
 * Makes the launches that the {@link Scheduler} asks for, and turns them into a record's results.
 */
final class TierRuns implements SubmissionRuns {
  private static final int MOST_STAFF_NOTES = 10;

  private final RunPlan plan;
  private final BuiltProgram program;
  private final SubmissionBuilder builder;
  private final Scheduler scheduler;

  /** Another thread may ask for the {@link #facts} while a launch is going on. */
  private volatile Launches launches = Launches.NONE;

  TierRuns(RunPlan plan, BuiltProgram program, SubmissionBuilder builder, Scheduler scheduler) {
    this.plan = plan;
    this.program = program;
    this.builder = builder;
    this.scheduler = scheduler;
  }

  @Override
  public void runScript() throws IOException {
    Optional<PlannedLaunch> example = scheduler.example();
    if (example.isPresent()) {
      launches = after(example.get());
    }
  }

  @Override
  public void runRest(Consumer<String> starting) throws IOException {
    Optional<PlannedLaunch> next = scheduler.next(launches);
    while (next.isPresent()) {
      starting.accept(plan.describe(next.get().run(), next.get().cases()));
      launches = after(next.get());
      next = scheduler.next(launches);
    }
  }

  @Override
  public TestResults facts() {
    RunOutcomes outcomes = new RunOutcomes(plan, launches);
    List<Finding> notes = new RunNotes(plan, program.problem(), outcomes).needingReview();
    return testResults(outcomes, outcomes.results(), new Explanation(List.of(), notes, List.of()));
  }

  @Override
  public TestResults explained() throws IOException {
    RunOutcomes outcomes = new RunOutcomes(plan, launches);
    List<RunResult> results = outcomes.results();
    TierVerdicts verdicts = new TierVerdicts(plan, results);
    Diagnosis diagnosis =
        new Diagnosis(
            plan, builder, program, launches.evidenceBudget(), verdicts.inputsForNextPoints());
    List<Finding> findings =
        new ArrayList<>(diagnosis.explain(outcomes.judged(PlannedRun::isOpenAndGraded), false));
    findings.addAll(verdicts.hiddenFailures());
    Set<String> rightAlone = new HashSet<>();
    for (TestCase blamed : verdicts.wrongInputsNamed()) {
      if (diagnosis.isRightAlone(blamed)) {
        rightAlone.add(blamed.name());
      }
    }
    List<JudgedRun> hidden = outcomes.judged(PlannedRun::hidden);
    List<Finding> forStaff = new ArrayList<>(diagnosis.explain(hidden, true));
    hidden.stream()
        .flatMap(judged -> judged.slips().stream())
        .limit(MOST_STAFF_NOTES)
        .forEach(forStaff::add);
    outcomes.judged(run -> true).stream()
        .flatMap(judged -> judged.output().staffNotes().stream())
        .limit(MOST_STAFF_NOTES)
        .forEach(forStaff::add);
    RunNotes notes = new RunNotes(plan, program.problem(), outcomes);
    forStaff.addAll(notes.forStaff());
    return testResults(
        outcomes,
        results.stream()
            .map(run -> rightAlone.contains(run.smallestWrong()) ? run.asRightAlone() : run)
            .toList(),
        new Explanation(findings, notes.forStudent(verdicts), forStaff));
  }

  @Override
  public List<Finding> locateFault() throws IOException {
    Optional<ChangeableClasses> classes =
        ChangeableClasses.in(
            program.workspace(), builder.step().product(), builder.step().provided());
    return classes.isEmpty()
        ? List.of()
        : new FaultLocator(plan, program, classes.get())
            .explain(new RunOutcomes(plan, launches).judged(PlannedRun::isOpenAndGraded));
  }

  private Launches after(PlannedLaunch launch) throws IOException {
    return launches.plus(launch, program.run(launch.cases(), launch.limit()));
  }

  private TestResults testResults(
      RunOutcomes outcomes, List<RunResult> runs, Explanation explanation) {
    List<Answer> answers = outcomes.alignedAnswers();
    boolean solvedAny =
        answers.stream().anyMatch(answer -> answer.verdict() == Answer.Verdict.RIGHT);
    return new TestResults(
        runs,
        List.of(),
        plan.problem().resultMaps(answers),
        solvedAny,
        outcomes.example().map(this::exampleBreaches).orElse(Map.of()),
        explanation,
        outcomes.caseMarks());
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
      // A slip's line number is that in the example's output, so the example is the input to try.
      List<String> lines = TestCase.names(example.cases());
      violations.put(
          TierAssessment.FORMAT_RULE,
          example.slips().stream()
              .map(slip -> slip.input().isEmpty() ? slip : slip.withInput(lines))
              .toList());
    }
    return violations;
  }
}
