package nqgrade.output.init;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.sandbox.host.Jdk;

/**
 * What a project's build file says, as far as grading needs it.
 *
 * @param tool "Maven" or "Gradle"; empty for plain sources
 * @param release the Java release that it asks for, or 0
 * @param limitsLibrary whether that release also limits the JDK's library, as javac's --release
 *     does
 * @param options the text in which its flags for javac and for the tests' JVM stand
 * @param dependencies those that nqgrade does not bring itself
 * @param pomSections the repositories and managed versions, as sections of a pom.xml
 */
record BuildFacts(
    String tool,
    int release,
    boolean limitsLibrary,
    String options,
    List<Dependency> dependencies,
    String pomSections) {
  static final BuildFacts NONE = new BuildFacts("", 0, false, "", List.of(), "");

  private static final Pattern COMPILER_FLAG =
      Pattern.compile("--enable-preview|(?<![\\w-])-parameters\\b");
  private static final Pattern JVM_FLAG =
      Pattern.compile(
          "--add-opens[\\s=,'\"]+[\\w./]+=ALL-UNNAMED|(?<![\\w-])(-Xss\\d+\\w?|-D[\\w.-]+=[^\\s'\"$]++(?!\\$))");

  /**
   * A library that a build file asks for.
   *
   * @param version may be empty
   * @param xml its element for a pom.xml; empty if the build file does not give its coordinates
   */
  record Dependency(String group, String artifact, String version, String xml) {
    boolean comesWithNqgrade() {
      return group.matches("junit|org\\.junit(\\..*)?|org\\.(hamcrest|opentest4j|apiguardian)");
    }

    @Override
    public String toString() {
      return Stream.of(group, artifact, version)
          .filter(part -> !part.isEmpty())
          .collect(Collectors.joining(":"));
    }
  }

  /** Reads the build file of a project, or else the one at the top of the folder. */
  static BuildFacts of(AssignmentFolder folder, String project) throws IOException {
    for (String place : List.of(project, "")) {
      Map<String, Path> files = folder.under(place);
      files.keySet().removeIf(name -> Side.of(AssignmentFolder.folderOf(name)) != Side.UNMARKED);
      if (files.containsKey("pom.xml")) {
        return new MavenPoms(files).facts();
      }
      if (files.keySet().stream()
          .anyMatch(name -> !name.contains("/") && AssignmentFolder.isBuildFile(name))) {
        return GradleScripts.facts(files);
      }
    }
    return NONE;
  }

  /** Such as 8 for "1.8", "8" or "VERSION_1_8"; 0 if there is no number. */
  static int releaseIn(String text) {
    Matcher number = Pattern.compile("(?:1[._])?(\\d{1,2})\\b").matcher(text);
    return number.find() ? Math.max(8, Integer.parseInt(number.group(1))) : 0;
  }

  /** Without --release, the tools compile against the library of the JDK that they run on. */
  List<String> compilerFlags() {
    List<String> flags =
        new ArrayList<>(
            COMPILER_FLAG.matcher(options).results().map(MatchResult::group).distinct().toList());
    if (release > 0
        && release < Jdk.current().feature()
        && !limitsLibrary
        && !flags.contains("--enable-preview")) {
      flags.add("-source " + release);
    }
    return flags;
  }

  /** Both tools run tests with assertions on. */
  List<String> jvmFlags() {
    return Stream.concat(
            Stream.of("-ea").filter(flag -> !tool.isEmpty()),
            JVM_FLAG
                .matcher(options)
                .results()
                .map(flag -> flag.group().replaceFirst("(?<=--add-opens)[\\s=,'\"]+", "=")))
        .distinct()
        .toList();
  }
}
