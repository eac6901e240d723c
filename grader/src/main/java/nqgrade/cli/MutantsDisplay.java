package nqgrade.cli;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Words;
import nqgrade.grading.engine.MutationTrial;

/** Shows the progress and the outcome of {@code verify --mutants}. */
final class MutantsDisplay implements MutationTrial.Progress {
  private static final int LINES_OF_PROGRESS = 10;

  private final Terminal terminal;
  private final StatusLine line;

  MutantsDisplay(Terminal terminal) {
    this.terminal = terminal;
    line = new StatusLine(terminal);
  }

  @Override
  public synchronized void tried(int count, int all) {
    String news = "Tried " + count + " of " + all + " small changes to the reference.";
    line.show(news);
    if (!terminal.errorInteractive() && count % Math.max(1, all / LINES_OF_PROGRESS) == 0) {
      terminal.tell(news);
    }
  }

  /** Returns a line for each place at which a change went unnoticed. */
  synchronized List<String> conclude(Optional<MutationTrial.Report> outcome) {
    line.clear();
    terminal.print("");
    outcome.ifPresentOrElse(
        this::print,
        () ->
            terminal.print(
                "--mutants changes compiled Java with line numbers, and the reference's build"
                    + " leaves none."));
    terminal.print("");
    return outcome.map(MutantsDisplay::unnoticedByLine).orElse(List.of());
  }

  private void print(MutationTrial.Report report) {
    int unnoticed = report.unnoticed().size();
    terminal.print(
        "The tests noticed %s of %s to the reference."
            .formatted(report.tried() - unnoticed, Words.count(report.tried(), "small change")));
    if (report.tried() < report.all()) {
      terminal.print(
          "Another %s did not fit in %s."
              .formatted(report.all() - report.tried(), Amounts.duration(MutationTrial.BUDGET)));
    }
    if (unnoticed == report.tried()) {
      terminal.print(
          "Check that the run command starts the classes that the build made, and does not compile"
              + " again.");
      return;
    }
    terminal.list(
        "These still get full marks. Some may be harmless; for any that is a fault, add a test that"
            + " shows it:",
        unnoticedByLine(report));
  }

  private static List<String> unnoticedByLine(MutationTrial.Report report) {
    Map<String, Set<String>> byLine = new LinkedHashMap<>();
    report
        .unnoticed()
        .forEach(
            mutant ->
                byLine
                    .computeIfAbsent(mutant.place(), place -> new LinkedHashSet<>())
                    .add(mutant.change().words()));
    return byLine.entrySet().stream()
        .map(place -> place.getKey() + ": " + String.join("; ", place.getValue()))
        .toList();
  }
}
