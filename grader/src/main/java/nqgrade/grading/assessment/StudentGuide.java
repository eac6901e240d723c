package nqgrade.grading.assessment;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.ShellCommand;
import nqgrade.grading.plan.PlannedRun;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.program.ExitRule;
import nqgrade.problems.Problem;

/**
 * What students are told of how their work is tested, in Markdown.
 *
 * @param facts sentences on how a program is run
 * @param problem a section on what a right answer is, or empty
 */
public record StudentGuide(List<String> facts, String problem) {
  static StudentGuide of(RunPlan plan) throws IOException {
    return new StudentGuide(running(plan), plan.problem().guide());
  }

  private static List<String> running(RunPlan plan) {
    ShellCommand command = plan.command();
    List<String> facts = new ArrayList<>();
    facts.add(
        "Grading starts it as `%s`, several times. Each start is a *run*, and may take %s."
            .formatted(
                command
                    .line()
                    .replace("{input}", "INPUT")
                    .replace("{output}", "OUTPUT")
                    .replace("{args}", "ARGUMENTS"),
                Amounts.duration(plan.timeLimit())));
    if (!command.readsFile() && plan.pairs().stream().anyMatch(pair -> pair.input() != null)) {
      facts.add("Its input comes on standard input.");
    }
    facts.add(
        command.writesFile()
            ? "Only the output file counts; you may print what you like."
            : plan.problem().expected() == Problem.Expected.WRITTEN_BY_HAND
                ? "Its standard output is searched for the results, in order, so you may word your"
                    + " prompts as you like."
                : "All that it prints on standard output counts, so print no prompts there.");
    if (plan.pairs().stream().anyMatch(pair -> pair.exitStatus() != null)) {
      facts.add(
          "Where an input has an `.exit` file, it must end with the exit status in that file.");
    }
    if (plan.exitRule() == ExitRule.ZERO) {
      facts.add("It must end with exit status 0, unless an input names another.");
    }
    plan.example()
        .ifPresent(
            example ->
                facts.add(
                    "`%s` is an example, and `%s` a right output for it."
                        .formatted(example.input().getFileName(), example.output().getFileName())));
    if (plan.runs().stream().anyMatch(PlannedRun::hidden)) {
      facts.add(
          "Some inputs are hidden. Grading runs them, and `./check` says which points depend on"
              + " them.");
    }
    return facts;
  }
}
