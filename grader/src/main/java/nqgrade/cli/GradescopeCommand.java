package nqgrade.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.text.Amounts;
import nqgrade.grading.rubric.Rubric;
import nqgrade.output.kit.GradescopeFolder;
import nqgrade.output.kit.GradescopeGrading;
import nqgrade.sandbox.Sandbox;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * What a Gradescope kit's run_autograder calls. People have no use for it, so help leaves it out.
 */
@Command(
    name = "gradescope",
    hidden = true,
    description = "Grade the submission in a Gradescope container.",
    footer = {"", "Example:", "  nqgrade gradescope /autograder --isolation user --budget 9m"})
final class GradescopeCommand implements Callable<Integer> {
  @Parameters(paramLabel = "ROOT", description = "The autograder folder.")
  private Path root = Path.of("");

  @Option(
      names = "--budget",
      required = true,
      paramLabel = "TIME",
      description = "The time for all of grading.")
  private String budget = "";

  @Mixin private RubricOptions rubricOptions = new RubricOptions();
  @Mixin private SandboxOptions sandboxOptions = new SandboxOptions();

  private final Terminal terminal;

  GradescopeCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    GradescopeFolder tree = new GradescopeFolder(root);
    try (ScratchFolder scratch = ScratchFolder.create()) {
      Rubric rubric = rubricOptions.read(terminal);
      Sandbox sandbox = sandboxOptions.open(rubric, tree.secrets(), scratch);
      scratch.closeFirst(sandbox);
      new GradescopeGrading(tree, rubric).run(sandbox, scratch, Amounts.parseTimeLimit(budget));
      return ExitCode.DONE;
    } catch (IOException | RuntimeException e) {
      tree.writeFailure(String.valueOf(e.getMessage()));
      throw e;
    }
  }
}
