package nqgrade.grading.rules;

import java.util.ArrayList;
import java.util.List;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.Words;
import nqgrade.model.CallCycle;
import nqgrade.model.CodeFacts;

/** No method that the program can reach calls itself, directly or through others. */
public record NoRecursionRule() implements CodeRule {
  @Override
  public List<Finding> violations(CodeFacts code) {
    CallCycle cycle = code.cycle();
    if (cycle == null || !cycle.sure()) {
      return List.of();
    }
    return List.of(
        Finding.of(
                FindingCode.RECURSION_FOUND,
                "This assignment allows no recursion, but %s calls itself%s."
                    .formatted(start(cycle), through(cycle)))
            .withEvidence(lines(cycle))
            .withAdvice(
                "Use a loop instead. A stack can hold what each call would have remembered."));
  }

  @Override
  public List<Finding> doubts(CodeFacts code) {
    CallCycle cycle = code.cycle();
    if (cycle == null || cycle.sure()) {
      return List.of();
    }
    return List.of(
        Finding.of(
                FindingCode.RECURSION_POSSIBLE,
                "nqgrade cannot tell whether %s calls itself%s when the program runs."
                    .formatted(start(cycle), through(cycle)))
            .withEvidence(lines(cycle))
            .withAdvice(
                "This assignment allows no recursion. If these calls never lead back to where"
                    + " they began, or never run, there is nothing to change."));
  }

  private static String start(CallCycle cycle) {
    return cycle.calls().get(0).caller();
  }

  private static String through(CallCycle cycle) {
    return cycle.length() == 1 ? "" : " through " + Words.count(cycle.length() - 1, "other method");
  }

  private static List<String> lines(CallCycle cycle) {
    List<String> lines = new ArrayList<>();
    for (CallCycle.Call call : cycle.calls()) {
      String verb = call.sure() ? " calls " : " may call ";
      lines.add(Words.withoutCodeMarks(call.place() + ": " + call.caller() + verb + call.callee()));
    }
    if (cycle.length() > lines.size()) {
      lines.add("and " + Words.count(cycle.length() - lines.size(), "more call"));
    }
    return lines;
  }
}
