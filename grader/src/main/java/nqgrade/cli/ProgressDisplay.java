package nqgrade.cli;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import nqgrade.base.text.Printable;
import nqgrade.base.text.Words;
import nqgrade.results.course.ClassGrading;
import nqgrade.results.scoring.Grade;

/**
 * A progress bar on a terminal, and elsewhere a line for each submission that was run. Both say who
 * is still running, and for how long.
 */
final class ProgressDisplay implements ClassGrading.Progress, AutoCloseable {
  private static final int WIDTH = 20;
  private static final int MOST_NAMED = 4;
  private static final int LONGEST_ID = 30;

  /** Where lines cannot be redrawn, those still running are listed after this much silence. */
  private static final Duration SILENCE = Duration.ofSeconds(30);

  private final Terminal terminal;
  private final StatusLine line;
  private final int total;
  private final InstantSource clock;
  private final Map<String, Instant> startOf = new LinkedHashMap<>();
  private final Map<String, Instant> pauseOf = new HashMap<>();
  private Instant lastTold;
  private int done;

  ProgressDisplay(Terminal terminal, int total, InstantSource clock) {
    this.terminal = terminal;
    this.total = total;
    this.clock = clock;
    line = new StatusLine(terminal);
    lastTold = clock.instant();
  }

  @Override
  public synchronized void running(String id) {
    Instant now = clock.instant();
    Duration pause = Duration.between(Objects.requireNonNullElse(pauseOf.remove(id), now), now);
    startOf.put(id, startOf.getOrDefault(id, now).plus(pause));
  }

  @Override
  public synchronized void paused(String id) {
    pauseOf.put(id, clock.instant());
  }

  @Override
  public synchronized void finished(Grade grade, boolean examined) {
    done++;
    startOf.remove(grade.id());
    if (terminal.errorInteractive()) {
      refresh();
    } else if (examined) {
      tell(grade.id() + ": " + (grade.score() == null ? grade.status() : grade.scoreText()));
    }
  }

  /** Brings the times up to date. */
  synchronized void refresh() {
    if (terminal.errorInteractive()) {
      int filled = WIDTH * done / Math.max(1, total);
      line.show(
          "[%s%s] %d/%d %s"
              .formatted("#".repeat(filled), "-".repeat(WIDTH - filled), done, total, underWay()));
    } else if (!startOf.isEmpty() && !clock.instant().isBefore(lastTold.plus(SILENCE))) {
      tell(underWay());
    }
  }

  @Override
  public synchronized void close() {
    line.clear();
  }

  private void tell(String news) {
    lastTold = clock.instant();
    terminal.tell("[" + done + "/" + total + "] " + news);
  }

  /** Such as "running: a (40 s) and b (2 s); 3 slow submissions paused". */
  private String underWay() {
    List<String> running =
        startOf.entrySet().stream()
            .filter(start -> !pauseOf.containsKey(start.getKey()))
            .map(
                start ->
                    "%s (%d s)"
                        .formatted(
                            Printable.line(start.getKey(), LONGEST_ID),
                            Duration.between(start.getValue(), clock.instant()).toSeconds()))
            .toList();
    List<String> parts = new ArrayList<>();
    if (!running.isEmpty()) {
      parts.add("running: " + Words.andAtMost(MOST_NAMED, running));
    }
    if (!pauseOf.isEmpty()) {
      parts.add(Words.count(pauseOf.size(), "slow submission") + " paused");
    }
    return String.join("; ", parts);
  }
}
