package nqgrade.grading.diagnosis;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.OutputExcerpt;
import nqgrade.grading.language.Crash;
import nqgrade.grading.language.java.JarFault;
import nqgrade.grading.program.JudgedRun;
import nqgrade.problems.Answer;
import nqgrade.problems.Problem;
import nqgrade.problems.ProgramStyle;
import nqgrade.problems.TestCase;
import nqgrade.sandbox.Limits;
import nqgrade.sandbox.Outcome;

/** Explains runs that stopped early. A line is blamed only after it has crashed alone. */
final class CrashDiagnosis {
  private static final int MOST_KINDS = 2;

  private final ProbeRunner probes;
  private final Problem problem;
  private final Limits limits;
  private final SanitizedBuild sanitized;
  private boolean sanitizedAlready;

  CrashDiagnosis(ProbeRunner probes, Problem problem, Limits limits, SanitizedBuild sanitized) {
    this.sanitized = sanitized;
    this.probes = probes;
    this.problem = problem;
    this.limits = limits;
  }

  /** Beginners often catch an exception and print it, which ends the run with status 0. */
  static boolean isCrash(JudgedRun run) {
    return run.outcome().ending() == Outcome.Ending.EXITED
        && run.has(Answer.Verdict.MISSING)
        && (run.hasFailingStatus() || report(run).isPresent());
  }

  /** {@code crashes} come in the order in which to explain them. */
  List<Finding> explain(List<JudgedRun> crashes, Shrinker shrinker) throws IOException {
    Map<String, List<JudgedRun>> kinds =
        crashes.stream()
            .collect(
                Collectors.groupingBy(
                    CrashDiagnosis::kind, LinkedHashMap::new, Collectors.toList()));
    List<Finding> findings = new ArrayList<>();
    for (List<JudgedRun> alike : kinds.values().stream().limit(MOST_KINDS).toList()) {
      Optional<Finding> jar = JarFault.in(alike.get(0).outcome().stderr());
      findings.addAll(
          jar.isPresent() ? List.of(jar.get()) : explainOne(shrink(alike.get(0), shrinker)));
    }
    return findings;
  }

  static JudgedRun shrink(JudgedRun crash, Shrinker shrinker) throws IOException {
    return shrinker.shrink(crash, run -> isCrash(run) && kind(run).equals(kind(crash)));
  }

  /**
   * The file and line of a crash that a signal shows. It takes a build, so only the first gets it.
   */
  List<Finding> placeOf(JudgedRun crash) throws IOException {
    Outcome outcome = crash.outcome();
    if (sanitizedAlready
        || probes.isSpent()
        || Crash.ofSignal(outcome.exitStatus(), outcome.stderr()).isEmpty()) {
      return List.of();
    }
    sanitizedAlready = true;
    return sanitized.explain(crash);
  }

  private List<Finding> explainOne(JudgedRun crash) throws IOException {
    List<TestCase> input = crash.cases();
    TestCase last = InputQuotes.last(input);
    String subject =
        input.size() == 1
            ? InputQuotes.opening(last) + "your program"
            : "On a file of several inputs, your program";
    Finding finding = describe(subject, crash, limits, probes.style());
    boolean needsEarlierLines =
        input.size() > 1
            && probes.shows(List.of(last), JudgedRun::passed)
            && probes.shows(input.subList(0, input.size() - 1), run -> !isCrash(run));
    List<Finding> findings =
        new ArrayList<>(
            needsEarlierLines
                ? List.of(finding, InputQuotes.dependsOnOtherLines(last, input, "crashes", problem))
                : List.of(finding.withInput(TestCase.names(input))));
    findings.addAll(placeOf(crash));
    return findings;
  }

  /** The finding for a crash, in a sentence that begins with {@code subject}. */
  static Finding describe(String subject, JudgedRun crash, Limits limits, ProgramStyle style) {
    Optional<Crash> found = report(crash);
    if (found.isEmpty()) {
      Outcome outcome = crash.outcome();
      return Finding.of(
              FindingCode.CRASHED,
              subject
                  + " stopped with exit status "
                  + outcome.exitStatus()
                  + " before it had answered.")
          .withEvidence(
              OutputExcerpt.of(
                  outcome.stderr().isBlank() ? outcome.stdout() : outcome.stderr(), 10));
    }
    Crash trace = found.get();
    String where = trace.place().map(place -> " at " + place).orElse("");
    Finding finding =
        switch (trace.type()) {
          case "StackOverflowError", "RecursionError" ->
              Finding.of(
                      FindingCode.STACK_OVERFLOW,
                      subject
                          + " crashed because its method calls went too deep (a stack overflow).")
                  .withAdvice(
                      "Check that the recursion has a base case, and that each call moves towards"
                          + " it.");
          case "OutOfMemoryError" ->
              Finding.of(
                  FindingCode.OUT_OF_MEMORY,
                  "%s ran out of memory%s; Java's heap is %s here."
                      .formatted(subject, where, Amounts.bytes(limits.heapBytes())));
          case "FileNotFoundException", "NoSuchFileException" ->
              Finding.of(
                      FindingCode.CRASHED,
                      "Your program crashed with " + trace.type() + where + ".")
                  .withAdvice(
                      style.ifJavaWithTwoFiles(
                          "Read the file that args[0] names, and write the one that args[1] names."
                              + " Grading chooses both names."));
          default ->
              Finding.of(
                  FindingCode.CRASHED, subject + " crashed with " + trace.type() + where + ".");
        };
    return trace.advice().map(finding::withAdvice).orElse(finding).withEvidence(trace.evidence());
  }

  private static Optional<Crash> report(JudgedRun run) {
    return Crash.of(run.outcome().exitStatus(), run.outcome().stderr());
  }

  /** Equal for crashes that look alike. */
  static String kind(JudgedRun crash) {
    return report(crash)
        .map(trace -> trace.type() + trace.place().orElse(""))
        .orElse("status " + crash.outcome().exitStatus());
  }
}
