package nqgrade.grading.checks.host;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import nqgrade.base.text.InputException;
import nqgrade.grading.checks.guest.CheckClock;
import nqgrade.grading.checks.protocol.ExpectedCode;
import nqgrade.grading.checks.protocol.Journal;
import nqgrade.grading.checks.protocol.JournalEvent;
import nqgrade.grading.checks.protocol.JvmRequest;
import nqgrade.grading.checks.protocol.ListedCheck;
import nqgrade.model.Check;
import nqgrade.model.CheckResult;
import nqgrade.sandbox.Workspace;

/**
 * The list of checks that was made with the template or the reference, and that every submission
 * must pass. Cases of parameterized and dynamic tests are listed then too, so one that is missing
 * for a submission has failed. Safe to use from several threads.
 */
public final class DiscoveredChecks {
  /** In a kit's folder of checks, which has no reference to list them with. */
  private static final String SAVED_LISTING = ".listing";

  private final SuiteFiles files;
  private final List<JournalEvent> listing;
  private final ExpectedCode expected;

  /** In the order in which they run. */
  private final Map<Check, ListedCheck> checks = new LinkedHashMap<>();

  private final Map<String, String> sourceOfClass = new HashMap<>();

  private DiscoveredChecks(SuiteFiles files, List<JournalEvent> listing) {
    this.files = files;
    this.listing = listing;
    this.expected = ExpectedCode.from(listing);
    Set<String> ids = new HashSet<>();
    for (JournalEvent event : listing) {
      if (event.kind() == JournalEvent.Kind.DECLARED) {
        sourceOfClass.put(event.subject(), event.text());
      } else if (event.kind() == JournalEvent.Kind.FOUND) {
        ListedCheck listed = ListedCheck.from(event);
        if (!ids.add(listed.check().id())) {
          throw new InputException(
              "two of the checks in %s are named %s; rename one"
                  .formatted(files.suite().folder(), listed.check().id()));
        }
        checks.put(listed.check(), listed);
      }
    }
  }

  /**
   * Compiles the checks against a program and lists them, without running any.
   *
   * @param limit the time for each check, as {@link CheckClock} counts it
   * @param program what was built in the workspace: "the template" or "the reference"
   * @throws InputException when the checks do not compile, or cannot be counted
   */
  public static DiscoveredChecks list(
      CheckSuite suite, Duration limit, Workspace workspace, String program) throws IOException {
    SuiteFiles files = SuiteFiles.read(suite);
    InputException noTests = new InputException(suite.folder() + " holds no JUnit test");
    if (files.sources().isEmpty()) {
      throw noTests;
    }
    CheckJvm.Launched launched =
        CheckJvm.launch(
            workspace,
            JvmRequest.listing(files.sharedWith(workspace, ExpectedCode.UNKNOWN), limit));
    String subject = "the checks in " + suite.folder();
    for (JournalEvent event : launched.all(JournalEvent.Kind.NOT_COMPILED)) {
      String advice =
          event.text().matches("(?s).*package \\S+ does not exist.*")
              ? "\nIf that package is in a jar, name the jar under `libraries` in the rubric."
              : "";
      throw new InputException(
          "%s do not compile against %s:\n%s%s".formatted(subject, program, event.text(), advice));
    }
    for (JournalEvent event : launched.all(JournalEvent.Kind.UNUSABLE)) {
      throw new InputException(subject + " cannot be used with " + program + ": " + event.text());
    }
    launched.requireStart();
    if (launched.all(JournalEvent.Kind.DONE).isEmpty()) {
      throw new InputException(
          subject + " cannot be counted: with " + program + ", their set-up hangs or ends the JVM");
    }
    if (launched.all(JournalEvent.Kind.FOUND).isEmpty()) {
      throw noTests;
    }
    return new DiscoveredChecks(files, launched.events());
  }

  /** A suite without checks, as in a kit for which all are hidden. */
  public static DiscoveredChecks none(CheckSuite suite) throws IOException {
    return new DiscoveredChecks(
        SuiteFiles.read(suite), List.of(JournalEvent.of(JournalEvent.Kind.DONE, "")));
  }

