package nqgrade.sandbox.host;

import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The JDK that builds and runs submissions.
 *
 * @param feature the release, such as 17
 * @param version the exact build, such as "17.0.15+6"
 */
public record Jdk(Path home, int feature, String version) {
  /** The one that runs this program. */
  public static Jdk current() {
    return new Jdk(
        Path.of(System.getProperty("java.home")),
        Runtime.version().feature(),
        Runtime.version().toString());
  }

  /** False for a bare Java runtime. */
  public boolean hasCompiler() {
    return Files.isExecutable(tool("javac")) && Files.isExecutable(tool("jar"));
  }

  public Path tool(String name) {
    return home.resolve("bin").resolve(name);
  }
}
