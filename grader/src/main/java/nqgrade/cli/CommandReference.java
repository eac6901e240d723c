package nqgrade.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import picocli.CommandLine;

/** Writes the manual's page on the commands from their help. `make manual` runs it. */
public final class CommandReference {
  private CommandReference() {}

  public static void main(String[] args) throws IOException {
    Files.writeString(Path.of(args[0]), page());
  }

  static String page() {
    CommandLine program = Main.commandLine(Terminal.system(), Main.COMMANDS);
    StringBuilder page =
        new StringBuilder("# Commands\n\nThis page is made from `nqgrade help`.\n\n")
            .append(help(program));
    for (HelpLayout.Group group : HelpLayout.GROUPS) {
      for (String name : group.commands()) {
        CommandLine command = Objects.requireNonNull(program.getSubcommands().get(name));
        // Every command has --help, and the page's first part has listed the built-in rubrics.
        page.append(
            "\n## "
                + name
                + "\n\n"
                + help(command).replaceAll("(?m)^(  -h, --help.*|\\RBuilt-in rubrics.*)\\R", ""));
      }
    }
    return page.toString();
  }

  private static String help(CommandLine command) {
    return "```text\n" + command.getUsageMessage(CommandLine.Help.Ansi.OFF) + "```\n";
  }
}
