package nqgrade.scoring;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nqgrade.finding.Finding;
import nqgrade.record.Performance;
import nqgrade.record.SubmissionRecord;
import nqgrade.rubric.CheckSelector;
import nqgrade.rubric.Consequence;
import nqgrade.rubric.Rubric;
import nqgrade.rubric.Rule;

/** A rule that a submission broke. */
public record Breach(String rule, Consequence consequence, List<Finding> findings) {
  /** Every rule that the record breaks, in the rubric's order. */
  static List<Breach> in(SubmissionRecord record, Performance performance, Rubric rubric) {
    Map<String, List<Finding>> broken = new LinkedHashMap<>();
    for (Rule rule : rubric.rules()) {
      CheckSelector selector = rule.onChecks();
      List<Finding> findings =
          selector != null
              ? byChecks(rule, selector, performance)
              : (rule.onSources() != null ? record.inspection().breaches() : performance.breaches())
                  .getOrDefault(rule.name(), List.of());
      broken.put(rule.name(), findings);
    }
    performance.breaches().forEach(broken::putIfAbsent);
    return broken.entrySet().stream()
        .filter(entry -> !entry.getValue().isEmpty())
        .map(
            entry ->
                new Breach(entry.getKey(), rubric.consequence(entry.getKey()), entry.getValue()))
        .toList();
  }

  private static List<Finding> byChecks(
      Rule rule, CheckSelector selector, Performance performance) {
    if (!performance.findings().isEmpty()) {
      return List.of();
    }
    return CheckFindings.failures(selector, performance.checks()).stream()
        .limit(1)
        .map(
            failure ->
                Finding.of(
                        "rule-check-failed",
                        "The rule `"
                            + rule.name()
                            + "` needs the check \""
                            + failure.check().name()
                            + "\" to pass.")
                    .withEvidence(failure.message().lines().toList()))
        .toList();
  }
}
