package nqgrade.sandbox;

import java.util.Locale;

/**
 * How a submission is kept from the machine, strongest first. docs/explanation/sandbox.md has the
 * details.
 */
public enum Isolation {
  BUBBLEWRAP,
  USER,
  NONE;

  /** The name on the command line and in records. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
