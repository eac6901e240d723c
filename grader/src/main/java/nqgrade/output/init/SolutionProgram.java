package nqgrade.output.init;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nqgrade.base.source.JavaText;
import nqgrade.base.source.Language;
import nqgrade.base.source.SourceFiles;
import nqgrade.base.source.SourceText;
import nqgrade.base.text.ShellCommand;
import nqgrade.grading.program.StandardBuild;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/**
 * A solution that is a whole program, and one way to build and start it.
 *
 * @param files by their names in a student's work
 * @param main the source with the entry point
 * @param build the rubric's {@code build} as a mapping on one line, or empty
 * @param readsArguments how many of its arguments its source is seen to use, up to 2
 */
record SolutionProgram(
    Language language,
    Map<String, Path> files,
    String main,
    String landmark,
    String build,
    String start,
    int readsArguments) {
  private static final Pattern MAIN =
      Pattern.compile("\\b(int|void)\\s+main\\s*\\(|(?m)^main\\s*\\(");
  private static final Pattern SUPPORT =
      Pattern.compile(
          "(?i)(.*[/_-])?(gen(erat(e|or))?|tests?|run_?tests?|check(er)?|validat(e|or)|(auto)?grader?|setup|conftest)([/_.-].*)");
  private static final Pattern PRODUCT =
      Pattern.compile(
          "(?m)\\s-o\\s+([\\w.-]+)(?<!\\.o)(?=\\s|$)|^(?!all\\b|clean\\b|default\\b|test\\b)(\\w[\\w-]*(?:\\.jar)?)\\s*:(?!=)");

  /** The ways that are worth trying, the likeliest first; none if there is no program. */
  static List<SolutionProgram> in(AssignmentFolder folder) throws IOException {
    String top =
        folder.files().stream()
            .filter(Language::isSource)
            .map(name -> Side.SOLUTION.topOf(AssignmentFolder.folderOf(name)))
            .filter(name -> !name.isEmpty())
            .findFirst()
            .orElse("");
    Map<String, Path> all = folder.under(top);
    all.keySet().removeIf(name -> Side.of(AssignmentFolder.folderOf(name)) == Side.TEMPLATE);
    List<String> mains = new ArrayList<>();
    for (Map.Entry<String, Path> file : all.entrySet()) {
      if (Language.PYTHON.owns(file.getKey())
          || (Language.isSource(file.getKey())
              && MAIN.matcher(SourceText.of(file.getValue())).find())) {
        mains.add(file.getKey());
      }
    }
    mains.sort(
        Comparator.comparing((String name) -> SUPPORT.matcher(name).matches())
            .thenComparing(name -> !SourceFiles.stem(name).matches("(?i)main|sol(ution|n)?"))
            .thenComparing(Language.PYTHON::owns)
            .thenComparing(name -> StringUtils.countMatches(name, '/')));
    List<SolutionProgram> ways = new ArrayList<>();
    for (String main : mains.stream().limit(2).toList()) {
      ways.addAll(startingAt(main, all, mains));
    }
    return ways;
  }

  private static List<SolutionProgram> startingAt(
      String main, Map<String, Path> all, List<String> mains) throws IOException {
    Language language = Language.of(main).orElseThrow();
    Map<String, Path> files = new TreeMap<>(all);
    files
        .keySet()
        .removeIf(
            name ->
                !name.equals(main)
                    && (!(language.owns(name)
                            || (language == Language.CPP && Language.C.owns(name)))
                        || (language == Language.PYTHON
                            ? SUPPORT.matcher(name).matches()
                            : mains.contains(name))));
    String text = SourceText.of(Objects.requireNonNull(all.get(main)));
    int first = language == Language.JAVA ? 0 : 1;
    int arguments = usesArgument(text, first + 1) ? 2 : usesArgument(text, first) ? 1 : 0;
    String landmark = main.replaceFirst("/.*", "/");
    List<SolutionProgram> ways = new ArrayList<>();
    Optional<String> makefile =
        Stream.of("Makefile", "makefile").filter(all::containsKey).findFirst();
    Optional<String> product =
        makefile.isEmpty() || language == Language.PYTHON
            ? Optional.empty()
            : productOf(SourceText.of(Objects.requireNonNull(all.get(makefile.get()))));
    if (product.isPresent()) {
      Map<String, Path> forMake = new TreeMap<>(all);
      forMake
          .keySet()
          .removeIf(
              name ->
                  !Language.isSource(name)
                      && !name.matches("(?i)makefile|manifest.*|.*\\.(mk|mf)"));
      String start = (product.get().endsWith(".jar") ? "java -jar " : "./") + product.get();
      ways.add(
          new SolutionProgram(
              language,
              forMake,
              main,
              "Makefile",
              "{command: make, produces: " + Draft.value(product.get()) + "}",
              start,
              arguments));
    }
    String folder = AssignmentFolder.folderOf(main);
    String className = JavaText.classOf(main, text);
    String root = Strings.CS.removeEnd("/" + main, "/" + className.replace('.', '/') + ".java");
    String sources =
        ShellCommand.quoted(folder.isEmpty() ? "." : folder)
            + "/*."
            + FilenameUtils.getExtension(main);
    ways.add(
        switch (language) {
          case JAVA ->
              new SolutionProgram(
                  language,
                  files,
                  main,
                  landmark,
                  "{sources: "
                      + Draft.value(
                          root.isEmpty() || root.endsWith(".java") ? "." : root.substring(1))
                      + "}",
                  "java -cp " + StandardBuild.CLASSES + " " + className,
                  arguments);
          case PYTHON ->
              new SolutionProgram(
                  language,
                  files,
                  main,
                  landmark,
                  "",
                  "python3 " + ShellCommand.quoted(main),
                  arguments);
          case C, CPP ->
              new SolutionProgram(
                  language,
                  files,
                  main,
                  landmark,
                  "{command: %s, produces: program}"
                      .formatted(
                          Draft.value(
                              "%s -O2%s -o program %s -lm"
                                  .formatted(
                                      language.tool(),
                                      all.keySet().stream()
                                              .anyMatch(name -> name.startsWith("include/"))
                                          ? " -Iinclude"
                                          : "",
                                      sources))),
                  "./program",
                  arguments);
        });
    return ways;
  }

  private static boolean usesArgument(String text, int index) {
    return Pattern.compile("\\barg[sv]\\s*\\[\\s*" + index + "\\s*]").matcher(text).find();
  }

  /** The first file that a Makefile plainly makes, with its simple variables written out. */
  private static Optional<String> productOf(String makefile) {
    String text = makefile;
    for (MatchResult set :
        Pattern.compile("(?m)^(\\w+)\\s*:?=\\s*([\\w.-]+)\\s*$")
            .matcher(makefile)
            .results()
            .toList()) {
      text =
          text.replace("$(" + set.group(1) + ")", set.group(2))
              .replace("${" + set.group(1) + "}", set.group(2));
    }
    return PRODUCT
        .matcher(text)
        .results()
        .min(Comparator.comparing(found -> found.group(1) == null))
        .map(found -> ObjectUtils.firstNonNull(found.group(1), found.group(2)));
  }
}
