package nqgrade.problems.queens.hints;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.problems.ProgramStyle;
import nqgrade.problems.queens.board.SolutionSearch;
import nqgrade.problems.queens.output.AnswerFault;
import nqgrade.problems.queens.output.AnswerValidator;
import nqgrade.problems.queens.output.JudgedLine;
import nqgrade.problems.queens.output.OutputLine;

/** A line starts with the right answer, and runs on into another. */
final class AnswersOnOneLineHint implements Hint {
  /** The start of a second answer: "No solution", or a board of four queens or more. */
  private static final String ANOTHER = "\\s*(?:no\\s*solution|1(?:\\s+\\d+){7})";

  /** A file that has this fault at all has it in its first wrong lines. */
  private static final int MOST_TRIED = 100;

  private final AnswerValidator validator;
  private final ProgramStyle style;
  private final AnswerTally tally = new AnswerTally();
  private int tried;

  AnswersOnOneLineHint(AnswerValidator validator, ProgramStyle style) {
    this.style = style;
    this.validator = validator;
  }

  @Override
  public void see(JudgedLine answer) {
    int size = answer.size();
    boolean misshapen =
        answer.fault() == AnswerFault.UNREADABLE || answer.fault() == AnswerFault.WRONG_COUNT;
    if (!misshapen || size > SolutionSearch.LARGEST_SIZE || tried >= MOST_TRIED) {
      return;
    }
    tried++;
    String right = "(no\\s*solution|(?:\\d++\\s*+){" + 2 * size + "})";
    Matcher start = Pattern.compile("(?i)\\s*" + right + ANOTHER).matcher(answer.line().text());
    if (start.lookingAt()
        && validator.judge(answer.puzzle(), OutputLine.of(start.group(1), size)).isRight()) {
      tally.add(answer);
    }
  }

  @Override
  public Optional<Finding> finding() {
    if (tally.count() == 0) {
      return Optional.empty();
    }
    return Optional.of(
        Finding.of(
                FindingCode.ANSWERS_ON_ONE_LINE, "Your program writes several answers on one line.")
            .withEvidence(
                List.of(
                    "the line for "
                        + tally.smallest().quoted()
                        + " starts with a right answer, and another follows it"))
            .withAdvice(
                style.ifJava(
                    "Write one answer for each input, and end it with println or \"\\n\".")));
  }
}
