package nqgrade.sandbox.isolation;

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
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.files.Trees;
import nqgrade.base.text.Words;
import nqgrade.sandbox.Isolation;
import nqgrade.sandbox.Limits;
import nqgrade.sandbox.ToolFolder;
import nqgrade.sandbox.host.FileModes;
import nqgrade.sandbox.host.Host;
import nqgrade.sandbox.host.Jdk;
import nqgrade.sandbox.host.ProcFiles;
import nqgrade.sandbox.launch.IsolatedJob;
import nqgrade.sandbox.launch.LaunchEnvironment;
import nqgrade.sandbox.launch.LaunchMonitor;
import nqgrade.sandbox.launch.LinuxProcessTree;
import nqgrade.sandbox.launch.ProcessTree;
import nqgrade.sandbox.workspace.IsolationProvider;

/** Isolation for root where namespaces are blocked: each job runs as a user of its own. */
final class UserIsolation implements IsolationProvider {
  /** A job's id has no account, so the system's own programs would fail to name it. */
  private static final Map<String, String> NAMING_PROGRAMS =
      Map.of(
          "whoami", "echo " + LaunchEnvironment.USER,
          "id",
              "case \"$*\" in *n*) echo "
                  + LaunchEnvironment.USER
                  + " ;; *) exec /usr/bin/id \"$@\" ;; esac");

  private final ScratchFolder scratch;
  private final Path namingPrograms;
  private final ToolFolder toolFolder;
  private final SharedFiles sharedFiles;
  private final ProtectedPaths secrets;
  private final List<Path> leftOpen = new ArrayList<>();

  /** {@code scratch} is one that {@link #passableScratch} made. */
  UserIsolation(Jdk jdk, List<Path> secrets, ScratchFolder scratch) throws IOException {
    this.scratch = scratch;
    if (!anyoneCanEnter(jdk.home().toRealPath())) {
      throw new IOException(
          "other users cannot reach the JDK in "
              + jdk.home()
              + "; use one in a folder such as /opt or /usr/lib/jvm");
    }
    Path folder = FileModes.passage(scratch.newFolder());
    toolFolder = new ToolFolder(folder, folder);
    sharedFiles = new SharedFiles(folder);
    namingPrograms = FileModes.passage(folder.resolve("naming"));
    for (Map.Entry<String, String> program : NAMING_PROGRAMS.entrySet()) {
      Path file = namingPrograms.resolve(program.getKey());
      FileModes.set(
          Files.writeString(file, "#!/bin/sh\n" + program.getValue() + "\n"), "rwxr-xr-x");
    }
    List<Path> needed = new ArrayList<>(Host.SYSTEM_PATH);
    needed.addAll(List.of(jdk.home(), scratch.root(), Path.of("/etc"), Path.of("/lib")));
    this.secrets = new ProtectedPaths(secrets, List.copyOf(ProtectedPaths.existing(needed)));
    scratch.closeFirst(this.secrets);
    for (Path open : this.secrets.closeAll()) {
      Path parent = open.getParent();
      if (parent == null || anyoneCanEnter(parent)) {
        leftOpen.add(open);
      }
    }
  }

  /** A scratch folder that other users can pass through, closed along with the private one. */
  static ScratchFolder passableScratch(ScratchFolder owner, List<Path> secrets) throws IOException {
    Path parent = Objects.requireNonNull(owner.root().getParent());
    boolean fit =
        anyoneCanEnter(parent)
            && ProtectedPaths.existing(secrets).stream().noneMatch(parent::startsWith);
    ScratchFolder scratch = ScratchFolder.under(fit ? parent : Path.of("/tmp"));
    owner.closeFirst(scratch);
    FileModes.passage(scratch.root());
    return scratch;
  }

  @Override
  public Isolation isolation() {
    return Isolation.USER;
  }

  @Override
  public String description() {
    return "user: each submission runs as an unprivileged user of its own, with limits"
        + (Host.hasNetwork()
            ? "; it can still use the network and"
            : " and no network; it can still")
        + " read what any user can"
        + (leftOpen.isEmpty() ? "" : ", and " + Words.and(leftOpen) + " could not be closed to it");
  }

  @Override
  public ToolFolder toolFolder() {
    return toolFolder;
  }

  @Override
  public IsolatedJob newJob(Limits limits) throws IOException {
    secrets.closeAll();
    Path root = scratch.newFolder();
    JobUser user = JobUser.claim(root, JobUser.Reach.WHOLE_MACHINE);
    // The folder stays root's, so the job cannot open it to its neighbours.
    Files.setAttribute(root, "unix:gid", user.id());
    FileModes.set(root, "rwx--x---");
    List<Path> path = Stream.concat(Stream.of(namingPrograms), Host.SYSTEM_PATH.stream()).toList();
    return new UserJob(root, user, limits, sharedFiles, ProcFiles.processes(), path);
  }

  @Override
  public void close() throws IOException {
    try (secrets) {
      Trees.delete(toolFolder.folder());
    }
  }

  private static boolean anyoneCanEnter(Path folder) throws IOException {
    Path parent = folder.getParent();
    return Files.getPosixFilePermissions(folder).contains(PosixFilePermission.OTHERS_EXECUTE)
        && (parent == null || anyoneCanEnter(parent));
  }

  private record UserJob(
      Path root,
      JobUser user,
      Limits limits,
      SharedFiles sharedFiles,
      Set<Long> older,
      List<Path> path)
      implements IsolatedJob {
    @Override
    public List<String> commandPrefix() throws IOException {
      List<String> line = new ArrayList<>(user.commandPrefix());
      // In a container without an init process, an earlier launch's zombies still count against the
      // limit.
      long dead =
          ProcFiles.processes().stream()
              .filter(pid -> !older.contains(pid) && ProcFiles.runsAs(pid, user.id()))
              .count();
      line.addAll(LaunchMonitor.processLimit(limits.processes() + dead));
      return line;
    }

    @Override
    public ProcessTree newTree() {
      return new LinuxProcessTree(pid -> ProcFiles.runsAs(pid, user.id()));
    }

    @Override
    public void handOver(Path file) throws IOException {
      user.own(file);
    }

    @Override
    public String share(Path file) throws IOException {
      return sharedFiles.copyOf(file).toString();
    }

    @Override
    public void close() throws IOException {
      // The user id is released last, when no process or file has it any more.
      try (user) {
        Trees.delete(root);
      }
    }
  }
}
