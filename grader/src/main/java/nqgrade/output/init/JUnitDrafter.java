package nqgrade.output.init;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.source.JavaText;
import nqgrade.base.source.Language;
import nqgrade.base.source.SourceFiles;
import nqgrade.base.source.SourceText;
import nqgrade.base.text.Words;
import nqgrade.model.CheckResult;
import nqgrade.sandbox.host.Jdk;
import org.apache.commons.lang3.Strings;

/** Drafts the rubric of a Java project, or of plain sources, with JUnit tests. */
final class JUnitDrafter {
  private static final Pattern STRING = Pattern.compile("\"(?:\\./)?([\\w][\\w./ -]{2,200})\"");
  private static final Pattern OWN_TIME_OUT =
      Pattern.compile("@Timeout\\b|@Test\\s*\\([^)]*\\btimeout\\s*=|\\bTimeout\\s+\\w+\\s*=");
  private static final Pattern DISABLED = Pattern.compile("@(Disabled|Ignore)\\b");
  private static final Pattern IMPORT =
      Pattern.compile("\\bimport\\s+(?:static\\s+)?([a-z][\\w.]*?)\\.[A-Z*]");
  private static final int MOST_NAMED = 5;

  private final AssignmentFolder folder;
  private final JavaLayout layout;
  private final List<ClassroomTest> classroom;
  private final ScratchFolder scratch;
  private final Consumer<String> progress;
  private final BuildFacts build;
  private final TestDeclarations declarations;
  private final Map<String, Path> libraries = new TreeMap<>();

  /** The text of all the tests' sources, without comments. */
  private final String tests;

  JUnitDrafter(
      AssignmentFolder folder,
      JavaLayout layout,
      List<ClassroomTest> classroom,
      ScratchFolder scratch,
      Consumer<String> progress)
      throws IOException {
    this.folder = folder;
    this.layout = layout;
    this.classroom = classroom;
    this.scratch = scratch;
    this.progress = progress;
    build = BuildFacts.of(folder, layout.project());
    declarations = new TestDeclarations(layout.checks());
    StringBuilder text = new StringBuilder();
    for (Path file : layout.checks().values()) {
      text.append(
          Language.JAVA.owns(file.toString()) ? JavaText.withoutComments(SourceText.of(file)) : "");
    }
    tests = text.toString();
  }

  /**
   * The solution is first run on all the tests as one part, which also lists them as JUnit sees
   * them.
   */
  Draft draft(SolutionTrials trials) throws IOException {
    Optional<String> unfetched = gatherLibraries();
    progress.accept("Trying the solution...");
    Draft whole = start(false);
    whole.line("  parts: [{name: all, test: '*', points: 1, each: true}]");
    SolutionTrials.Trial trial = trials.run(whole);
    List<String> unknown = trial.checks().isEmpty() ? unknownPackages() : List.of();
    if (unfetched.isEmpty() && !unknown.isEmpty()) {
      unfetched =
          Optional.of(
              "The code imports from %s. Put the jars that hold those packages into the folder that `libraries` names."
                  .formatted(Words.andAtMost(MOST_NAMED, unknown)));
    }
    boolean lacksJars = unfetched.isPresent() && trial.checks().isEmpty();

    Draft draft = start(lacksJars);
    List<String> methods =
        trial.checks().isEmpty()
            ? declarations.methods()
            : trial.checks().stream()
                .map(result -> result.check().method())
                .distinct()
                .sorted(declarations.order())
                .toList();
    Set<String> failed =
        trial.checks().stream()
            .filter(result -> result.status() != CheckResult.Status.PASSED)
            .map(result -> result.check().method())
            .collect(Collectors.toCollection(TreeSet::new));
    boolean onlyDisabledFail =
        !failed.isEmpty()
            && failed.size() < methods.size()
            && failed.stream().allMatch(this::isDisabled);
    draft.found(
        "%s, in %s."
            .formatted(
                Words.count(methods.size(), "test method"),
                Words.andAtMost(
                    MOST_NAMED,
                    methods.stream().map(declarations::topClassOf).distinct().toList())));
    if (onlyDisabledFail) {
      draft.guessed(
          "The solution fails %s, which the suite has disabled. No part picks those."
              .formatted(Words.andAtMost(MOST_NAMED, Words.quoted(failed))));
    }
    if (methods.isEmpty()) {
      draft.line("  parts: [{name: all, test: '*', points: 10, each: true}]");
    } else {
      new PartsDrafter(declarations, methods, onlyDisabledFail ? failed : Set.of(), draft)
          .write(classroom);
    }
    tellOfWhatIsLeftOut(draft);
    if (!declarations.unread().isEmpty()) {
      draft.toDo(
          "No points or hidden tests could be read from %s, which `init` cannot parse. Set those by hand."
              .formatted(Words.and(declarations.unread())));
    }
    unfetched.ifPresent(
        reason -> {
          if (lacksJars) {
            draft.toDo(reason + "\nThe solution could not be tried without them.");
          } else {
            draft.guessed(
                "The dependencies could not be fetched, but the solution and the tests compile"
                    + " without them. If students may use them, name their jars under"
                    + " `libraries`.");
          }
        });
    return SolutionTrials.conclude(
        new SolutionTrials.Tried(
            draft,
            onlyDisabledFail || lacksJars
                ? new SolutionTrials.Trial("", trial.slowest(), trial.checks(), trial.score())
                : trial),
        "check");
  }

