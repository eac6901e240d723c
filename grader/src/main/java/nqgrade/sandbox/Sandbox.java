package nqgrade.sandbox;

import java.io.Closeable;
import java.io.IOException;

/** Hands out workspaces under one isolation. Safe to use from several threads. */
public interface Sandbox extends Closeable {
  Isolation isolation();

  /** One line on what is in force and what that leaves open. */
  String description();

  /** A new, empty workspace. */
  Workspace open(Limits limits) throws IOException;
}
