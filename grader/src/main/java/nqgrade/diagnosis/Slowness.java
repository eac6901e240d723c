package nqgrade.diagnosis;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import nqgrade.finding.Finding;
import nqgrade.problem.Answer;
import nqgrade.problem.Instance;
import nqgrade.program.Attempt;
import nqgrade.rubric.PlannedRun;
import nqgrade.text.Amounts;
import nqgrade.text.Words;

/** Explains a time-out, and says no more than a few seconds of probing showed. */
final class Slowness {
  private final Prober prober;
  private final Duration limit;

  Slowness(Prober prober, Duration limit) {
    this.prober = prober;
    this.limit = limit;
  }

  Finding explain(Attempt slow, List<Attempt> attempts) throws IOException {
    if (slow.reading().isRight()) {
      return Finding.of(
              "never-ends",
              "Your program wrote right answers, but had not ended after "
                  + Amounts.duration(limit)
                  + ".")
          .withAdvice(
              "A run counts only when the program ends. Look for a loop, a wait or a thread that"
                  + " goes on after the last answer.")
          .withInput(Inputs.lines(slow.instances()));
    }
    int largest =
        attempts.stream()
            .flatMap(attempt -> attempt.answers().stream())
            .filter(answer -> answer.verdict() != Answer.Verdict.MISSING)
            .mapToInt(answer -> answer.instance().size())
            .max()
            .orElse(0);
    Finding finding =
        Finding.of(
            "timed-out",
            "Your program did not finish "
                + PlannedRun.describe(slow.instances())
                + " within "
                + Amounts.duration(limit)
                + ".");
    if (slow.instances().size() == 1) {
      return Finding.of(
              "timed-out",
              Inputs.opening(slow.instances().get(0))
                  + "your program did not finish this one input within "
                  + Amounts.duration(limit)
                  + ".")
          .withInput(Inputs.lines(slow.instances()));
    }
    List<Attempt> finished = new ArrayList<>();
    for (Instance instance : suspects(slow)) {
      Optional<Attempt> alone = prober.run(List.of(instance));
      if (alone.isEmpty()) {
        break;
      }
      if (alone.get().timedOut()) {
        return withLargest(finding, largest, instance)
            .withAdvice(
                "Alone, input \""
                    + instance
                    + "\" was still running when we stopped it after "
                    + Amounts.duration(prober.limit())
                    + ".")
            .withInput(List.of(instance.toString()));
      }
      if (alone.get().linesWritten() > 0) {
        largest = Math.max(largest, instance.size());
        finished.add(alone.get());
      }
    }
    return (finished.isEmpty()
            ? withLargest(finding, largest, Collections.min(slow.instances()))
            : withTimes(finding, finished, slow.instances().size()))
        .withInput(Inputs.lines(slow.instances()));
  }

  private Finding withTimes(Finding finding, List<Attempt> finished, int inputs) {
    Comparator<Attempt> byTime = Comparator.comparing(attempt -> attempt.outcome().charged());
    Attempt slowest = Collections.max(finished, byTime);
    Duration time = slowest.outcome().charged();
    Finding timed =
        finding.withAdvice(
            "It finished %s that we tried alone. The slowest, \"%s\", took about %s."
                .formatted(
                    Words.count(finished.size(), "input"),
                    slowest.instances().get(0),
                    Amounts.duration(Duration.ofMillis((time.toMillis() / 100 + 1) * 100))));
    // The quickest launch stands for the time to start, which a whole file pays only once.
    Duration searching = time.minus(Collections.min(finished, byTime).outcome().charged());
    return searching.multipliedBy(inputs).compareTo(limit) >= 0
        ? timed.withAdvice("The limit is for the whole file, and the times of its inputs add up.")
        : timed;
  }

  /** The smallest instance of each size first, to find the size that is too much; then the rest. */
  private static List<Instance> suspects(Attempt slow) {
    List<Instance> rising =
        slow.answers().stream()
            .filter(answer -> answer.verdict() == Answer.Verdict.MISSING)
            .map(Answer::instance)
            .sorted()
            .toList();
    Map<Integer, Instance> firstOfSize = new TreeMap<>();
    rising.forEach(instance -> firstOfSize.putIfAbsent(instance.size(), instance));
    return Stream.concat(firstOfSize.values().stream(), rising.stream()).distinct().toList();
  }

  private static Finding withLargest(Finding finding, int size, Instance unfinished) {
    if (size == 0) {
      return finding;
    }
    String opening =
        size < unfinished.size()
            ? "The largest board that it was seen to finish is "
            : "It did finish some other inputs, on boards up to ";
    return finding.withAdvice(opening + size + " x " + size + ".");
  }
}
