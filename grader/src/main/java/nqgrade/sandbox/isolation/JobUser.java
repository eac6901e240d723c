package nqgrade.sandbox.isolation;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import nqgrade.sandbox.host.CleanupProcess;
import nqgrade.sandbox.host.Host;
import nqgrade.sandbox.host.ProcFiles;
import nqgrade.sandbox.host.ProcessStarter;

/**
 * An unused user id under which root runs one job. No account, process or other grader has it, so
 * every process with that id belongs to the job.
 */
final class JobUser implements Closeable {
  /** Above ordinary accounts, below systemd's dynamic users, and within a container's 65,536. */
  private static final int FIRST = 60_600;

  private static final int COUNT = 580;

  private static final String CLAIM =
      """
      uid=$1 lock=$2 sweep=$3
      owned() {
        find /tmp /var/tmp /dev/shm /dev/mqueue /run/lock -xdev \\
          -uid "$uid" -prune "$@" -o ! -perm -0002 -prune 2>/dev/null
      }
      exec 3>>"$lock"
      if ! flock -n 3 || ! [ /proc/self/fd/3 -ef "$lock" ]; then hold taken; exit; fi
      if $sweep && [ -n "$(owned -print)" ]; then rm "$lock"; hold taken; exit; fi
      hold free
      rounds=0 alive=$sweep
      while $alive && [ $((rounds += 1)) -le 1000 ]; do
        alive=false
        for status in $(grep -ls "^Uid:.$uid[^0-9]" /proc/[0-9]*/status); do
          grep -qs '^State:.Z' "$status" || alive=true
          pid=${status#/proc/}
          kill -9 "${pid%/status}"
        done
      done
      if $sweep; then owned -exec rm -rf {} +; fi
      rm "$lock"
      """;

  /**
   * Opens the standard streams to the job's user. They are root's pipes, so a Makefile's {@code
   * >/dev/stderr} would otherwise be refused.
   */
  private static final String OPEN_PIPES =
      "chmod a+w /proc/self/fd/1 /proc/self/fd/2; \"$@\"; exit";

  /** How much of the machine the job can touch, and so what must be cleared after it. */
  enum Reach {
    OWN_NAMESPACES,
    WHOLE_MACHINE
  }

  private final int id;
  private final CleanupProcess cleanup;

  private JobUser(int id, CleanupProcess cleanup) {
    this.id = id;
    this.cleanup = cleanup;
  }

  /** Finds a free id; {@code sample} is a file of ours on which ids are tried. */
  static JobUser claim(Path sample, Reach reach) throws IOException {
    Host.tool("flock");
    int start = new Random().nextInt(COUNT);
    for (int step = 0; step < COUNT; step++) {
      int id = FIRST + (start + step) % COUNT;
      if (hasName(id, sample)
          || ProcFiles.processes().stream().anyMatch(pid -> ProcFiles.runsAs(pid, id))) {
        continue;
      }
      CleanupProcess cleanup =
          CleanupProcess.start(
              List.of(),
              CLAIM,
              Integer.toString(id),
              CleanupProcess.commonFolder().resolve("user-" + id).toString(),
              Boolean.toString(reach == Reach.WHOLE_MACHINE));
      if (cleanup.word().equals("free")) {
        return new JobUser(id, cleanup);
      }
      cleanup.close();
    }
    throw new IOException("no user id from " + FIRST + " to " + (FIRST + COUNT - 1) + " is free");
  }

  int id() {
    return id;
  }

  /** The start of a command line that runs the rest as this user, with no way back. */
  List<String> commandPrefix() throws IOException {
    List<String> line = new ArrayList<>(ProcessStarter.shell(OPEN_PIPES));
    line.add(Host.tool("setpriv"));
    line.addAll(List.of("--reuid=" + id, "--regid=" + id, "--clear-groups", "--no-new-privs"));
    return line;
  }

  void own(Path file) throws IOException {
    give(file, id);
  }

  @Override
  public void close() throws IOException {
    cleanup.close();
  }

  /** Java has no lookup by number, but it names a file's owner, from any directory service. */
  private static boolean hasName(int id, Path sample) throws IOException {
    give(sample, id);
    PosixFileAttributes about = Files.readAttributes(sample, PosixFileAttributes.class);
    give(sample, 0);
    String number = Integer.toString(id);
    return !about.owner().getName().equals(number) || !about.group().getName().equals(number);
  }

  private static void give(Path file, int id) throws IOException {
    Files.setAttribute(file, "unix:uid", id, LinkOption.NOFOLLOW_LINKS);
    Files.setAttribute(file, "unix:gid", id, LinkOption.NOFOLLOW_LINKS);
  }
}
