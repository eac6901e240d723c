package nqgrade.grading.language.java;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.base.files.AtomicFile;
import nqgrade.base.text.ShellCommand;
import nqgrade.sandbox.Limits;
import nqgrade.sandbox.ToolFolder;
import nqgrade.sandbox.ToolShims;
import nqgrade.sandbox.host.FileModes;
import nqgrade.sandbox.host.Jdk;

/**
 * Makes javac and jar start quickly, through shims that add a class-data archive and flags for a
 * short life. A submission's own JVM gets none of this, and what the tools write is unchanged.
 */
public final class CompilerTuning implements ToolShims {
  private static final List<String> TOOLS = List.of("javac", "jar");
  private static final long FIRST_HEAP = 96L << 20;
  private static final String FLAGS =
      Stream.of(
              "-XX:+IgnoreUnrecognizedVMOptions",
              "-XX:+UnlockDiagnosticVMOptions",
              "-Xlog:disable",
              "-Xms" + FIRST_HEAP,
              "-XX:TieredStopAtLevel=1",
              "-XX:ArchiveRelocationMode=0",
              "-XX:C1MaxInlineSize=10",
              "-XX:CompileThresholdScaling=3")
          .map(flag -> "-J" + flag)
          .collect(Collectors.joining(" "));

  /**
   * The script that stands in for javac or jar. A build that sets JVM options of its own gets the
   * plain tool, as they might clash with ours.
   */
  private static final String SHIM =
      """
      #!/bin/sh
      tool=%s archive=%s
      case "$* $_JAVA_OPTIONS ${JAVA_TOOL_OPTIONS#-Xmx*k -XX:ActiveProcessorCount}" in
        *-J* | *-Xm*) exec "$tool" "$@" ;;
      esac
      if [ -r "$archive" ]; then set -- "-J-XX:SharedArchiveFile=$archive" "$@"; fi
      exec "$tool" %s "$@"
      """;

  private final ToolFolder toolFolder;
  private final Optional<ClassDataArchive> archive;
  private boolean staged;

  /** {@code jdkHome} is where launches see the JDK; with no {@code cache} nothing is tuned. */
  CompilerTuning(Jdk jdk, Path jdkHome, Optional<Path> cache, ToolFolder toolFolder)
      throws IOException {
    this.toolFolder = toolFolder;
    boolean on = cache.isPresent() && jdk.hasCompiler() && writeShims(jdkHome, toolFolder);
    archive = on ? cache.map(folder -> new ClassDataArchive(jdk, folder)) : Optional.empty();
  }

  /** Tuning that finds its archive in this folder; with none, nothing is tuned. */
  public static ToolShims.Factory using(Optional<Path> cache) {
    return (jdk, jdkHome, folder) -> new CompilerTuning(jdk, jdkHome, cache, folder);
  }

  /** The folder for archives, unless tuning is turned off. */
  public static Optional<Path> cache(Map<String, String> variables) {
    if ("off".equals(variables.get("NQGRADE_TUNING"))) {
      return Optional.empty();
    }
    Path chosen = Path.of(variables.getOrDefault("XDG_CACHE_HOME", ""));
    Path home = Path.of(variables.getOrDefault("HOME", System.getProperty("user.home")));
    return Optional.of((chosen.isAbsolute() ? chosen : home.resolve(".cache")).resolve("nqgrade"));
  }

  /** Nothing waits for the archive: launches use it from the moment that the cache has it. */
  @Override
  public synchronized List<Path> shimsFor(Limits limits) {
    if (archive.isEmpty() || limits.heapBytes() < FIRST_HEAP) {
      return List.of();
    }
    try {
      staged = staged || archive.get().copyTo(toolFolder.folder().resolve(ClassDataArchive.NAME));
    } catch (IOException | UncheckedIOException e) {
      // The tools are only slower without it.
      staged = true;
    }
    return List.of(toolFolder.seen().resolve("bin"));
  }

  /**
   * Writes the scripts. Returns false where they could not be run, as on a disk that is mounted
   * noexec.
   */
  private static boolean writeShims(Path jdkHome, ToolFolder toolFolder) throws IOException {
    Path bin = FileModes.passage(toolFolder.folder().resolve("bin"));
    for (String tool : TOOLS) {
      String shim =
          SHIM.formatted(
              ShellCommand.quoted(jdkHome.resolve("bin").resolve(tool).toString()),
              ShellCommand.quoted(toolFolder.seen().resolve(ClassDataArchive.NAME).toString()),
              FLAGS);
      AtomicFile.write(bin.resolve(tool), shim);
      FileModes.set(bin.resolve(tool), "rwxr-xr-x");
    }
    return Files.isExecutable(bin.resolve("javac")) && !toolFolder.seen().toString().contains(":");
  }
}
