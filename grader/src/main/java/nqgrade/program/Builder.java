package nqgrade.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import nqgrade.files.TextFile;
import nqgrade.files.Trees;
import nqgrade.finding.Finding;
import nqgrade.record.Build;
import nqgrade.rubric.BuildStep;
import nqgrade.rubric.Rubric;
import nqgrade.sandbox.Launch;
import nqgrade.sandbox.Outcome;
import nqgrade.sandbox.Workspace;
import nqgrade.source.Sources;
import org.apache.commons.text.translate.JavaUnicodeEscaper;

/** Builds a private copy of a submission with the rubric's command. */
public final class Builder {
  private static final String CLASSES = "nqgrade-classes";
  private static final int LOG_LENGTH = 16_000;

  private final Rubric rubric;
  private final BuildStep step;

  public Builder(Rubric rubric) {
    this.rubric = rubric;
    this.step = rubric.build();
  }

  /** Builds in an empty workspace. What counts is a fresh product from a command that ended. */
  public Build build(Path folder, Workspace workspace) throws IOException {
    copy(folder, workspace);
    Outcome outcome = workspace.run(Launch.of(step.command().arguments(), step.limit()));
    BuildFindings findings = new BuildFindings(rubric, outcome);
    if (outcome.ending() != Outcome.Ending.EXITED || !hasProduct(workspace)) {
      return result(Build.Result.FAILED, outcome, List.of(findings.failure(workspace.files())));
    }
    return result(
        Build.Result.BUILT,
        outcome,
        outcome.exitStatus() == 0 ? List.of() : List.of(findings.failingStatus()));
  }

  /** Tries plain javac in an empty workspace, to learn what a failed build would have scored. */
  public Build rescue(Build failed, Path folder, Workspace workspace) throws IOException {
    copy(folder, workspace);
    boolean packed = step.product().endsWith(".jar");
    boolean made =
        compile(folder, workspace, "-d", packed ? CLASSES : ".").succeeded()
            && (!packed || pack(workspace))
            && hasProduct(workspace);
    return made
        ? new Build(
            Build.Result.RESCUED,
            failed.timedOut(),
            failed.wall(),
            failed.cpu(),
            failed.log(),
            failed.findings())
        : failed;
  }

  /**
   * Fails a build whose sources need a newer Java than grading uses. A source that compiles for no
   * release is one that the build leaves out, and proves nothing.
   */
  public Build holdToRelease(Build built, Path folder, Workspace workspace) throws IOException {
    copy(folder, workspace);
    Outcome older =
        compile(
            folder,
            workspace,
            "-d",
            CLASSES,
            "-Xlint:-options",
            "--release",
            Integer.toString(rubric.javaRelease()));
    if (older.succeeded() || !compile(folder, workspace, "-d", CLASSES).succeeded()) {
      return built;
    }
    return result(Build.Result.RESCUED, older, List.of(new BuildFindings(rubric, older).tooNew()));
  }

  private void copy(Path folder, Workspace workspace) throws IOException {
    workspace.copyIn(folder, ".");
    for (String name : Trees.files(folder)) {
      if (step.isStale(name)) {
        workspace.delete(name);
      } else if (name.endsWith(".java") && Files.size(folder.resolve(name)) < TextFile.MAX_BYTES) {
        TextFile source = TextFile.decode(Files.readAllBytes(folder.resolve(name)));
        if (source.byteOrderMark() || !source.charset().equals(UTF_8)) {
          workspace.write(name, inAscii(source.text()));
        }
      }
    }
  }

  /**
   * Windows editors save sources in encodings that javac refuses here, so an accent in a name would
   * cost everything. Java's Unicode escapes read the same under any -encoding that a Makefile
   * gives.
   */
  private static String inAscii(String source) {
    return JavaUnicodeEscaper.above(0x7e).translate(source);
  }

  private boolean hasProduct(Workspace workspace) throws IOException {
    return Set.of(Workspace.Kind.FILE, Workspace.Kind.LINK)
        .contains(workspace.kind(step.product()));
  }

  private Outcome compile(Path folder, Workspace workspace, String... options) throws IOException {
    List<String> command = new ArrayList<>(List.of("javac", "-proc:none", "-encoding", "UTF-8"));
    command.addAll(List.of(options));
    // "./" keeps a name that starts with - or @ from being read as an option.
    Sources.in(folder).javaFiles().forEach(name -> command.add("./" + name));
    return workspace.run(Launch.of(command, step.limit()));
  }

  private boolean pack(Workspace workspace) throws IOException {
    List<String> mains = new ArrayList<>();
    for (String file : workspace.files()) {
      if (file.startsWith(CLASSES + "/")
          && file.endsWith(".class")
          && declaresMain(workspace, file)) {
        mains.add(
            file.substring(CLASSES.length() + 1, file.length() - ".class".length())
                .replace('/', '.'));
      }
    }
    Optional<String> main =
        mains.stream()
            .filter(name -> step.product().equals(name + ".jar"))
            .findFirst()
            .or(() -> mains.stream().findFirst());
    return main.isPresent()
        && workspace
            .run(
                Launch.of(
                    List.of("jar", "cfe", step.product(), main.get(), "-C", CLASSES, "."),
                    step.limit()))
            .succeeded();
  }

  /** Looks in a class file's constants for the name and the signature of a main method. */
  private static boolean declaresMain(Workspace workspace, String file) throws IOException {
    try (InputStream in = workspace.read(file)) {
      String constants = new String(in.readNBytes(1 << 20), StandardCharsets.ISO_8859_1);
      return constants.contains("\0\4main") && constants.contains("([Ljava/lang/String;)V");
    }
  }

  private static Build result(Build.Result result, Outcome outcome, List<Finding> findings) {
    String log = outcome.stdout() + outcome.stderr();
    String kept =
        log.length() <= LOG_LENGTH
            ? log
            : log.substring(0, LOG_LENGTH / 2)
                + "\n...\n"
                + log.substring(log.length() - LOG_LENGTH / 2);
    return new Build(
        result,
        outcome.ending() == Outcome.Ending.TIMED_OUT,
        outcome.wall(),
        outcome.cpu(),
        kept,
        findings);
  }
}
