package nqgrade.grading.engine;

import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.OutputExcerpt;
import nqgrade.base.text.Printable;
import nqgrade.base.text.ShellCommand;
import nqgrade.grading.program.CleanCopy;
import nqgrade.grading.program.LimitFindings;
import nqgrade.grading.program.MissingTools;
import nqgrade.grading.rubric.Rubric;
import nqgrade.grading.rubric.Rule;
import nqgrade.model.RuleFindings;
import nqgrade.sandbox.Launch;
import nqgrade.sandbox.Outcome;
import nqgrade.sandbox.Workspace;
import org.apache.commons.lang3.ObjectUtils;

/** Runs the commands that some rules rest on, such as a style checker, on a built submission. */
final class CommandRules {
  /** A tool such as Checkstyle needs seconds, however quick the program must be. */
  private static final Duration LEAST_TIME = Duration.ofSeconds(10);

  private static final int LINES_SHOWN = 30;

  /**
   * Leaves only the working folder's path on standard error, and all of the tool's words in order.
   */
  private static final String PRELUDE = "pwd -P >&2; exec 2>&1\n";

  private final Rubric rubric;

  CommandRules(Rubric rubric) {
    this.rubric = rubric;
  }

  /** The findings of each rule that is broken. The workspace is left as it was. */
  Map<String, List<Finding>> violationsIn(Workspace built) throws IOException {
    Map<String, List<Finding>> violations = new LinkedHashMap<>();
    if (!rubric.rulesOnCommands().isEmpty()) {
      built.save();
    }
    for (Rule.OnCommand rule : rubric.rulesOnCommands()) {
      Outcome outcome = launch(rule.command(), built);
      if (outcome.deservesRetry()) {
        outcome = launch(rule.command(), built);
      }
      if (!outcome.succeeded()) {
        violations.put(rule.name(), List.of(finding(rule, outcome)));
      }
    }
    return violations;
  }

  /** What {@link #violationsIn} found, among the findings of all the rules. */
  Map<String, List<Finding>> violationsAmong(RuleFindings findings) {
    Map<String, List<Finding>> violations = new LinkedHashMap<>(findings.violations());
    violations.keySet().retainAll(rubric.rulesOnCommands().stream().map(Rule::name).toList());
    return violations;
  }

  private Outcome launch(ShellCommand command, Workspace workspace) throws IOException {
    // The student's build may have changed a script or a configuration of the course's.
    CleanCopy.addProvided(workspace, rubric.work().build());
    Outcome outcome =
        workspace.run(Launch.of(List.of("sh", "-c", PRELUDE + command.line()), limit()));
    MissingTools.requireForRule(command, outcome, workspace);
    workspace.restore();
    return outcome;
  }

  private Duration limit() {
    return ObjectUtils.max(rubric.assessment().timeLimit(), LEAST_TIME);
  }

  private Finding finding(Rule.OnCommand rule, Outcome outcome) {
    String command = "`" + Printable.line(rule.command().line(), 200) + "`";
    String ending =
        switch (outcome.ending()) {
          case EXITED -> command + " ended with exit status " + outcome.exitStatus() + ".";
          case TIMED_OUT -> command + " did not end within " + Amounts.duration(limit()) + ".";
          default -> LimitFindings.of(command, outcome.ending(), rubric.limits()).message();
        };
    String folder = outcome.stderr().lines().findFirst().orElse("/work");
    String said = outcome.stdout().replace(folder + "/./", "").replace(folder + "/", "");
    return Finding.of(
            FindingCode.RULE_COMMAND_FAILED,
            "Your work breaks the rule `" + rule.name() + "`: " + ending)
        .withEvidence(OutputExcerpt.of(said, LINES_SHOWN));
  }
}
