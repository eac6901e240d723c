package nqgrade.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import nqgrade.course.Workers;
import nqgrade.engine.Examination;
import nqgrade.engine.Examiner;
import nqgrade.files.Scratch;
import nqgrade.files.Trees;
import nqgrade.intake.HandInCheck;
import nqgrade.intake.Intake;
import nqgrade.intake.Receipt;
import nqgrade.record.Inspection;
import nqgrade.record.SubmissionRecord;
import nqgrade.record.Trial;
import nqgrade.rubric.Rubric;
import nqgrade.rubric.Rule;
import nqgrade.sandbox.Isolation;
import nqgrade.sandbox.Jdk;
import nqgrade.sandbox.Sandbox;
import nqgrade.scoring.Decision;
import nqgrade.scoring.Grade;
import nqgrade.scoring.Marking;
import nqgrade.scoring.Scorer;
import nqgrade.source.RequiredFiles;
import nqgrade.text.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nqgrade check}: the grading engine, on a copy of the student's own folder. */
@Command(
    name = "check",
    description = "Check your work before you hand it in, and see what it would score.",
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

  @Mixin private RubricOptions rubricOptions = new RubricOptions();

  @Option(
      names = "--isolation",
      paramLabel = "KIND",
      description = "auto, bubblewrap or user, for code that is not yours. Default: none.")
  private String isolation = Isolation.NONE.toString();

  private final Terminal terminal;

  CheckCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    if (!Files.isDirectory(directory)) {
      throw new InputException(
          directory + " is not a folder; give the folder that holds your work");
    }
    Rubric rubric = rubricOptions.read();
    if (Jdk.current().feature() < rubric.javaRelease()) {
      terminal.tell(
          "Warning: grading uses Java "
              + rubric.javaRelease()
              + ", and this is Java "
              + Jdk.current().feature()
              + ".");
    }
    try (Scratch scratch = Scratch.create();
        Sandbox sandbox = new SandboxOptions(isolation).open(rubric, List.of(), scratch)) {
      Path copy = scratch.newFolder();
      Receipt receipt = Intake.single(directory, rubric.layout()).fetch(copy);
      Examiner examiner = new Examiner(rubric, RubricOptions.problem(), sandbox);
      Future<Inspection> inspection = Workers.inBackground(() -> examiner.inspect(copy));
      Future<Optional<HandInCheck>> handIn =
          Workers.inBackground(
              () ->
                  HandInCheck.of(
                      Intake.workFolder(directory, rubric.layout()), neededFiles(rubric, copy)));
      CheckDisplay display = new CheckDisplay(terminal, rubric);
      try (Examination examination = examiner.begin(copy, receipt.folder(), rubric)) {
        examination.holdToRelease();
        Workers.Job<Trial, SubmissionRecord> recordOf =
            trial ->
                new SubmissionRecord(
                    "", "", receipt, "", Workers.resultOf(inspection), trial, null);
        Scorer scorer = new Scorer(rubric);
        Marking screened = screen(examination, recordOf, display, scorer);
        Optional<Grade> predicted =
            quick ? Optional.empty() : Optional.of(predict(examination, recordOf, display, scorer));
        Workers.resultOf(handIn).ifPresent(display::handIn);
        // Checks are all run by the script, so their score is known even to a quick look.
        display.warnOfZero(
            predicted.isPresent()
                ? predicted.get()
                : scorer.grade(recordOf.apply(examination.soFar()), Decision.NONE));
        return screened.passesScript() ? ExitCode.DONE : ExitCode.WRONG;
      }
    }
  }

  private Marking screen(
      Examination examination,
      Workers.Job<Trial, SubmissionRecord> recordOf,
      CheckDisplay display,
      Scorer scorer)
      throws IOException {
    try (Patience patience = display.patience()) {
      patience.waitFor("the checking script");
      examination.screen();
    }
    Marking screened = scorer.markSoFar(recordOf.apply(examination.soFar()));
    display.script(screened);
    if (quick && !screened.passesScript()) {
      display.reasons(scorer.markSoFar(recordOf.apply(examination.explained())));
    }
    return screened;
  }

  private Grade predict(
      Examination examination,
      Workers.Job<Trial, SubmissionRecord> recordOf,
      CheckDisplay display,
      Scorer scorer)
      throws IOException {
    try (Patience patience = display.patience()) {
      examination.runRest(patience::waitFor);
    }
    Grade grade = scorer.grade(recordOf.apply(examination.explained()), Decision.NONE);
    display.prediction(grade);
    return grade;
  }

  /** The sources, and the files that the build or a rule asks for by name. */
  private static List<String> neededFiles(Rubric rubric, Path copy) throws IOException {
    Set<String> named = new HashSet<>(rubric.layout().landmarks());
    for (Rule rule : rubric.rules()) {
      if (rule.onSources() instanceof RequiredFiles required) {
        required.names().forEach(named::addAll);
      }
    }
    return Trees.files(copy).stream()
        .filter(
            name ->
                named.contains(name)
                    || name.endsWith(".java")
                    || name.toLowerCase(Locale.ROOT).matches("manifest(\\.txt)?|.*\\.mf"))
        .toList();
  }
}
