package nqgrade.grading.program;

import java.io.IOException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqgrade.base.text.Printable;
import nqgrade.base.text.ShellCommand;
import nqgrade.sandbox.Outcome;

/**
 * A build that starts Maven or Gradle failed for want of the network or of the user's settings,
 * which no launch has. That is the rubric's fault, and never a student's.
 */
public final class BuildToolException extends IOException {
  private static final long serialVersionUID = 1;

  private static final Pattern TOOL =
      Pattern.compile("(?:^|[\\s;&|(/])(mvnw?|gradlew?)(?=$|[\\s;&|)])");

  /** How the two tools, their wrappers and the downloads of those say so. */
  private static final Pattern SIGNS =
      Pattern.compile(
          "m2\\.conf|offline mode|Could not transfer"
              + " artifact|PluginResolutionException|NoPluginFoundForPrefixException|UnknownHostException|Network"
              + " is unreachable|[Ff]ailure in name resolution|[Cc]ould not resolve"
              + " (all|host|plugin)|unable to resolve host|Failed to fetch|Plugin \\[id: .{0,200}"
              + " was not found|usable (local|wildcard) IP|(mvnw?|gradlew?): (?:[Cc]ommand )?not"
              + " found");

  private BuildToolException(String tool, String said) {
    super(
        ("the rubric's `build.command` starts `%s`, which cannot work in grading: a build has no"
             + " network, and none of your settings or downloaded jars. It said: %s\n"
             + "Replace the command with `build: {sources: src/main/java}`, and name the project's"
             + " jars under `libraries`. `nqgrade init`, run on your project, writes such a"
             + " rubric.")
            .formatted(tool, Printable.line(said.strip(), 200)));
  }

  /** Whether a command starts Maven or Gradle. */
  public static boolean canComeFrom(ShellCommand command) {
    return TOOL.matcher(command.line()).find();
  }

  static void throwIfShownBy(ShellCommand command, Outcome failed) throws BuildToolException {
    Matcher tool = TOOL.matcher(command.line());
    Optional<String> sign =
        (failed.stderr() + "\n" + failed.stdout()).lines().filter(SIGNS.asPredicate()).findFirst();
    if (tool.find() && sign.isPresent()) {
      throw new BuildToolException(tool.group(1), sign.get());
    }
  }
}
