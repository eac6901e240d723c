package nqgrade.cli;

import java.util.Timer;
import java.util.TimerTask;

/** Calls a task once a second, on a thread of its own. After {@link #close} no call is going on. */
final class Ticker implements AutoCloseable {
  private static final long MILLIS = 1000;

  private final Timer timer = new Timer(true);
  private final Runnable task;
  private boolean closed;

  Ticker(Runnable task) {
    this.task = task;
    timer.schedule(
        new TimerTask() {
          @Override
          public void run() {
            tick();
          }
        },
        MILLIS,
        MILLIS);
  }

  @Override
  public synchronized void close() {
    closed = true;
    timer.cancel();
  }

  private synchronized void tick() {
    if (!closed) {
      task.run();
    }
  }
}
