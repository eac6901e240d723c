package nqgrade.cli;

import java.time.Duration;
import nqgrade.base.text.Amounts;

/**
 * Says what is going on when a student's program has worked on one launch for so long that they
 * would wonder. Time that it spent waiting for a busy machine does not count.
 */
final class SlowRunNotice {
  private static final Duration SILENCE = Duration.ofSeconds(5);

  private final Terminal terminal;
  private final StatusLine line;
  private final Duration limit;
  private String run = "";
  private boolean explained;

  SlowRunNotice(Terminal terminal, Duration limit) {
    this.terminal = terminal;
    this.limit = limit;
    line = new StatusLine(terminal);
  }

  /** A launch with this description is next. */
  synchronized void starting(String description) {
    run = description;
    line.clear();
  }

  /** The present launch has worked for this long. */
  synchronized void update(Duration runningFor) {
    if (runningFor.compareTo(SILENCE) < 0) {
      line.clear();
      return;
    }
    String working = "Your program is still working on " + run;
    if (!explained) {
      explained = true;
      terminal.tell(
          (terminal.errorInteractive() ? "" : working + ". ")
              + "A run may take "
              + Amounts.duration(limit)
              + (limit.toMinutes() > 0
                  ? "; for a faster look, press Ctrl-C and add --time-limit 3s."
                  : "."));
    }
    line.show(working + ": " + runningFor.toSeconds() + " s");
  }

  /** Makes way for other output. */
  synchronized void clear() {
    line.clear();
  }
}
