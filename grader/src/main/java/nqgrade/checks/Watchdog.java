package nqgrade.checks;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;

/**
 * Ends the JVM once a check has computed for its whole limit. It counts the CPU time of the check's
 * thread, which the sandbox's clock would charge too and which a busy machine does not add to. A
 * check that sleeps or waits is left to the sandbox.
 */
final class Watchdog {
  private static final long PAUSE_MILLIS = 50;

  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final Thread watched = Thread.currentThread();
  private final Duration limit;
  private final Journal journal;
  private final FailureText failures;

  /** The CPU time at the last event; JUnit's own start, before the first, is not limited. */
  private long since = Long.MAX_VALUE;

  private Watchdog(Duration limit, Journal journal, FailureText failures) {
    this.limit = limit;
    this.journal = journal;
    this.failures = failures;
  }

  /** Watches the calling thread. */
  static Watchdog start(Duration limit, Journal journal, FailureText failures) {
    Watchdog watchdog = new Watchdog(limit, journal, failures);
    Thread thread = new Thread(watchdog::watch, "watchdog");
    thread.setDaemon(true);
    thread.start();
    return watchdog;
  }

  /** Journals an event and restarts the clock in one step, so the next check is never blamed. */
  synchronized void restartWith(Event event) {
    journal.write(event);
    since = used();
  }

  private synchronized void watch() {
    try {
      while (used() - since < limit.toNanos()) {
        wait(PAUSE_MILLIS);
      }
    } catch (InterruptedException e) {
      // The submission did that; the sandbox's limit still holds.
      return;
    }
    journal.write(Event.of(Event.Kind.OVERDUE, failures.place(watched.getStackTrace())));
    Runtime.getRuntime().halt(0);
  }

  private long used() {
    return Math.max(0, threads.getThreadCpuTime(watched.getId()));
  }
}
