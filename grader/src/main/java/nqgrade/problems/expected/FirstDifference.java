package nqgrade.problems.expected;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.problems.expected.TextCursor.Line;

/** Shows where an output first leaves the expected one, with a few lines around that place. */
final class FirstDifference {
  static final int LINES_AROUND = 2;

  /** How far the two are read on, to tell a changed line from a missing or an extra one. */
  static final int LINES_AHEAD = 20;

  private static final int MOST_SHOWN = 4;
  private static final String SAME = "right:     ";

  private FirstDifference() {}

  /**
   * The finding for two lists of lines whose first ones differ; one of them may be empty.
   *
   * @param before the last lines that were right
   * @param lineNumber the output's line at which it differs
   */
  static Finding of(
      Comparison comparison,
      Collection<Line> before,
      long lineNumber,
      List<Line> written,
      List<Line> expected) {
    List<AbstractDelta<Line>> deltas =
        DiffUtils.diff(
                expected, written, (right, mine) -> comparison.of(mine.text(), right.text()).same())
            .getDeltas();
    // The copies of two very long lines may agree, though the lines do not.
    boolean seen = !deltas.isEmpty() && deltas.get(0).getSource().getPosition() == 0;
    List<Line> mine =
        seen ? deltas.get(0).getTarget().getLines() : written.stream().limit(1).toList();
    List<Line> right =
        seen ? deltas.get(0).getSource().getLines() : expected.stream().limit(1).toList();

    List<String> shown = new ArrayList<>();
    before.forEach(line -> shown.add(SAME + VisibleText.of(line)));
    shown.addAll(labelled(VisibleText.WRITTEN, mine));
    shown.addAll(labelled(VisibleText.EXPECTED, right));
    for (int i = 0;
        i < LINES_AROUND && mine.size() + i < written.size() && right.size() + i < expected.size();
        i++) {
      Line after = written.get(mine.size() + i);
      if (!comparison.of(after.text(), expected.get(right.size() + i).text()).same()) {
        break;
      }
      shown.add(SAME + VisibleText.of(after));
    }

    String fault =
        written.isEmpty()
            ? "ends too early, where line %s should follow"
            : mine.isEmpty()
                ? "leaves something out at line %s"
                : right.isEmpty()
                    ? "has something that does not belong at line %s"
                    : "first differs from the expected output at line %s";
    Finding finding =
        Finding.of(FindingCode.WRONG_OUTPUT, "Your output " + fault.formatted(lineNumber) + ".")
            .withEvidence(VisibleText.markingSpacesIfAtFault(shown));
    if (right.isEmpty()) {
      return finding.withAdvice("Write only what is asked for, with no prompts or other messages.");
    }
    return mine.isEmpty()
        ? finding
        : comparison
            .advice(mine.get(0).text(), right.get(0).text())
            .map(finding::withAdvice)
            .orElse(finding);
  }

  private static List<String> labelled(String label, List<Line> lines) {
    List<String> shown = new ArrayList<>();
    lines.stream().limit(MOST_SHOWN).forEach(line -> shown.add(label + VisibleText.of(line)));
    if (lines.size() > MOST_SHOWN) {
      shown.add(label + "... and more");
    }
    return shown;
  }
}