  private void tellOfWhatIsLeftOut(Draft draft) {
    Set<Path> ofTests = new HashSet<>(layout.checks().values());
    ofTests.addAll(dataFiles().values());
    CaseFiles cases =
        CaseFiles.in(
            new AssignmentFolder(
                folder.root(),
                folder.files().stream()
                    .filter(name -> !ofTests.contains(folder.path(name)))
                    .toList()));
    if (cases.inputs() > cases.unanswered()) {
      draft.toDo(
          "The folder also has %s with expected outputs. A rubric grades by JUnit tests or by outputs, so those are not used. To grade by them, run `init` on a copy without the JUnit tests."
              .formatted(Words.count(cases.inputs() - cases.unanswered(), "input")));
    }
    if (tests.contains("import lombok.")) {
      draft.toDo(
          "The tests use Lombok, but no annotation processor runs on tests. Write out what it"
              + " generates there.");
    }
  }

  /** Returns what to do about the dependencies that could not be had. */
  private Optional<String> gatherLibraries() throws IOException {
    folder.files().stream()
        .filter(
            name ->
                LibraryFetch.isLibrary(name)
                    && !name.endsWith("-wrapper.jar")
                    && (!name.contains("/")
                        || name.matches("(?i)(.*/)?(\\w*libs?|libraries|jars?)/.*")))
        .forEach(name -> libraries.put(SourceFiles.baseName(name), folder.path(name)));
    List<BuildFacts.Dependency> lacking =
        build.dependencies().stream()
            .filter(
                one -> libraries.keySet().stream().noneMatch(jar -> jar.startsWith(one.artifact())))
            .toList();
    if (lacking.isEmpty()) {
      return Optional.empty();
    }
    progress.accept(
        "Fetching "
            + Words.andAtMost(MOST_NAMED, lacking.stream().map(Object::toString).toList())
            + "...");
    LibraryFetch fetch = new LibraryFetch(build, scratch, progress);
    Map<String, Path> project = folder.under(layout.project());
    Optional<Map<String, Path>> fetched =
        fetch.fetch(
            project.keySet().stream().anyMatch(AssignmentFolder::isBuildFile)
                ? project
                : folder.under(""));
    fetched.ifPresent(libraries::putAll);
    return fetched.isPresent()
        ? Optional.empty()
        : Optional.of(
            "Put the jars of these libraries, and of those that they need, into the folder that `libraries` names:\n%s\nThey could not be fetched: %s"
                .formatted(
                    lacking.stream().map(one -> "  " + one).collect(Collectors.joining("\n")),
                    fetch.failure()));
  }

  /** All of the rubric up to its parts. */
  private Draft start(boolean lacksJars) {
    Draft draft = new Draft(folder, folder.title());
    int jdk = Jdk.current().feature();
    int release = build.release() == 0 ? jdk : build.release();
    draft.line("java: " + release);
    draft.found(
        (build.tool().isEmpty() ? "Plain Java sources" : "A " + build.tool() + " project")
            + (build.release() == 0 ? "." : ", for Java " + release + "."));
    if (release > jdk) {
      draft.toDo(
          "The project asks for Java %s, and this JDK is %s. Grade with JAVA_HOME set to a newer one, or students' newer code will not compile."
              .formatted(release, jdk));
    }
    draft.line(
        "work: {landmark: " + Draft.values(layout.landmarks()) + "}",
        "what lies at the top of a student's work");
    writeMaterial(draft, lacksJars);
    draft.line("");
    draft.line("build:", "nqgrade compiles these itself, and reads no build file");
    draft.line("  sources: " + Draft.list(layout.sources()));
    if (!layout.resources().isEmpty()) {
      draft.line("  resources: " + Draft.list(layout.resources()));
    }
    writeJavaOptions(draft);
    draft.line("");
    draft.line("checks:");
    draft.line(
        "  sources: " + Draft.value(draft.folderOf("checks", layout.checks())),
        "a student's own copy of these is ignored");
    if (DISABLED.matcher(tests).find()) {
      draft.line("  run-disabled: true", "@Disabled and @Ignore are overlooked");
      draft.guessed(
          "Tests that are marked as disabled count too, as many courses let students switch them on"
              + " one by one.");
    }
    if (OWN_TIME_OUT.matcher(tests).find()) {
      draft.line("  own-time-limits: true", "a test's own time-out replaces run-time");
    }
    return draft;
  }

