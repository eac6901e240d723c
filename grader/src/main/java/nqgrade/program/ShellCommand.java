package nqgrade.program;

import java.util.List;
import java.util.regex.Pattern;

/** A command as an instructor would type it. */
public record ShellCommand(String line) {
  private static final Pattern PLAIN_WORDS = Pattern.compile("[\\w./+-]+( +[\\w./:=+,@%-]+)*");

  /** The command with its {@code {input}} and {@code {output}} filled in. */
  public ShellCommand on(String input, String output) {
    return new ShellCommand(line.replace("{input}", input).replace("{output}", output));
  }

  /** This build command as the start of a longer line; make is told to trust no old file. */
  public String rebuilding() {
    String afresh = line.replaceFirst("^make(?= |$)", "make -B");
    return PLAIN_WORDS.matcher(line).matches() ? afresh : "(" + afresh + ")";
  }

  /** What to launch. Plain words need no shell, and a missing program is then seen as such. */
  public List<String> arguments() {
    return PLAIN_WORDS.matcher(line).matches()
        ? List.of(line.split(" +"))
        : List.of("sh", "-c", line);
  }
}
