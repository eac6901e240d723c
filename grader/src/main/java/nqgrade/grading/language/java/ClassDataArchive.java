package nqgrade.grading.language.java;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import nqgrade.base.files.AtomicFile;
import nqgrade.base.files.Digest;
import nqgrade.base.files.Installation;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.files.Trees;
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
public final class ClassDataArchive {
  static final String NAME = "tools.jsa";

  private final Jdk jdk;
  private final Path cache;

  public ClassDataArchive(Jdk jdk, Path cache) {
    this.jdk = jdk;
    this.cache = cache;
  }

  /** Makes the archive, unless the cache has a sound one. That takes a few seconds. */
  public void makeIfMissing() throws IOException, InterruptedException {
    Files.createDirectories(cache);
    if (find().isEmpty()) {
      try (ScratchFolder scratch = ScratchFolder.create()) {
        Path work = scratch.newFolder();
        Path archive = work.resolve(NAME);
        make(archive, work);
        AtomicFile.write(
            cache.resolve(prefix() + ending(archive)), out -> Files.copy(archive, out));
      }
    }
  }

  /**
   * Puts the archive at {@code target} if the cache has a sound one, and returns whether it had.
   */
  boolean copyTo(Path target) throws IOException {
    Optional<Path> cached = find();
    if (cached.isPresent()) {
      // A launch that is starting must never see half of it.
      Path copy = target.resolveSibling("arriving");
      try {
        Files.createLink(copy, cached.get());
      } catch (IOException onAnotherDisk) {
        Files.copy(cached.get(), copy);
      }
      Files.move(FileModes.set(copy, "r--r--r--"), target, StandardCopyOption.ATOMIC_MOVE);
    }
    return cached.isPresent();
  }

  /** Finds a sound archive in the cache, and drops this JDK's stale and damaged ones. */
  private Optional<Path> find() throws IOException {
    if (!Files.isDirectory(cache)) {
      return Optional.empty();
    }
    String prefix = prefix();
    for (Path cached : Trees.children(cache)) {
      String name = cached.getFileName().toString();
      if (name.startsWith(prefix) && name.equals(prefix + ending(cached))) {
        return Optional.of(cached);
      }
      if (name.startsWith(family()) || isAbandoned(cached)) {
        Files.deleteIfExists(cached);
      }
    }
    return Optional.empty();
  }

  /** How the names of archives start for every build of the JDK in this folder. */
  private String family() {
    return "tools-" + Integer.toHexString(jdk.home().toString().hashCode()) + "-";
  }

  /** Likewise for the present build. */
  private String prefix() throws IOException {
    Path modules = jdk.home().resolve("lib/modules");
    String build = jdk.version() + Files.size(modules) + Files.getLastModifiedTime(modules);
    return family() + Integer.toHexString(build.hashCode()) + "-";
  }

  private static boolean isAbandoned(Path file) throws IOException {
    return AtomicFile.isLeftover(file)
        && Files.getLastModifiedTime(file).toInstant().isBefore(Instant.now().minusSeconds(3600));
  }

  private void make(Path archive, Path work) throws IOException, InterruptedException {
    Path source = work.resolve("Sample.java");
    Files.writeString(source, Installation.resource("language/java/Sample.java.txt"));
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

    // Newer JDKs number the classes of each list, and the lists' numbers would clash.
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
    // The launcher stops this JVM when its time is up, and the tool must not outlive it.
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
    try {
      new OutputCapture(process.getInputStream());
      new OutputCapture(process.getErrorStream());
      if (process.waitFor() != 0) {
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
