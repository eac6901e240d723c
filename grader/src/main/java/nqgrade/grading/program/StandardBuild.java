package nqgrade.grading.program;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.source.JavaText;
import nqgrade.base.source.Language;
import nqgrade.base.source.SourceFiles;
import nqgrade.base.source.SourceText;
import nqgrade.base.text.ShellCommand;
import nqgrade.base.text.Words;
import nqgrade.sandbox.Launch;
import nqgrade.sandbox.Outcome;
import nqgrade.sandbox.Workspace;
import org.apache.commons.lang3.StringUtils;

/**
 * A build that nqgrade makes itself, from folders of Java sources and resources. It needs no
 * network, and no build file of the student's has a say in it.
 *
 * @param sources and {@code resources} are folders within the work; "." is all of it
 * @param flags for javac, with the release among them
 * @param checkClasses the full names of the course's checks, of which a student's copy is ignored
 */
public record StandardBuild(
    List<String> sources, List<String> resources, List<String> flags, Set<String> checkClasses) {
  /** Where the classes and the resources go, as with Maven. */
  public static final String CLASSES = "target/classes";

  private static final String LIST_OF_SOURCES = ".nqgrade-sources";

  /** Much the same build, as a student can type it. */
  public ShellCommand asCommand() {
    return new ShellCommand(
        "javac %s -d %s $(find %s -name '*.java')"
            .formatted(words(flags), CLASSES, words(sources)));
  }

  /** This build for sources that lie anywhere in the work. */
  StandardBuild fromAnywhere() {
    return new StandardBuild(List.of("."), resources, flags, checkClasses);
  }

  /** Builds in a workspace that holds a clean copy of the work. Empty if there is no source. */
  Optional<Outcome> run(Workspace workspace, Duration limit) throws IOException {
    workspace.delete(CLASSES);
    List<String> files = workspace.files();
    Collection<String> compiled = sourcesAmong(files, workspace);
    if (compiled.isEmpty()) {
      return Optional.empty();
    }
    for (String folder : resources) {
      for (String name : within(folder, files).filter(file -> !Language.JAVA.owns(file)).toList()) {
        try (InputStream content = workspace.read(name)) {
          workspace.write(CLASSES + "/" + Path.of(folder).relativize(Path.of(name)), content);
        }
      }
    }
    workspace.write(
        LIST_OF_SOURCES,
        compiled.stream().map(StandardBuild::inArgumentFile).collect(Collectors.joining("\n")));
    List<String> command =
        new ArrayList<>(List.of("javac", "-g", "-encoding", "UTF-8", "-Xlint:-options"));
    command.addAll(flags);
    // The source path finds a helper of the checks that the student's own code uses too.
    command.addAll(
        List.of("-sourcepath", String.join(":", sources), "-d", CLASSES, "@" + LIST_OF_SOURCES));
    Outcome outcome = workspace.run(Launch.of(command, limit));
    workspace.delete(LIST_OF_SOURCES);
    return Optional.of(outcome);
  }

  /** The finding for work in which {@link #run} found nothing to compile. */
  Finding noSources(SourceFiles work) throws IOException {
    Finding finding =
        Finding.of(
            FindingCode.BUILD_FAILED,
            "There is no Java source to compile in "
                + (sources.contains(".") ? "your work" : Words.or(Words.quoted(sources)))
                + ".");
    return work.javaFiles().stream()
        .filter(name -> sources.stream().noneMatch(folder -> isWithin(folder, name)))
        .filter(
            name ->
                checkClasses.stream()
                    .noneMatch(check -> ("." + check).endsWith("." + SourceFiles.stem(name))))
        .findFirst()
        .map(
            name ->
                finding.withAdvice(
                    "Your `%s` lies elsewhere. Keep the folders as the assignment has them."
                        .formatted(name)))
        .orElse(finding);
  }

  /** Of two sources of one class, the outer is the work and the inner a backup. */
  private Collection<String> sourcesAmong(List<String> files, Workspace workspace)
      throws IOException {
    Map<String, String> byClass = new LinkedHashMap<>();
    for (String folder : sources) {
      for (String name :
          within(folder, files)
              .filter(Language.JAVA::owns)
              .sorted(Comparator.comparingInt(file -> StringUtils.countMatches(file, '/')))
              .toList()) {
        // This leaves out module-info.java, and copies such as "Stack (1).java".
        if (SourceVersion.isIdentifier(SourceFiles.stem(name)) && !("/" + name).contains("/.")) {
          byClass.putIfAbsent(JavaText.classOf(name, SourceText.of(workspace.read(name))), name);
        }
      }
    }
    byClass.keySet().removeAll(checkClasses);
    return byClass.values();
  }

  private static Stream<String> within(String folder, List<String> files) {
    return files.stream().filter(name -> isWithin(folder, name));
  }

  private static boolean isWithin(String folder, String file) {
    return folder.equals(".") || file.startsWith(folder + "/");
  }

  /** "./" keeps a name that starts with - or @ from being read as an option. */
  private static String inArgumentFile(String name) {
    String escaped =
        name.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n").replace("\r", "\\r");
    return "\"" + (Character.isLetterOrDigit(name.charAt(0)) ? "" : "./") + escaped + "\"";
  }

  private static String words(List<String> texts) {
    return texts.stream().map(ShellCommand::quoted).collect(Collectors.joining(" "));
  }
}
