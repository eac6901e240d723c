package nqgrade.checks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import nqgrade.files.TextFile;
import nqgrade.files.Trees;
import nqgrade.sandbox.Workspace;
import nqgrade.text.Amounts;
import nqgrade.text.InputException;

/**
 * Holds every submission to the checks that were found with the template. Cases of parameterized
 * and dynamic tests are counted then too, so one that later vanishes has failed. Safe to use from
 * several threads.
 */
public final class DiscoveredChecks {
  private static final int MAX_SUITE_BYTES = 16 << 20;

  private final JvmRequest.Suite material;
  private final Duration limit;

  /** By JUnit's unique id, in the order in which they run. */
  private final Map<String, Check> checks;

  private DiscoveredChecks(JvmRequest.Suite material, Duration limit, Map<String, Check> checks) {
    this.material = material;
    this.limit = limit;
    this.checks = checks;
  }

  /**
   * Compiles the checks against the template and lists them, without running any.
   *
   * @param limit the time for each check, as {@link CheckClock} counts it
   * @param builtTemplate a workspace with the template's classes in its root
   * @throws InputException when the checks do not compile, or cannot be counted
   */
  public static DiscoveredChecks prepare(Path sources, Duration limit, Workspace builtTemplate)
      throws IOException {
    Set<String> classes = new HashSet<>();
    for (String name : builtTemplate.files()) {
      if (name.endsWith(".class")) {
        classes.add(name.replaceFirst("\\.class$", "").replace('/', '.'));
      }
    }
    JvmRequest.Suite material = new JvmRequest.Suite(filesIn(sources), classes);
    CheckJvm.Launched launched =
        CheckJvm.launch(builtTemplate, JvmRequest.listing(material, limit));
    String subject = "the checks in " + sources;
    for (JournalEvent event : launched.all(JournalEvent.Kind.NOT_COMPILED)) {
      throw new InputException(subject + " do not compile against the template:\n" + event.text());
    }
    for (JournalEvent event : launched.all(JournalEvent.Kind.UNUSABLE)) {
      throw new InputException(subject + " cannot be used: " + event.text());
    }
    launched.requireStart();
    if (launched.all(JournalEvent.Kind.DONE).isEmpty()) {
      throw new InputException(
          subject + " cannot be counted: with the template, their set-up hangs or ends the JVM");
    }
    Map<String, Check> checks = new LinkedHashMap<>();
    Set<String> ids = new HashSet<>();
    for (JournalEvent event : launched.all(JournalEvent.Kind.FOUND)) {
      List<String> fields = List.of(event.text().split("\n", -1));
      Check check = new Check(fields.get(0), fields.get(1), fields.subList(2, fields.size()));
      if (!ids.add(check.id())) {
        throw new InputException("two of " + subject + " are named " + check.id() + "; rename one");
      }
      checks.put(event.subject(), check);
    }
    if (checks.isEmpty()) {
      throw new InputException(sources + " holds no JUnit Jupiter test");
    }
    return new DiscoveredChecks(material, limit, checks);
  }

  public List<Check> checks() {
    return List.copyOf(checks.values());
  }

  /** A run of the checks on one submission, not yet started. */
  public CheckExecution newRun(Workspace builtSubmission) {
    return new CheckExecution(
        request -> CheckJvm.launch(builtSubmission, request), material, checks, limit);
  }

  private static Map<String, byte[]> filesIn(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new InputException(folder + " is not a folder of checks");
    }
    Map<String, byte[]> files = new TreeMap<>();
    long total = 0;
    for (String name : Trees.files(folder)) {
      if (name.startsWith(".") || name.contains("/.") || name.endsWith(".class")) {
        continue;
      }
      Path file = folder.resolve(name);
      total += Files.size(file);
      if (total > MAX_SUITE_BYTES) {
        throw new InputException(
            folder + " is larger than the limit of " + Amounts.bytes(MAX_SUITE_BYTES));
      }
      boolean source = name.endsWith(".java");
      files.put(
          name, source ? TextFile.read(file).text().getBytes(UTF_8) : Files.readAllBytes(file));
    }
    if (files.keySet().stream().noneMatch(name -> name.endsWith(".java"))) {
      throw new InputException(folder + " holds no JUnit Jupiter test");
    }
    return files;
  }
}
