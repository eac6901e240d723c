package nqgrade.engine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nqgrade.files.Digest;
import nqgrade.finding.Finding;
import nqgrade.record.Inspection;
import nqgrade.rubric.Rubric;
import nqgrade.rubric.Rule;
import nqgrade.source.SourceRule;
import nqgrade.source.Sources;

/** Applies the rules that a submission's files decide. It runs nothing of the submission's. */
final class Inspector {
  private final Map<String, SourceRule> rules = new LinkedHashMap<>();
  private final String key;

  Inspector(Rubric rubric, String grader) throws IOException {
    for (Rule rule : rubric.rules()) {
      if (rule.onSources() != null) {
        rules.put(rule.name(), rule.onSources());
      }
    }
    Digest digest = new Digest().add(rules.toString()).add(grader);
    Optional<Path> template = rubric.material().template();
    key = (template.isPresent() ? digest.add(template.get()) : digest).hex();
  }

  boolean wouldRepeat(Inspection inspection) {
    return inspection.key().equals(key);
  }

  Inspection inspect(Path folder) throws IOException {
    Sources sources = Sources.in(folder);
    Map<String, List<Finding>> breaches = new LinkedHashMap<>();
    for (Map.Entry<String, SourceRule> rule : rules.entrySet()) {
      List<Finding> findings = rule.getValue().breaches(sources);
      if (!findings.isEmpty()) {
        breaches.put(rule.getKey(), findings);
      }
    }
    return new Inspection(key, breaches);
  }
}
