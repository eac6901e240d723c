package nqgrade.sandbox.launch;

import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** The processes of one launch, as far as the system lets us find them. */
public interface ProcessTree {
  /**
   * What they use at one moment.
   *
   * @param cpu so far, including processes that have ended
   * @param busyThreads how many threads are running or waiting for the machine; 1 for any number
   *     where that is unknown
   * @param threads in all the processes; 0 where that is unknown
   * @param memoryBytes resident; 0 where that is unknown
   */
  record Use(Duration cpu, int busyThreads, int threads, long memoryBytes) {}

  /** Looks at the processes that stem from the supervisor. */
  Use look(ProcessHandle supervisor) throws IOException;

  /** Those that were alive at the last look, without the supervisor. */
  List<ProcessHandle> living();
}
