package nqgrade.grading.language.java;

import static nqgrade.base.source.SourceFiles.stem;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nqgrade.base.source.JavaText;
import nqgrade.base.source.SourceFiles;
import nqgrade.base.source.SourceText;
import nqgrade.sandbox.Launch;
import nqgrade.sandbox.Outcome;
import nqgrade.sandbox.Workspace;

/** Compiles a submission without its own build. What comes of it never earns points. */
public final class FallbackBuild {
  private static final String CLASSES = "nqgrade-classes";
  private static final int MOST_MAINS_TRIED = 3;
  static final Pattern MAIN = Pattern.compile("\\bvoid\\s+main\\s*\\(");
  private static final Pattern USES_SECOND_ARGUMENT =
      Pattern.compile(
          "(?s)\\bmain\\s*\\(\\s*(?:final\\s+)?String\\W+(\\w+).*?\\b\\1\\s*\\[\\s*1\\s*]");
  private static final Pattern PUBLIC_CLASS = Pattern.compile("(?m)^public\\s+class\\s+(\\w+)");

  private final Path folder;
  private final Workspace workspace;
  private final String product;
  private final Duration limit;
  private final List<String> sources;

  /** The workspace must hold a clean copy of the folder. */
  public FallbackBuild(Path folder, Workspace workspace, String product, Duration limit)
      throws IOException {
    this.folder = folder;
    this.workspace = workspace;
    this.product = product;
    this.limit = limit;
    this.sources = SourceFiles.in(folder).javaFiles();
  }

  /** Outermost first. */
  List<String> sources() {
    return sources;
  }

  Outcome compile(List<String> files, String... options) throws IOException {
    return compileInto(CLASSES, files, options);
  }

  /** Tries to make the build's product. A backup or a test that does not compile is left out. */
  public void makeProduct() throws IOException {
    if (!product.endsWith(".jar")) {
      compileInto(classFolder(), sources);
      if (workspace.kind(product) != Workspace.Kind.FILE) {
        compileUnderExpectedName();
      }
      return;
    }
    boolean compiled = compile(sources).succeeded();
    for (String source : likelyMains()) {
      String main = className(source);
      String path = main.replace('.', '/');
      String root =
          source.endsWith(path + ".java")
              ? source.substring(0, source.length() - (path + ".java").length())
              : "";
      if ((compiled || compile(List.of(source), "-sourcepath", "./" + root).succeeded())
          && workspace.kind(CLASSES + "/" + path + ".class") == Workspace.Kind.FILE) {
        workspace.run(Launch.of(List.of("jar", "cfe", product, main, "-C", CLASSES, "."), limit));
        return;
      }
    }
  }

  /** Where classes must go for the product to be among them: "bin" for bin/shapes/Square.class. */
  private String classFolder() throws IOException {
    for (String source :
        sources.stream().filter(name -> stem(name).equals(stem(product))).toList()) {
      String path = className(source).replace('.', '/');
      if (product.endsWith("/" + path + ".class")) {
        return "./" + product.substring(0, product.length() - (path + ".class").length());
      }
    }
    return ".";
  }

  /** Mends a file name such as a browser's "Name (1).java", and a class that was renamed. */
  private void compileUnderExpectedName() throws IOException {
    String expected = product.replaceFirst("\\.class$", ".java");
    Optional<String> source =
        sources.stream()
            .filter(name -> sources.size() == 1 || name.equalsIgnoreCase(expected))
            .min(Comparator.comparing(name -> !name.equals(expected)));
    if (source.isPresent()) {
      workspace.delete(source.get());
      workspace.write(expected, withClassNamed(stem(expected), text(source.get())));
      compileInto(".", List.of(expected));
    }
  }

  /** Gives the name to the class that has it but for letter case, or else to the public class. */
  private static String withClassNamed(String name, String text) {
    String namesake = "(?m)^[\\w \\t]{0,40}\\bclass\\s+(?i)(" + Pattern.quote(name) + ")\\b";
    return Stream.of(Pattern.compile(namesake), PUBLIC_CLASS)
        .flatMap(pattern -> pattern.matcher(text).results())
        .findFirst()
        .map(
            found ->
                text.replaceAll(
                    "\\b" + Pattern.quote(found.group(1)) + "\\b", Matcher.quoteReplacement(name)))
        .orElse(text);
  }

  /**
   * Sources with a main method: first those that use a second argument, then the namesake, then the
   * outermost.
   */
  private List<String> likelyMains() throws IOException {
    Map<String, Integer> ranks = new LinkedHashMap<>();
    for (String source : sources) {
      String text = text(source);
      if (MAIN.matcher(text).find()) {
        boolean takesOutput = USES_SECOND_ARGUMENT.matcher(text).find();
        ranks.put(source, (takesOutput ? 0 : 2) + (product.equals(stem(source) + ".jar") ? 0 : 1));
      }
    }
    return ranks.entrySet().stream()
        .sorted(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .limit(MOST_MAINS_TRIED)
        .toList();
  }

  private Outcome compileInto(String target, List<String> files, String... options)
      throws IOException {
    List<String> command =
        new ArrayList<>(List.of("javac", "-proc:none", "-encoding", "UTF-8", "-d", target));
    command.addAll(List.of(options));
    // "./" keeps a name that starts with - or @ from being read as an option.
    files.forEach(name -> command.add("./" + name));
    return workspace.run(Launch.of(command, limit));
  }

  String text(String source) throws IOException {
    return SourceText.of(folder.resolve(source));
  }

  /** The full name of the class that a source file is named after. */
  private String className(String source) throws IOException {
    return JavaText.classOf(source, text(source));
  }
}
