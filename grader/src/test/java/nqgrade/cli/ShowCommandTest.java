package nqgrade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShowCommandTest {
  @TempDir Path folder;
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @Test
  void drawsRow1AtTheBottomInAsciiAndMarksEveryAttacker() throws IOException {
    show(terminal(false, false), "1 2 2 4 3 3 4 4 \n\nno solution\n", "4 1 2\n3 1 1\n");

    assertThat(out.toString())
        .isEqualToNormalizingNewlines(
            """
            Line 1, input "4 1 2": 1 2 2 4 3 3 4 4
              4 | . X . X      (2,4) and (3,3) share a diagonal
              3 | . . X .      (2,4) and (4,4) share a row
              2 | P . . .      (3,3) and (4,4) share a diagonal
              1 | . . . .      P is the given queen
                  1 2 3 4

            Line 3, input "3 1 1": No solution
            """);
  }

  @Test
  void utf8TerminalGetsGlyphsAndCheckeredSquares() throws IOException {
    show(terminal(true, false), "1 2 2 4 3 1 4 3 \n", "4 1 2\n");

    assertThat(out.toString().lines())
        .containsSequence("   2 P♛ ░░░   ░░░", "   1 ░░░   ░♛░   ", "      1  2  3  4");
    assertThat(out.toString()).doesNotContain("\033");
  }

  @Test
  void colourTerminalGetsTwoBackgrounds() throws IOException {
    show(terminal(true, true), "1 2 2 4 3 1 4 3 \n", null);

    assertThat(out.toString()).contains("48;5;230m ♛ \033[0m", "48;5;180m ♛ \033[0m");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1 2 2 4 3 1     | 3 queens instead of 4
          0 1 1 3 2 0 3 2 | (0,1) is off the board
          1 99999999999   | (1,a huge number) is off the board
          1 2 3           | not pairs of column and row: 1 2 3
          hello\033[2J    | not pairs of column and row: hello\\x1b[2J
          """)
  void oddLinesAreDescribedAndTheRestStillDrawn(String line, String words) throws IOException {
    assertThat(show(terminal(false, false), "No solution\n" + line + "\n1 1\n", null)).isZero();

    assertThat(out.toString()).contains(words, "1 | Q");
    assertThat(out.toString()).doesNotContain("\033");
  }

  @Test
  void inputShowsAMissingPinAndLinesBeyondIt() throws IOException {
    show(terminal(false, false), "1 3 2 1 3 4 4 2 \n1 1 \n", "4 1 2\n");

    assertThat(out.toString()).contains("which is left out", "beyond the input's last line");
  }

  @Test
  void boardPastTheLimitIsNotDrawn() throws IOException {
    show(terminal(false, false), "1 1 ".repeat(61), null);

    assertThat(out.toString()).contains("too large to draw").hasLineCount(1);
  }

  @Test
  void emptyAndMissingFilesAreNamed() throws IOException {
    assertThat(show(terminal(false, false), "", null)).isZero();
    assertThat(Main.run(terminal(false, false), "show", folder + "/absent.txt")).isEqualTo(2);

    assertThat(err.toString()).contains("has no lines to draw", "absent.txt: no such file");
  }

  private Terminal terminal(boolean glyphs, boolean colour) {
    return new Terminal(
        new PrintWriter(out, true), new PrintWriter(err, true), glyphs, false, true, colour);
  }

  private int show(Terminal terminal, String output, @Nullable String input) throws IOException {
    List<String> arguments = new ArrayList<>(List.of("show"));
    arguments.add(Files.writeString(folder.resolve("out.txt"), output).toString());
    if (input != null) {
      arguments.add("--input=" + Files.writeString(folder.resolve("in.txt"), input));
    }
    return Main.run(terminal, arguments.toArray(String[]::new));
  }
}
