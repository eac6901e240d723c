package nqgrade.grading.diagnosis;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.OutputExcerpt;
import nqgrade.grading.language.Crash;
import nqgrade.grading.program.JudgedRun;
import nqgrade.problems.FileCase;
import nqgrade.problems.TestCase;
import nqgrade.sandbox.Outcome;

/** Says how a program ended badly after it had written the right output. */
public final class ExitFindings {
  private static final int MOST_KINDS = 3;
  private static final int PRINTED_LINES = 4;

  /** Each fault in words that tell nothing of the input, by its code. */
  private static final Map<FindingCode, String> FAULTS =
      Map.of(
          FindingCode.CRASHED_AFTER_OUTPUT,
          "the program then crashed",
          FindingCode.SANITIZER_REPORT,
          "a sanitizer reported an error");

  private ExitFindings() {}

  /** A finding for each kind of end among these runs, which shows the smallest run with it. */
  public static List<Finding> of(List<JudgedRun> runs) throws IOException {
    Map<String, JudgedRun> kinds =
        runs.stream()
            .sorted(Comparator.comparing(run -> run.cases().get(0)))
            .collect(
                Collectors.toMap(
                    run -> describe(run).message(),
                    run -> run,
                    (first, later) -> first,
                    LinkedHashMap::new));
    List<Finding> findings = new ArrayList<>();
    for (JudgedRun run : kinds.values().stream().limit(MOST_KINDS).toList()) {
      Finding finding = describe(run);
      if (run.cases().get(0) instanceof FileCase) {
        findings.add(InputQuotes.withInputFile(finding, run));
      } else {
        // A run that passed may be only a part of the launch on every input.
        findings.add(run.passed() ? finding : finding.withInput(TestCase.names(run.cases())));
      }
    }
    return findings;
  }

  /** All that a student learns of a signal or a sanitizer's report in a hidden set: its kind. */
  public static Finding inHiddenSet(JudgedRun run) {
    FindingCode code = describe(run).code();
    return Finding.of(code, "In a hidden set your output was right, but " + FAULTS.get(code) + ".")
        .withAdvice("Only the course staff can see these inputs.");
  }

  /** The signals and sanitizers' reports among some findings, each kind in a few words. */
  public static List<String> faultsAmong(List<Finding> findings) {
    return findings.stream()
        .map(Finding::code)
        .filter(FAULTS::containsKey)
        .distinct()
        .map(FAULTS::get)
        .toList();
  }

  /** The finding for one run, without its input. */
  public static Finding describe(JudgedRun run) {
    Outcome outcome = run.outcome();
    String opening = "Your program's output was right, but ";
    Optional<Crash> report = Crash.ofSanitizer(outcome.stderr());
    if (report.isPresent()) {
      return about(report.get(), FindingCode.SANITIZER_REPORT, opening + "a sanitizer reported ");
    }
    Optional<Crash> signal = Crash.ofSignal(outcome.exitStatus(), outcome.stderr());
    if (signal.isPresent()) {
      return about(
          signal.get(), FindingCode.CRASHED_AFTER_OUTPUT, opening + "it then crashed with ");
    }
    return Finding.of(
            run.passed() ? FindingCode.EXIT_STATUS : FindingCode.WRONG_EXIT_STATUS,
            "%sit then ended with exit status %s instead of %s."
                .formatted(
                    opening, outcome.exitStatus(), run.cases().get(0).exitStatus().orElse(0)))
        .withEvidence(OutputExcerpt.of(outcome.stderr(), PRINTED_LINES));
  }

  private static Finding about(Crash crash, FindingCode code, String opening) {
    String where = crash.place().map(place -> " at " + place).orElse("");
    Finding finding =
        Finding.of(code, opening + crash.type() + where + ".").withEvidence(crash.evidence());
    return crash.advice().map(finding::withAdvice).orElse(finding);
  }
}
