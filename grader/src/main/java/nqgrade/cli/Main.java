package nqgrade.cli;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Objects;
import nqgrade.base.files.Installation;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Words;
import nqgrade.output.publish.CanvasConnection;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** The {@code nqgrade} command: picks the subcommand, and turns each failure into one message. */
public final class Main {
  static final List<String> COMMANDS =
      List.of(
          "collect",
          "grade",
          "review",
          "term",
          "check",
          "validate",
          "show",
          "export",
          "publish",
          "kit",
          "init",
          "verify",
          "regenerate",
          "doctor",
          "gradescope");

  private Main() {}

  public static void main(String[] args) {
    System.exit(run(Terminal.system(), args));
  }

  static int run(Terminal terminal, String... args) {
    // Reading a command's annotations takes time, so only the one that is named is set up.
    CommandLine line =
        commandLine(
            terminal, args.length > 0 && COMMANDS.contains(args[0]) ? List.of(args[0]) : COMMANDS);
    if (args.length == 0) {
      line.usage(terminal.err(), line.getColorScheme());
      return ExitCode.BAD_INPUT;
    }
    try {
      return line.execute(args);
    } catch (OutOfMemoryError | StackOverflowError | LinkageError e) {
      return report(terminal, e);
    }
  }

  static CommandLine commandLine(Terminal terminal, List<String> commands) {
    CommandSpec spec =
        CommandSpec.create()
            .name("nqgrade")
            .versionProvider(() -> new String[] {"nqgrade " + Installation.version()});
    spec.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Print the version.")
            .build());
    spec.usageMessage()
        .description("Grades programming assignments, N-Queens in Java first and best.")
        .footer(
            "",
            "Example:",
            "  nqgrade grade submissions/ --rubric rubric.yaml",
            "",
            "Exit status: 0 done, 1 the thing checked is wrong, 2 bad usage or input,",
            "3 a fault of nqgrade or of this machine.");
    CommandLine line = withHelp(new CommandLine(spec));
    commands.forEach(
        name -> line.addSubcommand(withHelp(new CommandLine(command(name, terminal)))));
    line.addSubcommand(helpCommand());
    return line.setOut(terminal.out())
        .setErr(terminal.err())
        .setExpandAtFiles(false)
        .setOverwrittenOptionsAllowed(true)
        .setInterpolateVariables(false)
        .setColorScheme(
            CommandLine.Help.defaultColorScheme(
                terminal.colour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
        .setParameterExceptionHandler((mistake, args) -> misuse(terminal, mistake))
        .setExecutionExceptionHandler((failure, command, parsed) -> report(terminal, failure));
  }

  private static Object command(String name, Terminal terminal) {
    return switch (name) {
      case "grade" -> new GradeCommand(terminal);
      case "collect" -> new CollectCommand(terminal);
      case "term" -> new TermCommand(terminal);
      case "review" -> new ReviewCommand(terminal);
      case "check" -> new CheckCommand(terminal);
      case "validate" -> new ValidateCommand(terminal);
      case "show" -> new ShowCommand(terminal);
      case "export" -> new ExportCommand(terminal);
      case "publish" ->
          new PublishCommand(terminal, System.getenv(), CanvasConnection.Timing.DEFAULT);
      case "init" -> new InitCommand(terminal);
      case "verify" -> new VerifyCommand(terminal);
      case "regenerate" -> new RegenerateCommand(terminal);
      case "kit" -> new KitCommand(terminal);
      case "doctor" -> new DoctorCommand(terminal);
      case "gradescope" -> new GradescopeCommand(terminal);
      default -> throw new IllegalArgumentException(name);
    };
  }

  private static CommandLine withHelp(CommandLine line) {
    HelpLayout.apply(line.getCommandSpec());
    return line;
  }

  private static CommandLine helpCommand() {
    CommandLine help = new CommandLine(new CommandLine.HelpCommand());
    help.getCommandSpec()
        .usageMessage()
        .header(new String[0])
        .description("Show how to use a command.")
        .footer("", "Example:", "  nqgrade help grade");
    return help;
  }

  private static int misuse(Terminal terminal, ParameterException mistake) {
    terminal.tell("nqgrade: " + mistake.getMessage());
    CommandLine.UnmatchedArgumentException.printSuggestions(mistake, terminal.err());
    terminal.tell(
        "See `" + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help`.");
    return ExitCode.BAD_INPUT;
  }

  private static int report(Terminal terminal, Throwable thrown) {
    Throwable failure =
        thrown instanceof UncheckedIOException wrapped
            ? Objects.requireNonNull(wrapped.getCause())
            : thrown;
    if (System.getenv("NQGRADE_DEBUG") != null) {
      thrown.printStackTrace(terminal.err());
    }
    if (failure instanceof InputException || failure instanceof InvalidPathException) {
      terminal.tell("nqgrade: " + failure.getMessage());
      return ExitCode.BAD_INPUT;
    }
    if (failure instanceof InterruptedIOException) {
      terminal.tell("nqgrade: stopped.");
    } else if (failure instanceof IOException host) {
      terminal.tell("nqgrade: " + paths(host) + Words.reason(host));
    } else if (failure instanceof OutOfMemoryError) {
      terminal.tell(
          ("nqgrade: out of memory (%s). Java's heap is limited to %s here;"
                  + " JAVA_TOOL_OPTIONS=-Xmx2g, for example, allows 2 GB.")
              .formatted(failure.getMessage(), Amounts.bytes(Runtime.getRuntime().maxMemory())));
    } else {
      terminal.tell("nqgrade: a fault of ours: " + failure + ". Set NQGRADE_DEBUG=1 to see where.");
    }
    return ExitCode.OUR_FAULT;
  }

  /** The files that a failure names. A copy names two, and either may be the cause. */
  private static String paths(IOException failure) {
    if (!(failure instanceof FileSystemException about)) {
      return "";
    }
    return about.getFile()
        + (about.getOtherFile() == null ? "" : " -> " + about.getOtherFile())
        + ": ";
  }
}
