package nqgrade.grading.language.java;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds where a running Java program spends its time, by having its JVM print its threads. */
public final class ThreadDumps {
  /**
   * Starts a command in the background and sends it SIGQUIT again and again, on which a JVM prints
   * its threads. Any other program, and a JVM that is still starting, ignores the signal.
   */
  private static final String SCRIPT =
      """
      "$@" &
      sleep 0.4
      for _ in 1 2 3 4 5 6 7 8 9 10; do kill -QUIT $! || break; sleep 0.1; done
      kill -KILL $!
      """;

  private static final Pattern MAIN_THREAD =
      Pattern.compile("(?m)^\"main\" .*\\n((?:[ \\t].*\\n){1,2000}+)");

  /** Calls in which a JVM loads or links classes, as it does while a program starts. */
  private static final Pattern STARTING =
      Pattern.compile(
          "<clinit>\\(java\\.|ClassLoader\\.|MethodHandleNatives\\.link|LauncherHelper\\.");

  private ThreadDumps() {}

  /** A command that runs this one for under two seconds, while it prints its threads ten times. */
  public static List<String> whileRunning(List<String> command) {
    return Stream.concat(Stream.of("sh", "-c", SCRIPT, "sh"), command.stream()).toList();
  }

  /**
   * For each dump after the program's start, the innermost call in the student's code, as in
   * "Solver.fill(Solver.java:12)".
   */
  public static List<String> placesIn(String printed) {
    return MAIN_THREAD
        .matcher(printed)
        .results()
        .filter(thread -> !STARTING.matcher(thread.group(1)).find())
        .flatMap(thread -> StackTrace.ownCalls(thread.group(1).lines()).limit(1))
        .toList();
  }
}
