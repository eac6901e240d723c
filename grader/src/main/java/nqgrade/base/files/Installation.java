package nqgrade.base.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** This copy of nqgrade: its jar, and the launcher and assignments that lie beside it. */
public record Installation(Path jar) {
  /** The copy that is running, or the one that the system property {@code nqgrade.jar} names. */
  public static Installation current() {
    // The launcher may run a copy of the jar from its cache, and tests run loose classes.
    String named = System.getProperty("nqgrade.jar");
    if (named != null) {
      return new Installation(Path.of(named).normalize());
    }
    try {
      return new Installation(
          Path.of(Installation.class.getProtectionDomain().getCodeSource().getLocation().toURI()));
    } catch (URISyntaxException e) {
      throw new IllegalStateException("cannot tell where nqgrade.jar is", e);
    }
  }

  public Path launcher() {
    return jar.resolveSibling("nqgrade");
  }

  public Path assignments() {
    return jar.resolveSibling("assignments");
  }

  /** Where `make grade` puts the results of the example class. */
  public Path exampleResults() {
    return jar.resolveSibling("example-results");
  }

  public Path dockerfile() {
    return jar.resolveSibling("Dockerfile");
  }

  /** The JSON Schema of a rubric, for editors. */
  public Path schema() {
    return jar.resolveSibling("rubric.schema.json");
  }

  public Path docs() {
    return jar.resolveSibling("docs");
  }

  /** A text that is packed in the jar, under nqgrade/. */
  public static String resource(String name) throws IOException {
    try (InputStream in =
        Objects.requireNonNull(Installation.class.getResourceAsStream("/nqgrade/" + name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  public static String version() throws IOException {
    return resource("version.txt").strip();
  }

  /** The version and a checksum of the jar, so that a mended grader never reuses old results. */
  public String exactVersion() throws IOException {
    // Unit tests run before there is a jar.
    return version() + "+" + (Files.isRegularFile(jar) ? Digest.checksum(jar) : "unpacked");
  }
}
