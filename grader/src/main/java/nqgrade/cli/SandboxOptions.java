package nqgrade.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nqgrade.base.files.CourseMaterial;
import nqgrade.base.files.Installation;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Words;
import nqgrade.grading.language.java.CompilerTuning;
import nqgrade.grading.rubric.Rubric;
import nqgrade.sandbox.Isolation;
import nqgrade.sandbox.Sandbox;
import nqgrade.sandbox.host.Jdk;
import nqgrade.sandbox.isolation.SandboxFactory;
import picocli.CommandLine.Option;

/** The flag that chooses an isolation. */
final class SandboxOptions {
  static final String HOW_TO_RAISE_LIMITS =
      "Start nqgrade from a shell in which `ulimit` has not lowered the limit, or ask the machine's"
          + " administrator to raise it.";

  private static final String AUTO = "auto";

  @Option(
      names = "--isolation",
      paramLabel = "KIND",
      completionCandidates = OptionValues.Isolations.class,
      description = "auto, bubblewrap, user or none. Default: auto, the strongest that works here.")
  private String isolation;

  SandboxOptions() {
    this(AUTO);
  }

  SandboxOptions(String isolation) {
    this.isolation = isolation;
  }

  /**
   * A sandbox from which the rubric, its material and the other given paths are hidden.
   *
   * @throws IOException if the machine's hard limits could cost a submission points. A student's
   *     check gives no grade, so it goes on.
   */
  Sandbox open(Rubric rubric, List<Path> others, ScratchFolder scratch) throws IOException {
    List<Path> secrets =
        new ArrayList<>(List.of(Installation.current().assignments(), rubric.source().file()));
    secrets.addAll(rubric.material().everything());
    secrets.addAll(others);
    secrets.removeIf(path -> !Files.exists(path));
    Optional<Isolation> named = named();
    SandboxFactory factory = factory(secrets, scratch);
    Sandbox sandbox = named.isPresent() ? factory.open(named.get()) : factory.strongest();
    List<String> shortfalls = sandbox.shortfalls(rubric.limits());
    if (!shortfalls.isEmpty() && rubric.material().purpose() != CourseMaterial.Purpose.CHECKING) {
      sandbox.close();
      throw new IOException(
          "right work could fail on this machine: %s. %s"
              .formatted(String.join("; ", shortfalls), HOW_TO_RAISE_LIMITS));
    }
    return sandbox;
  }

  static SandboxFactory factory(List<Path> secrets, ScratchFolder scratch) {
    return new SandboxFactory(
        Jdk.current(),
        CompilerTuning.using(CompilerTuning.cache(System.getenv())),
        secrets,
        scratch);
  }

  /** The isolation that was asked for, or empty for auto. */
  Optional<Isolation> named() {
    List<String> names = names();
    if (!names.contains(isolation)) {
      throw new InputException(Words.unknown("isolation", isolation, names));
    }
    return Stream.of(Isolation.values())
        .filter(kind -> kind.toString().equals(isolation))
        .findFirst();
  }

  static List<String> names() {
    return Stream.concat(Stream.of(AUTO), Stream.of(Isolation.values()).map(Isolation::toString))
        .toList();
  }
}
