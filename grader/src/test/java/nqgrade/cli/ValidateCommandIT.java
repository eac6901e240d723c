package nqgrade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import nqgrade.testing.Execution;
import nqgrade.testing.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ValidateCommandIT {
  private static final String BOARD = "1 2 2 4 3 1 4 3 \n";

  @TempDir Path folder;

  @Test
  void rightOutputPasses() throws IOException {
    assertThat(validate("4 1 2\n\n3 1 1", BOARD + "No solution\n").expect(0).out())
        .isEqualTo("PASS: 2 of 2 answers right.\n");
  }

  @Test
  void wrongLinesAreListedByNumberUpToALimitAndThenExplained() throws IOException {
    String out =
        validate("4 1 2\n".repeat(31), BOARD + "\n" + "1 2 2 3 3 1 4 4 \n".repeat(30))
            .expect(1)
            .out();

    assertThat(out)
        .startsWith(
            "out.txt, line 3: input \"4 1 2\": two of your queens attack each other:"
                + " (1,2) and (2,3) share a diagonal [queens-attack]\n")
        .containsSubsequence("line 27:", "... and 5 more wrong lines", "2 | X . . .")
        .doesNotContain("line 28:", "direction-unchecked")
        .endsWith("FAIL: 1 of 31 answers right.\n");
  }

  @Test
  void slipFailsUnlessForgivenAndIsShownInAscii() throws IOException {
    assertThat(validate("4 1 2", BOARD.replace(" \n", "\n")).expect(1).out())
        .contains("[format-last-space]", "1_2_2_4_3_1_4_3_\\n", "--forgive format")
        .matches("\\p{ASCII}*");
    assertThat(run("in.txt", "out.txt", "--forgive", "format").expect(0).out()).contains("PASS");
    assertThat(run("in.txt", "out.txt", "--forgive", "fromat").expect(2).err())
        .contains("did you mean `format`?");
  }

  @Test
  void forgivingTheFormatForgivesNoWrongAnswer() throws IOException {
    validate("4 1 2", "no solution").expect(1);

    run("in.txt", "out.txt", "--forgive", "format").expect(1);
  }

  @Test
  void tooFewAndTooManyLinesAreNamed() throws IOException {
    assertThat(validate("4 1 2\n3 1 1\n4 1 1\n", BOARD).expect(1).out())
        .contains(
            "For 3 inputs, your output file has 1 line.", "The first without one is \"3 1 1\".");
    assertThat(validate("4 1 2\n", "Answers\n" + BOARD).expect(1).out())
        .contains("1 line too many: line 1 ", "1 of 1 answer right, but");
  }

  @Test
  void noSolutionIsDecidedUpToSize32AndRefusedBeyond() throws IOException {
    assertThat(validate("32 9 17", "No solution\n").expect(1).out()).contains("false-no-solution");
    assertThat(validate("33 9 17", "No solution\n").expect(2).err())
        .contains("line 1", "only up to size 32");
  }

  @Test
  void unreadableFilesAndBadInputExitWith2() throws IOException {
    assertThat(validate("4 1 2\n4 1\n", "").expect(2).err()).contains("in.txt:2: ");
    assertThat(run("in.txt", "absent.txt").expect(2).err()).contains("absent.txt: no such file");
    assertThat(run(".", "out.txt").expect(2).err()).contains("it is a folder");
  }

  @Test
  void theHeapNeedNotHoldEveryLine() throws IOException {
    assertThat(
            validateInHeapOf("12m", "4 1 2\n".repeat(200_000), BOARD.repeat(200_000))
                .expect(0)
                .out())
        .contains("200000 of 200000");
  }

  @Test
  void boardOfAMillionQueensIsCheckedToItsLastQueen() throws IOException {
    int size = 1_000_000;
    StringBuilder board = new StringBuilder();
    for (int column = 1; column < size; column++) {
      int row = column <= size / 2 ? 2 * column : 2 * column - size - 1;
      board.append(column).append(' ').append(row).append(' ');
    }

    validateInHeapOf("64m", size + " 1 2", board + "1000000 999999 \n").expect(0);
    assertThat(validate(size + " 1 2", board + "1000000 2 \n").expect(1).out())
        .contains("(1,2) and (1000000,2) share a row")
        .hasSizeLessThan(2000);
  }

  @Test
  void endlessLineStopsTheReadingAndSaysSo() throws IOException {
    assertThat(validate("4 1 2\n4 1 2\n", "9".repeat(5 << 20) + "\n" + BOARD).expect(1).out())
        .contains("far too long", "1 input left unchecked")
        .doesNotContain("too-few-lines");
  }

  @Test
  void controlCharactersInTheOutputDoNotReachTheTerminal() throws IOException {
    assertThat(validate("4 1 2", "\033[2J\n").expect(1).out())
        .contains("\\x1b[2J")
        .doesNotContain("\033");
  }

  private Execution validate(String input, String output) throws IOException {
    write(input, output);
    return run("in.txt", "out.txt");
  }

  /** Runs the bare jar, as a student on Windows would. */
  private Execution validateInHeapOf(String heap, String input, String output) throws IOException {
    write(input, output);
    Path jar = Project.LAUNCHER.resolveSibling("nqgrade.jar");
    return Execution.of(
        folder, Map.of(), "java", "-Xmx" + heap, "-jar", jar, "validate", "in.txt", "out.txt");
  }

  private void write(String input, String output) throws IOException {
    Files.writeString(folder.resolve("in.txt"), input);
    Files.writeString(folder.resolve("out.txt"), output);
  }

  private Execution run(String input, String output, String... options) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Terminal terminal =
        new Terminal(
            new PrintWriter(out, true), new PrintWriter(err, true), false, false, false, false);
    Stream<String> files = Stream.of("validate", folder + "/" + input, folder + "/" + output);
    int status =
        Main.run(terminal, Stream.concat(files, Stream.of(options)).toArray(String[]::new));
    return new Execution(status, out.toString().replace(folder + "/", ""), err.toString());
  }
}
