package nqgrade.sandbox;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;

/** One isolation's own part of a sandbox. */
interface Confinement extends Closeable {
  Isolation isolation();

  /** See {@link Sandbox#description}. */
  String description();

  /** The folder of things that every launch may read. */
  Stage stage();

  /** Where launches see the JDK. */
  default Path jdkHome(Jdk jdk) {
    return jdk.home();
  }

  Cell newCell(Limits limits) throws IOException;
}
