package nqgrade.model;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How a planned run went. In a set with a budget, several launches may have had a part in it.
 *
 * @param verified how many of its inputs were answered rightly
 * @param untried how many of them the program never got, or got too briefly to tell
 * @param smallestWrong the smallest input with a wrong answer, or the one input of a launch that
 *     failed in another way
 * @param rightAlone whether {@code smallestWrong} was answered rightly when it was tried alone
 * @param exitStatus null unless it was one launch, which ended by itself
 * @param charged the time that counted against its limit
 */
public record RunResult(
    String name,
    Status result,
    @JsonProperty("instances") int cases,
    int verified,
    int untried,
    @Nullable String smallestWrong,
    boolean rightAlone,
    @Nullable Integer exitStatus,
    Duration wall,
    Duration cpu,
    Duration charged) {

  /** How a run stands, each with the words that reports use for it. */
  public enum Status {
    PASSED("passed"),
    /** Not launched, because its answers were right in the one launch on every input. */
    PASSED_AT_ONCE("passed in the launch on everything"),
    /** Its set's budget ended first, which costs nothing. */
    OUT_OF_BUDGET("not finished, at no cost"),
    /** The launch on every input did not succeed, which costs nothing. */
    SET_ASIDE("not passed, which costs nothing by itself"),
    NOT_RUN("not run"),
    WRONG("wrong answer"),
    INCOMPLETE("answers missing"),
    CRASHED("crashed"),
    OVER_LIMIT("stopped at a limit"),
    TIMED_OUT("out of time");

    private final String words;

    Status(String words) {
      this.words = words;
    }

    public String words() {
      return words;
    }

    public boolean isPass() {
      return this == PASSED || this == PASSED_AT_ONCE;
    }

    public boolean isFailure() {
      return compareTo(WRONG) >= 0;
    }
  }

  /** A run that needed or got no launch. */
  public static RunResult unlaunched(String name, Status result, int cases) {
    int verified = result == Status.PASSED_AT_ONCE ? cases : 0;
    return new RunResult(
        name,
        result,
        cases,
        verified,
        cases - verified,
        null,
        false,
        null,
        Duration.ZERO,
        Duration.ZERO,
        Duration.ZERO);
  }

  /** The words of its result, or truer ones for a run that has no result but was not left alone. */
  public String words() {
    if (result != Status.NOT_RUN || (untried == cases && charged.isZero())) {
      return result.words();
    }
    return verified + untried < cases
        ? "wrong answer in the launch on everything"
        : "not finished, as it could not change the score";
  }

  /** This run with another result. */
  public RunResult as(Status other) {
    return new RunResult(
        name,
        other,
        cases,
        verified,
        untried,
        smallestWrong,
        rightAlone,
        exitStatus,
        wall,
        cpu,
        charged);
  }

  public RunResult asRightAlone() {
    return new RunResult(
        name,
        result,
        cases,
        verified,
        untried,
        smallestWrong,
        true,
        exitStatus,
        wall,
        cpu,
        charged);
  }
}
