package nqgrade.grading.diagnosis;

import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.source.Language;
import nqgrade.base.source.SourceText;
import nqgrade.base.text.Printable;
import nqgrade.grading.language.java.StackTrace;
import nqgrade.grading.program.BuiltProgram;
import nqgrade.grading.program.JudgedRun;
import nqgrade.problems.Answer;
import nqgrade.problems.ProgramStyle;
import nqgrade.sandbox.Workspace;

/**
 * Recognises slips in reading and printing that spoil a whole run, whatever its input is. Each is
 * reported only if undoing it was seen to help.
 */
final class CommonSlips {
  private static final Pattern SCANNER_RAN_DRY =
      Pattern.compile("NoSuchElementException\\R\\s+at \\S*java\\.util\\.Scanner\\.throwFor");
  private static final Pattern PYTHON_PROMPT =
      Pattern.compile("\\binput\\(\\s*([\"'])(.{1,200}?)\\1\\s*\\)");

  private static final int MOST_SOURCES = 20;

  private final ProbeRunner probes;
  private final BuiltProgram program;

  CommonSlips(ProbeRunner probes, BuiltProgram program) {
    this.probes = probes;
    this.program = program;
  }

  /** A finding without an input, for the caller to add that of {@code failure}. */
  Optional<Finding> in(JudgedRun failure) throws IOException {
    Optional<Finding> slip = readsPastTheEnd(failure);
    if (slip.isEmpty()) {
      slip = answersOnStandardError(failure);
    }
    return slip.isPresent() ? slip : promptInOutput(failure);
  }

  private Optional<Finding> readsPastTheEnd(JudgedRun failure) throws IOException {
    Optional<StackTrace> trace = StackTrace.in(failure.outcome().stderr());
    boolean proved =
        trace.isPresent()
            && SCANNER_RAN_DRY.matcher(failure.outcome().stderr()).find()
            && probes
                .runWithoutLastNewline(failure.cases())
                .filter(run -> run.outcome().succeeded() && run.outcome().stderr().isBlank())
                .isPresent();
    if (!proved) {
      return Optional.empty();
    }
    return Optional.of(
        Finding.of(
                FindingCode.READS_PAST_END,
                "Your program tries to read past the end of its input, and crashes with"
                    + " NoSuchElementException"
                    + trace.orElseThrow().place().map(place -> " at " + place).orElse("")
                    + ".")
            .withAdvice(
                "It does not crash if the input has no newline at its end. After nextInt() or"
                    + " next() has read the last word, that newline is still unread, so"
                    + " hasNextLine() is true. Loop on hasNextInt() or hasNext() instead."));
  }

  private Optional<Finding> answersOnStandardError(JudgedRun failure) throws IOException {
    String printed = failure.outcome().stderr();
    if (failure.file().bytes() > 0
        || printed.isBlank()
        || !failure.outcome().succeeded()
        || !program.answers(failure.cases(), printed)) {
      return Optional.empty();
    }
    ProgramStyle style = program.style();
    return Optional.of(
        Finding.of(
                FindingCode.ANSWERS_ON_STDERR,
                "Your program's answers are right, but it prints them to standard error, which is"
                    + " not graded.")
            .withAdvice(
                style.writesFile()
                    ? "Write them to the output file."
                    : "Print them to standard output.",
                style.ifJava("System.err is for messages only.")));
  }

  private Optional<Finding> promptInOutput(JudgedRun failure) throws IOException {
    Map<String, String> placeOfPrompt = pythonPrompts();
    if (placeOfPrompt.isEmpty()
        || !failure.has(Answer.Verdict.WRONG)
        || probes.run(failure.cases()).isEmpty()) {
      return Optional.empty();
    }
    String output = program.lastOutput();
    List<String> printed =
        placeOfPrompt.keySet().stream()
            .filter(output::contains)
            .sorted(Comparator.comparing(String::length).reversed())
            .toList();
    String without = printed.stream().reduce(output, (text, prompt) -> text.replace(prompt, ""));
    if (printed.isEmpty() || !program.answers(failure.cases(), without)) {
      return Optional.empty();
    }
    return Optional.of(
        Finding.of(
                FindingCode.PROMPT_IN_OUTPUT,
                "The prompt that you pass to input() becomes part of your output. Without it, this"
                    + " output is right.")
            .withEvidence(
                printed.stream()
                    .map(
                        prompt ->
                            placeOfPrompt.get(prompt) + ": \"" + Printable.line(prompt, 100) + "\"")
                    .toList())
            .withAdvice("Call input() with nothing between its brackets."));
  }

  /** Each text that a source passes to input(), with the first place that does so. */
  private Map<String, String> pythonPrompts() throws IOException {
    Map<String, String> places = new LinkedHashMap<>();
    Workspace workspace = program.workspace();
    for (String name :
        workspace.files().stream().filter(Language.PYTHON::owns).limit(MOST_SOURCES).toList()) {
      List<String> lines = SourceText.of(workspace.read(name)).lines().toList();
      for (int i = 0; i < lines.size(); i++) {
        String place = name + ", line " + (i + 1);
        PYTHON_PROMPT
            .matcher(lines.get(i))
            .results()
            .forEach(call -> places.putIfAbsent(call.group(2).replace("\\n", "\n"), place));
      }
    }
    return places;
  }
}
