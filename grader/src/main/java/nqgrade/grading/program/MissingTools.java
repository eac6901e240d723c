package nqgrade.grading.program;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nqgrade.base.source.Language;
import nqgrade.base.text.ShellCommand;
import nqgrade.sandbox.Launch;
import nqgrade.sandbox.Outcome;
import nqgrade.sandbox.Workspace;
import nqgrade.sandbox.host.Host;

/** Tells a compiler or interpreter that is missing or broken from a failure of the submission's. */
public final class MissingTools {
  /** The usual compilers, interpreters and build tools, also with a version after the name. */
  private static final Pattern TOOLS =
      Pattern.compile(
          "(gcc|g\\+\\+|cc|c\\+\\+|clang(\\+\\+)?|python|javac|jar|c?make|valgrind|checkstyle|clang-format|clang-tidy|cppcheck)(-?\\d[\\d.]*)?");

  /** How make, the shells and gcc say that a program is not there. */
  private static final Pattern NOT_FOUND =
      Pattern.compile(
          "(?m): ([\\w.+-]{1,60}): (?:No such file or directory|(?:[Cc]ommand )?not found)$|cannot"
              + " execute .(cc1plus)");

  /** How a shell says that it cannot start a program, and Java that it cannot read a jar. */
  private static final Pattern CANNOT_START =
      Pattern.compile(
          "(?m)^(?:[^\\s:]{1,200}: (?:line )?\\d+|xargs|env|timeout|find): (?:exec:"
              + " )?\\W?([\\w./+-]{1,200})\\W?: (?:(?:command )?not found|No such file or"
              + " directory|Permission denied)$|Unable to access jarfile (\\S{1,200})");

  private static final Pattern SHELL_WORDS =
      Pattern.compile(
          "if|then|else|elif|fi|for|while|until|do|done|case|esac|cd|exit|exec|export|set|read|command|eval|trap|ulimit");

  private static final int MOST_PROBED = 5;
  private static final Duration TIME_TO_PROBE = Duration.ofSeconds(10);

  private MissingTools() {}

  /**
   * Throws if a launch failed for want of a usual tool, or of one that the rubric's command starts.
   */
  public static void require(ShellCommand command, Outcome outcome, Workspace workspace)
      throws IOException {
    if (outcome.succeeded()) {
      return;
    }
    List<String> named =
        NOT_FOUND
            .matcher(outcome.stderr())
            .results()
            .map(found -> found.group(1) != null ? found.group(1) : "g++")
            .filter(name -> TOOLS.matcher(name).matches() || namedIn(command).contains(name))
            .distinct()
            .toList();
    for (String name : named) {
      // The submission may have printed those words itself.
      if (!isThere(name, workspace)) {
        throw Host.missing(name);
      }
    }
    if (outcome.ending() == Outcome.Ending.EXITED) {
      for (String name : namedIn(command)) {
        if (isUsual(name) && !Host.JDK_TOOLS.contains(name)) {
          requireWorking(name, workspace);
        }
      }
    }
  }

  /**
   * Throws if a rule's command, whose two streams are in {@code stdout}, failed for want of a tool.
   * A script of the course's may start any tool, so every one that is said to be missing counts.
   */
  public static void requireForRule(ShellCommand command, Outcome outcome, Workspace workspace)
      throws IOException {
    if (outcome.succeeded()) {
      return;
    }
    for (MatchResult said :
        CANNOT_START.matcher(outcome.stdout()).results().limit(MOST_PROBED).toList()) {
      String name = said.group(1) != null ? said.group(1) : said.group(2);
      boolean ofCourse =
          (!name.contains("/") && !name.endsWith(".jar")) || command.line().contains(name);
      if (ofCourse && !isUsable(name, workspace)) {
        throw name.matches("[\\w.+-]+") && !name.endsWith(".jar")
            ? Host.missing(name)
            : new IOException(
                "a rule's command needs `%s`, which is missing or cannot be run. Name it under `provide`, and make a script executable"
                    .formatted(name));
      }
    }
  }

  private static boolean isUsable(String name, Workspace workspace) throws IOException {
    if (!name.contains("/") && !name.endsWith(".jar")) {
      return isThere(name, workspace);
    }
    return workspace
        .run(Launch.of(List.of("test", name.endsWith(".jar") ? "-r" : "-x", name), TIME_TO_PROBE))
        .succeeded();
  }

  /** The programs that a command needs on the PATH, without the shell's own words. */
  public static List<String> programsOf(ShellCommand command) {
    return namedIn(command).stream().filter(word -> !SHELL_WORDS.matcher(word).matches()).toList();
  }

  /** The programs that a command looks for on the PATH: the first word of each of its parts. */
  private static List<String> namedIn(ShellCommand command) {
    return Stream.of(
            command.line().replaceAll("'[^']*'|\"[^\"]*\"", "''").split("&&|\\|\\|?|[;\n]"))
        .map(part -> new ShellCommand(part.strip()).program())
        .filter(word -> word.matches("\\w[\\w.+-]*"))
        .toList();
  }

  /** Whether it is a compiler, an interpreter or a build tool. */
  private static boolean isUsual(String program) {
    return TOOLS.matcher(program).matches();
  }

  /** A new Mac has stubs for make, gcc and python3, which only say that they are not installed. */
  private static void requireWorking(String program, Workspace workspace) throws IOException {
    Outcome asked = workspace.run(Launch.of(List.of(program, "--version"), TIME_TO_PROBE));
    if (asked.ending() == Outcome.Ending.EXITED && !asked.succeeded()) {
      throw Host.broken(program, asked.stderr() + asked.stdout());
    }
  }

  /** Whether launches in a workspace find a program on their PATH. */
  private static boolean isThere(String program, Workspace workspace) throws IOException {
    List<String> probe = List.of("sh", "-c", "command -v \"$0\"", program);
    return workspace.run(Launch.of(probe, TIME_TO_PROBE)).succeeded();
  }

  /** The tools that these commands start or these sources need, besides the JDK and make. */
  public static NavigableSet<String> neededFor(Stream<ShellCommand> commands, List<String> files) {
    NavigableSet<String> tools = new TreeSet<>();
    commands
        .flatMap(command -> namedIn(command).stream())
        .filter(MissingTools::isUsual)
        .forEach(tools::add);
    files.forEach(name -> Language.of(name).ifPresent(language -> tools.add(language.tool())));
    tools.removeAll(Set.of("make", "jar", Language.JAVA.tool()));
    return tools;
  }
}
