package nqgrade.scoring;

import java.math.BigDecimal;

/**
 * How one tier, or one part of the checks, went.
 *
 * @param reason a few words on why it was not passed; the same whatever the machine's speed
 */
public record Standing(String name, BigDecimal points, State state, String reason) {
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

  /** "passed", or the reason. */
  public String words() {
    return passed() ? "passed" : reason;
  }
}
