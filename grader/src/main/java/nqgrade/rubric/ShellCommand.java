package nqgrade.rubric;

import java.util.List;
import java.util.regex.Pattern;

/** A command as an instructor would type it. */
public record ShellCommand(String line) {
  private static final Pattern PLAIN_WORDS = Pattern.compile("[\\w./+-]+( +[\\w./:=+,@%-]+)*");

  /** The command with its {@code {input}} and {@code {output}} filled in. */
  public ShellCommand on(String input, String output) {
    return new ShellCommand(line.replace("{input}", input).replace("{output}", output));
  }

  /** What to launch. Plain words need no shell, and a missing program is then seen as such. */
  public List<String> arguments() {
    return PLAIN_WORDS.matcher(line).matches()
        ? List.of(line.split(" +"))
        : List.of("sh", "-c", line);
  }
}
