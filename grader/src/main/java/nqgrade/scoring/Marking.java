package nqgrade.scoring;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import nqgrade.finding.Finding;
import nqgrade.record.Build;
import nqgrade.record.Performance;
import nqgrade.record.SubmissionRecord;
import nqgrade.record.Trial;
import nqgrade.rubric.Rubric;

/**
 * How a record adds up to a score.
 *
 * @param buildFailure the findings of a build that does not count, or none
 * @param notes what cost nothing, apart from rules
 */
public record Marking(
    Attainment attainment,
    List<Finding> buildFailure,
    List<Breach> breaches,
    Lateness lateness,
    List<Finding> notes) {

  static Marking of(SubmissionRecord record, Rubric rubric, Decision decision) {
    Trial trial = record.trial();
    Performance performance = trial == null ? Performance.NONE : trial.performance();
    Attainment attainment = Attainment.of(rubric.assessment(), performance);
    Lateness lateness = Lateness.of(record.receipt(), rubric.late(), decision);
    List<Finding> buildFailure = new ArrayList<>();
    List<Finding> notes = new ArrayList<>(attainment.notes());
    if (trial == null) {
      buildFailure.add(
          Finding.of("nothing-to-grade", "The hand-in holds no files that could be graded."));
    } else {
      (trial.build().result() == Build.Result.BUILT ? notes : buildFailure)
          .addAll(trial.build().findings());
    }
    notes.addAll(record.receipt().notes());
    return new Marking(
        attainment, buildFailure, Breach.in(record, performance, rubric), lateness, notes);
  }

  /** Whether it passes the checking script: the build, and every rule whose consequence is zero. */
  public boolean passesScript() {
    return buildFailure.isEmpty() && zeroingRules().isEmpty();
  }

  public List<String> zeroingRules() {
    return breaches.stream()
        .filter(breach -> breach.consequence().zero())
        .map(Breach::rule)
        .toList();
  }

  /** The score from some starting points: less rules and lateness, adjusted, and not below 0. */
  BigDecimal from(BigDecimal points, Decision decision) {
    BigDecimal score =
        points
            .subtract(lateness.cost())
            .add(Objects.requireNonNullElse(decision.adjustment(), BigDecimal.ZERO));
    for (Breach breach : breaches) {
      score = score.subtract(breach.consequence().deduction());
    }
    return score.max(BigDecimal.ZERO);
  }

  /** The findings behind lost points. */
  public List<Finding> costlyFindings() {
    List<Finding> findings = new ArrayList<>(buildFailure);
    breaches.stream()
        .filter(breach -> !breach.consequence().isNote())
        .forEach(breach -> findings.addAll(breach.findings()));
    findings.addAll(attainment.findings());
    lateness.finding().filter(late -> lateness.cost().signum() > 0).ifPresent(findings::add);
    return findings;
  }

  /** The findings that cost nothing. */
  public List<Finding> freeFindings() {
    List<Finding> findings = new ArrayList<>();
    breaches.stream()
        .filter(breach -> breach.consequence().isNote())
        .forEach(breach -> findings.addAll(breach.findings()));
    findings.addAll(notes);
    lateness.finding().filter(late -> lateness.cost().signum() == 0).ifPresent(findings::add);
    return findings;
  }
}
