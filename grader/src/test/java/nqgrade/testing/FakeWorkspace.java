package nqgrade.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.Tree.Kind;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import nqgrade.base.files.Trees;
import nqgrade.sandbox.Isolation;
import nqgrade.sandbox.Launch;
import nqgrade.sandbox.Limits;
import nqgrade.sandbox.Outcome;
import nqgrade.sandbox.Sandbox;
import nqgrade.sandbox.Workspace;

/**
 * A workspace in memory that starts no process. Its build makes NQueens.jar, and its program is a
 * function whose time is only counted, so a test of minutes takes none.
 */
public final class FakeWorkspace implements Workspace, Sandbox {
  /** What a launch would do if it had all the time that it needs. */
  public record Behaviour(
      String output, Duration time, int exitStatus, Outcome.Ending ending, String stderr) {
    /** One that ends by itself and prints nothing. */
    public Behaviour(String output, Duration time, int exitStatus) {
      this(output, time, exitStatus, Outcome.Ending.EXITED, "");
    }
  }

  /** What happens when a command other than the program is run. */
  public interface Build {
    /** One that makes NQueens.jar. */
    Build WORKING =
        workspace -> {
          workspace.write("NQueens.jar", new byte[0]);
          return ended(Outcome.Ending.EXITED, 0, "");
        };

    Outcome run(FakeWorkspace workspace);
  }

  /** A launch that was made: the lines of its input, and the time that it was charged. */
  public record Made(List<String> input, Duration limit, Duration charged) {}

  private final Function<List<String>, Behaviour> program;
  private final List<Made> launches = new ArrayList<>();
  private final Map<String, Instant> modified = new TreeMap<>();
  private Build build = Build.WORKING;
  private int builds;
  private Map<String, byte[]> files = new TreeMap<>();
  private Map<String, byte[]> saved = Map.of();

  /** {@code program} gets the lines of the input file. */
  public FakeWorkspace(Function<List<String>, Behaviour> program) {
    this.program = program;
  }

  /** The outcome of a command that took no time. */
  public static Outcome ended(Outcome.Ending ending, int exitStatus, String stderr) {
    return new Outcome(
        ending,
        exitStatus,
        Duration.ZERO,
        Duration.ZERO,
        Duration.ZERO,
        "",
        withShellReport(exitStatus, stderr));
  }

  /** The shell that starts a program reports the signal that ended it. */
  private static String withShellReport(int exitStatus, String stderr) {
    return stderr + (exitStatus == 139 ? "Segmentation fault\n" : "");
  }

  public FakeWorkspace building(Build other) {
    build = other;
    return this;
  }

  /** Finds a file under any capitals, as macOS does. Call it while there are no files. */
  public FakeWorkspace ignoringCase() {
    files = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    return this;
  }

  /** How many build commands have been run. */
  public int builds() {
    return builds;
  }

  /** The time that a file was last given with {@link #setModified}. */
  public Instant modified(String name) {
    return modified.get(name);
  }

  /** Every launch of the program so far. */
  public List<Made> launches() {
    return launches;
  }

  /** A program that is stopped leaves an empty file, as one with a buffered writer does. */
  @Override
  public Outcome run(Launch launch) {
    List<String> command = launch.command();
    if (command.contains("--version")) {
      return ended(Outcome.Ending.EXITED, 0, "");
    }
    if (!command.get(0).equals("java")) {
      builds++;
      return build.run(this);
    }
    List<String> input = new String(files.get(command.get(3)), UTF_8).lines().toList();
    Behaviour behaviour = program.apply(input);
    boolean ends = behaviour.time().compareTo(launch.limit()) < 0;
    Duration time = ends ? behaviour.time() : launch.limit();
    write(command.get(4), (ends ? behaviour.output() : "").getBytes(UTF_8));
    launches.add(new Made(input, launch.limit(), time));
    return new Outcome(
        ends ? behaviour.ending() : Outcome.Ending.TIMED_OUT,
        behaviour.exitStatus(),
        time,
        time,
        time,
        "",
        withShellReport(behaviour.exitStatus(), behaviour.stderr()));
  }

  @Override
  public void copyIn(Path source, String name) throws IOException {
    for (String file : Trees.files(source)) {
      write(file, Files.readAllBytes(source.resolve(file)));
    }
  }

  @Override
  public void write(String name, InputStream content) throws IOException {
    write(name, content.readAllBytes());
  }

  @Override
  public void write(String name, byte[] content) {
    files.put(name, content);
  }

  @Override
  public void save() {
    saved = Map.copyOf(files);
  }

  @Override
  public void restore() {
    files.clear();
    files.putAll(saved);
  }

  @Override
  public Duration runningFor() {
    return Duration.ZERO;
  }

  @Override
  public Kind kind(String name) {
    return files.containsKey(name) ? Kind.FILE : Kind.ABSENT;
  }

  @Override
  public InputStream read(String name) {
    return new ByteArrayInputStream(files.get(name));
  }

  @Override
  public List<String> files() {
    return List.copyOf(files.keySet());
  }

  @Override
  public void delete(String name) {
    files.remove(name);
  }

  @Override
  public String share(Path file) {
    return file.toString();
  }

  @Override
  public Optional<String> unfoundedComplaint() {
    return Optional.empty();
  }

  @Override
  public void setVariable(String name, String value) {}

  @Override
  public void alias(String folderName) {}

  @Override
  public void setModified(String name, Instant time) {
    modified.put(name, time);
  }

  @Override
  public Isolation isolation() {
    return Isolation.NONE;
  }

  @Override
  public String description() {
    return "in memory";
  }

  @Override
  public Workspace open(Limits limits) {
    return this;
  }

  @Override
  public void close() {}
}
