package nqgrade.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Warning;
import nqgrade.grading.engine.SubmissionGrader;
import nqgrade.grading.rubric.Rubric;
import nqgrade.intake.Intake;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.Scorer;
import nqgrade.sandbox.Isolation;
import nqgrade.sandbox.Sandbox;
import nqgrade.sandbox.host.Jdk;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nqgrade check}: the grading engine, on a copy of the student's own folder. */
@Command(
    name = "check",
    description = "Check your work before you hand it in, and predict its score.",
    footer = {
      "",
      "Exits with 0 on PASS and 1 on FAIL.",
      "",
      "Example:",
      "  nqgrade check ~/hw1 --quick"
    })
final class CheckCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "DIR",
      arity = "0..1",
      description = "Your folder, which is left untouched. Default: this one.")
  private Path directory = Path.of(".");

  @Option(names = "--quick", description = "Stop after PASS or FAIL.")
  private boolean quick;

  @Option(
      names = "--explain",
      description = "Also look for the line of Java that causes a failure. Takes up to 30 s.")
  private boolean explain;

  @Mixin private RubricOptions rubricOptions = new RubricOptions();

  @Option(
      names = "--isolation",
      paramLabel = "KIND",
      completionCandidates = OptionValues.Isolations.class,
      description = "auto, bubblewrap or user, for code that is not yours. Default: none.")
  private String isolation = Isolation.NONE.toString();

  @Mixin private JsonOption json = new JsonOption();

  private final Terminal streams;

  CheckCommand(Terminal terminal) {
    streams = terminal;
  }

  @Override
  public Integer call() throws IOException {
    if (!Files.isDirectory(directory)) {
      throw new InputException(
          directory + " is not a folder; give the folder that holds your work");
    }
    Terminal terminal = json.forPeople(streams);
    Rubric rubric = rubricOptions.readFor(directory, terminal);
    terminal.tell("Checking " + rubric.title() + ".");
    if (Jdk.current().feature() < rubric.work().javaRelease()) {
      terminal.warn(
          new Warning(
              "grading uses Java %s, and this is Java %s."
                  .formatted(rubric.work().javaRelease(), Jdk.current().feature())));
    }
    try (ScratchFolder scratch = ScratchFolder.create();
        Sandbox sandbox = new SandboxOptions(isolation).open(rubric, List.of(), scratch)) {
      for (String shortfall : sandbox.shortfalls(rubric.limits())) {
        terminal.warn(
            new Warning("a program may fail here and pass in grading: " + shortfall + "."));
      }
      CheckDisplay display =
          new CheckDisplay(terminal, rubric, directory, new CheckDisplay.Options(quick, explain));
      Grade grade;
      try (display) {
        grade =
            new Scorer(rubric)
                .grade(
                    new SubmissionGrader(rubric, sandbox, scratch)
                        .record(Intake.single(directory, rubric.work().layout()), display));
      }
      CheckOutcome outcome = CheckOutcome.of(rubric, grade, quick);
      display.conclude(grade, outcome);
      json.print(streams, outcome);
      return outcome.passed() ? ExitCode.DONE : ExitCode.WRONG;
    }
  }
}
