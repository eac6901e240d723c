package nqgrade.grading.diagnosis;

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
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Words;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.program.JudgedRun;
import nqgrade.problems.Answer;
import nqgrade.problems.Problem;
import nqgrade.problems.TestCase;

/** Explains a time-out, and says no more than a few seconds of probing showed. */
final class TimeOutDiagnosis {
  private static final Comparator<JudgedRun> BY_TIME =
      Comparator.comparing(run -> run.outcome().charged());

  private final ProbeRunner probes;
  private final Problem problem;
  private final Duration limit;
  private final SlownessDiagnosis slowness;

  TimeOutDiagnosis(ProbeRunner probes, RunPlan plan, SlownessDiagnosis slowness) {
    this.probes = probes;
    this.problem = plan.problem();
    this.limit = plan.timeLimit();
    this.slowness = slowness;
  }

  /** The time-out, and then what can be measured on the slowest input that was tried alone. */
  List<Finding> explain(JudgedRun slow, List<JudgedRun> runs) throws IOException {
    List<Finding> findings = new ArrayList<>(List.of(describe(slow, runs)));
    Optional<TestCase> slowest =
        slow.cases().size() == 1
            ? Optional.of(slow.cases().get(0))
            : probes.slowestAlone(slow.cases());
    if (slowest.isPresent() && !slow.output().isRight()) {
      findings.addAll(slowness.explain(slowest.get()));
    }
    return findings;
  }

  private Finding describe(JudgedRun slow, List<JudgedRun> runs) throws IOException {
    if (slow.output().isRight()) {
      return Finding.of(
              FindingCode.NEVER_ENDS,
              "Your program wrote right answers, but had not ended after "
                  + Amounts.duration(limit)
                  + ".")
          .withAdvice(
              "A run counts only when the program ends. Look for a loop, a wait or a thread that"
                  + " goes on after the last answer.")
          .withInput(TestCase.names(slow.cases()));
    }
    List<TestCase> answered = new ArrayList<>();
    runs.stream()
        .flatMap(run -> run.answers().stream())
        .filter(answer -> answer.verdict() != Answer.Verdict.MISSING)
        .forEach(answer -> answered.add(answer.testCase()));
    Finding finding =
        Finding.of(
            FindingCode.TIMED_OUT,
            "Your program did not finish %s within %s."
                .formatted(problem.describe(slow.cases()), Amounts.duration(limit)));
    if (slow.cases().size() == 1) {
      return Finding.of(
              FindingCode.TIMED_OUT,
              InputQuotes.opening(slow.cases().get(0))
                  + "your program did not finish this one input within "
                  + Amounts.duration(limit)
                  + ".")
          .withAdvice(problem.explainEndless(slow.cases().get(0)).orElse(""))
          .withInput(TestCase.names(slow.cases()));
    }
    List<JudgedRun> finished = new ArrayList<>();
    long sizes = slow.cases().stream().map(TestCase::size).distinct().count();
    for (TestCase testCase : suspects(slow)) {
      if (finished.size() >= sizes && addUpToTheLimit(finished, slow.cases().size())) {
        break;
      }
      Optional<JudgedRun> alone = probes.run(List.of(testCase));
      if (alone.isEmpty()) {
        break;
      }
      if (alone.get().timedOut()) {
        return withProgress(finding, answered, testCase)
            .withAdvice(
                "Alone, input \"%s\" was still running when we stopped it after %s."
                    .formatted(testCase, Amounts.duration(probes.limit())),
                alone.get().output().isRight() ? "" : problem.explainEndless(testCase).orElse(""))
            .withInput(List.of(testCase.name()));
      }
      if (alone.get().linesWritten() > 0) {
        answered.add(testCase);
        finished.add(alone.get());
      }
    }
    return (finished.isEmpty()
            ? withProgress(finding, answered, Collections.min(slow.cases()))
            : withTimes(finding, finished, slow.cases().size()))
        .withInput(TestCase.names(slow.cases()));
  }

  private Finding withTimes(Finding finding, List<JudgedRun> finished, int inputs) {
    JudgedRun slowest = Collections.max(finished, BY_TIME);
    Duration time = slowest.outcome().charged();
    Finding timed =
        finding.withAdvice(
            "It finished %s that we tried alone. The slowest, \"%s\", took about %s."
                .formatted(
                    Words.count(finished.size(), "input"),
                    slowest.cases().get(0),
                    Amounts.duration(Duration.ofMillis((time.toMillis() / 100 + 1) * 100))));
    return addUpToTheLimit(finished, inputs)
        ? timed.withAdvice("The limit is for the whole file, and the times of its inputs add up.")
        : timed;
  }

  /**
   * Whether this many inputs would use up the limit if all were like the slowest that was timed.
   */
  private boolean addUpToTheLimit(List<JudgedRun> timedAlone, int inputs) {
    // The quickest launch stands for the time to start, which a whole file pays only once.
    Duration startUp = Collections.min(timedAlone, BY_TIME).outcome().charged();
    Duration searching = Collections.max(timedAlone, BY_TIME).outcome().charged().minus(startUp);
    return searching.multipliedBy(inputs).compareTo(limit) >= 0;
  }

  /** The smallest input of each size first, to find the size that is too much; then the rest. */
  private static List<TestCase> suspects(JudgedRun slow) {
    List<TestCase> rising =
        slow.answers().stream()
            .filter(answer -> answer.verdict() == Answer.Verdict.MISSING)
            .map(Answer::testCase)
            .sorted()
            .toList();
    Map<Integer, TestCase> firstOfSize = new TreeMap<>();
    rising.forEach(testCase -> firstOfSize.putIfAbsent(testCase.size(), testCase));
    return Stream.concat(firstOfSize.values().stream(), rising.stream()).distinct().toList();
  }

  private Finding withProgress(Finding finding, List<TestCase> answered, TestCase unfinished) {
    return answered.stream()
        .max(Comparator.naturalOrder())
        .flatMap(largest -> problem.describeProgress(largest, unfinished))
        .map(finding::withAdvice)
        .orElse(finding);
  }
}
