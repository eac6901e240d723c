package nqgrade.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import nqgrade.sandbox.host.Jdk;

/** Programs that stand first on a launch's PATH, in place of tools that they make start faster. */
public interface ToolShims {
  /** Sets up the shims of one sandbox. */
  interface Factory {
    /** One that leaves every tool as it is. */
    Factory NONE = (jdk, jdkHome, folder) -> limits -> List.of();

    /** {@code jdkHome} is where launches see the JDK. */
    ToolShims in(Jdk jdk, Path jdkHome, ToolFolder folder) throws IOException;
  }

  /** The folders to put first on a launch's PATH. */
  List<Path> shimsFor(Limits limits);
}
