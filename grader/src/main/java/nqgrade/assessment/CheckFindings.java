package nqgrade.assessment;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import nqgrade.checks.CheckResult;
import nqgrade.finding.Finding;
import nqgrade.text.Words;

/** Turns failed JUnit checks into findings, by their display names and assertion messages. */
public final class CheckFindings {
  private static final int MOST_SHOWN = 3;

  private CheckFindings() {}

  /** The first failure among the checks that a rule rests on, if any. */
  static List<Finding> ofRule(String rule, List<CheckResult> failures) {
    String message = "The rule `%s` needs the check \"%s\" to pass.";
    return failures.stream()
        .limit(1)
        .map(
            failure ->
                Finding.of("rule-check-failed", message.formatted(rule, failure.check().name()))
                    .withEvidence(failure.message().lines().toList()))
        .toList();
  }

  /** The first few different failures, each with a count of those just like it. */
  static List<Finding> explain(List<CheckResult> failures) {
    Map<String, List<CheckResult>> kinds =
        failures.stream()
            .collect(
                Collectors.groupingBy(
                    failure -> failure.status() + failure.message(),
                    LinkedHashMap::new,
                    Collectors.toList()));
    List<Finding> findings =
        new ArrayList<>(
            kinds.values().stream().limit(MOST_SHOWN).map(CheckFindings::first).toList());
    int unshown = kinds.values().stream().skip(MOST_SHOWN).mapToInt(List::size).sum();
    if (unshown > 0) {
      findings.set(
          MOST_SHOWN - 1,
          findings
              .get(MOST_SHOWN - 1)
              .withAdvice(Words.count(unshown, "other check") + " did not pass either."));
    }
    return findings;
  }

  private static Finding first(List<CheckResult> alike) {
    CheckResult first = alike.get(0);
    String check = "The check \"" + first.check().name() + "\"";
    Finding finding =
        switch (first.status()) {
          case TIMED_OUT -> Finding.of("check-timed-out", check + " ran out of time.");
          case NOT_REPORTED -> Finding.of("check-not-reported", check + " never gave a result.");
          default -> Finding.of("check-failed", check + " failed.");
        };
    finding = finding.withEvidence(first.message().lines().toList());
    List<String> others =
        alike.stream().skip(1).map(result -> "\"" + result.check().name() + "\"").toList();
    return others.isEmpty()
        ? finding
        : finding.withAdvice(
            Words.count(others.size(), "more check")
                + " did the same, such as "
                + others.get(0)
                + ".");
  }
}
