package nqgrade.grading.checks.guest;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import nqgrade.grading.checks.protocol.Journal;
import nqgrade.grading.checks.protocol.JournalEvent;
import nqgrade.grading.checks.protocol.JvmRequest;
import nqgrade.sandbox.launch.ThreadSample;
import org.jspecify.annotations.Nullable;

/** Ends the JVM once a check has used its whole limit, as a {@link CheckClock} counts it. */
public final class CheckWatchdog {
  /** Linux keeps 15 characters of a thread's name. */
  static final String THREAD_NAME = "check-watchdog";

  private static final long PAUSE_MILLIS = 100;

  private final Thread watched = Thread.currentThread();
  private final JvmRequest request;
  private final Journal journal;
  private final FailureText failures;

  /**
   * The time since the last JUnit event. JUnit's own start, before the first event, has no limit.
   */
  private @Nullable CheckClock clock;

  private Duration limit;
  private long lastEventNanos;
  private Duration longest = Duration.ZERO;

  private CheckWatchdog(JvmRequest request, Journal journal, FailureText failures) {
    this.request = request;
    this.limit = request.limit();
    this.journal = journal;
    this.failures = failures;
  }

  /** Watches the checks that the calling thread runs. */
  static CheckWatchdog start(JvmRequest request, Journal journal, FailureText failures) {
    CheckWatchdog watchdog = new CheckWatchdog(request, journal, failures);
    Thread thread = new Thread(watchdog::watch, THREAD_NAME);
    thread.setDaemon(true);
    thread.start();
    return watchdog;
  }

  /** Journals an event and restarts the clock in one step, so the next check is never blamed. */
  synchronized void restartWith(JournalEvent event, String nodeId) {
    journal.write(event);
    limit = event.kind() == JournalEvent.Kind.STARTED ? request.limitOf(nodeId) : request.limit();
    clock = new CheckClock();
    lastEventNanos = System.nanoTime();
  }

  /** The most time that any check has used, leaving out those with a longer limit of their own. */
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
    if (limit.compareTo(request.limit()) <= 0) {
      longest = Collections.max(List.of(longest, running.charged()));
    }
    if (running.charged().compareTo(limit) >= 0) {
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
