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
import nqgrade.base.text.Words;
import nqgrade.grading.language.java.JarFault;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.program.BuiltProgram;
import nqgrade.grading.program.JudgedRun;
import nqgrade.grading.program.LimitFindings;
import nqgrade.problems.Answer;
import nqgrade.problems.JudgedOutput;
import nqgrade.problems.TestCase;
import nqgrade.sandbox.Limits;
import nqgrade.sandbox.Outcome;
import nqgrade.sandbox.Workspace;

/**
 * Explains runs whose input cannot be taken apart: a whole file, or lines that depend on those
 * before them. It shows one run for each kind of fault, cut after its first faulty line where that
 * still fails.
 */
final class WholeRunDiagnosis {
  private static final int MOST_KINDS = 4;

  private final RunPlan plan;
  private final Limits limits;
  private final BuiltProgram program;

  private final Shrinker shrinker;
  private final CrashDiagnosis crashes;

  WholeRunDiagnosis(
      RunPlan plan,
      Limits limits,
      BuiltProgram program,
      Shrinker shrinker,
      CrashDiagnosis crashes) {
    this.shrinker = shrinker;
    this.crashes = crashes;
    this.plan = plan;
    this.limits = limits;
    this.program = program;
  }

  /** {@code failures} come in the order in which to explain them. */
  List<Finding> explain(List<JudgedRun> failures) throws IOException {
    Map<String, List<JudgedRun>> kinds =
        failures.stream()
            .collect(
                Collectors.groupingBy(
                    WholeRunDiagnosis::kind, LinkedHashMap::new, Collectors.toList()));
    List<Finding> findings = new ArrayList<>();
    for (List<JudgedRun> alike : kinds.values().stream().limit(MOST_KINDS).toList()) {
      JudgedRun run = shrink(alike.get(0));
      Finding finding = plan.problem().takesWholeFiles() ? onFile(run) : onLines(run);
      int others = alike.size() - 1;
      findings.add(
          others == 0
              ? finding
              : finding.withAdvice(
                  Words.count(others, "more run") + " failed with the same kind of fault."));
      if (CrashDiagnosis.isCrash(run)) {
        findings.addAll(crashes.placeOf(run));
      }
    }
    return findings;
  }

  private JudgedRun shrink(JudgedRun failed) throws IOException {
    // A probe is too short to time out, and only a whole file has a status of its own.
    return failed.timedOut() || failed.cases().get(0).exitStatus().isPresent()
        ? failed
        : shrinker.shrink(
            failed,
            run ->
                run.result() == failed.result()
                    && !run.answeredRightly()
                    && kind(run).equals(kind(failed)));
  }

  private static String kind(JudgedRun run) {
    return CrashDiagnosis.isCrash(run)
        ? CrashDiagnosis.kind(run)
        : run.outcome().ending()
            + " "
            + (run.file().bytes() == 0 && run.outcome().ending() == Outcome.Ending.EXITED);
  }

  private Finding onFile(JudgedRun run) throws IOException {
    Optional<Finding> stopped = stopped(run);
    return InputQuotes.withInputFile(stopped.isPresent() ? stopped.get() : wrongFile(run), run);
  }

  private Finding wrongFile(JudgedRun run) throws IOException {
    Finding fault = run.output().faults().get(0);
    String closing =
        program
            .style()
            .ifJava(
                "If you write with a PrintWriter, check that you call close() on it before your"
                    + " program ends.");
    if (run.file().bytes() > 0) {
      return run.file().endsAtBuffer() ? fault.withAdvice(closing) : fault;
    }
    String printed = run.outcome().stdout();
    if (!printed.isBlank() && program.answers(run.cases(), printed)) {
      return EmptyOutputDiagnosis.onConsole(run, program.style());
    }
    return run.file().kind() == Workspace.Kind.ABSENT
        ? MissingLinesDiagnosis.nothingWritten(run, program.style())
        : Finding.of(
                FindingCode.OUTPUT_EMPTY,
                "Your program left its " + program.style().output() + " empty.")
            .withEvidence(fault.evidence())
            .withEvidence(ConsoleOutput.evidence(run))
            .withAdvice(closing);
  }

  private Finding onLines(JudgedRun run) throws IOException {
    List<String> input = TestCase.names(run.cases());
    int place = (int) run.answers().stream().takeWhile(Answer::isRight).count();
    if (place < input.size()
        && run.answers().get(place).verdict() == Answer.Verdict.WRONG
        && !CrashDiagnosis.isCrash(run)) {
      return program
          .problem()
          .explain(List.of(run.answers().get(place)))
          .get(0)
          .withAdvice(
              "This is line "
                  + (place + 1)
                  + " of its input file"
                  + (place == 0
                      ? "."
                      : ", and the first with a wrong answer. The lines before it matter."))
          .withInput(input);
    }
    Optional<Finding> stopped = stopped(run);
    if (stopped.isPresent()) {
      return stopped.get().withInput(input);
    }
    if (run.file().bytes() == 0 && program.answers(run.cases(), run.outcome().stdout())) {
      return EmptyOutputDiagnosis.onConsole(run, program.style()).withInput(input);
    }
    return run.output()
        .surplus()
        .orElseGet(
            () ->
                run.file().kind() == Workspace.Kind.ABSENT
                    ? MissingLinesDiagnosis.nothingWritten(run, program.style())
                    : JudgedOutput.tooFewLines(input.size(), run.linesWritten(), program.style()))
        .withInput(input);
  }

  /** The finding for a program that crashed or was stopped. */
  private Optional<Finding> stopped(JudgedRun run) {
    if (run.timedOut()) {
      return Optional.of(
          Finding.of(
              FindingCode.TIMED_OUT,
              "Your program did not finish within " + Amounts.duration(plan.timeLimit()) + "."));
    }
    if (run.outcome().ending() != Outcome.Ending.EXITED) {
      return Optional.of(LimitFindings.of("Your program", run.outcome().ending(), limits));
    }
    return CrashDiagnosis.isCrash(run)
        ? JarFault.in(run.outcome().stderr())
            .or(
                () ->
                    Optional.of(
                        CrashDiagnosis.describe("Your program", run, limits, program.style())))
        : Optional.empty();
  }
}
