package nqgrade.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import nqgrade.base.finding.Finding;
import nqgrade.base.text.InputException;
import nqgrade.base.text.ShellCommand;
import nqgrade.base.text.Words;
import nqgrade.output.report.Feedback;
import nqgrade.problems.queens.OutputValidation;
import nqgrade.problems.queens.board.SolutionSearch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nqgrade validate}: checks one output file against its input. */
@Command(
    name = "validate",
    description = {
      "Check an N-Queens output file against its input file.",
      "Any legal board that holds every given queen is right, at any size. \"No solution\" can be"
          + " checked up to size "
          + SolutionSearch.LARGEST_SIZE
          + ". Exits with 0 when all is right, 1 when something is wrong, and 2 when a file cannot"
          + " be read or checked."
    },
    footer = {"%nExample:", "  nqgrade validate more-input.txt out.txt"})
final class ValidateCommand implements Callable<Integer> {
  private static final ShellCommand USUAL_COMMAND =
      new ShellCommand("java -jar NQueens.jar {input} {output}");

  private final Terminal terminal;

  @Parameters(
      index = "0",
      paramLabel = "INPUT",
      description = "Lines of: size, then column and row for each given queen.")
  private Path input = Path.of("");

  @Parameters(index = "1", paramLabel = "OUTPUT", description = "What the program wrote for it.")
  private Path output = Path.of("");

  @Option(
      names = "--forgive",
      paramLabel = "format",
      completionCandidates = OptionValues.Format.class,
      description = "Show format slips, but do not fail for them.")
  private @Nullable String forgiven;

  ValidateCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    if (forgiven != null && !forgiven.equals("format")) {
      throw new InputException("--forgive: " + Words.unknown("rule", forgiven, List.of("format")));
    }
    OutputValidation result = OutputValidation.of(input, output);
    for (OutputValidation.FaultyLine line : result.faultyLines()) {
      terminal.print(output + ", line " + line.number() + ": " + line.summary());
    }
    if (result.unlisted() > 0) {
      terminal.print("... and " + Words.count(result.unlisted(), "more wrong line"));
    }
    if (!result.faultyLines().isEmpty()) {
      terminal.print("");
    }
    result.findings().forEach(this::print);
    result.slips().forEach(this::print);
    return conclude(result);
  }

  private void print(Finding finding) {
    List<String> lines = Feedback.lines(finding);
    terminal.print(Terminal.Style.BOLD, lines.get(0), " [" + finding.code() + "]");
    lines.stream().skip(1).forEach(terminal::print);
    Feedback.tryIt(finding, new ShellCommand("make"), USUAL_COMMAND)
        .ifPresent(command -> terminal.print("Try it: " + command));
    terminal.print("");
  }

  private int conclude(OutputValidation result) {
    String tally = ": " + result.right() + " of " + Words.count(result.puzzles(), "answer");
    tally += " right";
    if (!result.findings().isEmpty()) {
      boolean onlySurplus = result.right() == result.puzzles();
      return fail(tally + (onlySurplus ? ", but the output has extra lines." : "."));
    }
    if (!result.slips().isEmpty() && forgiven == null) {
      return fail(tally + ", but the format is not (--forgive format overlooks that).");
    }
    String remark = result.slips().isEmpty() ? "." : ", with the format forgiven.";
    terminal.print(
        Terminal.Style.GOOD,
        "PASS",
        result.puzzles() == 0 ? ": the input is empty, and so is the output." : tally + remark);
    return ExitCode.DONE;
  }

  private int fail(String reason) {
    terminal.print(Terminal.Style.BAD, "FAIL", reason);
    return ExitCode.WRONG;
  }
}
