package nqgrade.grading.assessment;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.OutputExcerpt;
import nqgrade.grading.diagnosis.ExitFindings;
import nqgrade.grading.plan.PlannedRun;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.program.ExitRule;
import nqgrade.grading.program.JudgedRun;
import nqgrade.grading.schedule.EvidenceBudget;
import nqgrade.grading.schedule.RunOutcomes;
import nqgrade.problems.Problem;
import nqgrade.problems.TestCase;

/** Makes the notes on a program's runs: findings that cost no points. */
final class RunNotes {
  private final RunPlan plan;
  private final Problem problem;

  private final RunOutcomes outcomes;

  RunNotes(RunPlan plan, Problem problem, RunOutcomes outcomes) {
    this.plan = plan;
    this.problem = problem;
    this.outcomes = outcomes;
  }

  List<Finding> forStudent(TierVerdicts verdicts) throws IOException {
    List<JudgedRun> graded = outcomes.judged(PlannedRun::isOpenAndGraded);
    List<Finding> notes = new ArrayList<>();
    Set<FindingCode> seen = new HashSet<>();
    // The example's slips are left to the rule on format.
    outcomes.example().ifPresent(example -> example.slips().forEach(slip -> seen.add(slip.code())));
    graded.stream()
        .flatMap(judged -> judged.slips().stream())
        .filter(slip -> seen.add(slip.code()))
        // Its line was never run alone, and may have no slip there.
        .map(slip -> slip.withInput(List.of()))
        .forEach(notes::add);
    notes.addAll(ExitFindings.of(passedWith(ExitRule.Verdict.NEEDS_REVIEW, graded)));
    notes.addAll(inHiddenSets());
    notes.addAll(
        ExitFindings.of(passedWith(ExitRule.Verdict.NOTED, graded).stream().limit(1).toList()));
    // Beside a graded failure, this would mostly repeat it.
    if (graded.stream().allMatch(JudgedRun::passed)) {
      Predicate<PlannedRun> ungraded = run -> !run.graded() && !run.hidden();
      outcomes.judged(ungraded).stream()
          .filter(judged -> !judged.passed())
          .findFirst()
          .map(this::ungradedFailure)
          .or(() -> outcomes.cutShort(ungraded).stream().findFirst().map(this::ungradedAndSlow))
          .ifPresent(notes::add);
    }
    for (List<PlannedRun> set : plan.runsBySet()) {
      if (set.get(0).graded()) {
        verdicts.unfinished(set).map(count -> budgetSpent(count, set)).ifPresent(notes::add);
      }
    }
    return notes;
  }

  /** Only the notes that call for a review, and without their inputs. This reads no file. */
  List<Finding> needingReview() {
    return Stream.concat(
            passedWith(ExitRule.Verdict.NEEDS_REVIEW, outcomes.judged(PlannedRun::isOpenAndGraded))
                .stream()
                .limit(1)
                .map(ExitFindings::describe),
            inHiddenSets().stream())
        .toList();
  }

  /** All that is known of signals and sanitizers' reports after right output in hidden sets. */
  List<Finding> forStaff() throws IOException {
    return ExitFindings.of(hiddenNeedingReview());
  }

  private List<Finding> inHiddenSets() {
    return hiddenNeedingReview().stream().map(ExitFindings::inHiddenSet).distinct().toList();
  }

  private List<JudgedRun> hiddenNeedingReview() {
    return passedWith(
        ExitRule.Verdict.NEEDS_REVIEW, outcomes.judged(run -> run.hidden() && run.graded()));
  }

  private static List<JudgedRun> passedWith(ExitRule.Verdict exit, List<JudgedRun> runs) {
    return runs.stream().filter(judged -> judged.passed() && judged.exit() == exit).toList();
  }

  private Finding ungradedFailure(JudgedRun judged) {
    Finding note =
        Finding.of(
            FindingCode.UNGRADED_FAILURE,
            "In a run of %s, which is not graded: %s."
                .formatted(plan.problem().describe(judged.cases()), judged.resultInWords()));
    if (!plan.independentLines()) {
      return judged.output().faults().stream()
          .findFirst()
          .map(
              fault ->
                  note.withEvidence(
                          List.of("Input " + judged.cases().get(0) + ": " + fault.message()))
                      .withEvidence(fault.evidence()))
          .orElse(note);
    }
    return problem.explain(judged.alignedAnswers()).stream()
        .findFirst()
        .map(
            wrong ->
                note.withEvidence(List.of(wrong.message()))
                    .withEvidence(wrong.evidence())
                    .withInput(TestCase.names(judged.cases())))
        .orElse(
            note.withEvidence(OutputExcerpt.of(judged.outcome().stderr(), 2))
                .withInput(TestCase.names(judged.cases())));
  }

  private Finding ungradedAndSlow(JudgedRun judged) {
    return Finding.of(
        FindingCode.UNGRADED_FAILURE,
        "In a run of %s, which is not graded: still running when we stopped it after %s."
            .formatted(
                plan.problem().describe(judged.cases()),
                Amounts.duration(plan.capped(EvidenceBudget.LAUNCH_LIMIT))));
  }

  private static Finding budgetSpent(String count, List<PlannedRun> set) {
    return Finding.of(
        FindingCode.BUDGET_SPENT,
        ("Only %s could be verified in the %s set aside for them. The rest are not held against"
                + " you.")
            .formatted(count, Amounts.duration(Objects.requireNonNull(set.get(0).budget()))));
  }
}
