package nqgrade.sandbox;

import java.io.Closeable;
import java.io.IOException;

/** One isolation's own part of a sandbox. */
interface Confinement extends Closeable {
  Isolation isolation();

  /** See {@link Sandbox#description}. */
  String description();

  /** The folder of things that every launch may read. */
  Stage stage();

  Cell newCell(Limits limits) throws IOException;
}
