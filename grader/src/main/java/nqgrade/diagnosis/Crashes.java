package nqgrade.diagnosis;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import nqgrade.finding.Finding;
import nqgrade.problem.Answer;
import nqgrade.problem.Instance;
import nqgrade.program.Attempt;
import nqgrade.program.Excerpt;
import nqgrade.sandbox.Limits;
import nqgrade.sandbox.Outcome;
import nqgrade.text.Amounts;
import nqgrade.text.Words;

/** Explains runs that stopped early. A line is blamed only after it has crashed alone. */
final class Crashes {
  private static final int MOST_KINDS = 2;

  private final Prober prober;
  private final Limits limits;

  Crashes(Prober prober, Limits limits) {
    this.prober = prober;
    this.limits = limits;
  }

  /** Beginners often catch an exception and print it, which ends the run with status 0. */
  static boolean isCrash(Attempt attempt) {
    return attempt.outcome().ending() == Outcome.Ending.EXITED
        && attempt.has(Answer.Verdict.MISSING)
        && (attempt.outcome().exitStatus() != 0 || trace(attempt).isPresent());
  }

  List<Finding> explain(List<Attempt> crashes) throws IOException {
    Map<String, List<Attempt>> kinds =
        crashes.stream()
            .sorted(Comparator.comparing(crash -> Collections.min(crash.instances())))
            .collect(Collectors.groupingBy(Crashes::kind, LinkedHashMap::new, Collectors.toList()));
    List<Finding> findings = new ArrayList<>();
    for (List<Attempt> alike : kinds.values().stream().limit(MOST_KINDS).toList()) {
      Optional<Finding> jar = JarFault.in(alike.get(0).outcome().stderr());
      findings.addAll(
          jar.isPresent() ? List.of(jar.get()) : explainOne(alike.get(0), alike.size() - 1));
    }
    return findings;
  }

  private List<Finding> explainOne(Attempt crash, int others) throws IOException {
    Predicate<Attempt> same = attempt -> isCrash(attempt) && kind(attempt).equals(kind(crash));
    List<Instance> rising = crash.instances().stream().sorted().toList();
    List<Instance> input =
        prober.shortestStart(prober.shows(rising, same) ? rising : crash.instances(), same);
    Instance last = Inputs.last(input);
    Optional<Attempt> alone = prober.run(List.of(last));
    if (alone.filter(same).isPresent()) {
      return List.of(
          counted(describe(Inputs.opening(last) + "your program", alone.get()), others)
              .withInput(List.of(last.toString())));
    }
    boolean rightAlone = alone.filter(Attempt::passed).isPresent();
    boolean rightBefore =
        rightAlone
            && input.size() > 1
            && prober.shows(input.subList(0, input.size() - 1), attempt -> !isCrash(attempt));
    Finding finding = counted(describe("On a file of several inputs, your program", crash), others);
    return rightBefore
        ? List.of(
            finding, Inputs.dependsOnEarlierLines(prober.shortestLeadUp(input, same), "crashes"))
        : List.of(finding.withInput(Inputs.lines(input)));
  }

  private Finding describe(String subject, Attempt crash) {
    Optional<StackTrace> found = trace(crash);
    if (found.isEmpty()) {
      Outcome outcome = crash.outcome();
      return Finding.of(
              "crashed",
              subject
                  + " stopped with exit status "
                  + outcome.exitStatus()
                  + " before it had answered.")
          .withEvidence(
              Excerpt.of(outcome.stderr().isBlank() ? outcome.stdout() : outcome.stderr(), 10));
    }
    StackTrace trace = found.get();
    String where = trace.place().map(place -> " at " + place).orElse("");
    Finding finding =
        switch (trace.type()) {
          case "StackOverflowError" ->
              Finding.of(
                      "stack-overflow",
                      subject
                          + " crashed because its method calls went too deep (a stack overflow).")
                  .withAdvice(
                      "Check that the recursion has a base case, and that each call moves towards"
                          + " it.");
          case "OutOfMemoryError" ->
              Finding.of(
                  "out-of-memory",
                  subject
                      + " ran out of memory"
                      + where
                      + "; Java's heap is "
                      + Amounts.bytes(limits.heapBytes())
                      + " here.");
          case "FileNotFoundException", "NoSuchFileException" ->
              Finding.of("crashed", "Your program crashed with " + trace.type() + where + ".")
                  .withAdvice(
                      "Read the file that args[0] names, and write the one that args[1] names."
                          + " Grading chooses both names.");
          default -> Finding.of("crashed", subject + " crashed with " + trace.type() + where + ".");
        };
    return finding.withEvidence(trace.folded());
  }

  private static Finding counted(Finding finding, int others) {
    return others == 0
        ? finding
        : finding.withAdvice(Words.count(others, "more run") + " stopped the same way.");
  }

  private static Optional<StackTrace> trace(Attempt attempt) {
    return StackTrace.in(attempt.outcome().stderr());
  }

  private static String kind(Attempt crash) {
    return trace(crash)
        .map(trace -> trace.type() + trace.place().orElse(""))
        .orElse("status " + crash.outcome().exitStatus());
  }
}
