package nqgrade.sandbox;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import nqgrade.sandbox.Outcome.Ending;
import nqgrade.text.Amounts;

/**
 * Explains a launch that failed because the kernel refused it something, and tells our limits from
 * the machine's. Where only the machine can be the cause, a false alarm costs a look by the
 * instructor, while a missed one would cost a student's grade.
 */
final class Refusals {
  private static final int KILLED = 128 + 9;
  private static final int FILE_TOO_LARGE = 128 + 25;

  /** How shells, make and the JVM say that they were refused a process or a thread. */
  private static final List<String> NO_MORE_PROCESSES =
      List.of("Cannot fork", "Resource temporarily unavailable", "unable to create native thread");

  private final Cell cell;
  private final Limits limits;
  private final long memoryKillsBefore = Proc.memoryKills();
  private final long forksBefore = Proc.forks();

  /** Create it before the launch starts. */
  Refusals(Cell cell, Limits limits) {
    this.cell = cell;
    this.limits = limits;
  }

  /** The limit behind a launch's own end, or {@code EXITED} if there is none. */
  Ending explain(Outcome outcome) throws IOException {
    // Beginners catch an IOException and print it, on either stream, and then end with status 0.
    String printed = outcome.stdout() + outcome.stderr();
    if (printed.contains("No space left on device") || printed.contains("Disk quota exceeded")) {
      if (!cell.capsDisk()) {
        throw new IOException(
            "a run says that the disk was full, though it was within its limit; free some space,"
                + " or set TMPDIR to a folder on another disk");
      }
      return Ending.DISK_LIMIT;
    }
    if (outcome.succeeded()) {
      return Ending.EXITED;
    }
    Optional<Duration> allowed = Proc.cpuLimit();
    if (allowed.isPresent() && outcome.cpu().plusSeconds(1).compareTo(allowed.get()) >= 0) {
      throw new IOException(
          "this machine ends a process after "
              + Amounts.duration(allowed.get())
              + " of CPU time; raise `ulimit -t` above the rubric's time limit");
    }
    return explainFailure(outcome.exitStatus(), outcome.stderr());
  }

  private Ending explainFailure(int status, String stderr) throws IOException {
    if ((status == KILLED || stderr.contains("Killed")) && Proc.memoryKills() > memoryKillsBefore) {
      throw new IOException(
          "the machine ran out of memory; grade with fewer --jobs, or lower the rubric's memory"
              + " limit to what the machine has");
    }
    if (NO_MORE_PROCESSES.stream().anyMatch(stderr::contains)) {
      if (forksBefore > 0 && Proc.forks() - forksBefore < limits.processes()) {
        throw new IOException(
            "a run says that it was refused a process, though it was within its limit; grade with"
                + " fewer --jobs, or raise the machine's limit on processes");
      }
      return Ending.PROCESS_LIMIT;
    }
    return status == FILE_TOO_LARGE || stderr.contains("File too large")
        ? Ending.FILE_SIZE_LIMIT
        : Ending.EXITED;
  }
}
