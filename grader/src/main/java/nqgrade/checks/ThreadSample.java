package nqgrade.checks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * What one thread is doing at one moment.
 *
 * @param cpu its CPU time since it started
 * @param busy whether it is running, or waiting for a CPU or the disk
 */
record ThreadSample(String id, Duration cpu, boolean busy) {
  private static final long MILLIS_PER_TICK = 10;

  /**
   * Samples the threads that may work for a check: those of this JVM and, when none of them is
   * busy, those of the processes that it started. Without Linux's /proc, only {@code checkThread}.
   */
  static List<ThreadSample> takeAll(Thread checkThread) {
    List<ThreadSample> samples = inProcess("self");
    if (samples.isEmpty()) {
      long nanos = ManagementFactory.getThreadMXBean().getThreadCpuTime(checkThread.getId());
      boolean busy = checkThread.getState() == Thread.State.RUNNABLE;
      return List.of(new ThreadSample("", Duration.ofNanos(nanos), busy));
    }
    if (samples.stream().noneMatch(ThreadSample::busy)) {
      try {
        ProcessHandle.current()
            .descendants()
            .forEach(child -> samples.addAll(inProcess(Long.toString(child.pid()))));
      } catch (RuntimeException listingFailed) {
        // The next sample lists them again.
      }
    }
    return samples;
  }

  private static List<ThreadSample> inProcess(String process) {
    List<ThreadSample> samples = new ArrayList<>();
    File[] threads = new File("/proc/" + process + "/task").listFiles();
    for (File thread : Objects.requireNonNullElse(threads, new File[0])) {
      String stat = read(new File(thread, "stat"));
      String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", 14);
      // No check waits for the watchdog or for the just-in-time compiler.
      if (fields.length == 14
          && !stat.contains(CheckWatchdog.THREAD_NAME)
          && !stat.contains("CompilerThre")) {
        long ticks = Long.parseLong(fields[11]) + Long.parseLong(fields[12]);
        boolean busy = fields[0].equals("R") || fields[0].equals("D");
        samples.add(
            new ThreadSample(thread.getName(), Duration.ofMillis(ticks * MILLIS_PER_TICK), busy));
      }
    }
    return samples;
  }

  private static String read(File file) {
    try (InputStream in = new FileInputStream(file)) {
      return new String(in.readAllBytes(), ISO_8859_1);
    } catch (IOException threadHasEnded) {
      return "";
    }
  }
}
