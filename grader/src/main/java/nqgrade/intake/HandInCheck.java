package nqgrade.intake;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import nqgrade.finding.Finding;

/**
 * Whether what a student sees in their folder is what their repository would hand in.
 *
 * @param commit the commit to hand in; empty before the first commit
 */
public record HandInCheck(Optional<String> commit, List<Finding> findings) {
  /** Empty outside a repository, or without git. */
  public static Optional<HandInCheck> of(Path folder, List<String> neededFiles) {
    return Optional.empty();
  }
}
