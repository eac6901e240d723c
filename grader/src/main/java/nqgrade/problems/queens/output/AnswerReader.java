package nqgrade.problems.queens.output;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.Words;
import nqgrade.problems.JudgedOutput;
import nqgrade.problems.ProgramStyle;
import nqgrade.problems.queens.board.Puzzle;
import org.jspecify.annotations.Nullable;

/** One pass over an output file that gives each puzzle its line, and counts what is left over. */
public final class AnswerReader {
  /** How many characters past the last answer are read, only to count their lines. */
  private static final long SURPLUS_READ = 4 << 20;

  /** Which lines are taken for answers. */
  public enum Take {
    EVERY_LINE,
    READABLE_LINES
  }

  private final AnswerValidator validator;
  private final OutputReader lines;
  private final Take take;
  private long asked;
  private long answered;
  private @Nullable Puzzle firstUnanswered;
  private @Nullable JudgedLine firstWrong;
  private long readable;
  private long extra;
  private @Nullable OutputLine firstExtra;
  private boolean readToEnd;

  public AnswerReader(AnswerValidator validator, InputStream output, Take take) throws IOException {
    this.validator = validator;
    this.lines = new OutputReader(output);
    this.take = take;
  }

  /** Judges the next line as the answer to this puzzle; null when the lines have run out. */
  public @Nullable JudgedLine answer(Puzzle puzzle) throws IOException {
    asked++;
    OutputLine line = next(puzzle.size());
    while (line != null && take == Take.READABLE_LINES && !line.isReadable()) {
      addExtra(line);
      line = next(puzzle.size());
    }
    if (line == null) {
      firstUnanswered = Objects.requireNonNullElse(firstUnanswered, puzzle);
      return null;
    }
    answered++;
    JudgedLine answer = validator.judge(puzzle, line);
    lines.slips().addAll(answer);
    firstWrong = firstWrong == null && !answer.isRight() ? answer : firstWrong;
    return answer;
  }

  /** Reads what follows the last answer. */
  public void finish() throws IOException {
    long limit = Long.MAX_VALUE;
    for (OutputLine line = next(0); line != null; line = next(0)) {
      addExtra(line);
      limit = Math.min(limit, lines.charactersRead() + SURPLUS_READ);
      if (lines.charactersRead() > limit) {
        return;
      }
    }
    readToEnd = !lines.gaveUp();
  }

  /**
   * Whether there is one readable line for each puzzle, with other text among them. The output is
   * wrong either way, but a second pass that steps over that text blames the text, and not all the
   * answers that it pushed down.
   */
  public boolean hasTextAmongAnswers() {
    return take == Take.EVERY_LINE && readToEnd && extra > 0 && readable == answered;
  }

  public long answered() {
    return answered;
  }

  public List<Finding> slips(ProgramStyle style) {
    return lines.slips().findings(style);
  }

  /** Whether a wrong answer may be a right one to another input, as lines are missing or extra. */
  public boolean mayBeShifted() {
    return firstWrong != null
        && take == Take.EVERY_LINE
        && !lines.gaveUp()
        && (answered < asked || extra > 0);
  }

  /** The finding for too few or too many lines, with the place where they first go wrong. */
  public Optional<Finding> miscount(ProgramStyle style) {
    if (firstUnanswered != null && lines.gaveUp()) {
      return Optional.of(
          Finding.of(
              AnswerFault.UNREADABLE.code,
              "Reading stopped at line %s after 4 MB without an answer, with %s left unchecked."
                  .formatted(lines.lineNumber(), Words.count(asked - answered, "input"))));
    }
    Optional<Finding> count =
        answered < asked
            ? Optional.of(JudgedOutput.tooFewLines(asked, answered, style))
            : surplus(style);
    JudgedLine doubtful = firstWrong;
    if (doubtful == null || !mayBeShifted()) {
      return count.map(
          found ->
              firstUnanswered == null
                  ? found
                  : found.withAdvice("The first without one is \"" + firstUnanswered + "\"."));
    }
    String advice =
        "Line %s is no right answer to %s, but it may have been meant for another input. Run that"
            + " input alone to see what your program writes for it.";
    return count.map(
        found ->
            found
                .withAdvice(advice.formatted(doubtful.line().number(), doubtful.quoted()))
                .withInput(doubtful.inputToTry()));
  }

  public Optional<Finding> surplus(ProgramStyle style) {
    if (firstExtra == null) {
      return Optional.empty();
    }
    String message =
        "The output has %s%s too many: line %s answers no line of the input."
            .formatted(
                readToEnd ? "" : "at least ", Words.count(extra, "line"), firstExtra.number());
    Finding finding =
        Finding.of(FindingCode.TOO_MANY_LINES, message)
            .withEvidence(List.of("you wrote: " + firstExtra.excerpt()));
    return Optional.of(
        firstExtra.isReadable()
            ? finding.withAdvice("Write exactly one line for each line of the input.")
            : finding.withAdvice(
                style.ifTwoFiles("The output file is for answers only."),
                style.ifJavaWithTwoFiles("Print anything else with System.out.")));
  }

  private @Nullable OutputLine next(int size) throws IOException {
    OutputLine line = lines.next(size);
    if (line != null && line.isReadable()) {
      readable++;
    }
    return line;
  }

  private void addExtra(OutputLine line) {
    if (extra++ == 0) {
      firstExtra = line;
    }
  }
}
