package nqgrade.grading.checks.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import nqgrade.base.source.ClassFiles;
import nqgrade.grading.checks.protocol.Journal;
import nqgrade.grading.checks.protocol.JournalEvent;
import nqgrade.grading.checks.protocol.JvmRequest;
import nqgrade.grading.checks.protocol.JvmStart;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;

/** The program that runs inside the sandbox, in the folder of a built submission. */
public final class CheckMain {

  private final JvmRequest request;
  private final Journal journal;
  private final BuiltClasses built;
  private final CheckCompiler compiler;
  private final Map<String, byte[]> classes;
  private final ChildClassPath classPath;

  private CheckMain(JvmRequest request, Journal journal) throws IOException {
    this.request = request;
    this.journal = journal;
    JvmRequest.Suite suite = request.suite();
    try (URLClassLoader jars = new URLClassLoader(CheckLoader.urlsOf(suite.libraryPaths()))) {
      built =
          new BuiltClasses(
              Path.of("").toAbsolutePath(),
              suite.product(),
              name ->
                  suite.expected().checkClasses().contains(name)
                      || jars.getResource(ClassFiles.pathOf(name)) != null);
    }
    compiler = new CheckCompiler(suite, built, journal);
    if (request.isListing()) {
      classes = compiler.compileWhole();
    } else {
      classes = request.classes().isEmpty() ? compiler.compileWhatFits() : request.classes();
    }
    classPath = ChildClassPath.write(suite, classes, built);
  }

  /** Takes the name of the request's file, and that of the journal to write. */
  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    Path requestFile = Path.of(arguments[0]);
    List<String> lines = Files.readAllLines(requestFile);
    Files.delete(requestFile);
    Journal journal = new Journal(new FileOutputStream(arguments[1], true), lines.get(0));
    CheckMain main = new CheckMain(JvmRequest.decode(lines.get(1)), journal);
    if (!main.classes.isEmpty()) {
      main.listOrRun();
    }
    // The submission's threads and shutdown hooks get no more time.
    Runtime.getRuntime().halt(0);
  }

  private void listOrRun() throws IOException {
    CheckLoader loader = startAfresh();
    FailureText failures = new FailureText(classes.keySet(), loader::isLibraryClass);
    journal.write(JournalEvent.of(JournalEvent.Kind.READY, ""));
    new FileOutputStream(FileDescriptor.err).write((JvmStart.READY + "\n").getBytes(UTF_8));
    try {
      if (request.isListing()) {
        JupiterListing.write(request.suite(), loader, journal);
        JUnit4Listing.write(request.suite(), loader, journal);
        journal.write(JournalEvent.of(JournalEvent.Kind.DONE, ""));
      } else {
        run(loader, failures);
      }
    } catch (RuntimeException | Error e) {
      // JUnit lets an OutOfMemoryError through, whoever caused it.
      String reason = request.isListing() ? FailureText.root(e) : failures.describe(e);
      journal.write(JournalEvent.of(JournalEvent.Kind.UNUSABLE, reason));
    }
  }

  private void run(CheckLoader loader, FailureText failures) throws IOException {
    Launcher launcher = JUnitSetup.launcherFor(request.wanted());
    Map<String, String> removed =
        RemovedChecks.among(request, compiler.reasonsForRemoval(), launcher, loader);
    removed.forEach(
        (id, why) -> journal.write(new JournalEvent(JournalEvent.Kind.MISSING_CODE, id, why)));
    List<String> wanted = request.wanted().stream().filter(id -> !removed.containsKey(id)).toList();
    CheckWatchdog watchdog = CheckWatchdog.start(request, journal, failures);
    if (request.fresh()) {
      for (String id : wanted) {
        CheckLoader freshLoader = startAfresh();
        execute(launcher, List.of(id), new JournalListener(watchdog, failures, node -> id));
        freshLoader.close();
      }
    } else {
      execute(launcher, wanted, new JournalListener(watchdog, failures, UnaryOperator.identity()));
    }
    journal.write(JournalEvent.of(JournalEvent.Kind.DONE, watchdog.longest().toString()));
  }

  private void execute(Launcher launcher, List<String> ids, JournalListener listener) {
    launcher.execute(
        JUnitSetup.request(request.suite())
            .selectors(ids.stream().map(DiscoverySelectors::selectUniqueId).toList())
            .build(),
        listener);
  }

  /** Gives JUnit a new loader, and the program empty input and output that goes nowhere. */
  private CheckLoader startAfresh() {
    PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
    System.setIn(new ByteArrayInputStream(new byte[0]));
    System.setOut(nowhere);
    System.setErr(nowhere);
    System.setProperty("java.class.path", classPath.text());
    CheckLoader loader =
        new CheckLoader(request.suite(), classes, classPath.checks(), built, journal);
    loader.install();
    return loader;
  }
}
