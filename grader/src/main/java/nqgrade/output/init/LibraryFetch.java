package nqgrade.output.init;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import nqgrade.base.files.Installation;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.files.Trees;
import nqgrade.base.source.SourceFiles;
import nqgrade.base.source.SourceText;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Printable;
import nqgrade.sandbox.host.Host;

/**
 * Gets a project's dependencies with the instructor's own Maven or Gradle, and so with their
 * settings and their network. Both work in a scratch folder, and leave the project as it is.
 */
final class LibraryFetch {
  private static final Duration LIMIT = Duration.ofMinutes(5);
  private static final Pattern OF_JUNIT =
      Pattern.compile(
          "junit(-(jupiter|platform|vintage).*|-?[\\d.]*\\.jar)|hamcrest.*|opentest4j.*|apiguardian.*");

  private final BuildFacts build;
  private final ScratchFolder scratch;
  private final Path jars;
  private final Consumer<String> progress;
  private String failure = "neither `mvn` nor `gradle` is on your PATH";

  LibraryFetch(BuildFacts build, ScratchFolder scratch, Consumer<String> progress)
      throws IOException {
    this.progress = progress;
    this.build = build;
    this.scratch = scratch;
    jars = scratch.newFolder();
  }

  /** Whether a file is a jar that nqgrade does not bring itself. */
  static boolean isLibrary(String name) {
    return name.endsWith(".jar") && !OF_JUNIT.matcher(SourceFiles.baseName(name)).matches();
  }

  /**
   * The jars by their names, or empty if no tool could get them all. {@code project} has the
   * project's files.
   */
  Optional<Map<String, Path>> fetch(Map<String, Path> project) throws IOException {
    boolean gradle = build.tool().equals("Gradle");
    boolean fetched =
        (gradle && Host.find("gradle").isPresent() && byGradle(List.of("gradle"), project))
            || byMaven()
            || (gradle
                && project.containsKey("gradlew")
                && byGradle(List.of("sh", "gradlew"), project));
    if (!fetched) {
      return Optional.empty();
    }
    Map<String, Path> byName = new TreeMap<>();
    Trees.files(jars).stream()
        .filter(LibraryFetch::isLibrary)
        .forEach(name -> byName.put(name, jars.resolve(name)));
    return Optional.of(byName);
  }

  /** Why the last try failed. */
  String failure() {
    return failure;
  }

  /**
   * Maven gets a project with nothing but the dependencies, so that no module has to be built
   * first.
   */
  private boolean byMaven() throws IOException {
    if (Host.find("mvn").isEmpty()
        || build.dependencies().stream().anyMatch(one -> one.xml().isEmpty())) {
      return false;
    }
    Path folder = scratch.newFolder();
    Files.writeString(
        folder.resolve("pom.xml"),
        "<project><modelVersion>4.0.0</modelVersion><groupId>nqgrade</groupId><artifactId>libraries</artifactId><version>1</version>%s<dependencies>%s</dependencies></project>"
            .formatted(
                build.pomSections(),
                build.dependencies().stream()
                    .map(BuildFacts.Dependency::xml)
                    .collect(Collectors.joining())));
    return run(
        List.of(
            "mvn",
            "--batch-mode",
            "--quiet",
            "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies",
            "-DoutputDirectory=" + jars),
        folder);
  }

  private boolean byGradle(List<String> gradle, Map<String, Path> project) throws IOException {
    Path copy = scratch.newFolder();
    for (Map.Entry<String, Path> file : project.entrySet()) {
      Trees.copy(file.getValue(), copy.resolve(file.getKey()));
    }
    Path script =
        Files.writeString(
            scratch.newFolder().resolve("libraries.gradle"),
            Installation.resource("init/libraries.gradle"));
    List<String> command = new ArrayList<>(gradle);
    Collections.addAll(
        command,
        "--no-daemon",
        "--quiet",
        "-Dorg.gradle.configuration-cache=false",
        "--init-script",
        script.toString(),
        "-PnqgradeLibraries.folder=" + jars,
        "nqgradeLibraries");
    if (gradle.contains("gradlew")) {
      progress.accept(
          "Running the project's gradlew, which may download Gradle into your home folder...");
    }
    return run(command, copy);
  }

  private boolean run(List<String> command, Path folder) throws IOException {
    Path log = scratch.newFolder().resolve("log");
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    process.getOutputStream().close();
    try {
      boolean ended = process.waitFor(LIMIT.toSeconds(), TimeUnit.SECONDS);
      String said =
          SourceText.of(log)
              .replaceAll("\\e\\[[\\d;]*m", "")
              .lines()
              .filter(
                  line ->
                      line.matches("(?i).*(error|could not|exception).*|> .*")
                          && !line.startsWith("FAILURE: "))
              .findFirst()
              .orElse("it failed");
      failure =
          "`%s` %s"
              .formatted(
                  command.get(command.get(0).equals("sh") ? 1 : 0),
                  ended
                      ? "said: " + Printable.line(said.strip(), 300)
                      : "did not end within " + Amounts.duration(LIMIT));
      return ended && process.exitValue() == 0;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    } finally {
      process.descendants().forEach(ProcessHandle::destroy);
      process.destroy();
    }
  }
}
