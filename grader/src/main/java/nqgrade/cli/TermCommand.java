package nqgrade.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Words;
import nqgrade.output.report.Reports;
import nqgrade.output.report.TermReport;
import nqgrade.results.term.TermFile;
import nqgrade.results.term.TermGrades;
import nqgrade.results.term.TermScoring;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nqgrade term}: spends the late days of a term, and writes its totals. */
@Command(
    name = "term",
    description = "Spend a term's late days, and write the weighted totals.",
    footer = {
      "",
      "It rescores the assignments' results, and runs no student code.",
      "",
      "Example:",
      "  nqgrade term term.yaml"
    })
final class TermCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "TERM.yaml",
      description = "Lists the results folders and their weights.")
  private Path file = Path.of("");

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where term.csv and term.html go. Default: term.")
  private Path out = Path.of("term");

  private final Terminal terminal;

  TermCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    TermGrades term;
    List<String> rescored = new ArrayList<>();
    try (TermScoring scoring = TermScoring.open(TermFile.read(file), RubricOptions.reader())) {
      makeFolder();
      term =
          scoring.score(
              (graded, results) -> {
                Reports.write(graded, results);
                rescored.add(results.root().toString());
              });
      new TermReport(term, out).write();
    }
    term.warnings().forEach(terminal::warn);
    terminal.list(
        "The late days changed these results, so export or publish them again:", rescored);
    long provisional =
        term.students().stream().filter(student -> !student.doubts().isEmpty()).count();
    terminal.print(
        "%s: %s in %s, with %s."
            .formatted(
                term.title(),
                Words.count(term.students().size(), "student"),
                Words.count(term.assignments().size(), "assignment"),
                Words.count(provisional, "provisional total")));
    terminal.print("Wrote " + out.resolve("term.csv") + " and " + out.resolve("term.html") + ".");
    return ExitCode.DONE;
  }

  private void makeFolder() {
    try {
      if (!Files.isWritable(Files.createDirectories(out))) {
        throw new AccessDeniedException(out.toString());
      }
    } catch (IOException e) {
      throw new InputException("cannot write into " + out + ": " + Words.reason(e), e);
    }
  }
}
