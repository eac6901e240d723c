package nqgrade.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqgrade.language.java.StackTrace;
import nqgrade.text.OutputExcerpt;
import org.apache.commons.lang3.StringUtils;

/**
 * What the end of a program tells of why it stopped: a Java stack trace, a Python traceback, or a
 * signal.
 *
 * @param type the exception's name, or words such as "a segmentation fault"
 * @param place the student's file and line, if it is known
 * @param evidence the lines worth showing
 */
public record Crash(
    String type, Optional<String> place, List<String> evidence, Optional<String> advice) {
  private static final Pattern PYTHON_FRAME =
      Pattern.compile(" {2}File \"(.*/)?([^/\"]{1,200})\", line (\\d{1,9}).*");
  private static final int PYTHON_LINES = 6;
  private static final int PRINTED_LINES = 6;

  /** {@code exitStatus} is as a shell reports it. */
  public static Optional<Crash> of(int exitStatus, String stderr) {
    return StackTrace.in(stderr)
        .map(trace -> new Crash(trace.type(), trace.place(), trace.folded(), Optional.empty()))
        .or(() -> traceback(stderr))
        .or(() -> signal(exitStatus - 128, stderr));
  }

  /** The innermost calls, and the last line, which names the error. */
  private static Optional<Crash> traceback(String stderr) {
    List<String> shown = new ArrayList<>();
    Optional<String> place = Optional.empty();
    Optional<Crash> found = Optional.empty();
    for (String line : stderr.lines().toList()) {
      Matcher frame = PYTHON_FRAME.matcher(line);
      if (frame.matches()) {
        String folder = Objects.requireNonNullElse(frame.group(1), "");
        place =
            folder.contains("/lib/python") || frame.group(2).startsWith("<")
                ? place
                : Optional.of(frame.group(2) + ":" + frame.group(3));
        shown.add(line.replace(folder, ""));
      } else if (!shown.isEmpty()) {
        shown.add(line);
        if (line.matches("[A-Za-z_][\\w.]{0,200}(:.*)?")) {
          String end =
              String.join(
                  "\n", shown.subList(Math.max(0, shown.size() - PYTHON_LINES), shown.size()));
          found =
              Optional.of(
                  new Crash(
                      StringUtils.substringBefore(line, ":"),
                      place,
                      OutputExcerpt.of(end, PYTHON_LINES),
                      Optional.empty()));
          shown.clear();
        }
      }
    }
    return found;
  }

  private static Optional<Crash> signal(int number, String stderr) {
    return switch (number) {
      case 11 ->
          bySignal(
              "a segmentation fault",
              stderr,
              "It used memory that is not its own. Look for an index outside an array, a null or"
                  + " freed pointer, or a recursion that never ends.");
      case 7 -> bySignal("a bus error", stderr, "It used memory that is not its own.");
      case 8 ->
          bySignal("an arithmetic error", stderr, "Look for a division or remainder by zero.");
      case 6 ->
          bySignal(
              "an abort",
              stderr,
              "Look for a failed assert, an exception that nothing catches, or memory that is"
                  + " overwritten or freed twice.");
      case 4 ->
          bySignal(
              "an illegal instruction",
              stderr,
              "Look for a function that can end without returning its value.");
      default -> Optional.empty();
    };
  }

  private static Optional<Crash> bySignal(String type, String stderr, String advice) {
    return Optional.of(
        new Crash(
            type, Optional.empty(), OutputExcerpt.of(stderr, PRINTED_LINES), Optional.of(advice)));
  }
}
