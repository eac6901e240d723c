package nqgrade.program;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import nqgrade.sandbox.Launch;
import nqgrade.sandbox.Outcome;
import nqgrade.sandbox.Workspace;
import nqgrade.sandbox.host.Host;

/** Tells a compiler or interpreter that the machine lacks from a failure of the submission's. */
public final class MissingTools {
  private static final Set<String> TOOLS =
      Set.of(
          "gcc", "g++", "cc", "c++", "clang", "clang++", "python", "python3", "javac", "jar",
          "make");

  /** How make, the shells and gcc say that a program is not there. */
  private static final Pattern NOT_FOUND =
      Pattern.compile(
          "(?m): ([\\w.+-]{1,60}): (?:No such file or directory|(?:[Cc]ommand )?not found)$|cannot"
              + " execute .(cc1plus)");

  private MissingTools() {}

  /** Throws if a launch failed for want of a usual tool, or of the rubric's own first program. */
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
            .filter(name -> TOOLS.contains(name) || name.equals(command.program()))
            .distinct()
            .toList();
    for (String name : named) {
      // The submission may have printed those words itself.
      if (!isThere(name, workspace)) {
        throw Host.missing(name);
      }
    }
  }

  /** Whether launches in a workspace find a program on their PATH. */
  public static boolean isThere(String program, Workspace workspace) throws IOException {
    List<String> probe = List.of("sh", "-c", "command -v \"$0\"", program);
    return workspace.run(Launch.of(probe, Duration.ofSeconds(10))).succeeded();
  }
}
