package nqgrade.cli;

import nqgrade.text.InputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code nqgrade} command: picks the subcommand, and turns failures into one line each. */
@Command(
    name = "nqgrade",
    description = "Grades N-Queens homework.",
    mixinStandardHelpOptions = true)
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.exit(run(Terminal.system(), args));
  }

  static int run(Terminal terminal, String... args) {
    CommandLine line = new CommandLine(new Main());
    line.addSubcommand(new ValidateCommand(terminal));
    line.addSubcommand(new ShowCommand(terminal));
    line.setOut(terminal.out()).setErr(terminal.err()).setExpandAtFiles(false);
    line.setExecutionExceptionHandler(
        (failure, command, parsed) -> {
          terminal.tell("nqgrade: " + failure.getMessage());
          return failure instanceof InputException ? ExitCode.BAD_INPUT : ExitCode.OUR_FAULT;
        });
    return line.execute(args);
  }
}