  private void writeMaterial(Draft draft, boolean lacksJars) {
    draft.line("");
    draft.line("material:");
    draft.line(
        "  reference: " + Draft.value(draft.folderOf("reference", layout.solution())),
        "your solution, which no kit holds");
    List<String> solution =
        layout.solution().values().stream()
            .filter(
                file -> Language.JAVA.owns(file.toString()) && !layout.checks().containsValue(file))
            .map(file -> folder.root().relativize(file).toString())
            .toList();
    draft.guessed(
        "The solution is %s. Students hand in %s.%s"
            .formatted(
                Words.andAtMost(MOST_NAMED, solution),
                layout.sources().contains(".")
                    ? "such files"
                    : "theirs under " + Words.and(layout.sources()),
                solution.size() > 1
                    ? " Name under `provide` any of these that is yours, which they need not hand"
                        + " in and must not change."
                    : ""));
    if (!layout.template().isEmpty()) {
      draft.line(
          "  template: " + Draft.value(draft.folderOf("template", layout.template())),
          "what students start from");
    }
    Map<String, Path> data = dataFiles();
    if (!data.isEmpty()) {
      draft.line(
          "provide: " + Draft.list(draft.itemsOf("provided", data)),
          "files that the tests open by their paths");
      draft.guessed(
          "The tests may read %s, so those are put into each student's work. The students' kit shows them too."
              .formatted(Words.andAtMost(MOST_NAMED, List.copyOf(data.keySet()))));
    }
    if (!libraries.isEmpty() || lacksJars) {
      draft.line(
          "libraries: " + Draft.list(List.of(draft.folderOf("libraries", libraries))),
          "JUnit and Hamcrest come with nqgrade");
    }
    if (!libraries.isEmpty()) {
      draft.found(
          "The libraries " + Words.andAtMost(MOST_NAMED, List.copyOf(libraries.keySet())) + ".");
    }
  }

  private void writeJavaOptions(Draft draft) {
    if (!build.compilerFlags().isEmpty() || !build.jvmFlags().isEmpty()) {
      draft.line("java-options:", "as in the " + build.tool() + " build");
    }
    if (!build.compilerFlags().isEmpty()) {
      draft.line("  compiler: " + Draft.list(build.compilerFlags()));
    }
    if (!build.jvmFlags().isEmpty()) {
      draft.line(
          "  runtime: " + Draft.list(build.jvmFlags()),
          "-ea switches on the students' own `assert`");
    }
  }

  /**
   * The files that a string of the tests names from the top of the project, that lie in a folder so
   * named, or that lie among the tests' sources, as approval tests keep their expected texts.
   */
  private Map<String, Path> dataFiles() {
    List<String> named =
        STRING.matcher(tests).results().map(string -> string.group(1)).distinct().toList();
    Map<String, Path> data = new TreeMap<>();
    for (String top : List.of("", layout.project())) {
      folder
          .under(top)
          .forEach(
              (name, file) -> {
                boolean isNamed =
                    named.stream()
                        .anyMatch(
                            string ->
                                name.equals(string)
                                    || (string.contains("/")
                                        && name.startsWith(
                                            Strings.CS.appendIfMissing(string, "/"))));
                if ((isNamed || name.matches("(.*/)?src/test/java/.*"))
                    && !Language.isSource(name)
                    && !AssignmentFolder.isBuildFile(name)
                    && !name.startsWith("src/main/")
                    && !name.matches("(?i)readme.*")) {
                  data.put(name, file);
                }
              });
    }
    // Such tests look for their own source, to find the files beside it.
    if (tests.contains("org.approvaltests")) {
      folder
          .under(layout.project())
          .forEach(
              (name, file) -> {
                if (name.matches("(.*/)?src/test/java/.*")) {
                  data.put(name, file);
                }
              });
    }
    return data;
  }

  /** The packages that are imported, but that lie in no source or jar that is at hand. */
  private List<String> unknownPackages() throws IOException {
    Set<String> known = new HashSet<>();
    Set<String> imported = new TreeSet<>();
    for (Path file :
        Stream.concat(layout.solution().values().stream(), layout.checks().values().stream())
            .filter(path -> Language.JAVA.owns(path.toString()))
            .toList()) {
      String code = JavaText.codeOnly(SourceText.of(file));
      known.add(JavaText.packageOf(code));
      IMPORT.matcher(code).results().forEach(line -> imported.add(line.group(1)));
    }
    for (Path jar : libraries.values()) {
      try (ZipFile zip = new ZipFile(jar.toFile())) {
        zip.stream()
            .forEach(
                entry -> known.add(AssignmentFolder.folderOf(entry.getName()).replace('/', '.')));
      } catch (ZipException damaged) {
        return List.of();
      }
    }
    return imported.stream()
        .filter(
            name ->
                !known.contains(name)
                    && !name.matches(
                        "(javax?|jdk|com\\.sun|junit|org\\.(junit|hamcrest|opentest4j|w3c|xml))(\\..*)?"))
        .toList();
  }

  private boolean isDisabled(String method) {
    return declarations.annotationsAround(method).stream()
        .anyMatch(marks -> marks.containsKey("Disabled") || marks.containsKey("Ignore"));
  }
}
