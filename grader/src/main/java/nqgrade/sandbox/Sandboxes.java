package nqgrade.sandbox;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nqgrade.files.Scratch;
import nqgrade.text.InputException;
import nqgrade.text.Printable;

/** Opens sandboxes. An isolation counts as working only once a command has run in it. */
public final class Sandboxes {
  private static final Duration TIME_TO_PROBE = Duration.ofSeconds(30);

  private final Jdk jdk;
  private final Optional<Path> cache;
  private final List<Path> secrets;
  private final Scratch scratch;

  /** With no {@code cache}, javac and jar are not tuned. */
  Sandboxes(Jdk jdk, Optional<Path> cache, List<Path> secrets, Scratch scratch) {
    this.jdk = jdk;
    this.cache = cache;
    this.secrets = List.copyOf(secrets);
    this.scratch = scratch;
  }

  /**
   * A sandbox with the given isolation. If that does not work here, opening a workspace throws an
   * IOException with the cause and the fix.
   *
   * @param secrets files and folders that submissions must not reach; they need not exist yet
   */
  public static Sandbox open(Isolation isolation, List<Path> secrets, Scratch scratch)
      throws IOException {
    return here(secrets, scratch).open(isolation);
  }

  /**
   * The strongest sandbox that works here.
   *
   * @throws InputException with the way out, when that would be no isolation at all
   */
  public static Sandbox strongest(List<Path> secrets, Scratch scratch) throws IOException {
    Sandboxes sandboxes = here(secrets, scratch);
    List<String> causes = new ArrayList<>();
    for (Isolation isolation : List.of(Isolation.BUBBLEWRAP, Isolation.USER)) {
      Sandbox sandbox = sandboxes.open(isolation);
      if (!(sandbox instanceof Broken)) {
        return sandbox;
      }
      causes.add(sandbox.description());
    }
    Host.requireFreeSpace(scratch.root());
    throw new InputException(
        "submissions cannot be isolated on this machine\n"
            + causes.get(0)
            + (Host.isRoot() ? "\n" + causes.get(1) : "")
            + "\nFor code that you trust, `--isolation none` runs it unprotected.");
  }

  Sandbox open(Isolation isolation) throws IOException {
    if (isolation == Isolation.NONE) {
      return over(Unconfined.open(scratch), scratch);
    }
    try {
      if (!Host.isLinux()) {
        throw new IOException("it needs Linux; " + Obstacle.NOT_LINUX.fix());
      }
      if (Host.isRoot()) {
        Secrets.restoreAfterCrash();
      }
      return isolation == Isolation.USER ? separateUsers() : bubblewrap();
    } catch (InterruptedIOException e) {
      throw e;
    } catch (IOException e) {
      return new Broken(isolation, isolation + " does not work: " + e.getMessage());
    }
  }

  Sandbox over(Confinement confinement, Scratch place) throws IOException {
    return new CellSandbox(confinement, jdk, cache, place);
  }

  private static Sandboxes here(List<Path> secrets, Scratch scratch) {
    return new Sandboxes(Jdk.current(), Tuning.cache(System.getenv()), secrets, scratch);
  }

  private Sandbox bubblewrap() throws IOException {
    try {
      return bubblewrap(Bubblewrap.Storage.MEMORY);
    } catch (InterruptedIOException e) {
      throw e;
    } catch (IOException cannotMount) {
      try {
        return bubblewrap(Bubblewrap.Storage.DISK);
      } catch (InterruptedIOException | UnusableJdk e) {
        throw e;
      } catch (IOException e) {
        throw new IOException(e.getMessage() + "; " + Obstacle.here().fix(), e);
      }
    }
  }

  private Sandbox bubblewrap(Bubblewrap.Storage storage) throws IOException {
    return probed(over(new Bubblewrap(jdk, secrets, scratch, storage), scratch));
  }

  private Sandbox separateUsers() throws IOException {
    if (!Host.isRoot()) {
      throw new IOException("it needs root; use `--isolation bubblewrap`, or run nqgrade as root");
    }
    Scratch passable = SeparateUsers.passableScratch(scratch, secrets);
    return probed(over(new SeparateUsers(jdk, secrets, passable), passable));
  }

  private Sandbox probed(Sandbox sandbox) throws IOException {
    // A JDK from elsewhere may lack a library or a permission inside, and would fail every build.
    String probe =
        jdk.home().startsWith("/usr/lib")
            ? "test -r \"$JAVA_HOME/lib/modules\""
            : "\"$JAVA_HOME/bin/java\" -version";
    try (Workspace workspace = sandbox.open(Limits.DEFAULT)) {
      Outcome outcome = workspace.run(Launch.of(Spawn.shell(probe), TIME_TO_PROBE));
      if (!outcome.succeeded()) {
        throw new UnusableJdk(jdk, outcome.stderr());
      }
    } catch (IOException e) {
      sandbox.close();
      throw e;
    }
    return sandbox;
  }

  private static final class UnusableJdk extends IOException {
    UnusableJdk(Jdk jdk, String said) {
      super(
          "the JDK in "
              + jdk.home()
              + " does not run inside it"
              + (said.isBlank() ? "" : " (" + Printable.line(said.strip(), 300) + ")")
              + "; let all users read it, or use the system's own JDK");
    }
  }

  private record Broken(Isolation isolation, String description) implements Sandbox {
    @Override
    public Workspace open(Limits limits) throws IOException {
      throw new IOException(description);
    }

    @Override
    public void close() {
      // It holds nothing.
    }
  }
}
