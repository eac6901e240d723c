package nqgrade.output.init;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.base.files.TextFile;
import nqgrade.base.source.JavaText;

/**
 * Reads a Gradle project's scripts as text. They are programs, so this finds only the usual ways of
 * writing things; Gradle itself is asked for the jars.
 */
final class GradleScripts {
  private static final Pattern DEPENDENCY =
      Pattern.compile(
          "\\b(?:implementation|api|compile|compileOnly|runtimeOnly|test(?:Implementation|Compile|CompileOnly|RuntimeOnly))\\b["
              + " \\t(]+([^\\n"
              + ";}]*)");
  private static final Pattern COORDINATES =
      Pattern.compile("['\"]([\\w.-]+):([\\w.-]+)(?::([\\w.+-]+))?[^'\"]*['\"]");
  private static final Pattern NAMED_PARTS =
      Pattern.compile("group\\W+([\\w.-]+)\\W+name\\W+([\\w.-]+)(?:\\W+version\\W+([\\w.+-]+))?");
  private static final Pattern IN_CATALOGUE =
      Pattern.compile("\\blibs\\.(?!junit|hamcrest)[\\w.]+");
  private static final Pattern ASSIGNMENT =
      Pattern.compile("(?m)(\\w+)[ \\t]*=[ \\t]*['\"]?(\\d[\\w.+-]*)['\"]?[ \\t]*$");
  private static final Pattern RELEASE =
      Pattern.compile("(?:options\\.release|JavaLanguageVersion\\.of)\\W+(?:set\\W+)?(\\d+)");
  private static final Pattern SOURCE_LEVEL =
      Pattern.compile("sourceCompatibility[^\\d\\n]*([\\d._]+)");

  private GradleScripts() {}

  /** {@code files} are all the project's, by their names within it. */
  static BuildFacts facts(Map<String, Path> files) {
    String scripts =
        withValues(
            files.entrySet().stream()
                .filter(file -> file.getKey().matches(".*\\.gradle(\\.kts)?|gradle\\.properties"))
                .map(
                    file ->
                        JavaText.withoutComments(
                            TextFile.read(file.getValue()).text().replace("\r", "")))
                .collect(Collectors.joining("\n")));
    List<BuildFacts.Dependency> dependencies = new ArrayList<>();
    List<BuildFacts.Dependency> platforms = new ArrayList<>();
    DEPENDENCY
        .matcher(scripts)
        .results()
        .map(line -> line.group(1))
        .forEach(
            line ->
                dependency(line)
                    .filter(one -> !one.comesWithNqgrade())
                    .ifPresent(isPlatform(line) ? platforms::add : dependencies::add));
    Optional<String> release = first(RELEASE, scripts);
    return new BuildFacts(
        "Gradle",
        BuildFacts.releaseIn(release.or(() -> first(SOURCE_LEVEL, scripts)).orElse("")),
        release.isPresent(),
        scripts
            .lines()
            .filter(line -> !line.contains("org.gradle.jvmargs"))
            .collect(Collectors.joining("\n")),
        dependencies.stream().distinct().toList(),
        platforms.stream()
            .map(BuildFacts.Dependency::xml)
            .collect(
                Collectors.joining(
                    "",
                    "<dependencyManagement><dependencies>",
                    "</dependencies></dependencyManagement>")));
  }

  private static Optional<BuildFacts.Dependency> dependency(String line) {
    return Stream.of(COORDINATES, NAMED_PARTS)
        .flatMap(pattern -> pattern.matcher(line).results())
        .findFirst()
        .map(
            found -> {
              String version = Objects.requireNonNullElse(found.group(3), "");
              String xml =
                  "<dependency><groupId>%s</groupId><artifactId>%s</artifactId>%s%s</dependency>"
                      .formatted(
                          found.group(1),
                          found.group(2),
                          version.isEmpty() ? "" : "<version>" + version + "</version>",
                          isPlatform(line) ? "<type>pom</type><scope>import</scope>" : "");
              return new BuildFacts.Dependency(found.group(1), found.group(2), version, xml);
            })
        .or(
            () ->
                IN_CATALOGUE
                    .matcher(line)
                    .results()
                    .findFirst()
                    .map(alias -> new BuildFacts.Dependency("", alias.group(), "", "")));
  }

  private static boolean isPlatform(String line) {
    return line.matches("(enforcedP|p)latform\\b.*");
  }

  /** The text with each variable that is set to a version written out. */
  private static String withValues(String scripts) {
    Map<String, String> values = new HashMap<>();
    ASSIGNMENT.matcher(scripts).results().forEach(set -> values.put(set.group(1), set.group(2)));
    return Pattern.compile("\\$(?:\\{(\\w+)}|(\\w+))")
        .matcher(scripts)
        .replaceAll(
            name ->
                values.getOrDefault(Objects.requireNonNullElse(name.group(1), name.group(2)), ""));
  }

  private static Optional<String> first(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(found -> found.group(1)).findFirst();
  }
}
