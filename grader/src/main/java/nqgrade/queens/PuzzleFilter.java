package nqgrade.queens;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqgrade.files.YamlValue;
import nqgrade.problem.TestCase;
import nqgrade.queens.board.Puzzle;

/** Some puzzles, chosen by size, column and row. An empty list leaves that one open. */
public record PuzzleFilter(List<Range> sizes, List<Range> columns, List<Range> rows)
    implements Predicate<TestCase> {
  private static final Pattern RANGE =
      Pattern.compile("(\\d{1,6})(?: *(?:-|\\.\\.|to|\u2013) *(\\d{1,6}))?");

  /** Whole numbers from one to another, both included. */
  public record Range(int first, int last) {}

  @Override
  public boolean test(TestCase testCase) {
    Puzzle puzzle = Puzzle.of(testCase);
    return within(sizes, puzzle.size())
        && within(columns, puzzle.column())
        && within(rows, puzzle.row());
  }

  public static PuzzleFilter read(YamlValue owner) {
    return new PuzzleFilter(
        ranges(owner, "sizes"), ranges(owner, "columns"), ranges(owner, "rows"));
  }

  private static boolean within(List<Range> ranges, int number) {
    for (Range range : ranges) {
      if (range.first() <= number && number <= range.last()) {
        return true;
      }
    }
    return ranges.isEmpty();
  }

  private static List<Range> ranges(YamlValue owner, String key) {
    List<Range> ranges = new ArrayList<>();
    owner
        .find(key)
        .ifPresent(
            value -> {
              for (String part : String.join(",", value.texts()).split(",", -1)) {
                ranges.add(range(value, part.strip()));
              }
            });
    return List.copyOf(ranges);
  }

  private static Range range(YamlValue value, String text) {
    Matcher parts = RANGE.matcher(text);
    if (parts.matches()) {
      int first = Integer.parseInt(parts.group(1));
      int last = parts.group(2) == null ? first : Integer.parseInt(parts.group(2));
      if (1 <= first && first <= last) {
        return new Range(first, last);
      }
    }
    throw value.error(
        "`%s` takes numbers from 1 up or rising ranges, such as 4 or 3-10, not `%s`"
            .formatted(value.key(), text));
  }
}