  /** What {@link #saveIn} left in the suite's folder, unless the checks have changed since. */
  public static Optional<DiscoveredChecks> saved(CheckSuite suite) throws IOException {
    Path file = suite.folder().resolve(SAVED_LISTING);
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    SuiteFiles files = SuiteFiles.read(suite);
    try (InputStream in = Files.newInputStream(file)) {
      List<JournalEvent> listing = Journal.read(in, files.fingerprint());
      return listing.stream().anyMatch(event -> event.kind() == JournalEvent.Kind.DONE)
          ? Optional.of(new DiscoveredChecks(files, listing))
          : Optional.empty();
    }
  }

  /** Writes the list into a copy of the suite's folder, sealed with the checks' fingerprint. */
  public void saveIn(Path copy) throws IOException {
    try (OutputStream out = Files.newOutputStream(copy.resolve(SAVED_LISTING))) {
      listing.forEach(new Journal(out, files.fingerprint())::write);
    }
  }

  public List<Check> checks() {
    return List.copyOf(checks.keySet());
  }

  /** Whether JUnit would skip this check for every submission. */
  public boolean isDisabled(Check check) {
    return Objects.requireNonNull(checks.get(check)).disabled();
  }

  /** The name of the source file that holds a check, within the suite's folder. */
  public String fileOf(Check check) {
    return sourceOfClass.getOrDefault(Objects.requireNonNull(checks.get(check)).testClass(), "");
  }

  /** The names of the suite's sources and resources. */
  public Set<String> fileNames() {
    Set<String> names = new TreeSet<>(files.sources().keySet());
    names.addAll(files.resources());
    return names;
  }

  /** The text of one of the suite's sources. */
  public String textOf(String source) {
    return files.sources().getOrDefault(source, "");
  }

  /**
   * What the checks in the open sources need, when those in the hidden ones are left out.
   *
   * @param openParts for each source that is in both sets, its text without the hidden checks
   */
  public FileDependencies dependencies(
      Set<String> open, Set<String> hidden, Map<String, String> openParts) {
    Set<String> unused = new HashSet<>(checks().stream().map(this::fileOf).toList());
    unused.removeAll(open);
    unused.removeAll(hidden);
    Map<String, String> sources = new TreeMap<>(files.sources());
    Set<String> hiddenSources = new TreeSet<>(hidden);
    openParts.forEach(
        (name, part) -> {
          // The whole file counts as a hidden source, under the name of an editor's backup.
          sources.put(name + "~", textOf(name));
          sources.put(name, part);
          hiddenSources.remove(name);
          hiddenSources.add(name + "~");
        });
    return new FileDependencies(sources, files.resources(), open, hiddenSources, unused);
  }

  /** Runs those of some checks that are not disabled, to see which resources they need. */
  public CheckTrial tryOut(List<Check> wanted, Workspace builtProgram, Duration limit)
      throws IOException {
    List<Check> enabled = wanted.stream().filter(check -> !isDisabled(check)).toList();
    CheckExecution run = newRun(enabled, builtProgram, limit);
    Set<String> passed =
        run.complete(check -> false).results().stream()
            .filter(result -> result.status() == CheckResult.Status.PASSED)
            .map(result -> result.check().id())
            .collect(Collectors.toSet());
    return new CheckTrial(passed, passed.size() == enabled.size(), run.resourcesAskedFor());
  }

  /**
   * The package lines that differ from those which the checks were made for, in sources by name.
   */
  public Optional<PackageLines> wrongPackageLines(Map<String, Path> sources) throws IOException {
    return PackageLines.find(sources, expected);
  }

  /** A run of the checks on one submission, not yet started. */
  public CheckExecution newRun(Workspace builtSubmission, Duration limit) throws IOException {
    return newRun(checks(), builtSubmission, limit);
  }

  private CheckExecution newRun(List<Check> wanted, Workspace builtSubmission, Duration limit)
      throws IOException {
    Map<String, Check> byUniqueId = new LinkedHashMap<>();
    Map<String, Duration> ownLimits = new HashMap<>();
    for (Check check : wanted) {
      ListedCheck listed = Objects.requireNonNull(checks.get(check));
      byUniqueId.put(listed.uniqueId(), check);
      if (files.suite().options().ownTimeLimits() && !listed.ownLimit().isZero()) {
        ownLimits.put(listed.uniqueId(), listed.ownLimit());
      }
    }
    return new CheckExecution(
        request -> CheckJvm.launch(builtSubmission, request),
        files.sharedWith(builtSubmission, expected),
        byUniqueId,
        limit,
        ownLimits);
  }
}
