package nqgrade.engine;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import nqgrade.finding.Finding;
import nqgrade.problem.Instance;
import nqgrade.problem.Problem;
import nqgrade.program.Attempt;
import nqgrade.program.Excerpt;
import nqgrade.rubric.PlannedRun;
import nqgrade.rubric.RunPlan;
import nqgrade.text.Amounts;

/** What a program's runs showed that costs no points. */
final class RunNotes {
  private final RunPlan plan;
  private final Problem problem;

  RunNotes(RunPlan plan, Problem problem) {
    this.plan = plan;
    this.problem = problem;
  }

  List<Finding> of(RunLog log) {
    List<Attempt> graded = log.graded();
    List<Finding> notes = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    graded.get(0).slips().forEach(slip -> seen.add(slip.code()));
    graded.stream()
        .flatMap(attempt -> attempt.slips().stream())
        .filter(slip -> seen.add(slip.code()))
        .forEach(notes::add);
    graded.stream()
        .filter(attempt -> attempt.passed() && attempt.outcome().exitStatus() != 0)
        .findFirst()
        .map(RunNotes::failingStatus)
        .ifPresent(notes::add);
    if (graded.get(0).passed()) {
      log.ungraded().stream()
          .filter(attempt -> !attempt.passed())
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

  private static Finding failingStatus(Attempt attempt) {
    return Finding.of(
            "exit-status",
            "Your program wrote right answers, but then ended with exit status "
                + attempt.outcome().exitStatus()
                + " instead of 0.")
        .withEvidence(Excerpt.of(attempt.outcome().stderr(), 4));
  }

  private Finding ungradedFailure(Attempt attempt) {
    Finding note =
        Finding.of(
            "ungraded-failure",
            "In a run of "
                + PlannedRun.describe(attempt.instances())
                + ", which is not graded: "
                + attempt.result().words()
                + ".");
    return problem.explain(attempt.alignedAnswers()).stream()
        .findFirst()
        .map(
            wrong ->
                note.withEvidence(List.of(wrong.message()))
                    .withEvidence(wrong.evidence())
                    .withInput(wrong.input()))
        .orElse(
            note.withEvidence(Excerpt.of(attempt.outcome().stderr(), 2))
                .withInput(attempt.instances().stream().map(Instance::toString).toList()));
  }

  private static Finding budgetSpent(String count, List<PlannedRun> set) {
    return Finding.of(
        "budget-spent",
        "Only "
            + count
            + " could be verified in the "
            + Amounts.duration(Objects.requireNonNull(set.get(0).budget()))
            + " set aside for them. The rest are not held against you.");
  }
}
