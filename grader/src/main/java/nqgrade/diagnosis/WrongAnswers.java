package nqgrade.diagnosis;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import nqgrade.finding.Finding;
import nqgrade.problem.Answer;
import nqgrade.problem.Answer.Verdict;
import nqgrade.problem.Instance;
import nqgrade.problem.Problem;
import nqgrade.program.Attempt;

/** Explains wrong answers, after making sure that they are not the doing of earlier lines. */
final class WrongAnswers {
  private static final int MOST_SUSPECTS = 3;

  private final Prober prober;
  private final Problem problem;

  WrongAnswers(Prober prober, Problem problem) {
    this.prober = prober;
    this.problem = problem;
  }

  /** {@code asked} are all the inputs that count, whether or not the program got to them. */
  List<Finding> explain(List<Attempt> attempts, List<Instance> asked) throws IOException {
    Map<Instance, Answer> answers = new LinkedHashMap<>();
    attempts.stream()
        .flatMap(attempt -> attempt.alignedAnswers().stream())
        .filter(answer -> answer.verdict() != Verdict.MISSING)
        .forEach(
            answer ->
                answers.merge(
                    answer.instance(), answer, (first, later) -> first.isRight() ? later : first));
    if (answers.values().stream().allMatch(Answer::isRight)) {
      return wrongAlone(attempts);
    }
    asked.forEach(input -> answers.putIfAbsent(input, new Answer(input, Verdict.MISSING, "")));
    List<Finding> explained = problem.explain(List.copyOf(answers.values()));
    List<Finding> findings = new ArrayList<>();
    Optional<Finding> carriedOver = Optional.empty();
    boolean alwaysAlone = true;
    Set<Instance> shown = new HashSet<>();
    for (Finding finding : explained) {
      Answer wrong =
          finding.input().size() == 1 ? answers.get(Instance.of(finding.input().get(0))) : null;
      if (wrong == null || !shown.add(wrong.instance())) {
        continue;
      }
      if (!prober.shows(List.of(wrong.instance()), Attempt::passed)) {
        findings.add(finding);
        continue;
      }
      alwaysAlone = false;
      if (carriedOver.isEmpty()) {
        // Its own input would not show the fault, so the finding after it gives the one that does.
        List<Instance> lead = leadUpTo(wrong, attempts);
        carriedOver = carriedOver(lead, attempts);
        findings.add(finding.withInput(carriedOver.isPresent() ? List.of() : Inputs.lines(lead)));
      }
    }
    carriedOver.ifPresent(findings::add);
    // Patterns over pins and sizes mean nothing when the order of the lines decides.
    return alwaysAlone ? explained : findings;
  }

  /** Where the count of lines is off, only a run on one input shows whose line is whose. */
  private List<Finding> wrongAlone(List<Attempt> attempts) throws IOException {
    List<Instance> suspects =
        attempts.stream()
            .flatMap(attempt -> attempt.firstDoubtful().stream())
            .map(Answer::instance)
            .distinct()
            .sorted()
            .limit(MOST_SUSPECTS)
            .toList();
    for (Instance suspect : suspects) {
      Optional<Attempt> alone =
          prober.run(List.of(suspect)).filter(attempt -> attempt.has(Verdict.WRONG));
      if (alone.isPresent()) {
        Optional<Finding> spread =
            alone.get().reading().surplus().isPresent()
                ? spreadOverLines(suspect)
                : Optional.empty();
        return spread.map(List::of).orElseGet(() -> problem.explain(alone.get().answers()));
      }
    }
    return List.of();
  }

  /** An attempt keeps one line for each input, so the input is repeated to see enough of them. */
  private Optional<Finding> spreadOverLines(Instance instance) throws IOException {
    List<String> lines =
        prober.run(Collections.nCopies(2 * instance.size(), instance)).stream()
            .flatMap(attempt -> attempt.answers().stream())
            .map(answer -> answer.text().strip())
            .toList();
    for (int count = 2; count <= lines.size(); count++) {
      String joined = String.join(" ", lines.subList(0, count));
      if (prober.answers(instance, joined)) {
        return Optional.of(
            Finding.of(
                    "answer-on-several-lines",
                    Inputs.opening(instance)
                        + "your answer is right, but it is spread over "
                        + count
                        + " lines.")
                .withEvidence(List.of("it should be one line: " + joined))
                .withAdvice("Use print for the parts of an answer, and println only at its end.")
                .withInput(List.of(instance.toString())));
      }
    }
    return Optional.empty();
  }

  /** The input of the run that gave a wrong answer, as far as that answer's line. */
  private static List<Instance> leadUpTo(Answer wrong, List<Attempt> attempts) {
    Attempt attempt =
        attempts.stream()
            .filter(each -> each.alignedAnswers().contains(wrong))
            .findFirst()
            .orElseThrow();
    return attempt.instances().subList(0, attempt.answers().indexOf(wrong) + 1);
  }

  /** Each side is seen twice, so that a program that answers at random is not given this hint. */
  private Optional<Finding> carriedOver(List<Instance> lead, List<Attempt> attempts)
      throws IOException {
    Predicate<Attempt> lastIsWrong =
        attempt ->
            attempt.reading().surplus().isEmpty()
                && attempt.answers().get(attempt.instances().size() - 1).verdict() == Verdict.WRONG;
    if (lead.size() < 2
        || attempts.stream().anyMatch(attempt -> attempt.reading().surplus().isPresent())
        || !prober.shows(lead, lastIsWrong)) {
      return Optional.empty();
    }
    List<Instance> input = prober.shortestLeadUp(lead, lastIsWrong);
    boolean proved =
        input.size() > 1
            && prober.shows(input, lastIsWrong)
            && prober.shows(List.of(Inputs.last(input)), Attempt::passed);
    return proved ? Optional.of(Inputs.dependsOnEarlierLines(input, "wrong")) : Optional.empty();
  }
}
