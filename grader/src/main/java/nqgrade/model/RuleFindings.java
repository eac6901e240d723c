package nqgrade.model;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import nqgrade.base.finding.Finding;

/**
 * What the rules found in a submission's files and compiled code, with none of it run.
 *
 * @param key a digest of the rules that were applied; while it holds, this is reused
 * @param violations the findings of each rule that was broken
 * @param undecided for each rule that could not tell whether it was broken, the reasons; a stored
 *     record may lack them
 */
public record RuleFindings(
    String key,
    @JsonProperty("breaches") Map<String, List<Finding>> violations,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, List<Finding>> undecided) {
  /** A key of {@code violations}, for those of the rule `files` that are only about capitals. */
  public static final String FILES_IN_OTHER_CAPITALS = "files: capitals only";

  public static final RuleFindings NONE = new RuleFindings("", Map.of(), Map.of());

  public RuleFindings {
    undecided = Objects.requireNonNullElse(undecided, Map.of());
  }
}
