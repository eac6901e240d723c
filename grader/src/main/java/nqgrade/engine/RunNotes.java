package nqgrade.engine;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import nqgrade.finding.Finding;
import nqgrade.problem.Instance;
import nqgrade.problem.Problem;
import nqgrade.program.Attempt;
import nqgrade.program.Excerpt;
import nqgrade.record.Run;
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

  /** The notes on some runs, of which the first graded one is the example. */
  List<Finding> of(List<Attempt> graded, List<Attempt> ungraded, Map<String, Run> runs) {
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
      ungraded.stream()
          .filter(attempt -> !attempt.passed())
          .findFirst()
          .map(this::ungradedFailure)
          .ifPresent(notes::add);
    }
    Map<String, List<PlannedRun>> budgeted =
        plan.runs().stream()
            .filter(run -> run.budget() != null && run.graded())
            .collect(
                Collectors.groupingBy(PlannedRun::set, LinkedHashMap::new, Collectors.toList()));
    budgeted.values().forEach(set -> unfinished(set, runs).ifPresent(notes::add));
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
            "On "
                + PlannedRun.describe(attempt.instances())
                + ", which are not graded: "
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

  private Optional<Finding> unfinished(List<PlannedRun> set, Map<String, Run> runs) {
    List<Run> made =
        set.stream().map(run -> runs.get(run.name())).filter(Objects::nonNull).toList();
    if (made.stream().noneMatch(run -> run.result() == Run.Result.OUT_OF_BUDGET)) {
      return Optional.empty();
    }
    int verified = made.stream().mapToInt(Run::verified).sum();
    List<Instance> all = set.stream().flatMap(run -> run.instances().stream()).toList();
    return Optional.of(
        Finding.of(
            "budget-spent",
            "Of "
                + PlannedRun.describe(all)
                + ", "
                + verified
                + (verified == 1 ? " was" : " were")
                + " verified in the "
                + Amounts.duration(plan.capped(Objects.requireNonNull(set.get(0).budget())))
                + " set aside for them. The rest are not held against you."));
  }
}
