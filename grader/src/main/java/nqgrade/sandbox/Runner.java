package nqgrade.sandbox;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import nqgrade.sandbox.Outcome.Ending;
import nqgrade.text.Printable;

/** Runs launches in one cell, and tells the host's failures from the submission's. */
final class Runner {
  private static final int KILLED = 128 + 9;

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
    Host.requireFreeSpace(control);
    Survey before = Survey.atRest(cell.root());
    Refusals refusals = new Refusals(cell, limits);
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
    Host.requireFreeSpace(control);
    if (ending == Ending.EXITED) {
      requireOwnEnd(report, outcome);
    }
    if (breach.isPresent()) {
      ending = breach.get();
    } else if (ending == Ending.EXITED && outcome.charged().compareTo(launch.limit()) >= 0) {
      ending = Ending.TIMED_OUT;
    } else if (ending == Ending.EXITED) {
      ending = refusals.explain(outcome);
    }
    return new Outcome(
        ending,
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

  private void requireOwnEnd(Supervisor.Report report, Outcome outcome)
      throws IOException, InterruptedException {
    if (report.status().isEmpty()) {
      throw new InterruptedIOException("a run was ended from outside");
    }
    if (!report.started()) {
      throw new IOException(
          "the sandbox did not start: " + Printable.line(outcome.stderr().strip(), 300));
    }
    if (outcome.signalled()) {
      // A signal to every process, as at logout, may reach the launch a moment before us.
      Thread.sleep(200);
    }
  }
}
