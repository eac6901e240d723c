package nqgrade.output.report;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import nqgrade.base.text.Words;
import nqgrade.model.RunResult;
import nqgrade.model.TestResults;

/** The runs of one set of inputs, which report.html shows together. */
public record RunGroup(String name, List<RunResult> runs) {
  /** Where the one launch on everything passed, it stands for the runs that it made needless. */
  public static List<RunGroup> in(TestResults testResults) {
    Map<String, List<RunResult>> sets = new LinkedHashMap<>();
    boolean setAside =
        testResults.runs().stream().anyMatch(run -> run.result() == RunResult.Status.SET_ASIDE);
    for (RunResult run : testResults.runs()) {
      if (setAside || run.result() != RunResult.Status.PASSED_AT_ONCE) {
        int slash = run.name().lastIndexOf('/');
        String set = slash < 0 ? run.name() : run.name().substring(0, slash);
        sets.computeIfAbsent(set, first -> new ArrayList<>()).add(run);
      }
    }
    return sets.entrySet().stream().map(set -> new RunGroup(set.getKey(), set.getValue())).toList();
  }

  /** Such as "passed", or "wrong answer (2 runs), passed (8 runs)"; the worst comes first. */
  public String results() {
    Map<String, Integer> counts = new LinkedHashMap<>();
    runs.stream()
        .sorted(Comparator.comparing(RunResult::result).reversed())
        .forEach(run -> counts.merge(run.words(), 1, Integer::sum));
    List<String> words = new ArrayList<>();
    counts.forEach(
        (result, count) ->
            words.add(result + (runs.size() == 1 ? "" : " (" + Words.count(count, "run") + ")")));
    return String.join(", ", words);
  }

  /** Such as "16 / 18". */
  public String right() {
    int verified = 0;
    int cases = 0;
    for (RunResult run : runs) {
      verified += run.verified();
      cases += run.cases();
    }
    return verified + " / " + cases;
  }

  /** The seconds of its slowest run, since the time limit is for each run. */
  public String longest(Function<RunResult, Duration> clock) {
    Duration longest = Duration.ZERO;
    for (RunResult run : runs) {
      longest = clock.apply(run).compareTo(longest) > 0 ? clock.apply(run) : longest;
    }
    return longest.isZero() ? "" : StudentPage.seconds(longest);
  }
}
