package nqgrade.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import nqgrade.base.text.ShellCommand;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Writes the completion scripts for bash and zsh into an installation's folder. The build runs it.
 */
public final class Completion {
  private Completion() {}

  public static void main(String[] args) throws IOException {
    CommandLine line = Main.commandLine(Terminal.system(), Main.COMMANDS);
    Files.writeString(Path.of(args[0], "completion.bash"), AutoComplete.bash("nqgrade", line));
    Files.writeString(Path.of(args[0], "completion.zsh"), zsh(line.getCommandSpec()));
  }

  /**
   * picocli's script works in zsh only by changing the shell's options, so this is a native one.
   */
  private static String zsh(CommandSpec program) {
    List<CommandSpec> commands =
        program.subcommands().values().stream()
            .map(CommandLine::getCommandSpec)
            .filter(command -> !command.usageMessage().hidden())
            .toList();
    String names =
        commands.stream()
            .map(
                command ->
                    ShellCommand.quoted(
                        command.name() + ":" + command.usageMessage().description()[0]))
            .collect(Collectors.joining(" "));
    String cases =
        commands.stream()
            .filter(command -> !command.helpCommand())
            .map(
                command ->
                    "  %s) _arguments %s '*:file:_files' ;;"
                        .formatted(
                            command.name(),
                            command.options().stream()
                                .map(Completion::zsh)
                                .collect(Collectors.joining(" "))))
            .collect(Collectors.joining("\n"));
    return
"""
#compdef nqgrade
local -a subcommands=(%s)
if (( CURRENT == 2 )) || [[ $words[2] == help ]]; then
  _describe command subcommands
  return
fi
shift words
(( CURRENT-- ))
case $words[1] in
%s
esac
"""
        .formatted(names, cases);
  }

  private static String zsh(OptionSpec option) {
    String described =
        option.longestName() + "[" + option.description()[0].replace("]", "\\]") + "]";
    if (option.arity().max() == 0) {
      return ShellCommand.quoted(described);
    }
    boolean takesPath = option.paramLabel().matches(".*(FILE|DIR|FOLDER|PATH|CSV)");
    Iterable<String> values = Objects.requireNonNullElse(option.completionCandidates(), List.of());
    return ShellCommand.quoted(
        "%s:%s:{compadd -- %s%s}"
            .formatted(
                described,
                option.paramLabel(),
                String.join(" ", values),
                takesPath ? "; _files" : ""));
  }
}
