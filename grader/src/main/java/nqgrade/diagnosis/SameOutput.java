package nqgrade.diagnosis;

import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import nqgrade.finding.Finding;
import nqgrade.problem.Answer;
import nqgrade.problem.Instance;
import nqgrade.program.Attempt;
import nqgrade.program.Excerpt;

/** Recognises a program that does not read the input it is given, whatever its solver is worth. */
final class SameOutput {
  private static final int MOST_LINES_SHOWN = 4;

  private SameOutput() {}

  static Optional<Finding> in(List<Attempt> attempts, Prober prober) throws IOException {
    List<String> output =
        lines(Collections.max(attempts, Comparator.comparingInt(Attempt::linesWritten)));
    Optional<Instance> misanswered =
        attempts.stream()
            .map(attempt -> attempt.answers().get(0))
            .filter(answer -> answer.verdict() == Answer.Verdict.WRONG)
            .map(Answer::instance)
            .min(Comparator.naturalOrder());
    // One line over and over is as likely to come from a solver that always gives up.
    boolean proved =
        misanswered.isPresent()
            && output.stream().distinct().count() > 1
            && attempts.stream().allMatch(attempt -> wrote(output, attempt))
            && attempts.stream().map(attempt -> attempt.instances().size()).distinct().count() > 1
            && prober.shows(List.of(misanswered.get()), attempt -> wrote(output, attempt));
    if (!proved) {
      return Optional.empty();
    }
    return Optional.of(
        Finding.of("same-output", "Your program writes the same output, whatever its input is.")
            .withEvidence(
                Excerpt.of(String.join("\n", output), MOST_LINES_SHOWN).stream()
                    .map(line -> "you wrote: " + line.stripTrailing())
                    .toList())
            .withAdvice(
                "Read the file that the first argument names, args[0], and not one whose name is"
                    + " written in your code.")
            .withInput(List.of(misanswered.get().toString())));
  }

  /**
   * An attempt keeps no more lines than it has inputs; of the rest it knows only that they exist.
   */
  private static boolean wrote(List<String> output, Attempt attempt) {
    int kept = Math.min(output.size(), attempt.instances().size());
    return attempt.outcome().succeeded()
        && lines(attempt).equals(output.subList(0, kept))
        && (kept == output.size() || attempt.reading().surplus().isPresent());
  }

  private static List<String> lines(Attempt attempt) {
    return attempt.answers().stream().limit(attempt.linesWritten()).map(Answer::text).toList();
  }
}
