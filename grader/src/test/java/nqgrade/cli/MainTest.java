package nqgrade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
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
}
