package nqgrade.sandbox;

import java.time.Duration;
import java.util.List;

/**
 * One command to run in a workspace.
 *
 * @param command the program and its arguments; no shell reads them
 * @param limit on the fair clock, which does not count time spent waiting for a CPU
 * @param input the whole of its standard input
 */
public record Launch(List<String> command, Duration limit, String input) {
  /** A launch with empty standard input. */
  public static Launch of(List<String> command, Duration limit) {
    return new Launch(command, limit, "");
  }
}
