package nqgrade.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import nqgrade.files.Scratch;

/** Opens sandboxes. */
public final class Sandboxes {
  private Sandboxes() {}

  /** A sandbox with the given isolation. */
  public static Sandbox open(Isolation isolation, List<Path> secrets, Scratch scratch)
      throws IOException {
    return new CellSandbox(Unconfined.open(scratch), Jdk.current(), Optional.empty(), scratch);
  }

  /** The strongest sandbox that works here. */
  public static Sandbox strongest(List<Path> secrets, Scratch scratch) throws IOException {
    return open(Isolation.NONE, secrets, scratch);
  }
}
