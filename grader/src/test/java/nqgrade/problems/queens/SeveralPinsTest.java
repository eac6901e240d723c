package nqgrade.problems.queens;

import static nqgrade.problems.queens.Outputs.explain;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import nqgrade.base.finding.Figure;
import nqgrade.base.finding.Finding;
import nqgrade.base.text.InputException;
import nqgrade.output.report.Feedback;
import nqgrade.problems.Answer;
import nqgrade.problems.queens.board.Puzzle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reading, judging and drawing lines with several given queens. */
class SeveralPinsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "11 4 4 6 3, 1 2 2 8 3 10 4 4 5 9 6 3 7 5 8 7 9 11 10 1 11 6, RIGHT",
    "11 6 3 4 4, No solution, WRONG",
    "8 4 4 6 3, No solution, RIGHT_TRIVIALLY",
    "8 2 5 2 7, No solution, RIGHT_TRIVIALLY",
    "100 99 1 100 2, No solution, RIGHT_TRIVIALLY",
    "4 3 1 1 2 4 3 2 4, 1 2 2 4 3 1 4 3, RIGHT",
    "4 3 1 1 2 4 3 2 4, No solution, WRONG",
    "4 1 1 2 2 3 3 4 4, 1 1 2 2 3 3 4 4, WRONG",
    "2 1 1 1 2 2 1, No solution, RIGHT_TRIVIALLY",
    "4 1 2 1 3, 1 3 2 1 3 4 4 2, WRONG"
  })
  void anAnswerMustHoldEveryGivenQueen(String input, String output, Answer.Verdict verdict) {
    assertThat(Outputs.judge(input, output).answers().get(0).verdict()).isEqualTo(verdict);
  }

  @Test
  void theMissingQueenIsNamedAndEveryGivenOneIsDrawn() {
    Finding finding = explain("5 1 1 2 4", "1 1 2 3 3 5 4 2 5 4").get(0);

    assertThat(finding.message()).endsWith("your board leaves out the given queen at (2,4).");
    assertThat(finding.figures())
        .containsExactly(
            new Figure(
                List.of("..Q..", ".P..Q", ".Q...", "...Q.", "P...."),
                List.of("each P is a given queen", "given queens left out: (2,4)")));
  }

  @Test
  void givenQueensThatAttackEachOtherAreNamedWhateverTheBoard() {
    assertThat(text(explain("4 3 3 4 4", "1 1 2 1 3 3 4 4")))
        .contains(
            "given queens marked X: (3,3) and (4,4)",
            "The given queens (3,3) and (4,4) share a diagonal, so the right answer is \"No");
    assertThat(text(explain("4 1 2 1 3", "1 3 2 1 3 4 4 2")))
        .contains("given queen at (1,2)", "The given queens (1,2) and (1,3) share a column");
  }

  @Test
  void withinASizeFewerGivenQueensSortFirst() {
    List<Puzzle> puzzles =
        Outputs.instances("4 4 4, 4 1 2 2 4, 4 2 4 1 2, 4 1 2 2 4 3 1, 5 1 1, 5 1 1 2 3");

    assertThat(puzzles).isSorted().map(Puzzle::rank).doesNotHaveDuplicates();
  }

  @Test
  void aSquareOfAResultMapHasTheWorstResultOfThePuzzlesThatGiveIt() {
    List<Answer> answers =
        Outputs.judge("4 1 1, 4 1 2 2 4, 5 1 1 2 3", "No solution\n".repeat(3)).answers();

    assertThat(Outputs.QUEENS.resultMaps(answers).values())
        .containsExactly(".x-----x--------", "x------x-----------------");
  }

  @ParameterizedTest
  @CsvSource({
    "4 1 2 2 4, '8 8 8', false",
    "4 1 2 2 4, '8 8 8 1 2', true",
    "4 1 2 4 3, '8 1 1 2 3', false",
    "4 1 2, '8 1 1 2 3', true"
  })
  void morePinsThanATierAsksForAreOutOfReach(String extra, String asked, boolean within) {
    assertThat(
            Outputs.QUEENS.isWithinReach(
                Outputs.instances(extra).get(0), List.copyOf(Outputs.instances(asked))))
        .isEqualTo(within);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          8 1 2 3 5 1 2 | the square (1,2) is given twice, which could mean one queen or two; give it only once
          8 1 2 3       | two more for each further queen, such as `7 3 2` or `7 3 2 5 3`, but found `8 1 2 3`
          8 1 2 x 5 4 1 | but found `8 1 2 x 5 4 1`
          8 1 2 3 9     | the queen at (3,9) is off the board
          """)
  void aBadLineIsRefusedWithItsPlace(String line, String reason) throws IOException {
    Path input = Files.writeString(folder.resolve("in.txt"), "4 1 2\n" + line + "\n");

    assertThatThrownBy(() -> Outputs.read(input))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("in.txt:2: ", reason);
  }

  @Test
  void aHugeBoardMayBeGivenWholeAndItsLineIsQuotedShort() throws IOException {
    int size = 60_000;
    StringBuilder board = new StringBuilder();
    StringBuilder mirrored = new StringBuilder();
    for (int column = 1; column <= size; column++) {
      int row = column <= size / 2 ? 2 * column : 2 * column - size - 1;
      board.append(column).append(' ').append(row).append(' ');
      mirrored.append(column).append(' ').append(size + 1 - row).append(' ');
    }
    Path input = Files.writeString(folder.resolve("in.txt"), (size + " " + board + "\n").repeat(2));
    Path output = Files.writeString(folder.resolve("out.txt"), board + "\n" + mirrored + "\n");

    OutputValidation validation = OutputValidation.of(input, output);

    assertThat(validation.right()).isEqualTo(1);
    assertThat(validation.findings().get(0).input()).isEmpty();
    assertThat(text(validation.findings()))
        .contains("given queen at (1,2), and 59999 more")
        .hasSizeLessThan(2000);
  }

  @Test
  void showMarksEveryGivenQueen() throws IOException {
    List<Figure> figures = new ArrayList<>();

    BoardDrawing.forEachLine(
        Files.writeString(folder.resolve("out.txt"), "1 2 2 4 3 1 4 3 \n"),
        Files.writeString(folder.resolve("in.txt"), "4 4 3 1 2\n"),
        drawing -> figures.add(drawing.figure().orElseThrow()));

    assertThat(figures)
        .containsExactly(
            new Figure(
                List.of(".Q..", "...P", "P...", "..Q."), List.of("each P is a given queen")));
  }

  private static String text(List<Finding> findings) {
    return String.join("\n", findings.stream().flatMap(it -> Feedback.lines(it).stream()).toList());
  }
}
