package nqgrade.assessment;

import java.math.BigDecimal;
import java.math.RoundingMode;
import nqgrade.text.Amounts;

/**
 * How one tier, or one part of the checks, went.
 *
 * @param reason a few words on why it was not passed; or, if it was, on what was left unverified
 * @param earned all its points, none, or a share of them
 */
public record TierResult(
    String name, BigDecimal points, State state, String reason, BigDecimal earned) {
  /** Only {@code PASSED} earns all the points. */
  public enum State {
    PASSED,
    FAILED,
    /** Nothing but the clock stands against it. */
    OUT_OF_TIME,
    /** A run that it needs was not made. */
    UNTRIED,
    /** A student's check found no fault, but lacks the hidden tests that it also needs. */
    WITHHELD
  }

  /** One that is all or nothing. */
  public TierResult(String name, BigDecimal points, State state, String reason) {
    this(name, points, state, reason, state == State.PASSED ? points : BigDecimal.ZERO);
  }

  /** One that a student's check cannot decide. */
  static TierResult withheld(String name, BigDecimal points) {
    return new TierResult(name, points, State.WITHHELD, "not predicted, as it has hidden tests");
  }

  /** This result with its points shared evenly among some tests, to two decimals. */
  TierResult shared(int passed, int all) {
    if (passed >= all || (state == State.UNTRIED && passed == 0)) {
      return this;
    }
    BigDecimal exact = points.multiply(BigDecimal.valueOf(passed));
    BigDecimal share = exact.divide(BigDecimal.valueOf(all), 2, RoundingMode.HALF_UP);
    if (share.compareTo(points) >= 0) {
      share = exact.divide(BigDecimal.valueOf(all), 2, RoundingMode.DOWN);
    }
    String words =
        "passed %s of %s, for %s of its points: %s"
            .formatted(passed, all, Amounts.points(share), reason);
    return new TierResult(name, points, state, words, share);
  }

  /** Its name for the {@code tier} of grades.csv, when it earned something. */
  String label() {
    return passed() ? name : name + " (in part)";
  }

  public boolean passed() {
    return state == State.PASSED;
  }

  /** Whether a longer time limit might have ended otherwise. */
  public boolean dependsOnTime() {
    return state == State.OUT_OF_TIME || (passed() && !reason.isEmpty());
  }

  /** "passed", the reason, or both. */
  public String words() {
    return !passed() ? reason : reason.isEmpty() ? "passed" : "passed, but " + reason;
  }
}
