package nqgrade.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import nqgrade.files.Scratch;
import nqgrade.files.Trees;
import nqgrade.text.Words;

/** Isolation for root where namespaces are blocked: each job runs as a user of its own. */
final class SeparateUsers implements Confinement {
  /** A job's id has no account, so the system's own programs would fail to name it. */
  private static final Map<String, String> NAMING_PROGRAMS =
      Map.of(
          "whoami", "echo " + Environment.USER,
          "id",
              "case \"$*\" in *n*) echo "
                  + Environment.USER
                  + " ;; *) exec /usr/bin/id \"$@\" ;; esac");

  private final Scratch scratch;
  private final Path namingPrograms;
  private final Stage stage;
  private final Shares shares;
  private final Secrets secrets;
  private final List<Path> leftOpen;

  /** {@code scratch} is one that {@link #passableScratch} made. */
  SeparateUsers(Jdk jdk, List<Path> secrets, Scratch scratch) throws IOException {
    this.scratch = scratch;
    if (!anyoneCanEnter(jdk.home().toRealPath())) {
      throw new IOException(
          "other users cannot reach the JDK in "
              + jdk.home()
              + "; use one in a folder such as /opt or /usr/lib/jvm");
    }
    Path folder = Modes.passage(scratch.newFolder());
    stage = new Stage(folder, folder);
    shares = new Shares(folder);
    namingPrograms = Modes.passage(folder.resolve("naming"));
    for (Map.Entry<String, String> program : NAMING_PROGRAMS.entrySet()) {
      Path file = namingPrograms.resolve(program.getKey());
      Modes.set(Files.writeString(file, "#!/bin/sh\n" + program.getValue() + "\n"), "rwxr-xr-x");
    }
    List<Path> needed = new ArrayList<>(Host.SYSTEM_PATH);
    needed.addAll(List.of(jdk.home(), scratch.root(), Path.of("/etc"), Path.of("/lib")));
    this.secrets = new Secrets(secrets, List.copyOf(Secrets.existing(needed)));
    scratch.closeFirst(this.secrets);
    leftOpen = this.secrets.closeAll();
  }

  /** A scratch folder that other users can pass through, closed along with the private one. */
  static Scratch passableScratch(Scratch owner, List<Path> secrets) throws IOException {
    Path parent = Objects.requireNonNull(owner.root().getParent());
    boolean fit =
        anyoneCanEnter(parent) && Secrets.existing(secrets).stream().noneMatch(parent::startsWith);
    Scratch scratch = Scratch.under(fit ? parent : Path.of("/tmp"));
    owner.closeFirst(scratch);
    Modes.passage(scratch.root());
    return scratch;
  }

  @Override
  public Isolation isolation() {
    return Isolation.USER;
  }

  @Override
  public String description() {
    return "user: each submission runs as an unprivileged user of its own, with limits; it can"
        + " still use the network and read what any user can"
        + (leftOpen.isEmpty() ? "" : ", and " + Words.and(leftOpen) + " could not be closed to it");
  }

  @Override
  public Stage stage() {
    return stage;
  }

  @Override
  public Cell newCell(Limits limits) throws IOException {
    secrets.closeAll();
    Path root = scratch.newFolder();
    JobUser user = JobUser.claim(root, JobUser.Reach.WHOLE_MACHINE);
    // The folder stays root's, so the job cannot open it to its neighbours.
    Files.setAttribute(root, "unix:gid", user.id());
    Modes.set(root, "rwx--x---");
    List<Path> path = Stream.concat(Stream.of(namingPrograms), Host.SYSTEM_PATH.stream()).toList();
    return new UserCell(root, user, limits, shares, Proc.processes(), path);
  }

  @Override
  public void close() throws IOException {
    try (secrets) {
      Trees.delete(stage.folder());
    }
  }

  private static boolean anyoneCanEnter(Path folder) throws IOException {
    Path parent = folder.getParent();
    return Files.getPosixFilePermissions(folder).contains(PosixFilePermission.OTHERS_EXECUTE)
        && (parent == null || anyoneCanEnter(parent));
  }

  private record UserCell(
      Path root, JobUser user, Limits limits, Shares shares, Set<Long> older, List<Path> path)
      implements Cell {
    @Override
    public List<String> entrance() throws IOException {
      List<String> line = new ArrayList<>(user.entrance());
      // In a container with no init to reap them, an earlier launch's dead still count.
      long dead =
          Proc.processes().stream()
              .filter(pid -> !older.contains(pid) && Proc.runsAs(pid, user.id()))
              .count();
      line.addAll(Watch.processLimit(limits.processes() + dead));
      return line;
    }

    @Override
    public ProcessTree newTree() {
      return new LinuxTree(pid -> Proc.runsAs(pid, user.id()));
    }

    @Override
    public void handOver(Path file) throws IOException {
      user.own(file);
    }

    @Override
    public String share(Path file) throws IOException {
      return shares.copyOf(file).toString();
    }

    @Override
    public void close() throws IOException {
      // The id is given up last, when nothing carries it any more.
      try (user) {
        Trees.delete(root);
      }
    }
  }
}
