package nqgrade.diagnosis;

import java.io.IOException;
import java.time.Duration;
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

/** Explains a time-out, and says no more than a few seconds of probing showed. */
final class Slowness {
  private final Prober prober;
  private final String limit;

  Slowness(Prober prober, Duration limit) {
    this.prober = prober;
    this.limit = Amounts.duration(limit);
  }

  Finding explain(Attempt slow, List<Attempt> attempts) throws IOException {
    if (slow.reading().isRight()) {
      return Finding.of(
              "never-ends",
              "Your program wrote right answers, but had not ended after " + limit + ".")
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
                + limit
                + ".");
    for (Instance instance : suspects(slow)) {
      Optional<Attempt> alone = prober.run(List.of(instance));
      if (alone.isEmpty()) {
        break;
      }
      if (alone.get().timedOut()) {
        return finished(finding, largest)
            .withAdvice(
                "Alone, input \""
                    + instance
                    + "\" was still running when we stopped it after "
                    + Amounts.duration(prober.limit())
                    + ".")
            .withInput(List.of(instance.toString()));
      }
      largest = alone.get().linesWritten() > 0 ? Math.max(largest, instance.size()) : largest;
    }
    return finished(finding, largest).withInput(Inputs.lines(slow.instances()));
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

  private static Finding finished(Finding finding, int size) {
    return size == 0
        ? finding
        : finding.withAdvice(
            "The largest board that it was seen to finish is " + size + " x " + size + ".");
  }
}
