package nqgrade.record;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import nqgrade.problem.Answer;
import nqgrade.problem.Instance;

/** How one instance went, and the character that stands for it in a record. */
public enum Pin {
  NOT_TRIED('-'),
  RIGHT('.'),
  /** It was in a run that crashed or ran out of time before answering it. */
  UNANSWERED('?'),
  WRONG('x');

  private static final List<Pin> ALL = List.of(values());

  private final char mark;

  Pin(char mark) {
    this.mark = mark;
  }

  /** What a character of a map stands for. */
  public static Pin of(char mark) {
    for (Pin pin : ALL) {
      if (pin.mark == mark) {
        return pin;
      }
    }
    return NOT_TRIED;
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
}
