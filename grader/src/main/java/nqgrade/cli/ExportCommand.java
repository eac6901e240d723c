package nqgrade.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import nqgrade.course.GradingSettings;
import nqgrade.export.Gradebook;
import nqgrade.export.GradesFile;
import nqgrade.export.MailMerge;
import nqgrade.export.Platform;
import nqgrade.export.SourceExport;
import nqgrade.files.ScratchFolder;
import nqgrade.intake.Intake;
import nqgrade.record.GradingState;
import nqgrade.record.ResultsFolder;
import nqgrade.text.InputException;
import nqgrade.text.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nqgrade export}. */
@Command(
    name = "export",
    description = "Fill in a Canvas or Moodle sheet, or write a mail merge or the sources.",
    footer = {
      "",
      "Example:",
      "  nqgrade export results --to canvas --sheet gradebook.csv --out upload.csv"
    })
final class ExportCommand implements Callable<Integer> {
  private static final List<String> TARGETS = List.of("canvas", "moodle", "mail", "sources");

  @Parameters(paramLabel = "RESULTS", description = "The folder that `nqgrade grade` wrote.")
  private Path folder = Path.of("");

  @Option(
      names = "--to",
      required = true,
      paramLabel = "TARGET",
      description = "canvas, moodle, mail or sources.")
  private String target = "";

  @Option(
      names = "--sheet",
      paramLabel = "CSV",
      description = "The gradebook or worksheet, as downloaded.")
  private @Nullable Path sheet;

  @Option(
      names = "--include-unreviewed",
      description = "Also write the grades that still need review.")
  private boolean includeUnreviewed;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "PATH",
      description = "The file to write, or the folder for sources.")
  private Path out = Path.of("");

  private final Terminal terminal;

  ExportCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    if (!TARGETS.contains(target)) {
      throw new InputException(Words.unknown("target", target, TARGETS));
    }
    ResultsFolder results = ResultsFolder.existing(folder);
    if (target.equals("sources")) {
      writeSources(results);
    } else if (target.equals("mail")) {
      writeMail(results);
    } else {
      fillSheet(results, Platform.valueOf(target.toUpperCase(Locale.ROOT)));
    }
    return ExitCode.DONE;
  }

  private void fillSheet(ResultsFolder results, Platform platform) throws IOException {
    if (sheet == null) {
      throw new InputException(
          "--to "
              + target
              + " fills in the sheet that you downloaded from there; give it with --sheet");
    }
    GradingState state = requireCurrent(results);
    Gradebook book =
        Gradebook.fill(
            platform,
            sheet,
            state.title(),
            GradesFile.read(results.grades()),
            results::readFeedback,
            includeUnreviewed);
    OutputFile.write(out, List.of(sheet, results.grades()), stream -> stream.write(book.bytes()));
    terminal.print(
        "Wrote "
            + Words.count(book.written(), "grade")
            + " to "
            + out
            + ", in the column `"
            + book.column()
            + "`.");
    if (book.replaced() > 0) {
      terminal.print(
          "That replaces "
              + Words.count(book.replaced(), "different grade")
              + " that the sheet already had.");
    }
    if (book.replacedComments() > 0) {
      terminal.print(
          "The feedback replaces "
              + Words.count(book.replacedComments(), "existing comment")
              + ".");
    }
    terminal.list("Left out:", book.leftOut());
    warn(book.warnings());
  }

  /** Refuses results whose grades.csv may be incomplete, or older than the overrides. */
  static GradingState requireCurrent(ResultsFolder results) throws IOException {
    GradingState state = results.state();
    if (state.stage() == GradingState.Stage.UNKNOWN) {
      throw new InputException(
          results.stateFile() + " is missing or damaged; run `nqgrade grade` again first");
    }
    if (state.stage() != GradingState.Stage.FINISHED) {
      throw new InputException(
          "the last grading into " + results.root() + " did not finish; run it again first");
    }
    if (!state.overrides().equals(results.overridesDigest())) {
      throw new InputException(
          results.overrides()
              + " has changed since the last grading; run `nqgrade grade` again first, so that the"
              + " grades follow it");
    }
    return state;
  }

  private void writeSources(ResultsFolder results) throws IOException {
    GradingSettings settings = new GradingSettings(results, Map.of(), RubricOptions.reader());
    Path submissions =
        settings
            .get(GradingSettings.SUBMISSIONS, Path::of)
            .filter(Files::exists)
            .orElseThrow(
                () ->
                    new InputException(
                        "the submissions are no longer where "
                            + results.settings()
                            + " says; grade them again from where they are now"));
    try (ScratchFolder scratch = ScratchFolder.create()) {
      Intake intake =
          Intake.open(
              submissions,
              settings.rubric().layout(),
              settings.classDetails(),
              Stream.concat(
                      Stream.of(folder, out),
                      settings.get(GradingSettings.EARLIER, Path::of).stream())
                  .toList(),
              scratch.newFolder());
      Map<String, String> graded = new HashMap<>();
      for (String name : results.recordNames()) {
        results
            .read(name)
            .filter(record -> record.error() == null)
            .ifPresent(record -> graded.put(record.id(), record.content()));
      }
      List<String> remarks =
          SourceExport.write(intake.submissions(), graded, out, scratch.newFolder());
      terminal.print("Wrote the sources to " + out + ", a folder for each student.");
      terminal.list("Note:", remarks);
    }
  }

  private void writeMail(ResultsFolder results) throws IOException {
    if (sheet != null) {
      throw new InputException(
          "--to mail takes no --sheet; the addresses come from the --roster that you graded with");
    }
    requireCurrent(results);
    GradingSettings settings = new GradingSettings(results, Map.of(), RubricOptions.reader());
    MailMerge mail =
        new MailMerge(
            GradesFile.read(results.grades()),
            settings.roster(),
            results::readFeedback,
            includeUnreviewed);
    List<Path> inputs =
        Stream.concat(
                Stream.of(results.grades()),
                settings.get(GradingSettings.ROSTER, Path::of).stream())
            .toList();
    OutputFile.write(out, inputs, stream -> stream.write(mail.bytes()));
    terminal.print(
        "Wrote the grades and feedback of "
            + Words.count(mail.written(), "student")
            + " to "
            + out
            + ".");
    terminal.list("Left out:", mail.leftOut());
    warn(mail.warnings());
  }

  private void warn(List<String> warnings) {
    warnings.forEach(warning -> terminal.tell("Warning: " + warning + "."));
  }
}
