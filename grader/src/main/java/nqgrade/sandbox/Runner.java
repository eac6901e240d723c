package nqgrade.sandbox;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import nqgrade.sandbox.Outcome.Ending;
import nqgrade.text.Printable;

/** Runs launches in one cell, and tells the host's failures from the submission's. */
final class Runner {
  private static final long LEAST_FREE_BYTES = 1 << 20;
  private static final int KILLED = 128 + 9;
  private static final int FILE_TOO_LARGE = 128 + 25;

  /** The statuses that follow SIGHUP, SIGINT, SIGKILL and SIGTERM. */
  private static final Set<Integer> SIGNALLED = Set.of(128 + 1, 128 + 2, KILLED, 128 + 15);

  /** How shells, make and the JVM say that they were refused a process or a thread. */
  private static final List<String> NO_MORE_PROCESSES =
      List.of(
          "Cannot fork",
          "Resource temporarily unavailable",
          "unable to create native thread",
          "pthread_create failed");

  private final Cell cell;
  private final Environment environment;
  private final Path control;
  private final AtomicBoolean cancelled;

  /** {@code control} is a folder on the host's disk that the submission cannot reach. */
  Runner(Cell cell, Environment environment, Path control, AtomicBoolean cancelled) {
    this.cell = cell;
    this.environment = environment;
    this.control = control;
    this.cancelled = cancelled;
  }

  Outcome run(Launch launch, List<Path> firstOnPath) throws IOException, InterruptedException {
    Limits limits = environment.limits();
    environment.require(launch.command().get(0));
    requireFreeSpace();
    Survey before = Survey.atRest(cell.root());
    long memoryKills = Proc.memoryKills();
    Supervisor supervisor = new Supervisor(control, launch.input());
    List<String> line = supervisor.commandLine(cell, limits, launch.command());
    Watch watch = new Watch(cell, limits, line, environment.variables(firstOnPath));
    Ending ending;
    try {
      ending = watch.await(launch.limit(), before, cancelled);
    } finally {
      watch.end();
    }
    Supervisor.Report report = supervisor.report();
    Outcome outcome =
        watch.outcome(ending, report.status().orElse(KILLED), report.cpu(), environment);
    Optional<Ending> breach = Survey.atRest(cell.root()).breachSince(before, limits);
    if (breach.isPresent()) {
      makeRoom(before);
    }
    // Also after a success, since PrintWriter hides a failed write.
    requireFreeSpace();
    if (ending == Ending.EXITED) {
      requireOwnEnd(report, outcome, memoryKills);
    }
    return new Outcome(
        breach.orElseGet(() -> endingOf(outcome, launch.limit())),
        outcome.exitStatus(),
        outcome.wall(),
        outcome.cpu(),
        outcome.charged(),
        outcome.stdout(),
        outcome.stderr());
  }

  /** Takes away what a launch wrote, so that its breach does not fall on the next one too. */
  private void makeRoom(Survey before) throws IOException {
    boolean removed = true;
    while (removed) {
      removed = Survey.atRest(cell.root()).undoSince(before);
    }
  }

  private void requireOwnEnd(Supervisor.Report report, Outcome outcome, long memoryKills)
      throws IOException, InterruptedException {
    if (report.status().isEmpty()) {
      throw new InterruptedIOException("a run was ended from outside");
    }
    if (!report.started()) {
      throw new IOException(
          "the sandbox did not start: " + Printable.line(outcome.stderr().strip(), 300));
    }
    if (!outcome.succeeded()
        && (outcome.exitStatus() == KILLED || outcome.stderr().contains("Killed"))
        && Proc.memoryKills() > memoryKills) {
      throw new IOException(
          "the machine ran out of memory; grade with fewer --jobs, or lower the rubric's memory"
              + " limit to what the machine has");
    }
    if (SIGNALLED.contains(outcome.exitStatus())) {
      // A signal to every process, as at logout, may reach the launch a moment before us.
      Thread.sleep(200);
    }
  }

  /** Names the limit that made a program fail by itself, where no look caught it. */
  private static Ending endingOf(Outcome outcome, Duration limit) {
    if (outcome.ending() != Ending.EXITED) {
      return outcome.ending();
    }
    if (outcome.charged().compareTo(limit) >= 0) {
      return Ending.TIMED_OUT;
    }
    if (outcome.succeeded()) {
      return Ending.EXITED;
    }
    if (NO_MORE_PROCESSES.stream().anyMatch(outcome.stderr()::contains)) {
      return Ending.PROCESS_LIMIT;
    }
    if (outcome.exitStatus() == FILE_TOO_LARGE || outcome.stderr().contains("File too large")) {
      return Ending.FILE_SIZE_LIMIT;
    }
    return outcome.stderr().contains("No space left on device") ? Ending.DISK_LIMIT : Ending.EXITED;
  }

  private void requireFreeSpace() throws IOException {
    if (control.toFile().getUsableSpace() < LEAST_FREE_BYTES) {
      throw new IOException(
          "the disk that holds "
              + control
              + " is full; free some space, or set TMPDIR to a folder on another disk");
    }
  }
}
