package nqgrade.problems.queens.hints;

import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.problems.TestCase;

/** Recognises a program that stops working where sizes get their second digit. */
public final class TwoDigitSizes {
  private static final int FIRST = 10;

  private TwoDigitSizes() {}

  /** A finding if sizes 9 and 10 were both tried, and the failures start exactly between them. */
  public static Optional<Finding> explain(Set<TestCase> right, Set<TestCase> failed) {
    if (right.isEmpty()
        || failed.isEmpty()
        || Collections.max(right).size() != FIRST - 1
        || Collections.min(failed).size() != FIRST) {
      return Optional.empty();
    }
    return Optional.of(
        Finding.of(
                FindingCode.FAILS_BY_SIZE,
                "We saw your program solve boards up to 9 x 9 without a fault, and none that is"
                    + " larger.")
            .withAdvice(
                "10 is the first size with two digits. Look for code that reads or writes a number"
                    + " as one character, or for an array of a fixed length."));
  }
}
