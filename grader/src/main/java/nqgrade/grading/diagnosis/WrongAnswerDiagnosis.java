package nqgrade.grading.diagnosis;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.grading.program.JudgedRun;
import nqgrade.problems.Answer;
import nqgrade.problems.Answer.Verdict;
import nqgrade.problems.Problem;
import nqgrade.problems.TestCase;
import org.apache.commons.lang3.StringUtils;

/**
 * Explains wrong answers. An input is blamed, and offered to try, only after it has failed alone.
 */
final class WrongAnswerDiagnosis {
  private static final int MOST_SUSPECTS = 3;
  private static final int MOST_LINES_JOINED = 64;

  private final ProbeRunner probes;
  private final Problem problem;

  private final Shrinker shrinker;
  private final FailureOrder order;
  private final Map<TestCase, TestCase> smallerFormOf = new HashMap<>();

  WrongAnswerDiagnosis(ProbeRunner probes, Shrinker shrinker, Problem problem, FailureOrder order) {
    this.shrinker = shrinker;
    this.order = order;
    this.probes = probes;
    this.problem = problem;
  }

  /** {@code asked} are all the inputs that count, whether or not the program got to them. */
  List<Finding> explain(List<JudgedRun> runs, List<TestCase> asked) throws IOException {
    Map<TestCase, Answer> answers = new LinkedHashMap<>();
    runs.stream()
        .flatMap(run -> run.alignedAnswers().stream())
        .filter(answer -> answer.verdict() != Verdict.MISSING)
        .forEach(
            answer ->
                answers.merge(
                    answer.testCase(), answer, (first, later) -> first.isRight() ? later : first));
    if (answers.values().stream().allMatch(Answer::isRight)) {
      return wrongAlone(runs);
    }
    asked.forEach(input -> answers.putIfAbsent(input, new Answer(input, Verdict.MISSING, "")));
    Set<String> wrongAlone = new HashSet<>();
    Optional<Answer> rightAlone = Optional.empty();
    for (Answer blamed : blamedBy(findingsFor(answers), answers).values()) {
      Optional<JudgedRun> alone = probes.runAlone(blamed.testCase());
      if (rightAlone.isEmpty() && alone.filter(JudgedRun::answeredRightly).isPresent()) {
        rightAlone = Optional.of(blamed);
      }
      if (alone.filter(WrongAnswerDiagnosis::isOneWrongAnswer).isPresent()) {
        FindingCode fault = faultOf(alone.get());
        JudgedRun smallest =
            shrinker.shrink(alone.get(), run -> isOneWrongAnswer(run) && faultOf(run) == fault);
        smallerFormOf.put(blamed.testCase(), smallest.cases().get(0));
        for (JudgedRun run : List.of(alone.get(), smallest)) {
          answers.put(run.cases().get(0), run.answers().get(0));
          wrongAlone.add(run.cases().get(0).name());
        }
      }
    }
    Predicate<Finding> proved =
        finding -> finding.input().size() == 1 && wrongAlone.contains(finding.input().get(0));
    List<Finding> findings = findingsFor(answers);
    if (rightAlone.isPresent()) {
      // Patterns among the failing inputs mean nothing when the other lines decide.
      return Stream.concat(
              findings.stream().filter(proved), onlyAmongOthers(rightAlone.get(), runs).stream())
          .toList();
    }
    // Inputs that crashed are failures too, which a pattern among the answers knows nothing of.
    boolean someUnanswered =
        runs.stream().anyMatch(run -> !run.timedOut() && run.has(Verdict.MISSING));
    return findings.stream()
        .filter(finding -> !(someUnanswered && finding.code().isPattern()))
        .map(finding -> proved.test(finding) ? finding : finding.withInput(List.of()))
        .toList();
  }

  /** The problem's findings, led by one on a wrong answer that costs the next points. */
  private List<Finding> findingsFor(Map<TestCase, Answer> answers) {
    List<Finding> findings = new ArrayList<>(problem.explain(List.copyOf(answers.values())));
    Optional<Answer> costly =
        answers.values().stream()
            .filter(answer -> answer.verdict() == Verdict.WRONG)
            .filter(answer -> order.forNextPoints().contains(answer.testCase()))
            .min(Comparator.comparing(Answer::testCase));
    if (costly.isPresent()) {
      Finding alone = problem.explain(List.of(costly.get())).get(0);
      Finding lead =
          findings.stream()
              .filter(finding -> finding.code() == alone.code())
              .filter(
                  finding ->
                      finding.input().equals(alone.input()) || isMadeSmaller(finding, costly.get()))
              .findFirst()
              .orElse(alone);
      findings.remove(lead);
      findings.add(0, lead);
    }
    return findings;
  }

