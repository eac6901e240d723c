package nqgrade.record;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import nqgrade.finding.Finding;

/**
 * What the rules found in a submission's files and compiled code, with none of it run.
 *
 * @param key a digest of the rules that were applied; while it holds, this is reused
 * @param violations the findings of each rule that was broken
 */
public record RuleFindings(
    String key, @JsonProperty("breaches") Map<String, List<Finding>> violations) {
  public static final RuleFindings NONE = new RuleFindings("", Map.of());
}
