package nqgrade.output.init;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import nqgrade.base.source.JavaText;
import nqgrade.base.source.Language;
import nqgrade.base.source.SourceFiles;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Words;

/**
 * A folder's Java, sorted into solution, starter code and tests. Each map gives the files by the
 * names that they have in a student's work, or in the folder of checks.
 *
 * @param project the folder that holds the build file, if there is one
 * @param sources and {@code resources} are the folders of a student's work that are built
 */
record JavaLayout(
    String project,
    Map<String, Path> solution,
    Map<String, Path> template,
    Map<String, Path> checks,
    List<String> sources,
    List<String> resources) {
  private static final Pattern TEST =
      Pattern.compile(
          "@(\\w+\\.)*(\\w*Test|TestFactory|TestTemplate)\\b|\\bextends\\s+TestCase\\b");
  private static final Pattern USES_JUNIT =
      Pattern.compile("\\b(org\\.junit|junit\\.framework)\\.");
  private static final Pattern TEST_FOLDER = Pattern.compile("(?i)(.*/)?(tests?|checks)(/.*)?");
  private static final Pattern RESOURCE =
      Pattern.compile("((?:.*/)?src/(main|test)/resources)/(.+)");

  /**
   * One source file.
   *
   * @param root the folder that its package starts in
   * @param code its text without comments and strings
   */
  private record Source(String name, String className, String root, String code) {
    static Source read(AssignmentFolder folder, String name) throws IOException {
      String text = folder.text(name);
      String className = JavaText.classOf(name, text);
      String usual = "/" + className.replace('.', '/') + ".java";
      String root =
          ("/" + name).endsWith(usual)
              ? name.substring(0, Math.max(0, name.length() - usual.length()))
              : AssignmentFolder.folderOf(name);
      return new Source(name, className, root, JavaText.codeOnly(text));
    }

    Side side() {
      return Side.of(root);
    }

    String usualName() {
      return className.replace('.', '/') + ".java";
    }

    boolean mentions(Source other) {
      return Pattern.compile("\\b" + Pattern.quote(SourceFiles.stem(other.name)) + "\\b")
          .matcher(code)
          .find();
    }

    /** Courses copy jh61b, the library of {@code @GradedTest}, in among their sources. */
    boolean isForTesting() {
      return TEST_FOLDER.matcher(root).matches()
          || TEST.matcher(code).find()
          || className.contains("jh61b.")
          || (USES_JUNIT.matcher(code).find() && className.matches("(?i).*(test|grade).*"));
    }
  }

  /** Empty if no source has a JUnit test. */
  static Optional<JavaLayout> withTestsIn(AssignmentFolder folder) throws IOException {
    List<Source> all = new ArrayList<>();
    for (String name : folder.files()) {
      if (Language.JAVA.owns(name) && SourceVersion.isIdentifier(SourceFiles.stem(name))) {
        all.add(Source.read(folder, name));
      }
    }
    if (all.stream().anyMatch(source -> source.root().endsWith("src/main/java"))) {
      all.removeIf(
          source ->
              source.side() == Side.UNMARKED
                  && !source.root().matches("(.*/)?src/(main|test)/java(/.*)?")
                  && !TEST_FOLDER.matcher(source.root()).matches());
    }
    if (all.stream().noneMatch(source -> TEST.matcher(source.code()).find())) {
      return Optional.empty();
    }
    List<Source> tests = new ArrayList<>(all.stream().filter(Source::isForTesting).toList());
    all.removeAll(tests);
    // A runner that names the tests belongs with them, and is not needed to grade.
    List<Source> withTests =
        tests.stream().filter(test -> TEST.matcher(test.code()).find()).toList();
    all.removeIf(
        source ->
            withTests.stream().anyMatch(source::mentions)
                && tests.stream().noneMatch(test -> test.mentions(source)));
    tests.removeIf(test -> test.code().contains("org.junit.platform.suite"));
    tests.sort(
        Comparator.comparing(
            test -> List.of(Side.SOLUTION, Side.UNMARKED, Side.TEMPLATE).indexOf(test.side())));
    return Optional.of(sorted(folder, all, tests));
  }

  private static JavaLayout sorted(AssignmentFolder folder, List<Source> code, List<Source> tests) {
    Map<Side, List<Source>> sides = code.stream().collect(Collectors.groupingBy(Source::side));
    List<Source> unmarked = sides.getOrDefault(Side.UNMARKED, List.of());
    List<Source> marked =
        sides.getOrDefault(
            Side.SOLUTION,
            unmarked.isEmpty() ? sides.getOrDefault(Side.TEMPLATE, List.of()) : List.of());
    if (code.isEmpty()) {
      throw new InputException(
          folder.root()
              + " has JUnit tests, but no other Java; put your solution there too, such as in a"
              + " folder named solution");
    }
    boolean replacesStarter =
        marked.stream()
            .anyMatch(
                own ->
                    unmarked.stream().anyMatch(other -> other.className().equals(own.className())));
    List<Source> placed = marked.isEmpty() || replacesStarter ? unmarked : marked;
    String top = topOf(folder, placed);
    Map<String, Path> solution = new TreeMap<>();
    SortedSet<String> roots = new TreeSet<>();
    for (Source source :
        placed.stream().filter(one -> top.isEmpty() || one.name().startsWith(top + "/")).toList()) {
      solution.put(AssignmentFolder.within(top, source.name()), folder.path(source.name()));
      roots.add(source.root().equals(top) ? "." : AssignmentFolder.within(top, source.root()));
    }
    SortedSet<String> resources = new TreeSet<>();
    folder
        .under(top)
        .forEach(
            (name, file) -> {
              Matcher resource = RESOURCE.matcher(name);
              if (resource.matches()
                  && resource.group(2).equals("main")
                  && Side.of(resource.group(1)) == Side.UNMARKED) {
                resources.add(resource.group(1));
                solution.put(name, file);
              }
            });
    Map<String, Path> template =
        sides.getOrDefault(Side.TEMPLATE, List.of()).stream()
            .findFirst()
            .map(source -> topOf(folder, List.of(source)))
            .filter(other -> !other.equals(top))
            .map(folder::under)
            .orElse(replacesStarter ? Map.copyOf(solution) : Map.of());
    for (Source source : placed.equals(marked) ? unmarked : marked) {
      solution.put(placeOf(source, placed, top, roots.first()), folder.path(source.name()));
    }
    boolean isWholeFolder =
        !top.isEmpty() && folder.under(top).entrySet().containsAll(solution.entrySet());
    return new JavaLayout(
        top,
        isWholeFolder ? folder.under(top) : solution,
        template,
        checksOf(folder, tests),
        roots.contains(".")
            ? List.of(".")
            : roots.stream()
                .filter(root -> roots.stream().noneMatch(outer -> root.startsWith(outer + "/")))
                .toList(),
        List.copyOf(resources));
  }

  /**
   * Where a source from another folder goes in the work: over its namesake, or else by its package.
   */
  private static String placeOf(Source source, List<Source> placed, String top, String root) {
    return placed.stream()
        .filter(other -> other.className().equals(source.className()))
        .findFirst()
        .map(other -> AssignmentFolder.within(top, other.name()))
        .orElse(root.equals(".") ? source.usualName() : root + "/" + source.usualName());
  }

  /** The folder that stands for the top of a student's work. */
  private static String topOf(AssignmentFolder folder, List<Source> sources) {
    String marked = sources.get(0).side().topOf(sources.get(0).root());
    if (folder.under(marked).keySet().stream()
        .anyMatch(name -> !name.contains("/") && AssignmentFolder.isBuildFile(name))) {
      return marked;
    }
    List<String> projects =
        sources.stream()
            .map(Source::root)
            .filter(root -> root.startsWith(marked))
            .map(
                root ->
                    root.matches("(.*/)?src(/.*)?")
                        ? root.replaceFirst("(^|/)src(/.*)?$", "")
                        : marked)
            .map(project -> project.length() < marked.length() ? marked : project)
            .distinct()
            .toList();
    if (projects.size() > 1) {
      throw new InputException(
          "%s holds several projects, such as %s; run `nqgrade init` on one of them"
              .formatted(
                  folder.root(),
                  Words.and(
                      Words.quoted(
                          projects.stream()
                              .map(name -> name.isEmpty() ? "." : name)
                              .limit(2)
                              .toList()))));
    }
    return projects.get(0);
  }

  private static Map<String, Path> checksOf(AssignmentFolder folder, List<Source> tests) {
    Map<String, Path> checks = new TreeMap<>();
    tests.forEach(test -> checks.putIfAbsent(test.usualName(), folder.path(test.name())));
    for (String root :
        tests.stream()
            .map(Source::root)
            .distinct()
            .filter(TEST_FOLDER.asMatchPredicate())
            .toList()) {
      folder
          .under(root)
          .forEach(
              (name, file) -> {
                if (!Language.JAVA.owns(name) && !name.endsWith(".jar")) {
                  checks.putIfAbsent(name, file);
                }
              });
    }
    for (String name : folder.files()) {
      Matcher resource = RESOURCE.matcher(name);
      if (resource.matches() && resource.group(2).equals("test")) {
        checks.putIfAbsent(resource.group(3), folder.path(name));
      }
    }
    return checks;
  }

  /** What lies at the top of a student's work. */
  List<String> landmarks() {
    Stream<String> inWork =
        solution.keySet().stream()
            .filter(Language.JAVA::owns)
            .filter(name -> !checks.containsValue(solution.get(name)));
    return (sources.contains(".") ? inWork : sources.stream().map(root -> root + "/"))
        .map(name -> name.replaceFirst("/.*", "/"))
        .distinct()
        .sorted(Comparator.comparing(name -> name.endsWith("/")))
        .limit(3)
        .toList();
  }
}
