package nqgrade.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.text.ShellCommand;
import nqgrade.output.init.RubricWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code nqgrade init}: writes a first rubric for the material in a folder. */
@Command(
    name = "init",
    description = {
      "Write a rubric for the solution and tests in a folder.",
      "In an empty folder, it writes a small example to edit."
    },
    footer = {
      "",
      "It knows Maven and Gradle projects, plain Java with JUnit tests, programs with",
      "input and output files, and Kattis packages. It never overwrites a file.",
      "",
      "Example:",
      "  nqgrade init ~/courses/lab3"
    })
final class InitCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "DIR",
      arity = "0..1",
      description = "The assignment's folder. Default: this one.")
  private Path directory = Path.of(".");

  @Mixin private SandboxOptions sandboxOptions = new SandboxOptions();

  private final Terminal terminal;

  InitCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    RubricWriter.Report report;
    try (ScratchFolder scratch = ScratchFolder.create()) {
      report =
          new RubricWriter(
                  RubricOptions.reader(),
                  rubric -> sandboxOptions.open(rubric, List.of(), scratch),
                  scratch,
                  terminal::tell)
              .writeInto(directory);
    }
    Path rubric = directory.resolve(RubricWriter.FILE_NAME).normalize();
    terminal.print(
        "Wrote "
            + rubric
            + report
                .ownFolder()
                .map(
                    own ->
                        ", and "
                            + directory.resolve(own).normalize()
                            + "/ for the links and files that it names")
                .orElse("")
            + ".");
    list("Found:", report.found());
    list("Guessed, so please check:", report.guessed());
    list("To do before you grade:", report.toDo());
    String flag = " --rubric " + ShellCommand.quoted(rubric.toString());
    terminal.print("");
    terminal.print("Next:");
    if (report.needsRegenerating()) {
      terminal.print("  nqgrade regenerate" + flag);
    }
    terminal.print("  nqgrade verify" + flag);
    terminal.print("  nqgrade grade SUBMISSIONS" + flag);
    return ExitCode.DONE;
  }

  private void list(String heading, List<String> items) {
    terminal.list(
        "\n" + heading, items.stream().map(item -> "- " + item.replace("\n", "\n    ")).toList());
  }
}
