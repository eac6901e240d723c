package nqgrade.diagnosis;

import java.io.IOException;
import java.util.ArrayList;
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
  private final Prober prober;
  private final Problem problem;

  WrongAnswers(Prober prober, Problem problem) {
    this.prober = prober;
    this.problem = problem;
  }

  List<Finding> explain(List<Attempt> attempts) throws IOException {
    Map<Instance, Answer> answers = new LinkedHashMap<>();
    attempts.stream()
        .flatMap(attempt -> attempt.alignedAnswers().stream())
        .filter(answer -> answer.verdict() != Verdict.MISSING)
        .forEach(
            answer ->
                answers.merge(
                    answer.instance(), answer, (first, later) -> first.isRight() ? later : first));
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

  /** The input of the run that gave a wrong answer, as far as that answer's line. */
  private static List<Instance> leadUpTo(Answer wrong, List<Attempt> attempts) {
    Attempt attempt =
        attempts.stream().filter(each -> each.answers().contains(wrong)).findFirst().orElseThrow();
    boolean counted =
        attempt.reading().surplus().isEmpty()
            && attempt.answers().size() == attempt.alignedAnswers().size();
    return counted
        ? attempt.instances().subList(0, attempt.answers().indexOf(wrong) + 1)
        : attempt.instances();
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
