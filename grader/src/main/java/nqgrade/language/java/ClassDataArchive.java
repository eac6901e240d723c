package nqgrade.language.java;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import nqgrade.files.AtomicFile;
import nqgrade.files.Digest;
import nqgrade.files.Trees;
import nqgrade.sandbox.Limits;
import nqgrade.sandbox.host.FileModes;
import nqgrade.sandbox.host.Jdk;
import nqgrade.sandbox.host.OutputCapture;
import nqgrade.sandbox.host.ProcessStarter;
import nqgrade.sandbox.launch.LaunchEnvironment;

/**
 * The class-data archive of one JDK's javac and jar, kept in the user's cache. Its name ends in its
 * checksum, because the JVM trusts an archive's body and crashes on a damaged one.
 */
final class ClassDataArchive {
  static final String NAME = "tools.jsa";

  private final Jdk jdk;
  private final Path cache;
  private volatile boolean cancelled;

  ClassDataArchive(Jdk jdk, Path cache) {
    this.jdk = jdk;
    this.cache = cache;
  }

  /** Puts the archive at {@code target}, making it first if the cache has no sound one. */
  void copyTo(Path target) throws IOException, InterruptedException {
    Path modules = jdk.home().resolve("lib/modules");
    String family = "tools-" + Integer.toHexString(jdk.home().toString().hashCode()) + "-";
    String build = jdk.version() + Files.size(modules) + Files.getLastModifiedTime(modules);
    String prefix = family + Integer.toHexString(build.hashCode()) + "-";
    Path work = Files.createDirectory(target.resolveSibling("making"));
    try {
      Path archive = FileModes.set(work, "rwx------").resolve(NAME);
      if (!fetch(family, prefix, archive)) {
        if (!Files.isWritable(cache)) {
          // Making it anew for every run would cost more than it saves.
          return;
        }
        make(archive, work);
        AtomicFile.write(cache.resolve(prefix + ending(archive)), out -> Files.copy(archive, out));
      }
      Files.move(FileModes.set(archive, "r--r--r--"), target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Trees.delete(work);
    }
  }

  void cancel() {
    cancelled = true;
  }

  /** Takes a sound archive from the cache, and drops this JDK's stale and damaged ones. */
  private boolean fetch(String family, String prefix, Path archive) throws IOException {
    for (Path cached : Trees.children(Files.createDirectories(cache))) {
      String name = cached.getFileName().toString();
      if (name.startsWith(prefix) && name.equals(prefix + ending(cached))) {
        try {
          Files.createLink(archive, cached);
        } catch (IOException onAnotherDisk) {
          Files.copy(cached, archive);
        }
        return true;
      }
      if (name.startsWith(family) || isAbandoned(cached)) {
        Files.deleteIfExists(cached);
      }
    }
    return false;
  }

  private static boolean isAbandoned(Path file) throws IOException {
    return AtomicFile.isLeftover(file)
        && Files.getLastModifiedTime(file).toInstant().isBefore(Instant.now().minusSeconds(3600));
  }

  private void make(Path archive, Path work) throws IOException, InterruptedException {
    Path source = work.resolve("Sample.java");
    try (InputStream sample = ClassDataArchive.class.getResourceAsStream("Sample.java.txt")) {
      Files.copy(Objects.requireNonNull(sample), source);
    }
    Path classes = work.resolve("classes");
    Path list = work.resolve("list");
    String listing = "-J-XX:DumpLoadedClassList=" + list;
    String quick = "-J-XX:TieredStopAtLevel=1";
    run(work, "javac", listing, quick, "-Xlint", "-encoding", "UTF-8", "-d", classes, source);
    List<String> loaded = new ArrayList<>(Files.readAllLines(list));
    run(
        work,
        "jar",
        listing,
        quick,
        "cvfe",
        work.resolve("sample.jar"),
        "Sample",
        "-C",
        classes,
        ".");
    loaded.addAll(Files.readAllLines(list));
    // Newer JDKs number the classes of each list, and the two lists' numbers would clash.
    Files.write(
        list, loaded.stream().map(line -> line.replaceFirst(" id: \\d+$", "")).distinct().toList());
    run(
        work,
        "java",
        "-Xshare:dump",
        "-XX:SharedClassListFile=" + list,
        "-XX:SharedArchiveFile=" + archive);
  }

  private void run(Path work, String tool, Object... arguments)
      throws IOException, InterruptedException {
    LaunchEnvironment environment =
        new LaunchEnvironment(jdk, jdk.home(), List.of(), work.toString(), Limits.DEFAULT);
    List<String> line = new ArrayList<>(List.of(jdk.tool(tool).toString()));
    Stream.of(arguments).map(String::valueOf).forEach(line::add);
    Map<String, String> variables = new HashMap<>(environment.variables(List.of()));
    variables.remove("LC_ALL");
    Process process = ProcessStarter.start(line, variables);
    try {
      new OutputCapture(process.getInputStream());
      new OutputCapture(process.getErrorStream());
      for (int waits = 0; !process.waitFor(100, TimeUnit.MILLISECONDS); waits++) {
        if (cancelled || waits > 3000) {
          throw new InterruptedIOException(tool + " was stopped");
        }
      }
      if (process.exitValue() != 0) {
        throw new IOException(tool + " failed");
      }
    } finally {
      process.destroyForcibly().onExit().join();
    }
  }

  private static String ending(Path archive) throws IOException {
    return Digest.checksum(archive) + ".jsa";
  }
}
