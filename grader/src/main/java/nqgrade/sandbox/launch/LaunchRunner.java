package nqgrade.sandbox.launch;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import nqgrade.base.text.Printable;
import nqgrade.sandbox.Launch;
import nqgrade.sandbox.Limits;
import nqgrade.sandbox.Outcome;
import nqgrade.sandbox.Outcome.Ending;
import nqgrade.sandbox.host.Host;
import nqgrade.sandbox.host.ProcessStarter;

/** Runs launches in one job, and tells the host's failures from the submission's. */
public final class LaunchRunner implements LimitDetector.Probe {
  private static final int KILLED = 128 + 9;

  private static final int MOST_PROCESSES_PROBED = 128;
  private static final String START_PROCESSES =
      "n=$1; while [ $((n -= 1)) -gt 0 ]; do sleep 30 & done";

  private final IsolatedJob job;
  private final LaunchEnvironment environment;
  private final ProcessSettings settings;
  private final Path control;
  private final AtomicBoolean cancelled;
  private final Map<String, String> ownVariables = new HashMap<>();
  private long mostProcesses;
  private volatile Duration runningFor = Duration.ZERO;
  private volatile Optional<String> unfoundedComplaint = Optional.empty();

  /** {@code control} is a folder on the host's disk that the submission cannot reach. */
  public LaunchRunner(
      IsolatedJob job,
      LaunchEnvironment environment,
      ProcessSettings settings,
      Path control,
      AtomicBoolean cancelled) {
    this.job = job;
    this.environment = environment;
    this.settings = settings;
    this.control = control;
    this.cancelled = cancelled;
  }

  public Outcome run(Launch launch, List<Path> firstOnPath)
      throws IOException, InterruptedException {
    LimitDetector detector = new LimitDetector(this, environment.limits());
    Outcome outcome = launch(launch, firstOnPath);
    if (outcome.ending() == Ending.EXITED) {
      outcome = outcome.withEnding(detector.explain(outcome, mostProcesses));
    }
    if (outcome.ending() == Ending.EXITED && unfoundedComplaint.isEmpty()) {
      unfoundedComplaint = LimitDetector.complaint(outcome);
    }
    return outcome;
  }

  /** See {@link Workspace#runningFor}. */
  public Duration runningFor() {
    return runningFor;
  }

  /** See {@link Workspace#setVariable}. */
  public void setVariable(String name, String value) {
    ownVariables.put(name, value);
  }

  /** See {@link Workspace#unfoundedComplaint}. */
  public Optional<String> unfoundedComplaint() {
    return unfoundedComplaint;
  }

  @Override
  public boolean hasDiskSpace() {
    return job.capsDisk()
        || job.root().toFile().getUsableSpace() >= environment.limits().diskBytes();
  }

  @Override
  public boolean runsBuiltPrograms() throws IOException {
    return job.capsDisk() || Host.runsProgramsFrom(control);
  }

  @Override
  public boolean startsProcesses() throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(ProcessStarter.shell(START_PROCESSES));
    command.add(
        Integer.toString(Math.min(environment.limits().processes(), MOST_PROCESSES_PROBED)));
    return launch(Launch.of(command, Duration.ofSeconds(20)), List.of()).stderr().isEmpty();
  }

  private Outcome launch(Launch launch, List<Path> firstOnPath)
      throws IOException, InterruptedException {
    Limits limits = environment.limits();
    environment.require(launch.command().get(0));
    Host.requireFreeSpace(control);
    DiskSnapshot before = DiskSnapshot.betweenLaunches(job.root());
    SupervisorShell supervisor = new SupervisorShell(control, launch.input());
    List<String> line = supervisor.commandLine(job, settings, limits, launch.command());
    Map<String, String> variables = new HashMap<>(environment.variables(firstOnPath));
    variables.putAll(ownVariables);
    LaunchMonitor monitor =
        new LaunchMonitor(
            job,
            limits,
            line,
            LaunchEnvironment.sortedAndPadded(variables, job.seenWorkingFolder()));
    Ending ending;
    try {
      ending = monitor.await(launch.limit(), before, cancelled, charged -> runningFor = charged);
      mostProcesses = monitor.mostProcesses();
    } finally {
      runningFor = Duration.ZERO;
      monitor.end();
    }
    SupervisorShell.Report report = supervisor.report();
    Outcome outcome =
        monitor.outcome(ending, report.status().orElse(KILLED), report.cpu(), environment);
    Optional<Ending> breach = DiskSnapshot.betweenLaunches(job.root()).breachSince(before, limits);
    if (breach.isPresent()) {
      makeRoom(before);
    }
    // Also after a success, since PrintWriter hides a failed write.
    Host.requireFreeSpace(control);
    if (ending == Ending.EXITED) {
      requireOwnEnd(report, outcome);
    }
    boolean late = ending == Ending.EXITED && outcome.charged().compareTo(launch.limit()) >= 0;
    return outcome.withEnding(breach.orElse(late ? Ending.TIMED_OUT : ending));
  }

  /** Takes away what a launch wrote, so that its breach does not fall on the next one too. */
  private void makeRoom(DiskSnapshot before) throws IOException {
    boolean removed = true;
    while (removed) {
      removed = DiskSnapshot.betweenLaunches(job.root()).undoSince(before);
    }
  }

  private void requireOwnEnd(SupervisorShell.Report report, Outcome outcome)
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
