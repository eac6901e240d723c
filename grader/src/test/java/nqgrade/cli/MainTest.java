package nqgrade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import nqgrade.testing.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class MainTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  static List<String> commands() {
    return Main.COMMANDS;
  }

  @ParameterizedTest
  @MethodSource("commands")
  void eachCommandsHelpHasAnExampleAndNoPlaceholder(String command) {
    assertThat(run(command, "--help")).isZero();
    assertThat(out.toString())
        .contains("Example:\n  nqgrade " + command, "-h, --help")
        .doesNotContain("${", "%n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          grde class                           | Did you mean: nqgrade grade
          grade                                | SUBMISSIONS
          grade class --jobs 0                 | at least 1
          grade class --isolation docker       | unknown isolation `docker`
          check no-such-folder                 | is not a folder
          export no-results --to canvas --out x | holds no results
          kit --for student --out x            | did you mean `students`?
          """)
  void badUsageExitsWithTwoAndNoStackTrace(String arguments, String message) {
    assertThat(run(arguments.split(" "))).isEqualTo(2);
    assertThat(err.toString()).contains(message).doesNotContain("\tat ");
    assertThat(out.toString()).isEmpty();
  }

  private int run(String... arguments) {
    return Main.run(
        new Terminal(new PrintWriter(out), new PrintWriter(err), false, false, true, false),
        arguments);
  }

  @Test
  void helpNamesEveryCommandInAGroupAndShowsEachOnesHelp() {
    assertThat(HelpLayout.GROUPS.stream().flatMap(group -> group.commands().stream()))
        .containsExactlyInAnyOrderElementsOf(
            Main.COMMANDS.stream().map(name -> name.equals("gradescope") ? "help" : name).toList());
    assertThat(run("help")).isZero();
    assertThat(run("help", "kit")).isZero();
    assertThat(out.toString())
        .contains(
            "For students:\n  check ",
            "Built-in rubrics: count-solutions, hw1, hw4, hw7.",
            "Usage: nqgrade kit --for=WHOM --out=PATH [OPTIONS]");
    assertThat(run("help", "grde")).isEqualTo(2);
  }

  @Test
  void theManualHasTheHelpAsItIsNow() {
    assertThat(Project.read(Project.ROOT.resolve("docs/reference/commands.md")))
        .as("`make manual` rewrites this page")
        .isEqualTo(CommandReference.page());
  }

  @Test
  void theOverlaysOfTheExampleClassAreRefusedWithTheRightCommand(@TempDir Path folder) {
    assertThat(run("grade", Project.ROOT + "/testcases/submissions", "--out", folder + "/results"))
        .isEqualTo(2);
    assertThat(err.toString()).contains("`make grade` grades the example class");
  }
}
