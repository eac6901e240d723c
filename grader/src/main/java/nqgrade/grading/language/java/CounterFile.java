package nqgrade.grading.language.java;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;

/**
 * Runs inside a student's program, in a copy whose classes were made to count what they do. It
 * writes the counts to a file when that program ends. It may use nothing but the JDK, and no nested
 * class.
 */
public final class CounterFile extends Thread {
  static final String NAME = "nqgrade-counts";
  static final int MOST_COUNTERS = 1 << 14;

  private static final long[] COUNTS = new long[MOST_COUNTERS];

  static {
    Runtime.getRuntime().addShutdownHook(new CounterFile());
  }

  private CounterFile() {}

  public static void count(int counter) {
    COUNTS[counter]++;
  }

  @Override
  public void run() {
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(new FileOutputStream(NAME)))) {
      for (long count : COUNTS) {
        out.writeLong(count);
      }
    } catch (IOException unwritten) {
      // The grader takes a missing file to mean that there are no counts.
    }
  }
}
