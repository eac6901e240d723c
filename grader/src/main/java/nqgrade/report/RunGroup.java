package nqgrade.report;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import nqgrade.record.Performance;
import nqgrade.record.Run;
import nqgrade.text.Words;

/** The runs of one set of inputs, which report.html shows as one row. */
public record RunGroup(String name, List<Run> runs) {
  /** Leaves out the runs that the one launch on everything made needless. */
  public static List<RunGroup> in(Performance performance) {
    Map<String, List<Run>> sets = new LinkedHashMap<>();
    for (Run run : performance.runs()) {
      if (run.result() != Run.Result.PASSED_AT_ONCE) {
        int slash = run.name().lastIndexOf('/');
        String set = slash < 0 ? run.name() : run.name().substring(0, slash);
        sets.computeIfAbsent(set, first -> new ArrayList<>()).add(run);
      }
    }
    return sets.entrySet().stream().map(set -> new RunGroup(set.getKey(), set.getValue())).toList();
  }

  /** Such as "passed", or "wrong answer (2 runs), passed (8 runs)"; the worst comes first. */
  public String results() {
    SortedMap<Run.Result, Integer> counts = new TreeMap<>(Comparator.reverseOrder());
    runs.forEach(run -> counts.merge(run.result(), 1, Integer::sum));
    List<String> words = new ArrayList<>();
    counts.forEach(
        (result, count) ->
            words.add(
                result.words() + (runs.size() == 1 ? "" : " (" + Words.count(count, "run") + ")")));
    return String.join(", ", words);
  }

  /** Such as "16 / 18". */
  public String right() {
    int verified = 0;
    int instances = 0;
    for (Run run : runs) {
      verified += run.verified();
      instances += run.instances();
    }
    return verified + " / " + instances;
  }

  /** The seconds of its slowest run, since the time limit is for each run. */
  public String longest(Function<Run, Duration> clock) {
    Duration longest = Duration.ZERO;
    for (Run run : runs) {
      longest = clock.apply(run).compareTo(longest) > 0 ? clock.apply(run) : longest;
    }
    return longest.isZero() ? "" : StudentPage.seconds(longest);
  }
}
