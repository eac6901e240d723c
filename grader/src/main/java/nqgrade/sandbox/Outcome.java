package nqgrade.sandbox;

import java.time.Duration;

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

  public boolean succeeded() {
    return ending == Ending.EXITED && exitStatus == 0;
  }
}
