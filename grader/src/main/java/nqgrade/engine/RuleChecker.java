package nqgrade.engine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nqgrade.files.Digest;
import nqgrade.finding.Finding;
import nqgrade.language.SourceFiles;
import nqgrade.language.java.CodeFacts;
import nqgrade.record.RuleFindings;
import nqgrade.rubric.Rubric;
import nqgrade.rubric.Rule;
import org.jspecify.annotations.Nullable;

/** Applies the rules that a submission's files and compiled code decide. It runs nothing. */
final class RuleChecker {
  private final List<Rule> rules;
  private final String key;

  RuleChecker(Rubric rubric, String version) throws IOException {
    rules = rubric.rules();
    Digest digest = new Digest().add(version);
    rules.forEach(rule -> digest.add(rule.name() + rule.onSources() + rule.onCode()));
    Optional<Path> template = rubric.material().template();
    key = (template.isPresent() ? digest.add(template.get()) : digest).hex();
  }

  boolean wouldRepeat(RuleFindings findings) {
    return findings.key().equals(key);
  }

  RuleFindings check(Path folder, @Nullable CodeFacts code) throws IOException {
    SourceFiles sources = SourceFiles.in(folder);
    Map<String, List<Finding>> violations = new LinkedHashMap<>();
    for (Rule rule : rules) {
      if (rule.onSources() != null) {
        violations.put(rule.name(), rule.onSources().violations(sources));
      } else if (rule.onCode() != null && code != null) {
        violations.put(rule.name(), rule.onCode().violations(code));
      }
    }
    violations.values().removeIf(List::isEmpty);
    return new RuleFindings(key, violations);
  }
}
