package nqgrade.grading.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqgrade.base.text.OutputExcerpt;
import nqgrade.grading.language.java.StackTrace;
import org.apache.commons.lang3.StringUtils;

/**
 * What the end of a program tells of why it stopped: a Java stack trace, a Python traceback, a
 * signal, or a sanitizer's report.
 *
 * @param type the exception's name, or words such as "a segmentation fault"
 * @param place the student's file and line, if it is known
 * @param evidence the lines worth showing
 */
public record Crash(
    String type, Optional<String> place, List<String> evidence, Optional<String> advice) {
  private static final Pattern PYTHON_FRAME =
      Pattern.compile(" {2}File \"(.*/)?([^/\"]{1,200})\", line (\\d{1,9}).*");

  /** The first line of a report by the address, leak, memory or thread sanitizer. */
  private static final Pattern SANITIZER_HEADING =
      Pattern.compile("(?:==\\d++==ERROR|(?:==\\d++==)?WARNING): (\\w{1,30}Sanitizer: )");

  /** A report by the sanitizer of undefined behaviour: "main.c:4:7: runtime error: ...". */
  private static final Pattern UNDEFINED_BEHAVIOUR =
      Pattern.compile("([^\\s/:]{1,200}+:\\d{1,9}+):\\d{1,9}+: runtime error: ");

  /** A call in a sanitizer's report, if the program was compiled with line numbers. */
  private static final Pattern SANITIZER_FRAME =
      Pattern.compile(" +#\\d+ .*[ /]([^\\s/:]{1,200}:\\d{1,9})(?::\\d+)?(?: \\(.*)?");

  /** Calls within a sanitizer, the C library or the C++ headers. */
  private static final Pattern LIBRARY_FRAME =
      Pattern.compile("sanitizer|compiler-rt|/usr/include/| \\.\\./(sysdeps|csu)/| in _[_I]");

  /** What the shell that started a program prints when one of these signals has ended it. */
  private static final Map<Integer, String> SHELL_REPORTS =
      Map.of(
          4,
          "Illegal instruction",
          6,
          "Abort",
          7,
          "Bus error",
          8,
          "Floating",
          11,
          "Segmentation fault");

  private static final int LONGEST_FRAME = 1000;
  private static final int SIGNAL_BASE = 128;
  private static final int LAST_SIGNAL = 31;
  private static final int PYTHON_LINES = 6;
  private static final int PRINTED_LINES = 6;

  /** {@code exitStatus} is as a shell reports it. */
  public static Optional<Crash> of(int exitStatus, String stderr) {
    return ofException(stderr).or(() -> signal(exitStatus - SIGNAL_BASE, stderr));
  }

  /** A Java or Python exception that a program printed. */
  public static Optional<Crash> ofException(String stderr) {
    return StackTrace.in(stderr)
        .map(trace -> new Crash(trace.type(), trace.place(), trace.folded(), Optional.empty()))
        .or(() -> traceback(stderr));
  }

  /** Any signal, also one such as SIGTERM that tells of no particular mistake. */
  public static Optional<Crash> ofSignal(int exitStatus, String stderr) {
    int number = exitStatus - SIGNAL_BASE;
    if (number < 1 || number > LAST_SIGNAL || isOwnStatus(number, stderr)) {
      return Optional.empty();
    }
    String type = "exit status " + exitStatus + ", which stands for signal " + number;
    List<String> printed = OutputExcerpt.of(stderr, PRINTED_LINES);
    return signal(number, stderr)
        .or(() -> Optional.of(new Crash(type, Optional.empty(), printed, Optional.empty())));
  }

  /** A sanitizer's first report. The program may have gone on after it, and ended with status 0. */
  public static Optional<Crash> ofSanitizer(String stderr) {
    if (!stderr.contains("Sanitizer: ") && !stderr.contains(": runtime error: ")) {
      return Optional.empty();
    }
    List<String> lines = stderr.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      Matcher undefined = UNDEFINED_BEHAVIOUR.matcher(line);
      if (undefined.find()) {
        return bySanitizer(
            "undefined behaviour",
            Optional.of(undefined.group(1)),
            line.substring(undefined.start()));
      }
      Matcher heading = SANITIZER_HEADING.matcher(line);
      if (heading.find()) {
        // Addresses and process ids differ from run to run, and tell a student nothing.
        String words =
            line.substring(heading.start(1)).replaceFirst(" (on (unknown )?address|\\(pid=).*", "");
        return bySanitizer(
            words.startsWith("LeakSanitizer") ? "a memory leak" : "an error",
            firstOwnPlace(lines.subList(i, lines.size())),
            words);
      }
    }
    return Optional.empty();
  }

  /** Whether a sanitizer found a leak, which it looks for only once the program has ended. */
  public static boolean reportsLeak(String stderr) {
    return stderr.contains("==ERROR: LeakSanitizer: ");
  }

  private static Optional<String> firstOwnPlace(List<String> report) {
    return report.stream()
        .filter(line -> line.length() <= LONGEST_FRAME && !LIBRARY_FRAME.matcher(line).find())
        .map(SANITIZER_FRAME::matcher)
        .filter(Matcher::matches)
        .map(frame -> frame.group(1))
        .findFirst();
  }

  private static Optional<Crash> bySanitizer(String type, Optional<String> place, String heading) {
    return Optional.of(new Crash(type, place, OutputExcerpt.of(heading, 1), Optional.empty()));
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

  /** Whether the program chose a status that stands for a crash, as with `return 139`. */
  private static boolean isOwnStatus(int signal, String stderr) {
    return SHELL_REPORTS.containsKey(signal) && !stderr.contains(SHELL_REPORTS.get(signal));
  }

  private static Optional<Crash> signal(int number, String stderr) {
    if (isOwnStatus(number, stderr)) {
      return Optional.empty();
    }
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
