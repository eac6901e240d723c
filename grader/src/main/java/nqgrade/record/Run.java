package nqgrade.record;

import java.time.Duration;
import nqgrade.problem.Instance;
import nqgrade.sandbox.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * How a planned run went. In a set with a budget, several launches may have had a part in it.
 *
 * @param verified how many of its instances were answered rightly
 * @param untried how many of them the program never got, or got too briefly to tell
 * @param smallestWrong the smallest instance with a wrong answer, or the one instance of a launch
 *     that failed in another way
 * @param rightAlone whether {@code smallestWrong} was answered rightly when it was tried alone
 * @param exitStatus null unless it was one launch, which ended by itself
 * @param charged the time that counted against its limit
 */
public record Run(
    String name,
    Result result,
    int instances,
    int verified,
    int untried,
    @Nullable Instance smallestWrong,
    boolean rightAlone,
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
    int verified = result == Result.PASSED_AT_ONCE ? instances : 0;
    return new Run(
        name,
        result,
        instances,
        verified,
        instances - verified,
        null,
        false,
        null,
        Duration.ZERO,
        Duration.ZERO,
        Duration.ZERO);
  }

  /** This run with one more instance tried. It is passed once they were all answered rightly. */
  public Run withAnswer(boolean right) {
    int now = verified + (right ? 1 : 0);
    Result after = now == instances && !result.isFailure() ? Result.PASSED : result;
    return new Run(
        name,
        after,
        instances,
        now,
        untried - 1,
        smallestWrong,
        rightAlone,
        exitStatus,
        wall,
        cpu,
        charged);
  }

  /** This run with a failure, unless it has one already. */
  public Run failing(Result failure, @Nullable Instance blamed) {
    if (result.isFailure() && (result != failure || smallestWrong != null)) {
      return this;
    }
    return new Run(
        name,
        failure,
        instances,
        verified,
        untried,
        blamed,
        rightAlone,
        exitStatus,
        wall,
        cpu,
        charged);
  }

  public Run asRightAlone() {
    return new Run(
        name,
        result,
        instances,
        verified,
        untried,
        smallestWrong,
        true,
        exitStatus,
        wall,
        cpu,
        charged);
  }

  public Run plusTimeOf(Outcome launch) {
    return new Run(
        name,
        result,
        instances,
        verified,
        untried,
        smallestWrong,
        rightAlone,
        exitStatus,
        wall.plus(launch.wall()),
        cpu.plus(launch.cpu()),
        charged.plus(launch.charged()));
  }
}
