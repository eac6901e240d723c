package nqgrade.program;

import java.time.Duration;
import java.util.List;
import org.apache.commons.io.FilenameUtils;

/**
 * How a submission is built.
 *
 * @param product the file that a build must leave
 * @param stale patterns for the names of old files, which are removed first
 */
public record BuildStep(ShellCommand command, String product, List<String> stale, Duration limit) {
  /** Whether a file, at any depth, would be left over from the student's own build or run. */
  public boolean isStale(String name) {
    String last = name.substring(name.lastIndexOf('/') + 1);
    return name.equals(product)
        || stale.stream().anyMatch(pattern -> FilenameUtils.wildcardMatch(last, pattern));
  }
}
