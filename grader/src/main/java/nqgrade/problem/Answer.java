package nqgrade.problem;

/**
 * What a program wrote for one instance, judged by the lenient reading.
 *
 * @param text a bounded copy of the line, whole enough for {@link Problem#explain}
 */
public record Answer(Instance instance, Verdict verdict, String text) {
  /** How an answer stands. */
  public enum Verdict {
    /** A legal board. */
    RIGHT_BOARD,
    /** A true claim that there is no board. */
    RIGHT_NO_BOARD,
    WRONG,
    /** The output ended before this instance's line. */
    MISSING
  }

  public boolean isRight() {
    return verdict == Verdict.RIGHT_BOARD || verdict == Verdict.RIGHT_NO_BOARD;
  }
}
