package nqgrade.results.course;

import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;

/**
 * Lets a fixed number of submissions be graded at once, and lets quick ones overtake slow ones.
 *
 * <p>While any submission has not started, the slow ones get at most half of the lanes; the others
 * pause between two launches. No lane is left idle for that.
 */
final class Lanes {
  /** The most submissions that pause at one time, since each keeps its sandbox. */
  static final int MOST_PAUSED = 64;

  private final int count;
  private int taken;
  private int takenBySlow;
  private int paused;
  private int unstarted;

  /** For each submission, a latch that opens when it has started. */
  private final List<CountDownLatch> started;

  Lanes(int count, int submissions) {
    this.count = count;
    unstarted = submissions;
    started = Stream.generate(() -> new CountDownLatch(1)).limit(submissions).toList();
  }

  /** Waits for a lane. Submissions start in the order of their places, which count from 0. */
  Lane enter(int place) throws InterruptedException {
    if (place > 0) {
      started.get(place - 1).await();
    }
    synchronized (this) {
      while (taken >= count) {
        wait();
      }
      taken++;
      unstarted--;
      notifyAll();
    }
    started.get(place).countDown();
    return new Lane();
  }

  private boolean slowOnesMustWait() {
    return unstarted > 0 && takenBySlow >= count / 2 && paused <= MOST_PAUSED;
  }

  /** One submission's right to run. Closing it lets another have it. */
  final class Lane implements AutoCloseable {
    private boolean held = true;
    private boolean slow;

    /** Notes that this submission is slow, and waits if it must make way for others. */
    void makeWay() {
      synchronized (Lanes.this) {
        if (slow) {
          return;
        }
        close();
        paused++;
        while (taken >= count || slowOnesMustWait()) {
          try {
            Lanes.this.wait();
          } catch (InterruptedException stopping) {
            // The next launch will see this, and end the grading.
            Thread.currentThread().interrupt();
            break;
          }
        }
        paused--;
        taken++;
        takenBySlow++;
        held = true;
        slow = true;
      }
    }

    @Override
    public void close() {
      synchronized (Lanes.this) {
        if (held) {
          held = false;
          taken--;
          takenBySlow -= slow ? 1 : 0;
          Lanes.this.notifyAll();
        }
      }
    }
  }
}
