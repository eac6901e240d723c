package nqgrade.queens;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import nqgrade.finding.Finding;
import nqgrade.problem.Instance;
import nqgrade.text.InputException;
import nqgrade.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * An output file checked against its input. Both are streamed, so they may have any length.
 *
 * @param instances how many the input has
 * @param right how many of them were answered rightly
 * @param faultyLines the first lines that hold a wrong answer
 * @param unlisted how many more of those there are
 * @param findings all that makes the output wrong, explained; empty when it is right
 * @param slips one finding for each kind of format slip
 */
public record Validation(
    long instances,
    long right,
    List<FaultyLine> faultyLines,
    long unlisted,
    List<Finding> findings,
    List<Finding> slips) {

  /** The largest size at which "No solution" can be checked. */
  public static final int LARGEST_SEARCHED_SIZE = Search.LARGEST_SIZE;

  private static final int MOST_LISTED = 25;

  /** A line of the output, counted from 1, and what is wrong with it. */
  public record FaultyLine(long number, String summary) {}

  /** What comes of giving each instance the next line. */
  private record Pass(Validation validation, @Nullable Attempt firstWrong, long unanswered) {}

  /** Checks the files; one that cannot be read or judged is an {@link InputException}. */
  public static Validation of(Path input, Path output) {
    try {
      return of(input, output, Pairing.Take.EVERY_LINE);
    } catch (IOException e) {
      throw InputException.unreadable(output, e);
    } catch (OutOfMemoryError e) {
      throw new InputException(
          "a board in " + output + " is too large for Java's memory; give it more with -Xmx", e);
    }
  }

  private static Validation of(Path input, Path output, Pairing.Take take) throws IOException {
    try (InstanceFile instances = new InstanceFile(input, InstanceFile.ANY_SIZE);
        InputStream answers = Files.newInputStream(output)) {
      Referee referee = new Referee();
      Pairing pairing = new Pairing(referee, answers, take);
      Pass pass = read(instances, pairing, new Explanation(referee));
      // A pipe cannot be read twice.
      boolean rereadable = Files.isRegularFile(input) && Files.isRegularFile(output);
      if (take == Pairing.Take.EVERY_LINE && pairing.hasTextAmongAnswers() && rereadable) {
        return of(input, output, Pairing.Take.READABLE_LINES);
      }
      Validation inOrder = pass.validation();
      Attempt firstWrong = pass.firstWrong();
      if (firstWrong == null || pairing.lines().gaveUp() || take != Pairing.Take.EVERY_LINE) {
        return inOrder;
      }
      if (pass.unanswered() == 0) {
        return pairing
            .surplus()
            .map(surplus -> inOrder.blamingOnly(Shift.doubting(surplus, firstWrong), inOrder.right))
            .orElse(inOrder);
      }
      Optional<Finding> gaps = rereadable ? Shift.gaps(input, output, referee) : Optional.empty();
      return gaps.isPresent()
          ? inOrder.blamingOnly(gaps.get(), inOrder.instances - pass.unanswered())
          : inOrder.blamingOnly(
              Shift.doubting(Shift.tooFew(pass.unanswered()), firstWrong), inOrder.right);
    }
  }

  /** With a wrong count of lines, nothing is kept that rests on whose line is whose. */
  private Validation blamingOnly(Finding count, long rightLines) {
    Stream<Finding> sure =
        findings.stream().filter(finding -> finding.code().equals("answers-on-one-line"));
    return new Validation(
        instances, rightLines, List.of(), 0, Stream.concat(Stream.of(count), sure).toList(), slips);
  }

  private static Pass read(InstanceFile input, Pairing pairing, Explanation explanation)
      throws IOException {
    List<FaultyLine> listed = new ArrayList<>();
    Instance firstUnanswered = null;
    Attempt firstWrong = null;
    long instances = 0;
    long right = 0;
    long wrong = 0;
    for (Instance instance = input.next(); instance != null; instance = input.next()) {
      instances++;
      Attempt attempt = firstUnanswered == null ? pairing.answer(instance) : null;
      if (attempt == null) {
        firstUnanswered = Objects.requireNonNullElse(firstUnanswered, instance);
        continue;
      }
      explanation.see(attempt);
      if (attempt.isRight()) {
        right++;
      } else if (wrong++ < MOST_LISTED) {
        firstWrong = Objects.requireNonNullElse(firstWrong, attempt);
        listed.add(new FaultyLine(attempt.line().number(), new WrongAnswer(attempt).summary()));
      }
    }
    pairing.finish();

    OutputLines lines = pairing.lines();
    List<Finding> findings = new ArrayList<>(explanation.findings(firstUnanswered == null));
    if (firstUnanswered != null) {
      findings.add(unanswered(lines, firstUnanswered, instances - right - wrong));
    }
    pairing.surplus().ifPresent(findings::add);
    return new Pass(
        new Validation(
            instances, right, listed, wrong - listed.size(), findings, lines.slips().findings()),
        firstWrong,
        instances - right - wrong);
  }

  private static Finding unanswered(OutputLines lines, Instance first, long count) {
    if (lines.gaveUp()) {
      return Finding.of(
          "unreadable-line",
          "Reading stopped at line %s after 4 MB without an answer, with %s left unchecked."
              .formatted(lines.lineNumber(), Words.count(count, "input")));
    }
    return Finding.of(
            "too-few-lines",
            "The output has %s too few: it ends before line %s, the answer to \"%s\"."
                .formatted(Words.count(count, "line"), lines.lineNumber() + 1, first))
        .withAdvice(
            "Write one line for each line of the input, and close the file so that all are saved.");
  }
}
