package nqgrade.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Words;
import nqgrade.grading.rubric.Rubric;
import nqgrade.output.kit.Kit;
import nqgrade.output.kit.StudentKit;
import nqgrade.output.kit.ZipBuilder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * {@code nqgrade kit}: packs a zip for students, for their GitHub repositories, or for Gradescope.
 */
@Command(
    name = "kit",
    description = "Pack a kit for students, or an autograder for Gradescope.",
    footer = {"", "Example:", "  nqgrade kit --for students --out hw1.zip"})
final class KitCommand implements Callable<Integer> {
  private static final String STUDENTS = "students";
  private static final String GITHUB = "github";
  static final List<String> AUDIENCES = List.of(STUDENTS, GITHUB, "gradescope");

  @Option(
      names = "--for",
      required = true,
      paramLabel = "WHOM",
      completionCandidates = OptionValues.Audiences.class,
      description =
          "students, github (the same, with a workflow that checks each push) or gradescope.")
  private String audience = "";

  @Option(
      names = "--out",
      required = true,
      paramLabel = "PATH",
      description = "The zip file to write.")
  private Path out = Path.of("");

  @Mixin private RubricOptions rubricOptions = new RubricOptions();

  private final Terminal terminal;

  KitCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    if (!AUDIENCES.contains(audience)) {
      throw new InputException(Words.unknown("kit", audience, AUDIENCES));
    }
    Rubric rubric = rubricOptions.read(terminal);
    if (audience.equals(STUDENTS) || audience.equals(GITHUB)) {
      boolean github = audience.equals(GITHUB);
      StudentKit kit = github ? new Kit(rubric).forGitHub() : new Kit(rubric).forStudents();
      boolean template = rubric.material().template().isPresent();
      write(
          kit.archive(),
          (template ? "the template, rubric" : "the rubric")
              + (github ? ", checker and workflow" : " and checker"),
          rubric);
      if (!template) {
        terminal.print(
            "It has no starter code. To add some, name its folder as `template` under `material`.");
      }
      if (github) {
        terminal.print(
            "Unpack it into the repository that students start from. They can edit the workflow, so"
                + " its score is only advice.");
      }
      kit.notes().forEach(terminal::print);
      terminal.list("List the zip before you hand it out, as it may hold a secret:", kit.doubts());
      terminal.print(
          (kit.doubts().isEmpty()
                  ? "No copy of a solution or of anything hidden was found in it. It shows every"
                      + " other input and check."
                  : "It shows every input and check that is not hidden.")
              + " To keep some private, give their set or part `hidden: true`.");
    } else {
      write(new Kit(rubric).forGradescope(), "the Gradescope autograder", rubric);
      terminal.print(
          "Upload it under Configure Autograder. It stays within the default 10 minutes and 768"
              + " MB.");
    }
    return ExitCode.DONE;
  }

  private void write(ZipBuilder archive, String contents, Rubric rubric) throws IOException {
    OutputFile.write(out, List.of(rubric.source().file()), archive::writeTo);
    terminal.print("Wrote " + out + ": " + contents + " of " + rubric.title() + ".");
  }
}
