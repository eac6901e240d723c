package nqgrade.sandbox.launch;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import nqgrade.base.text.Amounts;
import nqgrade.sandbox.Limits;
import nqgrade.sandbox.Outcome;
import nqgrade.sandbox.Outcome.Ending;
import nqgrade.sandbox.host.Host;
import nqgrade.sandbox.host.OutputCapture;
import nqgrade.sandbox.host.ProcFiles;
import nqgrade.sandbox.host.ProcessStarter;

/** Follows one launch until it ends or breaks a limit, and leaves none of its processes. */
public final class LaunchMonitor {
  /** The shells and programs of ours among a launch's processes. */
  private static final int OWN_PROCESSES = 6;

  private static final long MILLIS_BETWEEN_LOOKS = 100;
  private static final int LOOKS_BETWEEN_SNAPSHOTS = 3;
  private static final Duration TIME_TO_DIE = Duration.ofMinutes(1);

  private final IsolatedJob job;
  private final Limits limits;
  private final FairClock clock = new FairClock(Runtime.getRuntime().availableProcessors());
  private final ProcessTree tree;
  private final long start;
  private long forksAtLastLook = ProcFiles.forks();
  private int threadsAtLastLook;
  private long mostBeforeLastLook;
  private final Process supervisor;
  private final OutputCapture stdout;
  private final OutputCapture stderr;

  /** Starts the launch. */
  LaunchMonitor(IsolatedJob job, Limits limits, List<String> line, Map<String, String> variables)
      throws IOException {
    this.job = job;
    this.limits = limits;
    tree = job.newTree();
    start = System.nanoTime();
    supervisor = ProcessStarter.start(line, variables);
    stdout = new OutputCapture(supervisor.getInputStream());
    stderr = new OutputCapture(supervisor.getErrorStream());
    // Until now we may have waited for a CPU ourselves, which is no sleep of the launch.
    clock.look(elapsed(), Duration.ZERO, List.of());
  }

  /** The start of a command line that caps processes, just above where a look calls it a breach. */
  public static List<String> processLimit(long processes) throws IOException {
    return List.of(Host.tool("prlimit"), "--nproc=" + (processes + OWN_PROCESSES + 1));
  }

  /**
   * Waits for the launch's end or its first breach; {@link #end} must follow. {@code charged} is
   * told its time at each look.
   */
  Ending await(
      Duration limit, DiskSnapshot before, AtomicBoolean cancelled, Consumer<Duration> charged)
      throws IOException, InterruptedException {
    for (int looks = 1; !supervisor.waitFor(MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS); looks++) {
      if (cancelled.get()) {
        throw new InterruptedIOException("nqgrade is stopping");
      }
      // Count before sampling, as the sample may find the launch dying, or miss what it starts
      // meanwhile.
      long forks = ProcFiles.forks();
      mostBeforeLastLook = mostProcesses();
      forksAtLastLook = forks;
      ProcessTree.Use use = tree.look(supervisor.toHandle());
      threadsAtLastLook = use.threads();
      Duration sampledAt = elapsed();
      List<ThreadSample> threads = tree.sampleThreads();
      // A launch that fills its pipe sleeps until we get a CPU to empty it.
      boolean heldUp = Stream.of(stdout, stderr).filter(OutputCapture::fellBehind).count() > 0;
      clock.look(sampledAt, use.cpu(), heldUp ? ThreadSample.notAsleep(threads) : threads);
      charged.accept(clock.charged());
      // A burst of processes can pass both limits between two looks, and is the cause of both.
      if (use.threads() > limits.processes() + OWN_PROCESSES) {
        return Ending.PROCESS_LIMIT;
      }
      if (use.memoryBytes() > limits.memoryBytes()) {
        return Ending.MEMORY_LIMIT;
      }
      if (clock.passed(limit)) {
        return Ending.TIMED_OUT;
      }
      if (clock.isStarved(limit)) {
        throw new IOException(
            ("the machine is too busy: a run got %s of CPU time in %s; grade again with fewer"
                    + " --jobs")
                .formatted(Amounts.seconds(clock.cpu()), Amounts.seconds(clock.wall())));
      }
      if (looks % LOOKS_BETWEEN_SNAPSHOTS == 0) {
        Optional<Ending> breach = DiskSnapshot.duringLaunch(job.root()).breachSince(before, limits);
        if (breach.isPresent()) {
          return breach.get();
        }
      }
    }
    return Ending.EXITED;
  }

  /**
   * An upper bound on the number of processes: the count at one sample, plus all that the machine
   * started before the next sample.
   */
  long mostProcesses() {
    return Math.max(mostBeforeLastLook, threadsAtLastLook + ProcFiles.forks() - forksAtLastLook);
  }

  /** Ends every process of the launch and waits until they are gone, even when interrupted. */
  void end() throws IOException {
    clock.advance(elapsed(), Duration.ZERO);
    long deadline = System.nanoTime() + TIME_TO_DIE.toNanos();
    boolean interrupted = false;
    try {
      // A process can fork and exit between the listing and the reading, so one look is too few.
      for (int emptyLooks = 0; emptyLooks < 2; ) {
        boolean over = !supervisor.isAlive();
        tree.look(supervisor.toHandle());
        supervisor.getOutputStream().close();
        List<ProcessHandle> living = tree.living();
        if (over && living.isEmpty()) {
          emptyLooks++;
          continue;
        }
        emptyLooks = 0;
        living.forEach(ProcessHandle::destroyForcibly);
        if (System.nanoTime() - deadline > 0) {
          supervisor.destroyForcibly();
          throw new IOException("the processes of a submission could not be ended");
        }
        try {
          Thread.sleep(1);
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    } finally {
      supervisor.getOutputStream().close();
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** The facts, once the launch has been ended. */
  Outcome outcome(Ending ending, int status, Duration cpu, LaunchEnvironment environment)
      throws InterruptedException {
    clock.advance(clock.wall(), cpu);
    return new Outcome(
        ending,
        status,
        clock.wall(),
        clock.cpu(),
        clock.charged(),
        environment.withoutNotice(stdout.finish()),
        environment.withoutNotice(stderr.finish()));
  }

  private Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - start);
  }
}
