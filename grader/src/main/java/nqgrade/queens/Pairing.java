package nqgrade.queens;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import nqgrade.finding.Finding;
import nqgrade.problem.Instance;
import nqgrade.text.Words;
import org.jspecify.annotations.Nullable;

/** One pass over an output file that gives each instance its line, and counts what is left over. */
final class Pairing {
  /** How many characters past the last answer are read, only to count their lines. */
  private static final long SURPLUS_READ = 4 << 20;

  /** Which lines are taken for answers. */
  enum Take {
    EVERY_LINE,
    READABLE_LINES
  }

  private final Referee referee;
  private final OutputLines lines;
  private final Take take;
  private long answered;
  private long readable;
  private long extra;
  private @Nullable Line firstExtra;
  private boolean readToEnd;

  Pairing(Referee referee, InputStream output, Take take) throws IOException {
    this.referee = referee;
    this.lines = new OutputLines(output);
    this.take = take;
  }

  /** Judges the next line as the answer to this instance; null when the lines have run out. */
  @Nullable Attempt answer(Instance instance) throws IOException {
    Line line = next(instance.size());
    while (line != null && take == Take.READABLE_LINES && !line.isReadable()) {
      addExtra(line);
      line = next(instance.size());
    }
    if (line == null) {
      return null;
    }
    answered++;
    Attempt attempt = referee.judge(instance, line);
    lines.slips().addAll(attempt);
    return attempt;
  }

  /** Reads what follows the last answer. */
  void finish() throws IOException {
    long limit = Long.MAX_VALUE;
    for (Line line = next(0); line != null; line = next(0)) {
      addExtra(line);
      limit = Math.min(limit, lines.charactersRead() + SURPLUS_READ);
      if (lines.charactersRead() > limit) {
        return;
      }
    }
    readToEnd = !lines.gaveUp();
  }

  /**
   * Whether there is one readable line for each instance, with other text among them. The output is
   * wrong either way, but a second pass that steps over that text blames the text, and not all the
   * answers that it pushed down.
   */
  boolean hasTextAmongAnswers() {
    return readToEnd && extra > 0 && readable == answered;
  }

  OutputLines lines() {
    return lines;
  }

  Optional<Finding> surplus() {
    if (firstExtra == null) {
      return Optional.empty();
    }
    String message =
        "The output has %s%s too many: line %s answers no line of the input."
            .formatted(
                readToEnd ? "" : "at least ", Words.count(extra, "line"), firstExtra.number());
    String advice =
        firstExtra.isReadable()
            ? "Write exactly one line for each line of the input."
            : "The output file is for answers only. Print anything else with System.out.";
    return Optional.of(
        Finding.of("too-many-lines", message)
            .withEvidence(List.of("you wrote: " + firstExtra.excerpt()))
            .withAdvice(advice));
  }

  private @Nullable Line next(int size) throws IOException {
    Line line = lines.next(size);
    if (line != null && line.isReadable()) {
      readable++;
    }
    return line;
  }

  private void addExtra(Line line) {
    if (extra++ == 0) {
      firstExtra = line;
    }
  }
}
