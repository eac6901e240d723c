package nqgrade.record;

import java.time.Duration;
import nqgrade.problem.Instance;
import org.jspecify.annotations.Nullable;

/**
 * One launch of a submission, or one that was planned and not made.
 *
 * @param verified how many of its instances were answered rightly
 * @param smallestWrong the smallest instance with a wrong answer, if any
 * @param exitStatus null unless the program ended by itself
 * @param charged the time that counted against its limit
 */
public record Run(
    String name,
    Result result,
    int instances,
    int verified,
    @Nullable Instance smallestWrong,
    @Nullable Integer exitStatus,
    Duration wall,
    Duration cpu,
    Duration charged) {

  /** How a run stands, each with the words that reports use for it. */
  public enum Result {
    PASSED("passed"),
    /** Not launched, because the one launch on every instance was right. */
    PASSED_AT_ONCE("passed in the launch on everything"),
    /** Its set's budget ended first, which costs nothing. */
    OUT_OF_BUDGET("not finished, at no cost"),
    /** The launch on every instance did not succeed, which costs nothing. */
    SET_ASIDE("set aside, at no cost"),
    NOT_RUN("not run"),
    WRONG("wrong answer"),
    INCOMPLETE("answers missing"),
    CRASHED("crashed"),
    OVER_LIMIT("stopped at a limit"),
    TIMED_OUT("out of time");

    private final String words;

    Result(String words) {
      this.words = words;
    }

    public String words() {
      return words;
    }

    public boolean isFailure() {
      return compareTo(WRONG) >= 0;
    }
  }

  /** A run that needed or got no launch. */
  public static Run unlaunched(String name, Result result, int instances) {
    return new Run(
        name,
        result,
        instances,
        result == Result.PASSED_AT_ONCE ? instances : 0,
        null,
        null,
        Duration.ZERO,
        Duration.ZERO,
        Duration.ZERO);
  }
}
