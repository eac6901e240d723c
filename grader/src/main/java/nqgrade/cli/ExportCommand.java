package nqgrade.cli;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.sheet.Roster;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Warning;
import nqgrade.base.text.Words;
import nqgrade.intake.Intake;
import nqgrade.intake.Submission;
import nqgrade.output.export.Gradebook;
import nqgrade.output.export.KeptSubmission;
import nqgrade.output.export.MailMerge;
import nqgrade.output.export.Platform;
import nqgrade.output.export.SourceExport;
import nqgrade.results.course.FinishedResults;
import nqgrade.results.course.GradingSettings;
import nqgrade.results.folder.ResultsFolder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * {@code nqgrade export}: writes a platform's sheet, a file for mail merge, or the students'
 * sources.
 */
@Command(
    name = "export",
    description = "Fill in a gradebook, or write a mail merge or the sources.",
    footer = {
      "",
      "Example:",
      "  nqgrade export --to canvas --sheet gradebook.csv --out upload.csv"
    })
final class ExportCommand implements Callable<Integer> {
  static final List<String> TARGETS =
      List.of("canvas", "moodle", "blackboard", "brightspace", "mail", "sources");

  @Mixin private ResultsParameter folder = new ResultsParameter();

  @Option(
      names = "--to",
      required = true,
      paramLabel = "TARGET",
      completionCandidates = OptionValues.Targets.class,
      description = "canvas, moodle, blackboard, brightspace, mail or sources.")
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
    ResultsFolder results = folder.existing();
    if (target.equals("sources")) {
      Closeable claim = results.claimToRead();
      try (claim) {
        writeSources(results);
      }
      return ExitCode.DONE;
    }
    try (FinishedResults finished = FinishedResults.shared(results, RubricOptions.reader())) {
      FinishedResults.Outgoing outgoing = finished.outgoing();
      warn(outgoing.warnings());
      if (target.equals("mail")) {
        writeMail(results, outgoing);
      } else {
        fillSheet(results, outgoing, Platform.valueOf(target.toUpperCase(Locale.ROOT)));
      }
    }
    return ExitCode.DONE;
  }

  private void fillSheet(
      ResultsFolder results, FinishedResults.Outgoing outgoing, Platform platform)
      throws IOException {
    if (sheet == null) {
      throw new InputException(
          "--to "
              + target
              + " fills in the sheet that you downloaded from there; give it with --sheet");
    }
    Gradebook book =
        Gradebook.fill(
            platform,
            sheet,
            outgoing.title(),
            outgoing.grades(),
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

  /** From the submissions; or, where they or the rubric are gone, from the work that was kept. */
  private void writeSources(ResultsFolder results) throws IOException {
    try (ScratchFolder scratch = ScratchFolder.create()) {
      List<Submission> submissions;
      Map<String, String> graded = new HashMap<>();
      try {
        submissions = handedIn(results, scratch);
        for (String name : results.recordNames()) {
          results
              .read(name)
              .filter(record -> record.error() == null)
              .ifPresent(record -> graded.put(record.id(), record.content()));
        }
      } catch (InputException gone) {
        submissions = KeptSubmission.in(results);
        if (submissions.isEmpty()) {
          throw gone;
        }
        warn(
            List.of(
                new Warning(
                    "the sources come from the copies in %s, which lack very large files, because %s"
                        .formatted(results.root(), gone.getMessage()))));
      }
      List<String> remarks = SourceExport.write(submissions, graded, out, scratch.newFolder());
      terminal.print("Wrote the sources to " + out + ", a folder for each student.");
      terminal.list("Note:", remarks);
    }
  }

  private List<Submission> handedIn(ResultsFolder results, ScratchFolder scratch)
      throws IOException {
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
    List<Path> notWork =
        Stream.concat(
                Stream.of(results.root(), out),
                settings.get(GradingSettings.EARLIER, Path::of).stream())
            .toList();
    return Intake.open(
            submissions,
            settings.rubric().work().layout(),
            settings.classDetails(),
            notWork,
            scratch.newFolder())
        .submissions();
  }

  private void writeMail(ResultsFolder results, FinishedResults.Outgoing outgoing)
      throws IOException {
    if (sheet != null) {
      throw new InputException(
          "--to mail takes no --sheet; the addresses come from the --roster that you graded with");
    }
    Optional<Path> roster = GradingSettings.savedPath(results, GradingSettings.ROSTER);
    MailMerge mail =
        new MailMerge(
            outgoing.grades(), roster.map(Roster::read), results::readFeedback, includeUnreviewed);
    List<Path> inputs = Stream.concat(Stream.of(results.grades()), roster.stream()).toList();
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

  private void warn(List<Warning> warnings) {
    warnings.forEach(terminal::warn);
  }
}
