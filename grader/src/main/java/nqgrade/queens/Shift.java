package nqgrade.queens;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nqgrade.finding.Finding;
import nqgrade.problem.Instance;
import nqgrade.text.Words;

/** Explains an output with too few or too many lines, where a right one can look wrong. */
final class Shift {
  private Shift() {}

  /** The inputs that were left out, if every line is right once those are stepped over. */
  static Optional<Finding> gaps(Path input, Path output, Referee referee) throws IOException {
    try (InstanceFile instances = new InstanceFile(input, InstanceFile.ANY_SIZE);
        InputStream answers = Files.newInputStream(output)) {
      OutputLines lines = new OutputLines(answers);
      List<Instance> firstGap = new ArrayList<>();
      long gaps = 0;
      Line waiting = null;
      for (Instance instance = instances.next(); instance != null; instance = instances.next()) {
        int size = instance.size();
        Line line = waiting == null ? lines.next(size) : Line.of(waiting.text(), size);
        if (line != null && fits(line, instance, referee)) {
          waiting = null;
        } else {
          waiting = line;
          if (gaps++ == 0) {
            firstGap.add(instance);
          }
        }
      }
      if (firstGap.isEmpty() || waiting != null || lines.next(0) != null) {
        return Optional.empty();
      }
      String others = gaps == 1 ? "" : ", nor for " + Words.count(gaps - 1, "later input");
      return Optional.of(
          tooFew(gaps)
              .withAdvice(
                  "The lines that it has are right, but there is none for \"%s\"%s."
                      .formatted(firstGap.get(0), others))
              .withAdvice("Write one line for each input, \"No solution\" too, to the output file.")
              .withInput(List.of(firstGap.get(0).toString())));
    }
  }

  static Finding tooFew(long count) {
    return Finding.of(
        "too-few-lines", "The output has " + Words.count(count, "line") + " too few.");
  }

  /** Adds to a finding about the count of lines where they first go wrong. */
  static Finding doubting(Finding count, Attempt firstWrong) {
    return count
        .withEvidence(
            List.of(
                "line %s: %s"
                    .formatted(
                        firstWrong.line().number(), firstWrong.line().excerpt().stripTrailing())))
        .withAdvice(
            ("Line %s is no right answer to %s, but it may have been meant for another input."
                    + " Run that input alone to see what your program writes for it.")
                .formatted(firstWrong.line().number(), firstWrong.quoted()))
        .withInput(List.of(firstWrong.instance().toString()));
  }

  private static boolean fits(Line line, Instance instance, Referee referee) {
    boolean undecidable =
        line.content() instanceof Line.NoSolution && instance.size() > Search.LARGEST_SIZE;
    return !undecidable && referee.judge(instance, line).isRight();
  }
}