  /** Whether a finding is about a smaller form of an input, and so stands for that too. */
  private boolean isMadeSmaller(Finding finding, Answer original) {
    TestCase smaller = smallerFormOf.get(original.testCase());
    return smaller != null && finding.input().equals(List.of(smaller.name()));
  }

  /** The wrong answers that some findings are about, by the names of their inputs. */
  private static Map<String, Answer> blamedBy(
      List<Finding> findings, Map<TestCase, Answer> answers) {
    Map<String, Answer> blamed = new LinkedHashMap<>();
    for (Finding finding : findings) {
      answers.values().stream()
          .filter(answer -> answer.verdict() == Verdict.WRONG)
          .filter(answer -> finding.input().equals(List.of(answer.testCase().name())))
          .forEach(answer -> blamed.put(answer.testCase().name(), answer));
    }
    return blamed;
  }

  private static boolean isOneWrongAnswer(JudgedRun run) {
    return run.has(Verdict.WRONG) && !run.timedOut();
  }

  private FindingCode faultOf(JudgedRun alone) {
    return problem.explain(alone.answers()).get(0).code();
  }

  /**
   * Explains an answer that is right alone. Its failure among other lines and its success alone are
   * each seen twice, so that a program that answers at random is not told that state carries over.
   */
  private List<Finding> onlyAmongOthers(Answer wrong, List<JudgedRun> runs) throws IOException {
    TestCase blamed = wrong.testCase();
    Function<JudgedRun, Optional<Answer>> wrongIn =
        run ->
            run.alignedAnswers().stream()
                .filter(
                    answer -> answer.testCase().equals(blamed) && answer.verdict() == Verdict.WRONG)
                .findFirst();
    Predicate<JudgedRun> stillWrong = run -> wrongIn.apply(run).isPresent();
    Optional<JudgedRun> again =
        probes.run(runs.stream().filter(stillWrong).findFirst().orElseThrow().cases());
    if (again.filter(stillWrong).isPresent()) {
      JudgedRun smallest = shrinker.shrinkInOrder(again.get(), stillWrong);
      if (smallest.cases().size() > 1
          && probes.shows(List.of(blamed), JudgedRun::answeredRightly)) {
        return List.of(
            inAFile(wrongIn.apply(smallest).orElseThrow(), smallest.cases().size() + " lines"),
            InputQuotes.dependsOnOtherLines(blamed, smallest.cases(), "wrong", problem));
      }
    }
    return List.of(
        inAFile(wrong, "several lines")
            .withAdvice("When we tried this input alone, the answer was right."));
  }

  private Finding inAFile(Answer wrong, String length) {
    Finding finding = problem.explain(List.of(wrong)).get(0).withInput(List.of());
    return finding.withWords(
        "In a test file of " + length + ", " + StringUtils.uncapitalize(finding.message()),
        finding.advice());
  }

  /**
   * Looks for a wrong answer by running inputs alone. With too few or too many lines, nothing else
   * shows which line answers which input.
   */
  private List<Finding> wrongAlone(List<JudgedRun> runs) throws IOException {
    List<TestCase> suspects =
        runs.stream()
            .flatMap(run -> run.firstDoubtful().stream())
            .map(Answer::testCase)
            .distinct()
            .sorted()
            .limit(MOST_SUSPECTS)
            .toList();
    for (TestCase suspect : suspects) {
      Optional<JudgedRun> alone =
          probes.run(List.of(suspect)).filter(run -> run.has(Verdict.WRONG));
      if (alone.isPresent()) {
        Optional<Finding> spread =
            alone.get().output().surplus().isPresent()
                ? spreadOverLines(suspect)
                : Optional.empty();
        return spread.map(List::of).orElseGet(() -> problem.explain(alone.get().answers()));
      }
    }
    return List.of();
  }

  /**
   * Finds a right answer that is spread over several lines. The input is repeated, since a run
   * keeps only one line of output for each line of input.
   */
  private Optional<Finding> spreadOverLines(TestCase testCase) throws IOException {
    List<String> lines =
        probes.run(Collections.nCopies(MOST_LINES_JOINED, testCase)).stream()
            .flatMap(run -> run.answers().stream())
            .map(answer -> answer.text().strip())
            .toList();
    for (int count = 2; count <= lines.size(); count++) {
      String joined = String.join(" ", lines.subList(0, count));
      if (probes.answers(testCase, joined)) {
        return Optional.of(
            Finding.of(
                    FindingCode.ANSWER_ON_SEVERAL_LINES,
                    InputQuotes.opening(testCase)
                        + "your answer is right, but it is spread over "
                        + count
                        + " lines.")
                .withEvidence(List.of("it should be one line: " + joined))
                .withAdvice(
                    probes
                        .style()
                        .ifJava(
                            "Use print for the parts of an answer, and println only at its end."))
                .withInput(List.of(testCase.name())));
      }
    }
    return Optional.empty();
  }
}
