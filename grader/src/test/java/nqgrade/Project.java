package nqgrade;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** The checkout that the tests run in, and the program that {@code make} built there. */
public final class Project {
  public static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
  public static final Path LAUNCHER = ROOT.resolve("build/nqgrade");

  private Project() {}

  /** Runs the built command in a folder. */
  public static Execution nqgrade(Path folder, Object... arguments) {
    return Execution.of(
        folder, Map.of(), Stream.concat(Stream.of(LAUNCHER), Stream.of(arguments)).toArray());
  }

  /** Skips the test when the machine lacks something, except in CI, which must have it all. */
  public static void require(boolean present, String reason) {
    if ("true".equals(System.getenv("CI"))) {
      assertThat(present).as(reason).isTrue();
    }
    Assumptions.assumeTrue(present, reason);
  }
}
