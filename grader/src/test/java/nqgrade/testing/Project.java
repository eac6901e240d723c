package nqgrade.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nqgrade.base.files.ScratchFolder;
import nqgrade.grading.assessment.TierAssessment;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.rubric.Rubric;
import nqgrade.grading.rubric.RubricReader;
import nqgrade.sandbox.Isolation;
import nqgrade.sandbox.Launch;
import nqgrade.sandbox.Limits;
import nqgrade.sandbox.Sandbox;
import nqgrade.sandbox.ToolShims;
import nqgrade.sandbox.Workspace;
import nqgrade.sandbox.host.Jdk;
import nqgrade.sandbox.isolation.SandboxFactory;
import org.junit.jupiter.api.Assumptions;

/** The checkout that the tests run in, and the program that Maven lays out there for them. */
public final class Project {
  public static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
  public static final Path LAUNCHER = ROOT.resolve("build/nqgrade");

  /** A line for a rubric whose JUnit checks end before optimising them could pay. */
  public static final String QUICK_CHECKS = "java-options: {runtime: [-XX:TieredStopAtLevel=1]}";

  private Project() {}

  /** Writes hw7's rubric with {@link #QUICK_CHECKS} into a folder. */
  public static Path quickHw7(Path folder) {
    Path rubric = folder.resolve("hw7.yaml");
    write(rubric, read(ROOT.resolve("grader/assignments/hw7/rubric.yaml")) + QUICK_CHECKS);
    return rubric;
  }

  /** Runs the built command in a folder. */
  public static Execution nqgrade(Path folder, Object... arguments) {
    return Execution.of(
        folder, Map.of(), Stream.concat(Stream.of(LAUNCHER), Stream.of(arguments)).toArray());
  }

  /** A reader that knows the built-in assignments. */
  public static RubricReader rubrics() {
    return new RubricReader(ROOT.resolve("build/assignments"));
  }

  /** Sandboxes with no secrets and no tuning. */
  public static SandboxFactory sandboxes(ScratchFolder scratch) {
    return new SandboxFactory(Jdk.current(), ToolShims.Factory.NONE, List.of(), scratch);
  }

  public static String read(Path file) {
    try {
      // Unlike readString, this also takes the files that are not text.
      return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes a file, and the folders that it lies in. */
  public static void write(Path file, String text) {
    try {
      Files.createDirectories(file.getParent());
      Files.writeString(file, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The first fenced block of one of our pages that holds some text. */
  public static String example(String page, String text) {
    return Pattern.compile("(?ms)^```\\w+\n(.*?)^```")
        .matcher(read(ROOT.resolve(page)))
        .results()
        .map(block -> block.group(1))
        .filter(block -> block.contains(text))
        .findFirst()
        .orElseThrow();
  }

  /** Runs git in a folder, whatever the user's own settings, and returns what it printed. */
  public static String git(Path folder, String... arguments) {
    Stream<String> git =
        Stream.of("git", "-c", "user.name=Student", "-c", "user.email=student@example.edu");
    return Execution.of(
            folder,
            Map.of("GIT_CONFIG_GLOBAL", "/dev/null"),
            Stream.concat(git, Stream.of(arguments)).toArray())
        .expect(0)
        .out()
        .strip();
  }

  /** Commits all of a folder, in a new repository if need be, and returns the commit's id. */
  public static String commitAll(Path folder) {
    git(folder, "init", "--quiet");
    git(folder, "add", "--all");
    git(folder, "commit", "--quiet", "--message", "Hand in");
    return git(folder, "rev-parse", "HEAD");
  }

  /** Whether a launch starts under an isolation on this machine. */
  public static boolean canIsolate(String name) {
    try (ScratchFolder scratch = ScratchFolder.create();
        Sandbox sandbox =
            Project.sandboxes(scratch).open(Isolation.valueOf(name.toUpperCase(Locale.ROOT)));
        Workspace workspace = sandbox.open(Limits.DEFAULT)) {
      return workspace.run(Launch.of(List.of("true"), Duration.ofMinutes(1))).succeeded();
    } catch (IOException e) {
      return false;
    }
  }

  /** Skips the test when the machine lacks something, except in CI, which must have it all. */
  public static void require(boolean present, String reason) {
    if ("true".equals(System.getenv("CI"))) {
      assertThat(present).as(reason).isTrue();
    }
    Assumptions.assumeTrue(present, reason);
  }

  /** The runs of a rubric that has tiers. */
  public static RunPlan planOf(Rubric rubric) {
    return ((TierAssessment) rubric.assessment()).plan();
  }

  /** Every block of code in this language on a page of the manual. */
  public static List<String> blocks(String page, String language) {
    return Pattern.compile("(?ms)^```" + language + "\\R(.*?)^```")
        .matcher(read(ROOT.resolve(page)))
        .results()
        .map(block -> block.group(1))
        .toList();
  }
}
