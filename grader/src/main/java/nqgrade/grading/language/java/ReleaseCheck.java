package nqgrade.grading.language.java;

import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.source.SourceFiles;
import nqgrade.base.text.OutputExcerpt;
import nqgrade.sandbox.Outcome;
import nqgrade.sandbox.Workspace;

/** Tells, on a newer JDK, whether what a build made would also build and start on the rubric's. */
public final class ReleaseCheck {
  private static final int FIRST_WITH_ANY_MAIN = 25;
  private static final Pattern TYPE =
      Pattern.compile("\\b(?:class|record|enum|interface)\\s+([\\w$]+)");
  private static final Pattern CLASSIC_MAIN =
      Pattern.compile(
          "(public\\s+(final\\s+)?static|static\\s+(final\\s+)?public)\\s+(final\\s+)?void\\s+main\\s*\\([^)]*String");

  private final int release;
  private final Set<String> classes = new HashSet<>();
  private final String mainClass;

  /** Notes which classes the build in a workspace made. */
  public ReleaseCheck(int release, Workspace built, String product) throws IOException {
    this.release = release;
    CompiledClasses compiled = new CompiledClasses(built, product, true);
    compiled.byName().keySet().forEach(name -> classes.add(SourceFiles.stem(name)));
    mainClass = SourceFiles.stem(compiled.mainClass());
  }

  /** Why the code would not build or start on the older release, if it would not. */
  public Optional<Finding> fault(FallbackBuild javac) throws IOException {
    // Of two sources with one name, the outer is the work and the inner a backup.
    Map<String, String> used = new LinkedHashMap<>();
    for (String source : javac.sources()) {
      boolean namesake = classes.contains(SourceFiles.stem(source));
      if (namesake
          || TYPE.matcher(javac.text(source))
              .results()
              .anyMatch(
                  type -> classes.contains(type.group(1)) && !used.containsKey(type.group(1)))) {
        used.putIfAbsent(SourceFiles.stem(source), source);
      }
    }
    List<String> sources = List.copyOf(used.values());
    Outcome older =
        javac.compile(sources, "-Xlint:-options", "--release", Integer.toString(release));
    String grading = "Java " + release + ", which grading uses";
    if (!older.succeeded()) {
      // What compiles for no release needs something that only its own build supplies.
      return !javac.compile(sources).succeeded()
          ? Optional.empty()
          : Optional.of(
              Finding.of(
                      FindingCode.JAVA_TOO_NEW,
                      "Your code builds here, but not on " + grading + ".")
                  .withEvidence(OutputExcerpt.of(older.stderr(), 30))
                  .withAdvice("Rewrite those lines with what Java " + release + " has."));
    }
    String main =
        used.containsKey(mainClass) ? javac.text(Objects.requireNonNull(used.get(mainClass))) : "";
    boolean modernMain =
        FallbackBuild.MAIN.matcher(main).find() && !CLASSIC_MAIN.matcher(main).find();
    return modernMain && release < FIRST_WITH_ANY_MAIN
        ? Optional.of(
            Finding.of(FindingCode.JAVA_TOO_NEW, grading + ", cannot start your main method.")
                .withAdvice("Declare it as `public static void main(String[] args)`."))
        : Optional.empty();
  }
}
