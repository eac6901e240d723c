package nqgrade.assessment;

import java.math.BigDecimal;

/**
 * How one tier, or one part of the checks, went.
 *
 * @param reason a few words on why it was not passed; or, if it was, on what was left unverified
 */
public record TierResult(String name, BigDecimal points, State state, String reason) {
  /** Only {@code PASSED} earns the points. */
  public enum State {
    PASSED,
    FAILED,
    /** Nothing but the clock stands against it. */
    OUT_OF_TIME,
    /** A run that it needs was not made. */
    UNTRIED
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
