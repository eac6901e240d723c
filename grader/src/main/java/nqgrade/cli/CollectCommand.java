package nqgrade.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.InputException;
import nqgrade.base.text.ShellCommand;
import nqgrade.base.text.Words;
import nqgrade.intake.RepositoryCollector;
import nqgrade.intake.git.CloneLimits;
import nqgrade.intake.git.CommitForm;
import nqgrade.intake.git.StudentClone;
import nqgrade.sandbox.host.Host;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nqgrade collect}: clones or updates the repositories that a hand-in form names. */
@Command(
    name = "collect",
    description = "Clone or update the repositories that a hand-in form names.",
    footer = {
      "",
      "It uses your own git credentials, and never asks for any.",
      "",
      "Example:",
      "  nqgrade collect form.csv --out clones",
      "  nqgrade grade clones --commits form.csv"
    })
final class CollectCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "CSV",
      description = "An id and a repository's address for each hand-in.")
  private Path form = Path.of("");

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FOLDER",
      description = "Gets a clone for each id.")
  private Path out = Path.of("");

  @Option(names = "--jobs", paramLabel = "N", description = "Repositories at one time. Default: 4.")
  private int jobs = 4;

  @Option(
      names = "--time-limit",
      paramLabel = "TIME",
      description = "For each repository. Default: 2m.")
  private String timeLimit = "2m";

  @Option(
      names = "--size-limit",
      paramLabel = "SIZE",
      description = "For each repository, on the disk. Default: 500MB.")
  private String sizeLimit = "500MB";

  private final Terminal terminal;
  private final Map<String, StudentClone.Outcome> outcomes = new TreeMap<>();

  CollectCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    if (jobs < 1) {
      throw new InputException("--jobs must be at least 1");
    }
    if (Files.exists(out) && !Files.isDirectory(out)) {
      throw new InputException(out + " is a file; give --out a folder");
    }
    CloneLimits limits =
        new CloneLimits(Amounts.parseTimeLimit(timeLimit), Amounts.parseBytes(sizeLimit));
    RepositoryCollector collector =
        new RepositoryCollector(CommitForm.withAddresses(form, ZoneId.systemDefault()));
    if (Host.find("git").isEmpty()) {
      throw Host.missing("git");
    }
    collector.collectInto(
        out, limits, jobs, (id, outcome) -> finished(id, outcome, collector.size()));
    collector.warnings().forEach(terminal::warn);
    List<String> faults =
        outcomes.entrySet().stream()
            .flatMap(
                each ->
                    each.getValue().faults().stream().map(fault -> each.getKey() + ": " + fault))
            .toList();
    long collected =
        outcomes.values().stream().filter(outcome -> outcome.commit().isPresent()).count();
    terminal.print(
        "Collected the work of %s of %s into %s."
            .formatted(collected, Words.count(outcomes.size(), "student"), out));
    terminal.list("To mend, before you collect again:", faults);
    terminal.print(
        "Next: nqgrade grade %s --commits %s"
            .formatted(ShellCommand.quoted(out.toString()), ShellCommand.quoted(form.toString())));
    return faults.isEmpty() ? ExitCode.DONE : ExitCode.WRONG;
  }

  private synchronized void finished(String id, StudentClone.Outcome outcome, int total) {
    outcomes.put(id, outcome);
    terminal.tell(
        "[%d/%d] %s: %s"
            .formatted(
                outcomes.size(),
                total,
                id,
                outcome.commit().map(commit -> commit.substring(0, 7)).orElse("failed")));
  }
}
