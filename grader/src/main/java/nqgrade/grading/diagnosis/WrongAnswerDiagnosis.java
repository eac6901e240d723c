package nqgrade.grading.diagnosis;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.grading.program.JudgedRun;
import nqgrade.problems.Answer;
import nqgrade.problems.Answer.Verdict;
import nqgrade.problems.Problem;
import nqgrade.problems.TestCase;

/**
 * Explains wrong answers. It first runs an input alone, to rule out that earlier lines of the file
 * caused the mistake.
 */
final class WrongAnswerDiagnosis {
  private static final int MOST_SUSPECTS = 3;
  private static final int MOST_LINES_JOINED = 64;

  private final ProbeRunner probes;
  private final Problem problem;

  WrongAnswerDiagnosis(ProbeRunner probes, Problem problem) {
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
    List<Finding> explained = problem.explain(List.copyOf(answers.values()));
    List<Finding> findings = new ArrayList<>();
    Optional<Finding> carriedOver = Optional.empty();
    boolean alwaysAlone = true;
    Map<String, Answer> byName = new HashMap<>();
    answers.forEach((testCase, answer) -> byName.put(testCase.name(), answer));
    Set<TestCase> shown = new HashSet<>();
    for (Finding finding : explained) {
      Answer wrong = finding.input().size() == 1 ? byName.get(finding.input().get(0)) : null;
      if (wrong == null || !shown.add(wrong.testCase())) {
        continue;
      }
      if (!probes.shows(List.of(wrong.testCase()), JudgedRun::answeredRightly)) {
        findings.add(finding);
        continue;
      }
      alwaysAlone = false;
      if (carriedOver.isEmpty()) {
        // Its own input would not show the fault, so the finding after it gives the one that does.
        List<TestCase> lead = leadUpTo(wrong, runs);
        carriedOver = carriedOver(lead, runs);
        findings.add(
            finding.withInput(carriedOver.isPresent() ? List.of() : InputQuotes.lines(lead)));
      }
    }
    carriedOver.ifPresent(findings::add);
    // Patterns among the failing inputs mean nothing when the order of the lines decides.
    return alwaysAlone ? explained : findings;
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

  /** The input of the run that gave a wrong answer, as far as that answer's line. */
  private static List<TestCase> leadUpTo(Answer wrong, List<JudgedRun> runs) {
    JudgedRun run =
        runs.stream()
            .filter(each -> each.alignedAnswers().contains(wrong))
            .findFirst()
            .orElseThrow();
    return run.cases().subList(0, run.answers().indexOf(wrong) + 1);
  }

  /**
   * Finds state that is left over from earlier lines. Both the failure after those lines and the
   * success alone are seen twice, so that a program that answers at random is not given this hint.
   */
  private Optional<Finding> carriedOver(List<TestCase> lead, List<JudgedRun> runs)
      throws IOException {
    Predicate<JudgedRun> lastIsWrong =
        run ->
            run.output().surplus().isEmpty()
                && run.answers().get(run.cases().size() - 1).verdict() == Verdict.WRONG;
    if (lead.size() < 2
        || runs.stream().anyMatch(run -> run.output().surplus().isPresent())
        || !probes.shows(lead, lastIsWrong)) {
      return Optional.empty();
    }
    List<TestCase> input = probes.shortestLeadUp(lead, lastIsWrong);
    boolean proved =
        input.size() > 1
            && probes.shows(input, lastIsWrong)
            && probes.shows(List.of(InputQuotes.last(input)), JudgedRun::answeredRightly);
    return proved
        ? Optional.of(InputQuotes.dependsOnEarlierLines(input, "wrong", problem))
        : Optional.empty();
  }
}
