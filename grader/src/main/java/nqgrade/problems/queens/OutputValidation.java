package nqgrade.problems.queens;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.InputException;
import nqgrade.problems.ProgramStyle;
import nqgrade.problems.queens.board.Puzzle;
import nqgrade.problems.queens.hints.WrongAnswerExplainer;
import nqgrade.problems.queens.hints.WrongAnswerFinding;
import nqgrade.problems.queens.output.AnswerReader;
import nqgrade.problems.queens.output.AnswerValidator;
import nqgrade.problems.queens.output.JudgedLine;

/**
 * An output file checked against its input. Both are streamed, so they may have any length.
 *
 * @param puzzles how many the input has
 * @param right how many of them were answered rightly
 * @param faultyLines the first lines that hold a wrong answer
 * @param unlisted how many more of those there are
 * @param findings all that makes the output wrong, explained; empty when it is right
 * @param slips one finding for each kind of format slip
 */
public record OutputValidation(
    long puzzles,
    long right,
    List<FaultyLine> faultyLines,
    long unlisted,
    List<Finding> findings,
    List<Finding> slips) {
  private static final int MOST_LISTED = 25;
  private static final ProgramStyle STYLE = ProgramStyle.JAVA_WITH_FILES;

  /** A line of the output, counted from 1, and what is wrong with it. */
  public record FaultyLine(long number, String summary) {}

  /** Checks the files; one that cannot be read or judged is an {@link InputException}. */
  public static OutputValidation of(Path input, Path output) {
    try {
      return of(input, output, AnswerReader.Take.EVERY_LINE);
    } catch (IOException e) {
      throw InputException.unreadable(output, e);
    } catch (OutOfMemoryError e) {
      throw new InputException(
          "a line of %s or %s is too large for Java's memory; give it more with -Xmx"
              .formatted(input, output),
          e);
    }
  }

  private static OutputValidation of(Path input, Path output, AnswerReader.Take take)
      throws IOException {
    try (PuzzleFile file = new PuzzleFile(input, PuzzleFile.ANY_SIZE);
        InputStream answers = Files.newInputStream(output)) {
      AnswerValidator validator = new AnswerValidator();
      AnswerReader reader = new AnswerReader(validator, answers, take);
      WrongAnswerExplainer explainer = new WrongAnswerExplainer(validator, STYLE);
      List<FaultyLine> listed = new ArrayList<>();
      long puzzles = 0;
      long wrong = 0;
      for (Puzzle puzzle = file.next(); puzzle != null; puzzle = file.next(), puzzles++) {
        JudgedLine answer = reader.answer(puzzle);
        if (answer != null) {
          explainer.see(answer);
          if (!answer.isRight() && wrong++ < MOST_LISTED) {
            listed.add(
                new FaultyLine(answer.line().number(), new WrongAnswerFinding(answer).summary()));
          }
        }
      }
      reader.finish();
      // A pipe cannot be read twice.
      if (reader.hasTextAmongAnswers()
          && Files.isRegularFile(input)
          && Files.isRegularFile(output)) {
        return of(input, output, AnswerReader.Take.READABLE_LINES);
      }
      List<Finding> findings = new ArrayList<>(explainer.findings(reader.answered() == puzzles));
      if (reader.mayBeShifted()) {
        findings.removeIf(finding -> finding.code() != FindingCode.ANSWERS_ON_ONE_LINE);
        listed.clear();
      }
      reader
          .miscount(STYLE)
          .ifPresent(count -> findings.add(reader.mayBeShifted() ? 0 : findings.size(), count));
      return new OutputValidation(
          puzzles,
          reader.answered() - wrong,
          listed,
          listed.isEmpty() ? 0 : wrong - listed.size(),
          findings,
          reader.slips(STYLE));
    }
  }
}
