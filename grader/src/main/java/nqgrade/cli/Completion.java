package nqgrade.cli;

import picocli.AutoComplete;

/** Prints the completion script for bash and zsh. The build runs it. */
public final class Completion {
  private Completion() {}

  public static void main(String[] args) {
    Terminal terminal = Terminal.system();
    terminal.print(AutoComplete.bash("nqgrade", Main.commandLine(terminal, Main.COMMANDS)));
  }
}
