package nqgrade.checks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.ClassOrderer;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** The program that runs inside the sandbox, in the folder of a built submission. */
final class CheckMain {
  /** Written to standard error before any of the submission's code runs. */
  static final String READY = "nqgrade: the checks are ready";

  private CheckMain() {}

  /** Takes the name of the request's file, and that of the journal to write. */
  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    Path requestFile = Path.of(arguments[0]);
    List<String> lines = Files.readAllLines(requestFile);
    Files.delete(requestFile);
    Journal journal = new Journal(new FileOutputStream(arguments[1], true), lines.get(0));
    JvmRequest request = JvmRequest.decode(lines.get(1));
    Map<String, byte[]> classes = request.classes();
    if (classes.isEmpty()) {
      classes = CheckCompiler.compile(request.material(), journal);
    }
    if (!classes.isEmpty()) {
      run(request, classes, journal);
    }
    // The submission's threads and shutdown hooks get no more time.
    Runtime.getRuntime().halt(0);
  }

  private static void run(JvmRequest request, Map<String, byte[]> classes, Journal journal)
      throws IOException {
    Launcher launcher = LauncherFactory.create();
    CheckLoader loader = new CheckLoader(classes, request.material().files());
    Thread.currentThread().setContextClassLoader(loader);
    FailureText failures = new FailureText(classes.keySet());
    journal.write(JournalEvent.of(JournalEvent.Kind.READY, ""));
    new FileOutputStream(FileDescriptor.err).write((READY + "\n").getBytes(UTF_8));
    PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
    System.setOut(nowhere);
    System.setErr(nowhere);
    LauncherDiscoveryRequestBuilder discovery =
        LauncherDiscoveryRequestBuilder.request()
            .enableImplicitConfigurationParameters(false)
            .configurationParameter(
                ClassOrderer.DEFAULT_ORDER_PROPERTY_NAME,
                ClassOrderer.OrderAnnotation.class.getName())
            // JUnit's own time limits run on the wall clock, so a busy machine would fail them.
            .configurationParameter("junit.jupiter.execution.timeout.mode", "disabled");
    try {
      if (request.wanted().isEmpty()) {
        CheckDiscovery.take(launcher, discovery, loader, journal);
        journal.write(JournalEvent.of(JournalEvent.Kind.DONE, ""));
      } else {
        List<? extends DiscoverySelector> wanted =
            request.wanted().stream().map(DiscoverySelectors::selectUniqueId).toList();
        CheckWatchdog watchdog = CheckWatchdog.start(request.limit(), journal, failures);
        launcher.execute(
            discovery.selectors(wanted).build(), new JournalListener(watchdog, failures));
        journal.write(JournalEvent.of(JournalEvent.Kind.DONE, watchdog.longest().toString()));
      }
    } catch (RuntimeException | Error e) {
      // JUnit lets an OutOfMemoryError through, whoever caused it.
      String reason = request.wanted().isEmpty() ? FailureText.root(e) : failures.describe(e);
      journal.write(JournalEvent.of(JournalEvent.Kind.UNUSABLE, reason));
    }
  }
}
