package nqgrade.grading.checks.host;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import nqgrade.base.files.Installation;
import nqgrade.base.text.Printable;
import nqgrade.grading.checks.guest.CheckWatchdog;
import nqgrade.grading.checks.protocol.Journal;
import nqgrade.grading.checks.protocol.JournalEvent;
import nqgrade.grading.checks.protocol.JvmRequest;
import nqgrade.grading.checks.protocol.JvmStart;
import nqgrade.sandbox.Launch;
import nqgrade.sandbox.Outcome;
import nqgrade.sandbox.Workspace;
import nqgrade.sandbox.host.ProcessStarter;
import org.apache.commons.lang3.ObjectUtils;

/** Starts the checks' JVM in a workspace, and reads what it wrote. */
final class CheckJvm {
  /** Time for the JVM and JUnit to start, on top of the checks' own. */
  private static final Duration START = Duration.ofSeconds(4);

  private static final Duration START_AND_COMPILE = Duration.ofSeconds(15);

  /**
   * Starts Java with the sandbox's options as arguments. Left in their variable, they would make a
   * JVM that a check starts print "Picked up JAVA_TOOL_OPTIONS" among the student's output.
   */
  private static final String JAVA =
      "options=$JAVA_TOOL_OPTIONS; unset JAVA_TOOL_OPTIONS; eval exec java \"$options\" '\"$@\"'";

  /** One launch: how it ended, and the events in its journal that are truly ours. */
  record Launched(Outcome outcome, List<JournalEvent> events) {
    List<JournalEvent> all(JournalEvent.Kind kind) {
      return events.stream().filter(event -> event.kind() == kind).toList();
    }

    /**
     * Throws if the JVM failed before it came to the submission's code. That code cannot fake such
     * a failure, as the sign of a good start is printed before it runs.
     */
    void requireStart() throws IOException {
      if (!outcome.stderr().contains(JvmStart.READY)) {
        String said = Printable.line((outcome.stderr() + outcome.stdout()).strip(), 500);
        throw new IOException(
            "the JVM for the checks did not start (" + outcome.ending() + "): " + said);
      }
    }
  }

  /** A launch that was interrupted, with the events that it had journalled by then. */
  static final class Interrupted extends InterruptedIOException {
    private static final long serialVersionUID = 1;

    final transient List<JournalEvent> events;

    Interrupted(List<JournalEvent> events) {
      super("the checks were interrupted");
      this.events = events;
    }
  }

  private CheckJvm() {}

  static Launched launch(Workspace workspace, JvmRequest request) throws IOException {
    String secret = UUID.randomUUID().toString();
    String name = ".checks-" + UUID.randomUUID();
    String requestFile = name + ".request";
    String journalFile = name + ".journal";
    // The JVM deletes this file once it has read it; standard input could be read a second time.
    workspace.write(requestFile, secret + "\n" + request.encoded());
    List<String> command = new ArrayList<>(ProcessStarter.shell(JAVA));
    command.addAll(
        List.of(
            JvmStart.OPTION,
            // Listing runs no student's code, and is over before optimising could pay. Elsewhere
            // an exception that is thrown often must not lose the student's line number.
            request.isListing() ? "-XX:TieredStopAtLevel=1" : "-XX:-OmitStackTraceInFastThrow",
            // The compiler too runs only briefly. The student's code is optimised as ever.
            "-XX:CompileCommand=quiet",
            "-XX:CompileCommand=CompileThresholdScaling,com.sun.tools.javac.*::*,8.0"));
    command.addAll(request.suite().options().jvmFlags());
    command.addAll(
        List.of(
            "-cp",
            workspace.share(Installation.current().jar()),
            JvmStart.MAIN_CLASS,
            requestFile,
            journalFile));
    Outcome outcome;
    try {
      outcome = workspace.run(Launch.of(command, launchLimit(request)));
    } catch (InterruptedIOException e) {
      // A workspace serves no interrupted thread, so the flag is cleared for this one read.
      if (!Thread.interrupted()) {
        throw e;
      }
      try {
        throw new Interrupted(events(workspace, journalFile, secret));
      } finally {
        Thread.currentThread().interrupt();
      }
    }
    List<JournalEvent> events = events(workspace, journalFile, secret);
    workspace.delete(requestFile);
    workspace.delete(journalFile);
    return new Launched(outcome, events);
  }

  /**
   * The sandbox's limit for the whole JVM. It has room for every check and for set-up, as checks
   * may share state and so must share a JVM. The {@link CheckWatchdog} limits each check.
   */
  static Duration launchLimit(JvmRequest request) {
    return request.wanted().stream()
        .map(id -> ObjectUtils.max(request.limitOf(id), request.limit()))
        .reduce(request.limit(), Duration::plus)
        .plus(request.classes().isEmpty() ? START_AND_COMPILE : START);
  }

  private static List<JournalEvent> events(Workspace workspace, String journalFile, String secret)
      throws IOException {
    if (workspace.kind(journalFile) != Workspace.Kind.FILE) {
      return List.of();
    }
    try (InputStream journal = workspace.read(journalFile)) {
      return Journal.read(journal, secret);
    }
  }
}
