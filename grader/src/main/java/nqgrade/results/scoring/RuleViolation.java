package nqgrade.results.scoring;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nqgrade.base.finding.Finding;
import nqgrade.grading.rubric.Consequence;
import nqgrade.grading.rubric.Rubric;
import nqgrade.grading.rubric.Rule;
import nqgrade.model.RuleFindings;
import nqgrade.model.SubmissionRecord;

/** A rule that a submission broke, or may have broken. */
public record RuleViolation(String rule, Consequence consequence, List<Finding> findings) {
  /** Every rule that the record breaks, in the rubric's order. */
  static List<RuleViolation> in(SubmissionRecord record, Rubric rubric) {
    Map<String, List<Finding>> broken = new LinkedHashMap<>();
    for (Rule rule : rubric.policy().rules()) {

      broken.put(
          rule.name(),
          rule instanceof Rule.OnRuns
              ? List.of()
              : record.ruleFindings().violations().getOrDefault(rule.name(), List.of()));
    }
    Map<String, List<Finding>> byRuns =
        new LinkedHashMap<>(rubric.assessment().ruleViolations(record.testResults()));
    // A formatter's rule may be named `format`, like the rule on the example's output.
    rubric.rulesOnCommands().forEach(rule -> byRuns.remove(rule.name()));
    broken.putAll(byRuns);
    List<Finding> forgiven =
        rubric.forgivesLetterCase()
            ? record
                .ruleFindings()
                .violations()
                .getOrDefault(RuleFindings.FILES_IN_OTHER_CAPITALS, List.of())
            : List.of();
    broken.computeIfPresent(
        Rule.FILES,
        (rule, findings) ->
            findings.stream().filter(finding -> !forgiven.contains(finding)).toList());
    broken.putIfAbsent(Rule.LETTER_CASE, forgiven);
    return broken.entrySet().stream()
        .filter(entry -> !entry.getValue().isEmpty())
        .map(
            entry ->
                new RuleViolation(
                    entry.getKey(), rubric.consequence(entry.getKey()), entry.getValue()))
        .toList();
  }
}
