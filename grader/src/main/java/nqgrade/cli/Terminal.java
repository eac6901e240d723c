package nqgrade.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.List;
import nqgrade.base.text.Printable;
import nqgrade.base.text.Warning;

/**
 * Where a command prints: results to standard output, all else to standard error. Control
 * characters are escaped on the way, so no submission's text can act on the screen.
 *
 * @param interactive whether standard output is a terminal
 * @param errorInteractive whether standard error is one
 * @param unicode whether the user's locale is UTF-8
 * @param colour whether standard output may be coloured
 */
public record Terminal(
    PrintWriter out,
    PrintWriter err,
    boolean interactive,
    boolean errorInteractive,
    boolean unicode,
    boolean colour) {
  /** The colours in use, by their ANSI codes. */
  enum Style {
    BOLD("1"),
    GOOD("1;32"),
    BAD("1;31"),
    CAUTION("1;33");

    private final String code;

    Style(String code) {
      this.code = code;
    }
  }

  /** This process's own streams. Java cannot ask what they are, so the launcher tells it. */
  public static Terminal system() {
    boolean interactive = Boolean.getBoolean("nqgrade.stdout.terminal");
    boolean plain =
        !System.getenv().getOrDefault("NO_COLOR", "").isEmpty()
            || "dumb".equals(System.getenv("TERM"));
    return new Terminal(
        writer(FileDescriptor.out),
        writer(FileDescriptor.err),
        interactive,
        Boolean.getBoolean("nqgrade.stderr.terminal"),
        Boolean.getBoolean("nqgrade.unicode"),
        interactive && !plain);
  }

  /** Prints a line of the result. */
  void print(String line) {
    out.println(shown(line));
  }

  /** Prints a line of the result whose first part stands out. */
  void print(Style style, String label, String rest) {
    String safe = shown(label);
    out.println((colour ? "\033[" + style.code + "m" + safe + "\033[0m" : safe) + shown(rest));
  }

  /** Prints a heading with these lines under it, or nothing if there are none. */
  void list(String heading, List<String> lines) {
    if (!lines.isEmpty()) {
      print(heading);
      lines.forEach(line -> print("  " + line));
    }
  }

  void warn(Warning warning) {
    tell("Warning: " + warning.sentences());
  }

  /** Prints progress or an error. */
  void tell(String line) {
    err.println(shown(line));
  }

  private String shown(String text) {
    String safe = Printable.text(text);
    return unicode ? safe : safe.replace(Printable.VISIBLE_SPACE, '_');
  }

  private static PrintWriter writer(FileDescriptor stream) {
    return new PrintWriter(new FileOutputStream(stream), true, UTF_8);
  }
}
