package nqgrade.grading.diagnosis;

import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.OutputExcerpt;
import nqgrade.grading.program.JudgedRun;
import nqgrade.problems.Answer;
import nqgrade.problems.TestCase;

/**
 * Recognises a program whose output is the same for different inputs, as when it opens a file with
 * a fixed name.
 */
final class SameOutputDiagnosis {
  private static final int MOST_LINES_SHOWN = 4;

  private SameOutputDiagnosis() {}

  static Optional<Finding> in(List<JudgedRun> runs, ProbeRunner probes) throws IOException {
    List<String> output =
        lines(Collections.max(runs, Comparator.comparingInt(JudgedRun::linesWritten)));
    Optional<TestCase> misanswered =
        runs.stream()
            .map(run -> run.answers().get(0))
            .filter(answer -> answer.verdict() == Answer.Verdict.WRONG)
            .map(Answer::testCase)
            .min(Comparator.naturalOrder());
    // One line over and over is as likely to come from a solver that always gives up.
    boolean proved =
        misanswered.isPresent()
            && output.stream().distinct().count() > 1
            && runs.stream().allMatch(run -> wrote(output, run))
            && runs.stream().map(run -> run.cases().size()).distinct().count() > 1
            && probes.shows(List.of(misanswered.get()), run -> wrote(output, run));
    if (!proved) {
      return Optional.empty();
    }
    return Optional.of(
        Finding.of(
                FindingCode.SAME_OUTPUT,
                "Your program writes the same output, whatever its input is.")
            .withEvidence(
                OutputExcerpt.of(String.join("\n", output), MOST_LINES_SHOWN).stream()
                    .map(line -> "you wrote: " + line.stripTrailing())
                    .toList())
            .withAdvice(
                probes
                    .style()
                    .ifJavaWithTwoFiles(
                        "Read the file that the first argument names, args[0], and not one whose"
                            + " name is written in your code."))
            .withInput(List.of(misanswered.get().name())));
  }

  /**
   * Whether a run wrote just these lines. It keeps only as many lines as it has inputs, and of any
   * others only that they exist.
   */
  private static boolean wrote(List<String> output, JudgedRun run) {
    int kept = Math.min(output.size(), run.cases().size());
    return run.outcome().succeeded()
        && lines(run).equals(output.subList(0, kept))
        && (kept == output.size() || run.output().surplus().isPresent());
  }

  private static List<String> lines(JudgedRun run) {
    return run.answers().stream().limit(run.linesWritten()).map(Answer::text).toList();
  }
}
