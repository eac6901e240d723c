package nqgrade.grading.assessment;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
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
import nqgrade.problems.Problem;
import nqgrade.problems.TestCase;

/** Makes the notes on a program's runs: findings that cost no points. */
final class RunNotes {
  private final RunPlan plan;
  private final Problem problem;

  RunNotes(RunPlan plan, Problem problem) {
    this.plan = plan;
    this.problem = problem;
  }

  List<Finding> of(RunLog log) throws IOException {
    List<JudgedRun> graded = log.graded();
    List<Finding> notes = new ArrayList<>();
    Set<FindingCode> seen = new HashSet<>();
    // The example's slips are left to the rule on format.
    log.example().ifPresent(example -> example.slips().forEach(slip -> seen.add(slip.code())));
    graded.stream()
        .flatMap(judged -> judged.slips().stream())
        .filter(slip -> seen.add(slip.code()))
        .forEach(notes::add);
    notes.addAll(ExitFindings.of(passedWith(ExitRule.Verdict.NEEDS_REVIEW, graded)));
    notes.addAll(inHiddenSets(log));
    notes.addAll(
        ExitFindings.of(passedWith(ExitRule.Verdict.NOTED, graded).stream().limit(1).toList()));
    if (log.example().map(JudgedRun::passed).orElse(true)) {
      log.ungraded().stream()
          .filter(judged -> !judged.passed())
          .findFirst()
          .map(this::ungradedFailure)
          .ifPresent(notes::add);
    }
    for (List<PlannedRun> set : plan.runsBySet()) {
      if (set.get(0).graded()) {
        log.ladder().unfinished(set).map(count -> budgetSpent(count, set)).ifPresent(notes::add);
      }
    }
    return notes;
  }

  /** Only the notes that call for a review, and without their inputs. This reads no file. */
  List<Finding> needingReview(RunLog log) {
    return Stream.concat(
            passedWith(ExitRule.Verdict.NEEDS_REVIEW, log.graded()).stream()
                .limit(1)
                .map(ExitFindings::describe),
            inHiddenSets(log).stream())
        .toList();
  }

  /** All that is known of signals and sanitizers' reports after right output in hidden sets. */
  List<Finding> forStaff(RunLog log) throws IOException {
    return ExitFindings.of(hiddenNeedingReview(log));
  }

  private List<Finding> inHiddenSets(RunLog log) {
    return hiddenNeedingReview(log).stream().map(ExitFindings::inHiddenSet).distinct().toList();
  }

  private List<JudgedRun> hiddenNeedingReview(RunLog log) {
    Set<TestCase> graded =
        plan.runs().stream()
            .filter(run -> run.hidden() && run.graded())
            .flatMap(run -> run.cases().stream())
            .collect(Collectors.toSet());
    return passedWith(ExitRule.Verdict.NEEDS_REVIEW, log.hidden()).stream()
        .filter(judged -> graded.containsAll(judged.cases()))
        .toList();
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
                    .withInput(wrong.input()))
        .orElse(
            note.withEvidence(OutputExcerpt.of(judged.outcome().stderr(), 2))
                .withInput(judged.cases().stream().map(TestCase::name).toList()));
  }

  private static Finding budgetSpent(String count, List<PlannedRun> set) {
    return Finding.of(
        FindingCode.BUDGET_SPENT,
        ("Only %s could be verified in the %s set aside for them. The rest are not held against"
                + " you.")
            .formatted(count, Amounts.duration(Objects.requireNonNull(set.get(0).budget()))));
  }
}
