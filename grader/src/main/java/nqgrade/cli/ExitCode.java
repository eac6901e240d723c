package nqgrade.cli;

/** What a command's exit status means. */
final class ExitCode {
  static final int DONE = 0;
  static final int WRONG = 1;
  static final int BAD_INPUT = 2;
  static final int OUR_FAULT = 3;

  private ExitCode() {}
}
