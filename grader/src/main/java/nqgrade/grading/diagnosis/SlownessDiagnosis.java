package nqgrade.grading.diagnosis;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Words;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.program.JudgedRun;
import nqgrade.problems.Growth;
import nqgrade.problems.TestCase;
import org.apache.commons.lang3.ObjectUtils;

/** For an input that takes too long, finds how the time grows with the size, and where it goes. */
final class SlownessDiagnosis {
  /** A smaller difference between two launches is mostly noise. */
  private static final Duration MEASURABLE = Duration.ofMillis(50);

  /** How many times as long as the quickest step the last must take. */
  private static final int STEEP = 4;

  private static final int STEPS_SHOWN = 5;

  private static final int FEWEST_LOOKS = 6;

  private record Timing(Growth.Step step, Duration time, boolean finished) {
    String words() {
      return (finished ? "" : "over ") + Amounts.seconds(time);
    }
  }

  private final RunPlan plan;
  private final ProbeRunner probes;

  SlownessDiagnosis(RunPlan plan, ProbeRunner probes) {
    this.plan = plan;
    this.probes = probes;
  }

  List<Finding> explain(TestCase slow) throws IOException {
    List<Finding> findings = new ArrayList<>();
    Optional<Growth> growth = plan.problem().growthTowards(slow);
    if (growth.isPresent()) {
      steepGrowth(growth.get(), time(growth.get())).ifPresent(findings::add);
    }
    busiestPlace(slow).ifPresent(findings::add);
    return findings;
  }

  /** Runs the steps alone, up to the first that is not finished. */
  private List<Timing> time(Growth growth) throws IOException {

    List<Timing> timings = new ArrayList<>();
    for (Growth.Step step : growth.steps()) {
      Optional<JudgedRun> run = probes.runAlone(step.input());
      run.filter(made -> made.passed() || made.timedOut())
          .ifPresent(
              made ->
                  timings.add(
                      new Timing(
                          step,
                          ObjectUtils.min(made.outcome().charged(), probes.limit()),
                          made.passed())));
      if (run.map(JudgedRun::timedOut).orElse(true)) {
        break;
      }
    }
    return timings;
  }

  /**
   * A finding if the time grows steeply. A program that is quick on every step but the last merely
   * hangs there, and gets none.
   */
  private static Optional<Finding> steepGrowth(Growth growth, List<Timing> timings) {
    if (timings.size() < 3) {
      return Optional.empty();
    }
    Duration quickest = Collections.min(timings, Comparator.comparing(Timing::time)).time();
    Timing last = timings.get(timings.size() - 1);
    if (last.time().compareTo(quickest.multipliedBy(STEEP)) < 0
        || timings.get(timings.size() - 2).time().compareTo(quickest.plus(MEASURABLE)) < 0) {
      return Optional.empty();
    }
    // A smaller input may take longer than the last one; the growth starts only after it.
    List<Timing> shown =
        timings.stream()
            .skip(Math.max(0, timings.size() - STEPS_SHOWN))
            .dropWhile(timing -> timing.time().plus(MEASURABLE).compareTo(last.time()) > 0)
            .toList();
    if (shown.isEmpty()) {
      return Optional.empty();
    }
    List<String> table =
        new ArrayList<>(List.of(tableLine("input", "your time", growth.yardstick())));
    for (Timing timing : shown) {
      table.add(
          tableLine(
              timing.step().input().name(), timing.words(), Long.toString(timing.step().work())));
    }
    Timing first = shown.get(0);
    String message =
        "Your program's time for one input grows from %s at size %s to %s at size %s."
            .formatted(
                first.words(),
                first.step().input().size(),
                last.words(),
                last.step().input().size());
    return Optional.of(
        Finding.of(FindingCode.TIME_GROWS_FAST, message)
            .withWords(message, growth.advice())
            .withEvidence(table));
  }

  private static String tableLine(String input, String time, String work) {
    return "%-10s %-13s %s".formatted(input, time, work);
  }

  private Optional<Finding> busiestPlace(TestCase slow) throws IOException {
    List<String> places = probes.placesWhileRunning(slow);
    if (places.size() < FEWEST_LOOKS) {
      return Optional.empty();
    }
    List<String> commonest =
        places.stream()
            .distinct()
            .sorted(Comparator.comparingInt(place -> -Collections.frequency(places, place)))
            .limit(3)
            .toList();
    return Optional.of(
        Finding.of(
                FindingCode.TIME_SPENT_AT,
                "We looked %s times at your program while it worked on input \"%s\", and most often found it at or near %s."
                    .formatted(places.size(), slow, commonest.get(0)))
            .withEvidence(
                commonest.stream()
                    .map(
                        place ->
                            "at "
                                + place
                                + ": "
                                + Words.count(Collections.frequency(places, place), "time"))
                    .toList()));
  }
}
