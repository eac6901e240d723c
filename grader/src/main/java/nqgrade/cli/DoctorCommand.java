package nqgrade.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import nqgrade.base.files.CourseMaterial;
import nqgrade.base.files.Installation;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Words;
import nqgrade.grading.program.BuildToolException;
import nqgrade.grading.rubric.NeededTools;
import nqgrade.grading.rubric.Rubric;
import nqgrade.model.BuildResult;
import nqgrade.sandbox.Limits;
import nqgrade.sandbox.Sandbox;
import nqgrade.sandbox.Workspace;
import nqgrade.sandbox.host.Host;
import nqgrade.sandbox.host.Jdk;
import nqgrade.sandbox.launch.ProcessSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Says whether this machine can grade, and how to mend what it lacks. */
@Command(
    name = "doctor",
    description = "Check that this machine has what grading needs.",
    footer = {"", "Example:", "  nqgrade doctor"})
public final class DoctorCommand implements Callable<Integer> {
  /** What {@code --json} prints. */
  private record Outcome(String version, boolean passed, List<CheckedPoint> checks) {}

  @Option(
      names = {"-V", "--version"},
      description = "Print the version.")
  private boolean version;

  @Option(
      names = "--rubric",
      paramLabel = "NAME|FILE",
      completionCandidates = OptionValues.Rubrics.class,
      description = "Also check for the compilers, interpreters and limits that this rubric needs.")
  private @Nullable String rubric;

  @Mixin private JsonOption json = new JsonOption();

  private final Terminal streams;
  private final List<CheckedPoint> checked = new ArrayList<>();

  public DoctorCommand(Terminal terminal) {
    streams = terminal;
  }

  @Override
  public Integer call() throws IOException {
    if (version) {
      terminal().print("nqgrade " + Installation.version());
      return ExitCode.DONE;
    }
    Rubric named =
        rubric == null
            ? null
            : RubricOptions.reader().read(rubric, CourseMaterial.Purpose.CHECKING);
    Set<String> tools = named == null ? Set.of() : NeededTools.of(named);
    List<Boolean> sound = new ArrayList<>(List.of(jdk(), program("make"), program("git")));
    tools.forEach(tool -> sound.add(program(tool)));
    if (named != null) {
      NeededTools.ofRules(named).stream()
          .filter(tool -> !tools.contains(tool))
          .forEach(tool -> sound.add(present(tool)));
    }
    sound.add(limits(named == null ? Limits.DEFAULT : named.limits()));
    sound.add(isolation());
    if (named != null
        && Stream.ofNullable(named.work().build().command())
            .anyMatch(BuildToolException::canComeFrom)) {
      sound.add(buildTool(named));
    }
    json.print(streams, new Outcome(Installation.version(), !sound.contains(false), checked));
    return sound.contains(false) ? ExitCode.WRONG : ExitCode.DONE;
  }

  private boolean jdk() {
    Jdk jdk = Jdk.current();
    String found = jdk.version() + " in " + jdk.home();
    return jdk.hasCompiler()
        ? pass("JDK", found)
        : fail("JDK", found + " has no compiler\nTo get one, " + Host.howToInstall("javac") + ".");
  }

  private boolean program(String name) {
    Optional<Path> found = Host.find(name);
    if (found.isPresent() && tellsVersion(found.get())) {
      return pass(name, found.get().toString());
    }
    String fault = found.map(file -> file + " does not work").orElse("not found on PATH");
    return fail(name, fault + "\nTo get it, " + Host.howToInstall(name) + ".");
  }

  /** For a program that need not know {@code --version}. */
  private boolean present(String name) {
    return Host.find(name)
        .map(found -> pass(name, found.toString()))
        .orElseGet(() -> program(name));
  }

  /** Tries a build by Maven or Gradle as grading would make it. */
  private boolean buildTool(Rubric named) {
    try (ScratchFolder scratch = ScratchFolder.create();
        Sandbox sandbox = SandboxOptions.factory(List.of(), scratch).strongest();
        Workspace workspace = sandbox.open(named.limits())) {
      Optional<Path> work = named.material().referenceIfPresent().or(named.material()::template);
      BuildResult build =
          named.builder().build(work.isPresent() ? work.get() : scratch.newFolder(), workspace);
      return build.result() == BuildResult.Status.BUILT
          ? pass("build", "the rubric's command works in the sandbox")
          : fail(
              "build",
              "the rubric's command was not seen to work in the sandbox, where Maven and Gradle"
                  + " have no network\n"
                  + "Run `nqgrade verify` for the details, or use `build.sources` instead.");
    } catch (IOException | InputException e) {
      return fail("build", String.valueOf(e.getMessage()));
    }
  }

  /** False for a stub, such as a new Mac has for make and git. */
  private static boolean tellsVersion(Path program) {
    try {
      Process process =
          new ProcessBuilder(program.toString(), "--version")
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start();
      process.getOutputStream().close();
      return process.onExit().join().exitValue() == 0;
    } catch (IOException e) {
      return false;
    }
  }

  private boolean limits(Limits limits) throws IOException {
    ProcessSettings settings = ProcessSettings.probe();
    List<String> shortfalls = settings.shortfalls(limits);
    if (!shortfalls.isEmpty()) {
      return fail(
          "limits", String.join("; ", shortfalls) + "\n" + SandboxOptions.HOW_TO_RAISE_LIMITS);
    }
    return pass(
        "limits",
        "your shell's limits on stack, memory and files do not reach submissions"
            + (settings.notReset().isEmpty() ? "" : ", but " + Words.and(settings.notReset())));
  }

  private boolean isolation() {
    try (ScratchFolder scratch = ScratchFolder.create();
        Sandbox sandbox = SandboxOptions.factory(List.of(), scratch).strongest()) {
      return pass("isolation", sandbox.description());
    } catch (IOException | InputException e) {
      return fail("isolation", String.valueOf(e.getMessage()));
    }
  }

  private boolean pass(String topic, String text) {
    terminal().print(Terminal.Style.GOOD, "ok  ", row(topic, text));
    checked.add(new CheckedPoint(topic, true, text.lines().toList()));
    return true;
  }

  /** The first line of {@code text} says what is wrong, and the rest what to do. */
  private boolean fail(String topic, String text) {
    terminal().print(Terminal.Style.BAD, "FAIL", row(topic, text.replace("\n", "\n      ")));
    checked.add(new CheckedPoint(topic, false, text.lines().toList()));
    return false;
  }

  private static String row(String topic, String text) {
    return String.format("  %-9s  %s", topic, text);
  }

  private Terminal terminal() {
    return json.forPeople(streams);
  }
}
