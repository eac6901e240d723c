package nqgrade.output.report.boards;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import nqgrade.model.TestResults;
import nqgrade.problems.CaseStatus;
import nqgrade.results.scoring.Grade;

/**
 * What share of the students fail each pin of one board size. Counts would mislead, as a slow or
 * failing program is not tried on every pin.
 *
 * @param cells the pins that anyone tried, column by column
 */
public record FailureMap(int size, List<Cell> cells) {
  /** One pin, and the students who got it wrong or left it unanswered, of those tried on it. */
  public record Cell(int column, int row, int failed, int tried) {
    /** The share that failed, rounded so that 0 means nobody and 100 everybody. */
    public int percent() {
      int rounded = Math.round(100f * failed / tried);
      return failed == 0 || failed == tried ? rounded : Math.max(1, Math.min(99, rounded));
    }
  }

  /** A map for each size. A result map holds a mark for each square, column by column. */
  public static List<FailureMap> of(List<TestResults> students) {
    SortedMap<Integer, List<String>> bySize = new TreeMap<>();
    for (TestResults student : students) {
      student
          .resultMaps()
          .forEach(
              (size, map) -> bySize.computeIfAbsent(size, first -> new ArrayList<>()).add(map));
    }
    return bySize.entrySet().stream().map(each -> sum(each.getKey(), each.getValue())).toList();
  }

  /** Whether any pin was tried and not answered rightly. */
  public static boolean showsFailure(TestResults student) {
    return student.resultMaps().values().stream()
        .flatMapToInt(String::chars)
        .anyMatch(mark -> isFailure(CaseStatus.of((char) mark)));
  }

  /** The size of every board in these grades; each has one grid that its pictures share. */
  public static SortedSet<Integer> boardSizes(List<FailureMap> maps, List<Grade> grades) {
    SortedSet<Integer> sizes = new TreeSet<>(maps.stream().map(FailureMap::size).toList());
    for (Grade grade : grades) {
      grade
          .findings()
          .forEach(
              finding -> finding.figures().forEach(figure -> sizes.add(figure.picture().size())));
    }
    return sizes;
  }

  /** The highest percentage of any pin. */
  public int most() {
    return cells.stream().mapToInt(Cell::percent).max().orElseThrow();
  }

  /** The lowest percentage of any pin. */
  public int fewest() {
    return cells.stream().mapToInt(Cell::percent).min().orElseThrow();
  }

  /** Such as "15% failing, of 20 students", with ranges where the pins differ. */
  public String caption() {
    IntSummaryStatistics tried = cells.stream().mapToInt(Cell::tried).summaryStatistics();
    return range(fewest(), most())
        + "% failing, of "
        + range(tried.getMin(), tried.getMax())
        + (tried.getMax() == 1 ? " student" : " students");
  }

  private static String range(int low, int high) {
    return low == high ? String.valueOf(low) : low + "\u2013" + high;
  }

  private static FailureMap sum(int size, List<String> maps) {
    List<Cell> cells = new ArrayList<>();
    for (int i = 0; i < size * size; i++) {
      int failed = 0;
      int tried = 0;
      for (String map : maps) {
        CaseStatus status = CaseStatus.of(map.charAt(i));
        tried += status == CaseStatus.NOT_TRIED ? 0 : 1;
        failed += isFailure(status) ? 1 : 0;
      }
      if (tried > 0) {
        cells.add(new Cell(i / size + 1, i % size + 1, failed, tried));
      }
    }
    return new FailureMap(size, cells);
  }

  private static boolean isFailure(CaseStatus status) {
    return status == CaseStatus.WRONG || status == CaseStatus.UNANSWERED;
  }
}
