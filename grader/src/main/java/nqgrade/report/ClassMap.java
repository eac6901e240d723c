package nqgrade.report;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import nqgrade.problem.Instance;
import nqgrade.record.Pin;

/**
 * How many students fail each pin of one board size.
 *
 * @param cells the pins that anyone tried, in order
 */
public record ClassMap(int size, List<Cell> cells) {
  /** One pin, and the students who got it wrong or left it unanswered, of those tried on it. */
  public record Cell(Instance instance, int failed, int tried) {}

  static List<ClassMap> of(List<StudentPage> students) {
    SortedMap<Integer, Map<String, Integer>> alike = new TreeMap<>();
    for (StudentPage student : students) {
      student
          .performance()
          .pins()
          .forEach(
              (size, map) ->
                  alike
                      .computeIfAbsent(size, first -> new HashMap<>())
                      .merge(map, 1, Integer::sum));
    }
    return alike.entrySet().stream().map(each -> sum(each.getKey(), each.getValue())).toList();
  }

  static boolean showsFailure(String map) {
    for (int i = 0; i < map.length(); i++) {
      if (isFailure(Pin.of(map.charAt(i)))) {
        return true;
      }
    }
    return false;
  }

  /** The smallest of the pins that most students fail. */
  public Cell worst() {
    return cells.stream()
        .reduce((one, other) -> other.failed() > one.failed() ? other : one)
        .orElseThrow();
  }

  /** How many fail the pin that fewest fail. */
  public int fewest() {
    return cells.stream().mapToInt(Cell::failed).min().orElseThrow();
  }

  /**
   * A percentage of full ink. Those who fail every pin would darken the whole map, so the scale
   * runs from its fewest failures to its most.
   */
  public static int shade(int failed, int fewest, int most) {
    return failed == 0 ? 0 : 15 + 85 * (failed - fewest) / Math.max(1, most - fewest);
  }

  private static ClassMap sum(int size, Map<String, Integer> studentsByMap) {
    int[] failed = new int[size * size];
    int[] tried = new int[size * size];
    studentsByMap.forEach(
        (map, students) -> {
          for (int i = 0; i < tried.length; i++) {
            Pin pin = Pin.of(map.charAt(i));
            tried[i] += pin == Pin.NOT_TRIED ? 0 : students;
            failed[i] += isFailure(pin) ? students : 0;
          }
        });
    List<Instance> instances = Instance.allOfSize(size);
    return new ClassMap(
        size,
        IntStream.range(0, tried.length)
            .filter(i -> tried[i] > 0)
            .mapToObj(i -> new Cell(instances.get(i), failed[i], tried[i]))
            .toList());
  }

  private static boolean isFailure(Pin pin) {
    return pin == Pin.WRONG || pin == Pin.UNANSWERED;
  }
}
