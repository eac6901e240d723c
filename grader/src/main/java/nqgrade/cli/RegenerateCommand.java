package nqgrade.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import nqgrade.base.files.AtomicFile;
import nqgrade.base.files.CourseMaterial;
import nqgrade.base.files.Installation;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.text.Words;
import nqgrade.grading.assessment.ReferenceOutputs;
import nqgrade.grading.rubric.Rubric;
import nqgrade.sandbox.Sandbox;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code nqgrade regenerate}: writes the expected outputs anew with the reference. */
@Command(
    name = "regenerate",
    description = "Rewrite a rubric's expected outputs from its reference solution.",
    footer = {"", "Example:", "  nqgrade regenerate --rubric my-rubric.yaml"})
final class RegenerateCommand implements Callable<Integer> {
  @Mixin private RubricOptions rubricOptions = new RubricOptions();
  @Mixin private SandboxOptions sandboxOptions = new SandboxOptions();

  private final Terminal terminal;

  RegenerateCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    Rubric rubric = rubricOptions.read(CourseMaterial.Purpose.REGENERATING, terminal);
    try (ScratchFolder scratch = ScratchFolder.create();
        Sandbox sandbox = sandboxOptions.open(rubric, List.of(), scratch)) {
      Map<Path, Path> outputs = rubric.expectedOutputs(sandbox, scratch);
      int changed = 0;
      for (Map.Entry<Path, Path> output : outputs.entrySet()) {
        changed += replace(output.getKey(), output.getValue(), rubric) ? 1 : 0;
      }
      terminal.print(
          changed + " of " + Words.count(outputs.size(), "expected output") + " changed.");
      return ExitCode.DONE;
    } catch (ReferenceOutputs.Failure failure) {
      terminal.print(Terminal.Style.BAD, "FAIL", "  " + failure.getMessage());
      terminal.print("No expected output was changed.");
      return ExitCode.WRONG;
    }
  }

  private boolean replace(Path expected, Path made, Rubric rubric) throws IOException {
    boolean there = Files.exists(expected);
    if (there && Files.mismatch(expected, made) < 0) {
      return false;
    }
    Path builtIn = Installation.current().assignments();
    if (expected.startsWith(builtIn) && !rubric.source().file().startsWith(builtIn)) {
      terminal.print(
          "kept     "
              + expected
              + ", which differs but is built in; copy it beside the rubric to have it rewritten");
      return false;
    }
    Files.createDirectories(expected.resolveSibling("."));
    AtomicFile.write(expected, out -> Files.copy(made, out));
    terminal.print((there ? "changed  " : "new      ") + expected);
    return true;
  }
}
