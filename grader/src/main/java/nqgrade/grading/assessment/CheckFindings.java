package nqgrade.grading.assessment;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.Words;
import nqgrade.model.Check;
import nqgrade.model.CheckResult;

/** Turns failed JUnit checks into findings, by their display names and assertion messages. */
final class CheckFindings {
  private static final int MOST_SHOWN = 3;
  private static final String SIGNATURES =
      "Declare each class and method exactly as the assignment does: its name, parameters, return"
          + " type, `static` and `throws`. Do not make it private.";
  private static final String STATIC_STATE =
      "A static field keeps its value from one check to the next. Set it afresh each time your code"
          + " starts its work, or make it a local variable; for example, create a Scanner inside"
          + " main.";

  private CheckFindings() {}

  /** The first failure among the checks that a rule rests on, if any. */
  static List<Finding> ofRule(String rule, List<CheckResult> failures, Predicate<Check> isHidden) {
    return failures.stream()
        .limit(1)
        .map(
            failure -> {
              boolean hidden = isHidden.test(failure.check());
              String check =
                  hidden ? "a hidden check" : "the check \"" + failure.check().name() + "\"";
              return Finding.of(
                      FindingCode.RULE_CHECK_FAILED,
                      "The rule `%s` needs %s to pass.".formatted(rule, check))
                  .aboutCheck(hidden ? null : failure.check().name())
                  .withEvidence(hidden ? List.of() : failure.message().lines().toList());
            })
        .toList();
  }

  /** How many of a part's hidden checks failed and in what way, but not which or with what. */
  static List<Finding> ofHidden(String part, List<CheckResult> failures) {
    if (failures.isEmpty()) {
      return List.of();
    }
    Finding finding =
        Finding.of(
            FindingCode.CHECK_FAILED,
            "In \"%s\", %s did not pass."
                .formatted(part, Words.count(failures.size(), "hidden check")));
    for (CheckResult.Status status :
        failures.stream().map(CheckResult::status).distinct().toList()) {
      finding =
          finding.withAdvice(
              switch (status) {
                case TIMED_OUT -> "Your code ran out of time in a hidden check.";
                case NOT_REPORTED -> "A hidden check gave no result, as when a program ends early.";
                case NOT_COMPILED ->
                    "A hidden check does not compile with your code. " + SIGNATURES;
                case FAILED_AFTER_OTHERS ->
                    "A hidden check passes alone, but not after others. " + STATIC_STATE;
                case PASSED, FAILED ->
                    "What hidden checks try is not shown. Test your code on more cases of your"
                        + " own.";
              });
    }
    return List.of(finding);
  }

  static Finding withoutEvidence(Finding finding) {
    return Finding.of(finding.code(), finding.message()).withAdvice(SIGNATURES);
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
          case TIMED_OUT -> Finding.of(FindingCode.CHECK_TIMED_OUT, check + " ran out of time.");
          case NOT_REPORTED ->
              Finding.of(FindingCode.CHECK_NOT_REPORTED, check + " never gave a result.");
          case NOT_COMPILED ->
              Finding.of(
                      FindingCode.CHECKS_NOT_COMPILED,
                      check + " needs something that your code lacks or declares differently.")
                  .withAdvice(SIGNATURES);
          case FAILED_AFTER_OTHERS ->
              Finding.of(
                      FindingCode.CHECK_FAILED,
                      check + " passes when it is run alone, but failed after other checks.")
                  .withAdvice(STATIC_STATE);
          case PASSED, FAILED -> Finding.of(FindingCode.CHECK_FAILED, check + " failed.");
        };
    finding =
        finding.aboutCheck(first.check().name()).withEvidence(first.message().lines().toList());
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
