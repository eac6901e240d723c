package nqgrade.sandbox;

import java.time.Duration;
import java.util.Set;
import nqgrade.sandbox.launch.LimitDetector;

/**
 * How a launch ended. By then every process that it started is gone.
 *
 * @param exitStatus as a shell reports it; meaningful only when the ending is {@code EXITED}
 * @param charged the time that counted against the limit: wall time less the wait for a CPU
 * @param stdout the start and the end of what it printed, a bounded excerpt when that was long
 */
public record Outcome(
    Ending ending,
    int exitStatus,
    Duration wall,
    Duration cpu,
    Duration charged,
    String stdout,
    String stderr) {
  /** By itself, or at which limit. */
  public enum Ending {
    EXITED,
    TIMED_OUT,
    MEMORY_LIMIT,
    PROCESS_LIMIT,
    FILE_SIZE_LIMIT,
    DISK_LIMIT
  }

  /** Whether SIGHUP, SIGINT, SIGKILL or SIGTERM ended it, sent by itself or by a stranger. */
  public boolean signalled() {
    return ending == Ending.EXITED && Set.of(1, 2, 9, 15).contains(exitStatus - 128);
  }

  /** Whether the machine may have spoiled it: a signal ended it, or it says it was refused. */
  public boolean deservesRetry() {
    return signalled() || (ending == Ending.EXITED && LimitDetector.complaint(this).isPresent());
  }

  public Outcome withEnding(Ending other) {
    return new Outcome(other, exitStatus, wall, cpu, charged, stdout, stderr);
  }

  public boolean succeeded() {
    return ending == Ending.EXITED && exitStatus == 0;
  }
}
