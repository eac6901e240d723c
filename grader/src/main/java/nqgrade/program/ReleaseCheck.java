package nqgrade.program;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.jar.JarInputStream;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import nqgrade.record.Build;
import nqgrade.rubric.Rubric;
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

  private final Rubric rubric;
  private final Set<String> classes = new HashSet<>();
  private String mainClass = "";

  /** Notes which classes the build in a workspace made. */
  public ReleaseCheck(Rubric rubric, Workspace built) throws IOException {
    this.rubric = rubric;
    String product = rubric.build().product();
    if (!product.endsWith(".jar") || built.kind(product) != Workspace.Kind.FILE) {
      built.files().forEach(this::note);
      return;
    }
    try (JarInputStream jar = new JarInputStream(built.read(product))) {
      if (jar.getManifest() != null) {
        mainClass =
            Objects.requireNonNullElse(
                    jar.getManifest().getMainAttributes().getValue("Main-Class"), "")
                .replaceFirst(".*\\.", "");
      }
      for (ZipEntry entry = jar.getNextEntry(); entry != null; entry = jar.getNextEntry()) {
        note(entry.getName());
      }
    } catch (ZipException damaged) {
      // The example run reports a jar that does not start.
    }
  }

  /** The build as it stands, or one that does not count. It is tried in an empty workspace. */
  public Build apply(Build built, Path folder, Workspace workspace) throws IOException {
    CleanCopy.make(folder, workspace, rubric);
    PlainJavac javac = new PlainJavac(folder, workspace, rubric.build());
    // Of two sources with one name, the outer is the work and the inner a backup.
    Map<String, String> used = new LinkedHashMap<>();
    for (String source :
        javac.sources().stream()
            .sorted(Comparator.comparingInt(name -> name.split("/", -1).length))
            .toList()) {
      boolean namesake = classes.contains(PlainJavac.stem(source));
      if (namesake
          || TYPE.matcher(javac.text(source))
              .results()
              .anyMatch(
                  type -> classes.contains(type.group(1)) && !used.containsKey(type.group(1)))) {
        used.putIfAbsent(PlainJavac.stem(source), source);
      }
    }
    List<String> sources = List.copyOf(used.values());
    Outcome older =
        javac.compile(
            sources, "-Xlint:-options", "--release", Integer.toString(rubric.javaRelease()));
    BuildFindings findings = new BuildFindings(rubric, older);
    if (!older.succeeded()) {
      // What compiles for no release needs something that only its own build supplies.
      return javac.compile(sources).succeeded() ? built.discounted(findings.tooNew()) : built;
    }
    String main =
        used.containsKey(mainClass) ? javac.text(Objects.requireNonNull(used.get(mainClass))) : "";
    boolean modernMain = PlainJavac.MAIN.matcher(main).find() && !CLASSIC_MAIN.matcher(main).find();
    return modernMain && rubric.javaRelease() < FIRST_WITH_ANY_MAIN
        ? built.discounted(findings.mainTooNew())
        : built;
  }

  private void note(String file) {
    if (file.endsWith(".class")) {
      classes.add(file.replaceFirst(".*/", "").replaceFirst("\\.class$", ""));
    }
  }
}
