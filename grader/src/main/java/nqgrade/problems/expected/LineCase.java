package nqgrade.problems.expected;

import java.util.OptionalInt;
import nqgrade.base.text.Printable;
import nqgrade.problems.TestCase;

/**
 * One line of input, and the one line that answers it.
 *
 * @param answer as {@link OutputReading#decode} gives it
 * @param exitStatus the one that a run on its whole input file must end with
 */
record LineCase(String name, String answer, Layout layout, OptionalInt exitStatus)
    implements TestCase {
  /**
   * How an answer is saved in the expected output. An output may always be laid out the same way.
   *
   * @param end as in {@link TextCursor.Line}
   * @param blanksBefore the number of blank lines just before it that answer no input
   * @param blanksAfter likewise after it, if it is the last answer
   */
  record Layout(OutputReading reading, String end, int blanksBefore, int blanksAfter) {
    int strayBlanks() {
      return blanksBefore + blanksAfter;
    }
  }

  boolean hasBlankAnswer() {
    return TextCursor.isBlank(answer);
  }

  /**
   * How many blank lines stand for this answer: 1 if it is blank, unless it ends the expected
   * output without a newline; otherwise 0.
   */
  int blankLinesNeeded() {
    return hasBlankAnswer() && !layout.end().isEmpty() ? 1 : 0;
  }

  String readableAnswer() {
    return layout.reading().readable(answer);
  }

  @Override
  public int[] rank() {
    return new int[] {name.length(), answer.length()};
  }

  @Override
  public String toString() {
    return Printable.line(name, LONGEST_NAME_SHOWN);
  }
}
