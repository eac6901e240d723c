package nqgrade.sandbox.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/** Sets permissions outright, so that they do not depend on the user's umask. */
public final class FileModes {
  private FileModes() {}

  public static Path set(Path path, String mode) throws IOException {
    return Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(mode));
  }

  /** Makes a folder whose files anyone can reach by name, but that only we may list. */
  public static Path passage(Path folder) throws IOException {
    return set(Files.createDirectories(folder), "rwx--x--x");
  }
}
