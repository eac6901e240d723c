package nqgrade.grading.checks.guest;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import nqgrade.grading.checks.protocol.Journal;
import nqgrade.grading.checks.protocol.JournalEvent;
import nqgrade.sandbox.launch.ThreadSample;
import org.jspecify.annotations.Nullable;

/** Ends the JVM once a check has used its whole limit, as a {@link CheckClock} counts it. */
public final class CheckWatchdog {
  /** Linux keeps 15 characters of a thread's name. */
  static final String THREAD_NAME = "check-watchdog";

  private static final long PAUSE_MILLIS = 100;

  private final Thread watched = Thread.currentThread();
  private final Duration limit;
  private final Journal journal;
  private final FailureText failures;

  /**
   * The time since the last JUnit event. JUnit's own start, before the first event, has no limit.
   */
  private @Nullable CheckClock clock;

  private long lastEventNanos;
  private Duration longest = Duration.ZERO;

  private CheckWatchdog(Duration limit, Journal journal, FailureText failures) {
    this.limit = limit;
    this.journal = journal;
    this.failures = failures;
  }

  /** Watches the checks that the calling thread runs. */
  static CheckWatchdog start(Duration limit, Journal journal, FailureText failures) {
    CheckWatchdog watchdog = new CheckWatchdog(limit, journal, failures);
    Thread thread = new Thread(watchdog::watch, THREAD_NAME);
    thread.setDaemon(true);
    thread.start();
    return watchdog;
  }

  /** Journals an event and restarts the clock in one step, so the next check is never blamed. */
  synchronized void restartWith(JournalEvent event) {
    journal.write(event);
    clock = new CheckClock();
    lastEventNanos = System.nanoTime();
  }

  /** The most time that any check has used. */
  synchronized Duration longest() {
    return longest;
  }

  private synchronized void watch() {
    while (true) {
      try {
        wait(PAUSE_MILLIS);
        if (clock != null) {
          sample(clock);
        }
      } catch (InterruptedException | OutOfMemoryError e) {
        // The submission caused this error, so its time limit must go on being enforced.
      }
    }
  }

  private void sample(CheckClock running) {
    running.add(
        Duration.ofNanos(System.nanoTime() - lastEventNanos),
        ThreadSample.confirmed(() -> CheckThreads.sample(watched)));
    longest = Collections.max(List.of(longest, running.charged()));
    if (longest.compareTo(limit) >= 0) {
      journal.write(JournalEvent.of(JournalEvent.Kind.OVERDUE, place()));
      Runtime.getRuntime().halt(0);
    }
  }

  /** Where the student's code is. Some of JUnit's rules run it in a thread of their own. */
  private String place() {
    return Stream.concat(Stream.of(watched), Thread.getAllStackTraces().keySet().stream())
        .map(thread -> failures.place(thread.getStackTrace()))
        .filter(place -> !place.isEmpty())
        .findFirst()
        .orElse("");
  }
}
