package nqgrade.cli;

import nqgrade.base.text.Printable;

/** One line at the foot of a terminal, which is redrawn in place. Elsewhere it shows nothing. */
final class StatusLine {
  private static final String CLEAR = "\r\033[K";

  /** A line that wrapped could not be redrawn, so the terminal is told to cut it at its edge. */
  private static final String UNWRAPPED = "\033[?7l%s\033[?7h";

  private final Terminal terminal;
  private boolean shown;

  StatusLine(Terminal terminal) {
    this.terminal = terminal;
  }

  void show(String text) {
    if (terminal.errorInteractive()) {
      shown = true;
      print(CLEAR + UNWRAPPED.formatted(Printable.text(text)));
    }
  }

  void clear() {
    if (shown) {
      shown = false;
      print(CLEAR);
    }
  }

  private void print(String text) {
    terminal.err().print(text);
    terminal.err().flush();
  }
}
