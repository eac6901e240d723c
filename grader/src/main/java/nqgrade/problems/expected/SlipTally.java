package nqgrade.problems.expected;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.Words;
import nqgrade.problems.expected.TextCursor.Line;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Counts format slips, where an output has the right words in the wrong layout, and keeps the first
 * example of each kind.
 */
final class SlipTally {

  private final Map<FindingCode, Finding> firsts = new LinkedHashMap<>();
  private final Map<FindingCode, Long> counts = new HashMap<>();

  SlipTally(TextCursor output) {
    if (output.hasExtraByteOrderMark()) {
      add(
          FindingCode.FORMAT_BYTE_ORDER_MARK,
          () -> "The output starts with an invisible byte-order mark (\\ufeff).",
          null,
          List.of());
    }
  }

  /** Notes the slips of a right line, which answers this input if that is known. */
  void addLine(Comparison.Lines lines, List<String> input) {
    Line written = lines.written();
    Line expected = lines.expected();
    if (!lines.sameBlanks()) {
      boolean tab = written.text().contains("\t") != expected.text().contains("\t");
      add(
          tab ? FindingCode.FORMAT_TAB : FindingCode.FORMAT_SPACING,
          () ->
              opening(written.number())
                  + (tab ? "differs in its tabs (\\t)." : "has a space too many or too few."),
          lines,
          input);
    }
    if (written.end().equals("\r") && !expected.end().equals("\r")) {
      add(
          FindingCode.FORMAT_LINE_END,
          () ->
              opening(written.number())
                  + "ends with a carriage return (\\r) instead of a newline (\\n).",
          null,
          input);
    }
    // An editor may have dropped the expected output's last newline, so a program may write one.
    if (written.end().isEmpty() && !expected.end().isEmpty()) {
      add(
          FindingCode.FORMAT_FINAL_NEWLINE,
          () -> opening(written.number()) + "is the last, and has no newline (\\n) at its end.",
          null,
          input);
    }
  }

  /** Notes the blank lines that stand just before the output's line of this number. */
  void addBlankLines(long number, long written, long expected) {
    if (written != expected) {
      add(
          FindingCode.FORMAT_BLANK_LINE,
          () ->
              written > expected
                  ? opening(number - 1) + "is a blank line too many."
                  : opening(number) + "should be a blank line.",
          null,
          List.of());
    }
  }

  List<Finding> findings() {
    return firsts.values().stream()
        .map(
            first -> {
              long rest = counts.getOrDefault(first.code(), 1L) - 1;
              return rest == 0
                  ? first
                  : first.withAdvice(
                      "There are slips like this in " + Words.count(rest, "more place") + ".");
            })
        .toList();
  }

  private static String opening(long number) {
    return "Line " + number + " of the output ";
  }

  private void add(
      FindingCode code,
      Supplier<String> message,
      Comparison.@Nullable Lines shown,
      List<String> input) {
    if (counts.merge(code, 1L, Long::sum) == 1) {
      firsts.put(
          code,
          Finding.of(code, message.get())
              .withEvidence(shown == null ? List.of() : sideBySide(shown))
              .withInput(input));
    }
  }

  private static List<String> sideBySide(Comparison.Lines lines) {
    String written = lines.written().text();
    String expected = lines.expected().text();
    int mark = StringUtils.indexOfDifference(written, expected);
    return VisibleText.markingSpaces(
        List.of(
            VisibleText.WRITTEN + VisibleText.of(new Line(0, written, mark, "")),
            VisibleText.EXPECTED + VisibleText.of(new Line(0, expected, mark, ""))));
  }
}
