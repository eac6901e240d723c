package nqgrade.grading.engine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nqgrade.base.finding.Finding;
import nqgrade.base.source.SourceFiles;
import nqgrade.grading.rubric.Rubric;
import nqgrade.grading.rubric.Rule;
import nqgrade.grading.rules.RequiredFilesRule;
import nqgrade.grading.rules.RuleVerdict;
import nqgrade.model.CodeFacts;
import nqgrade.model.RuleFindings;
import org.jspecify.annotations.Nullable;

/** Applies the rules that a submission's files and compiled code decide. It runs nothing. */
final class RuleChecker {
  private final List<Rule.OnWork> rules;
  private final List<String> provided;
  private final String runCommand;
  private final String key;

  /** {@code key} is a digest of the rules, which the findings are stored with. */
  RuleChecker(Rubric rubric, String key) throws IOException {
    this.key = key;
    rules = rubric.rulesOnWork();
    provided = rubric.work().build().providedNames();
    runCommand = rubric.runCommandLine();
  }

  boolean wouldRepeat(RuleFindings findings) {
    return findings.key().equals(key);
  }

  /**
   * {@code byCommands} are the violations that {@link CommandRules} found, which join the others.
   */
  RuleFindings check(Path folder, @Nullable CodeFacts code, Map<String, List<Finding>> byCommands)
      throws IOException {
    SourceFiles sources = SourceFiles.ofWork(folder, provided, runCommand);

    Map<String, List<Finding>> violations = new LinkedHashMap<>(byCommands);
    Map<String, List<Finding>> undecided = new LinkedHashMap<>();
    for (Rule.OnWork rule : rules) {
      if (rule.name().equals(Rule.FILES) && rule.test() instanceof RequiredFilesRule required) {
        List<Finding> slips = required.slipsInCapitals(sources);
        if (!slips.isEmpty()) {
          violations.put(RuleFindings.FILES_IN_OTHER_CAPITALS, slips);
        }
      }
      RuleVerdict verdict = rule.test().judge(rule.name(), sources, code);
      if (verdict instanceof RuleVerdict.Broken broken) {
        violations.put(rule.name(), broken.findings());
      } else if (verdict instanceof RuleVerdict.Undecided doubted) {
        undecided.put(rule.name(), doubted.reasons());
      }
    }
    return new RuleFindings(key, violations, undecided);
  }
}
