package nqgrade.problems.expected;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.base.text.Printable;
import nqgrade.problems.expected.TextCursor.Line;

/** Prepares a line for a finding: shortens it, and spells out invisible characters. */
final class VisibleText {
  static final String WRITTEN = "you wrote: ";
  static final String EXPECTED = "expected:  ";

  private static final int WIDEST = 100;
  private static final int BEFORE_DIFFERENCE = 40;

  /** Characters that look like a space or like nothing, but that a terminal is safe from. */
  private static final Pattern LOOKALIKE = Pattern.compile("[\\p{Zs}\\p{Cf}&&[^ ]]");

  private VisibleText() {}

  /** The line; of a long one, the part where it differs. */
  static String of(Line line) {
    String text = line.text();
    if (text.isEmpty()) {
      return "(an empty line)";
    }
    int from =
        text.length() > WIDEST ? Math.min(line.mark(), text.length()) - BEFORE_DIFFERENCE : 0;
    return from > 0 ? "..." + of(text.substring(from)) : of(text);
  }

  private static String of(String text) {
    return LOOKALIKE
        .matcher(Printable.line(text, WIDEST))
        .replaceAll(
            found -> Matcher.quoteReplacement("\\u%04x".formatted(found.group().codePointAt(0))));
  }

  /**
   * Lines that begin with a label, such as {@link #WRITTEN}. If nothing but their spaces sets the
   * written lines apart from the expected ones, each space is marked, and a legend follows.
   */
  static List<String> markingSpacesIfAtFault(List<String> labelled) {
    return withoutSpaces(labelled, WRITTEN).equals(withoutSpaces(labelled, EXPECTED))
        ? markingSpaces(labelled)
        : labelled;
  }

  static List<String> markingSpaces(List<String> labelled) {
    List<String> lines =
        labelled.stream()
            .map(
                line ->
                    line.substring(0, WRITTEN.length())
                        + line.substring(WRITTEN.length()).replace(' ', Printable.VISIBLE_SPACE))
            .toList();
    return lines.stream().anyMatch(line -> line.indexOf(Printable.VISIBLE_SPACE) >= 0)
        ? Stream.concat(
                lines.stream(), Stream.of("(" + Printable.VISIBLE_SPACE + " marks a space)"))
            .toList()
        : lines;
  }

  private static String withoutSpaces(List<String> labelled, String label) {
    return labelled.stream()
        .filter(line -> line.startsWith(label))
        .map(line -> line.substring(label.length()).replaceAll(" |\\\\(t|u00a0)", ""))
        .collect(Collectors.joining());
  }
}
