package nqgrade.output.report;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nqgrade.base.finding.Finding;
import nqgrade.base.source.SourceLine;
import nqgrade.grading.rules.ProtectedChange;
import org.apache.commons.lang3.StringUtils;

/**
 * How protected code differs from the template, layout aside.
 *
 * @param file the student's file, or empty
 * @param cut whether the end of the code or of the differences is left out
 */
public record TemplateDiff(Finding finding, String file, List<Line> lines, boolean cut) {
  private static final int MOST_WORDS = 6000;
  private static final Pattern WORD =
      Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'|\\w++|\\S");
  private static final int MOST_SHOWN = 300;
  private static final int LONGEST_LINE = 500;
  private static final int CONTEXT = 3;

  /** Where a line is found. A gap stands for equal lines that are not shown. */
  public enum Kind {
    BOTH,
    TEMPLATE,
    STUDENT,
    GAP
  }

  /** A line, with its number in the student's file, or 0 if it is not there. */
  public record Line(Kind kind, int number, String text) {}

  /**
   * One side's code.
   *
   * @param lineAt for each word that begins a line, and for the end, the index of that line
   */
  private record Code(List<SourceLine> lines, List<String> words, Map<Integer, Integer> lineAt) {
    static Code of(List<SourceLine> all) {
      Code code = new Code(new ArrayList<>(), new ArrayList<>(), new HashMap<>(Map.of(0, 0)));
      for (SourceLine line : all) {
        if (!line.text().isBlank() && code.words.size() < MOST_WORDS) {
          code.lines.add(line);
          wordsOf(List.of(line)).stream().limit(MOST_WORDS).forEach(code.words::add);
          code.lineAt.put(code.words.size(), code.lines.size());
        }
      }
      return code;
    }
  }

  /**
   * The words are compared, and the code is cut wherever a line begins on both sides of a match.
   */
  static TemplateDiff of(ProtectedChange change) {
    Code before = Code.of(change.before());
    Code after = Code.of(change.after());
    List<Line> lines = new ArrayList<>();
    int oldStart = 0;
    int newStart = 0;
    for (AbstractDelta<String> delta :
        DiffUtils.diff(before.words, after.words, true).getDeltas()) {
      for (int at = 0; delta.getType() == DeltaType.EQUAL && at <= delta.getSource().size(); at++) {
        Integer oldEnd = before.lineAt.get(delta.getSource().getPosition() + at);
        Integer newEnd = after.lineAt.get(delta.getTarget().getPosition() + at);
        if (oldEnd != null && newEnd != null) {
          lines.addAll(
              compared(
                  before.lines.subList(oldStart, oldEnd), after.lines.subList(newStart, newEnd)));
          oldStart = oldEnd;
          newStart = newEnd;
        }
      }
    }
    lines.addAll(
        compared(
            before.lines.subList(oldStart, before.lines.size()),
            after.lines.subList(newStart, after.lines.size())));
    // With no line to mark, as when a text block is indented anew, all are shown.
    List<Line> shown = before.words.equals(after.words) ? lines : folded(lines);
    return new TemplateDiff(
        change.finding(),
        change.file(),
        shown.stream().limit(MOST_SHOWN).toList(),
        shown.size() > MOST_SHOWN
            || Math.max(before.words.size(), after.words.size()) >= MOST_WORDS);
  }

  /** A match can begin in an added line, so the lines at the end may be equal too. */
  private static List<Line> compared(List<SourceLine> before, List<SourceLine> after) {
    if (wordsOf(before).equals(wordsOf(after))) {
      return lines(Kind.BOTH, after);
    }
    int oldEnd = before.size();
    int newEnd = after.size();
    while (oldEnd > 0
        && newEnd > 0
        && wordsOf(before.subList(oldEnd - 1, oldEnd))
            .equals(wordsOf(after.subList(newEnd - 1, newEnd)))) {
      oldEnd--;
      newEnd--;
    }
    return Stream.of(
            lines(Kind.TEMPLATE, before.subList(0, oldEnd)),
            lines(Kind.STUDENT, after.subList(0, newEnd)),
            lines(Kind.BOTH, after.subList(newEnd, after.size())))
        .flatMap(List::stream)
        .toList();
  }

  /** Text between quotation marks is one word, with its spaces. */
  private static List<String> wordsOf(List<SourceLine> lines) {
    return lines.stream()
        .flatMap(line -> WORD.matcher(line.text()).results())
        .map(MatchResult::group)
        .toList();
  }

  /** Puts a gap in place of the equal lines that are far from any difference. */
  private static List<Line> folded(List<Line> lines) {
    List<Line> shown = new ArrayList<>();
    for (int at = 0; at < lines.size(); at++) {
      boolean near =
          lines
              .subList(Math.max(0, at - CONTEXT), Math.min(lines.size(), at + CONTEXT + 1))
              .stream()
              .anyMatch(line -> line.kind() != Kind.BOTH);
      if (near) {
        shown.add(lines.get(at));
      } else if (shown.isEmpty() || shown.get(shown.size() - 1).kind() != Kind.GAP) {
        shown.add(new Line(Kind.GAP, 0, ""));
      }
    }
    return shown;
  }

  private static List<Line> lines(Kind kind, List<SourceLine> source) {
    return source.stream()
        .map(
            line ->
                new Line(
                    kind,
                    kind == Kind.TEMPLATE ? 0 : line.number(),
                    StringUtils.abbreviate(line.text(), LONGEST_LINE)))
        .toList();
  }
}
