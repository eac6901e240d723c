package nqgrade.record;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import nqgrade.problem.Answer;
import nqgrade.problem.Instance;

/** How one instance went, and the character that stands for it in a record. */
public enum Pin {
  NOT_TRIED('-'),
  RIGHT('.'),
  /** It was in a run that crashed or ran out of time before answering it. */
  UNANSWERED('?'),
  WRONG('x');

  private final char mark;

  Pin(char mark) {
    this.mark = mark;
  }

  /** How an instance went, by the map of its size. */
  public static Pin at(String map, Instance instance) {
    char mark = map.charAt(index(instance));
    return Stream.of(values()).filter(pin -> pin.mark == mark).findFirst().orElse(NOT_TRIED);
  }

  /** A map for each size. An instance that was answered twice gets the worse of its marks. */
  public static SortedMap<Integer, String> maps(List<Answer> answers) {
    Map<Instance, Pin> pins = new HashMap<>();
    for (Answer answer : answers) {
      Pin pin =
          answer.isRight() ? RIGHT : answer.verdict() == Answer.Verdict.WRONG ? WRONG : UNANSWERED;
      pins.merge(answer.instance(), pin, (one, other) -> one.compareTo(other) > 0 ? one : other);
    }
    SortedMap<Integer, String> maps = new TreeMap<>();
    for (Instance tried : pins.keySet()) {
      maps.computeIfAbsent(
          tried.size(),
          size -> {
            StringBuilder map = new StringBuilder();
            Instance.allOfSize(size)
                .forEach(instance -> map.append(pins.getOrDefault(instance, NOT_TRIED).mark));
            return map.toString();
          });
    }
    return maps;
  }

  private static int index(Instance instance) {
    return (instance.column() - 1) * instance.size() + instance.row() - 1;
  }
}
