package nqgrade.queens;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqgrade.finding.Finding;

/** A line starts with the right answer, and runs on into another. */
final class AnswersOnOneLine implements Hint {
  /** The start of a second answer: "No solution", or a board of four queens or more. */
  private static final String ANOTHER = "\\s*(?:no\\s*solution|1(?:\\s+\\d+){7})";

  /** A file that has this fault at all has it in its first wrong lines. */
  private static final int MOST_TRIED = 100;

  private final Referee referee;
  private final Cases cases = new Cases();
  private int tried;

  AnswersOnOneLine(Referee referee) {
    this.referee = referee;
  }

  @Override
  public void see(Attempt attempt) {
    int size = attempt.size();
    boolean misshapen = attempt.fault() == Fault.UNREADABLE || attempt.fault() == Fault.WRONG_COUNT;
    if (!misshapen || size > Search.LARGEST_SIZE || tried >= MOST_TRIED) {
      return;
    }
    tried++;
    String answer = "(no\\s*solution|(?:\\d++\\s*+){" + 2 * size + "})";
    Matcher start = Pattern.compile("(?i)\\s*" + answer + ANOTHER).matcher(attempt.line().text());
    if (start.lookingAt()
        && referee.judge(attempt.instance(), Line.of(start.group(1), size)).isRight()) {
      cases.add(attempt);
    }
  }

  @Override
  public Optional<Finding> finding() {
    if (cases.count() == 0) {
      return Optional.empty();
    }
    return Optional.of(
        Finding.of("answers-on-one-line", "Your program writes several answers on one line.")
            .withEvidence(
                List.of(
                    "the line for "
                        + cases.smallest().quoted()
                        + " starts with a right answer, and another follows it"))
            .withAdvice("Write one answer for each input, and end it with println or \"\\n\"."));
  }
}
