package nqgrade.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nqgrade.Project;
import nqgrade.files.Scratch;

/** The ways in which a sandbox can be set up. */
enum Setting {
  BUBBLEWRAP,
  BUBBLEWRAP_ON_DISK,
  USER,
  NONE,
  NONE_WITHOUT_PROC;

  /** The system property that narrows the tests to one setting. */
  static final String ONLY = "nqgrade.setting";

  static final String ALL = "nqgrade.sandbox.Setting#all";
  static final String ON_LINUX = "nqgrade.sandbox.Setting#onLinux";
  static final String ISOLATED = "nqgrade.sandbox.Setting#isolated";

  static Stream<Setting> all() {
    return Stream.of(values())
        .filter(one -> System.getProperty(ONLY, one.name()).equals(one.name()));
  }

  static Stream<Setting> onLinux() {
    return all().filter(one -> one != NONE_WITHOUT_PROC);
  }

  static Stream<Setting> isolated() {
    return onLinux().filter(one -> one != NONE);
  }

  /** Skips the test where the machine lacks this isolation. */
  Sandbox open(Jdk jdk, Optional<Path> cache, List<Path> secrets, Scratch scratch)
      throws IOException {
    Sandboxes sandboxes = new Sandboxes(jdk, cache, secrets, scratch);
    return switch (this) {
      case BUBBLEWRAP -> required(sandboxes.open(Isolation.BUBBLEWRAP));
      case BUBBLEWRAP_ON_DISK -> {
        required(sandboxes.open(Isolation.BUBBLEWRAP)).close();
        yield sandboxes.over(
            new Bubblewrap(jdk, secrets, scratch, Bubblewrap.Storage.DISK), scratch);
      }
      case USER -> required(sandboxes.open(Isolation.USER));
      case NONE -> sandboxes.open(Isolation.NONE);
      case NONE_WITHOUT_PROC -> sandboxes.over(Unconfined.portable(scratch), scratch);
    };
  }

  private static Sandbox required(Sandbox sandbox) {
    Project.require(sandbox instanceof CellSandbox, sandbox.description());
    return sandbox;
  }
}
