package nqgrade.record;

import java.util.List;
import java.util.Map;
import nqgrade.finding.Finding;

/**
 * What a submission's files showed, with nothing run.
 *
 * @param key a digest of the rules that were applied; while it holds, this is reused
 * @param breaches the findings of each rule that was broken
 */
public record Inspection(String key, Map<String, List<Finding>> breaches) {
  public static final Inspection NONE = new Inspection("", Map.of());
}
