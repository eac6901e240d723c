package nqgrade.grading.engine;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Supplier;
import nqgrade.model.SubmissionRecord;

/**
 * Is told of each step that {@link SubmissionGrader} takes for one submission, and may stop it
 * after the checking script.
 */
public interface GradingListener {
  /** One that hears nothing, and lets everything be run. */
  GradingListener SILENT = new GradingListener() {};

  /** The work has been copied into a folder, which stays until its grading ends. */
  default void fetched(SubmissionRecord record, Path folder) throws IOException {}

  /** The build is over. {@code runningFor} tells how long its present launch has worked. */
  default void built(Supplier<Duration> runningFor) {}

  /** A run with this description is next. {@code soFar} gives the record at any later moment. */
  default void starting(String run, Supplier<SubmissionRecord> soFar) {}

  /** The checking script has been run. Returns whether to make the other runs too. */
  default boolean scriptEnded(SubmissionRecord soFar) {
    return true;
  }

  /** Whether to look for the line behind a failure, which may take half a minute more. */
  default boolean wantsFaultyLine() {
    return false;
  }

  /** Whether to fail code that builds here, but would not on the rubric's older Java. */
  default boolean holdsToRelease() {
    return false;
  }
}
