package nqgrade.queens;

import java.util.Optional;
import nqgrade.finding.Finding;

/**
 * Watches all of a program's answers, right ones too, for one cause of the wrong ones. A wrong hint
 * is worse than none, so a single answer that does not fit the cause silences it.
 */
interface Hint {
  void see(Attempt attempt);

  Optional<Finding> finding();
}
