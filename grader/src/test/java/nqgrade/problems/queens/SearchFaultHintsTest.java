package nqgrade.problems.queens;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqgrade.base.finding.Finding;
import nqgrade.problems.queens.board.Placement;
import nqgrade.problems.queens.board.Puzzle;
import nqgrade.problems.queens.board.SolutionSearch;
import nqgrade.problems.queens.board.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults of the search itself, in programs that are written as beginners write them. */
class SearchFaultHintsTest {
  private static final List<Puzzle> PUZZLES = Outputs.sizes(3, 9);

  private enum Fault {
    RETURNS_FIRST_TRY,
    NO_REMOVAL,
    NO_REMOVAL_LOOKING_LEFT,
    STOPS_AT_LAST_COLUMN,
    NONE
  }

  @ParameterizedTest
  @CsvSource({
    "RETURNS_FIRST_TRY, stops at its first dead end",
    "NO_REMOVAL, never takes a queen back",
    "NO_REMOVAL_LOOKING_LEFT, never takes a queen back"
  })
  void aSearchThatDoesNotBacktrackIsToldSo(Fault fault, String words) {
    assertThat(causes(puzzle -> solve(puzzle, fault, null)))
        .singleElement()
        .asString()
        .startsWith("no-backtracking")
        .contains(words);
  }

  @Test
  void soIsOneWhoseArrayOfRowsIsNeverReset() {
    assertThat(causes(puzzle -> solveWithoutReset(puzzle.size(), puzzle.firstPin())))
        .containsExactly("no-backtracking: Your search never takes a queen back.");
  }

  @Test
  void soIsOneThatGoesRowByRow() {
    assertThat(causes(byRows(puzzle -> solve(puzzle, Fault.RETURNS_FIRST_TRY, null))))
        .singleElement()
        .asString()
        .startsWith("no-backtracking");
  }

  @ParameterizedTest
  @CsvSource(
      value = {"0", "-1", "1", "none"},
      nullValues = "none")
  void anUnfilledLastColumnIsNamedHoweverItIsWritten(Integer unset) {
    Function<Puzzle, String> program = puzzle -> solve(puzzle, Fault.STOPS_AT_LAST_COLUMN, unset);
    assertThat(causes(program))
        .containsExactly("last-queen-missing: Your search never fills the last column.");
    assertThat(Outputs.explain(PUZZLES, program))
        .flatMap(Finding::advice)
        .noneMatch(advice -> advice.contains("Columns and rows count from 1"));
    assertThat(causes(byRows(program)))
        .containsExactly("last-queen-missing: Your search never fills the last row.");
  }

  @Test
  void aLastQueenThatIsFoundButNotWrittenIsNotBlamedOnTheSearch() {
    assertThat(causes(puzzle -> solve(puzzle, Fault.NONE, null).replaceFirst("\\d+ \\d+ $", "")))
        .containsExactly(
            "last-queen-missing: Your answers never give the queen of the last column.");
  }

  @Test
  void columnsThatCountFromZeroAreNotTakenForAnUnfilledLastColumn() {
    // The given queen stands in the column of her number, which the last one lacks.
    Function<Puzzle, String> program =
        puzzle -> {
          Square given = puzzle.firstPin();
          int column = given.column() % puzzle.size() + 1;
          return SolutionSearch.solve(new Puzzle(puzzle.size(), column, given.row()))
              .map(board -> board.moved(-1, 0).toString())
              .orElse("No solution");
        };
    assertThat(Outputs.codes(Outputs.explain(Outputs.sizes(7, 9), program)))
        .contains("counted-from-zero")
        .doesNotContain("last-queen-missing");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aMarkThatIsNotClearedIsNamed(int kept) {
    assertThat(causes(puzzle -> solveWithMarks(puzzle, kept)))
        .singleElement()
        .asString()
        .startsWith("mark-not-undone");
  }

  @Test
  void aSlopeInWholeNumbersIsNamed() {
    assertThat(causes(puzzle -> bySlope(new ArrayList<>(puzzle.pins()), 1, puzzle.size())))
        .singleElement()
        .asString()
        .startsWith("slope-rounded");
  }

  @ParameterizedTest
  @CsvSource({"170, false", "171, true"})
  void callsProveNeedlessWorkOnlyAboveTwiceWhatAnySoundSearchNeeds(long calls, boolean proved) {
    // A board of size 4 has 17 legal partial boards, and a search may try 5 calls from each.
    assertThat(new QueensProblem().explainCalls(new Puzzle(4, 1, 2), "place", calls).isPresent())
        .isEqualTo(proved);
  }

  @ParameterizedTest
  @CsvSource({"9, 10, true", "8, 10, false", "9, 9, false", "10, 10, false", "9, 11, false"})
  void twoDigitsAreBlamedOnlyIfFailuresStartExactlyAtTen(
      int largestRight, int smallestFailed, boolean blamed) {
    assertThat(
            new QueensProblem()
                .explainDivide(
                    Set.of(new Puzzle(largestRight, 1, 1)),
                    Set.of(new Puzzle(smallestFailed, 1, 2)))
                .isPresent())
        .isEqualTo(blamed);
  }

  /** Of the marks on a queen's row and her two diagonals, number {@code kept} is never cleared. */
  private static String solveWithMarks(Puzzle puzzle, int kept) {
    Set<String> marks = new HashSet<>(marksOf(puzzle.firstPin().column(), puzzle.firstPin().row()));
    String board = fillWithMarks(puzzle, 1, marks, kept);
    return board == null ? "No solution" : board;
  }

  private static String fillWithMarks(Puzzle puzzle, int column, Set<String> marks, int kept) {
    if (column > puzzle.size()) {
      return "";
    }
    boolean given = column == puzzle.firstPin().column();
    for (int row = 1; row <= puzzle.size(); row++) {
      List<String> hers = given ? List.of() : marksOf(column, row);
      if (given ? row == puzzle.firstPin().row() : Collections.disjoint(marks, hers)) {
        marks.addAll(hers);
        String rest = fillWithMarks(puzzle, column + 1, marks, kept);
        if (rest != null) {
          return column + " " + row + " " + rest;
        }
        hers.stream().filter(mark -> hers.indexOf(mark) != kept).forEach(marks::remove);
      }
    }
    return null;
  }

  private static List<String> marksOf(int column, int row) {
    return List.of("row" + row, "up" + (column - row), "down" + (column + row));
  }

  private static String bySlope(List<Square> queens, int column, int size) {
    if (column > size) {
      return Placement.of(queens.stream().sorted(Comparator.comparingInt(Square::column)))
          .toString();
    }
    if (column == queens.get(0).column()) {
      return bySlope(queens, column + 1, size);
    }
    for (int row = 1; row <= size; row++) {
      int tried = row;
      if (queens.stream()
          .noneMatch(
              other ->
                  other.row() == tried
                      || Math.abs((tried - other.row()) / (column - other.column())) == 1)) {
        String board =
            bySlope(
                Stream.concat(queens.stream(), Stream.of(new Square(column, row))).toList(),
                column + 1,
                size);
        if (!board.equals("No solution")) {
          return board;
        }
      }
    }
    return "No solution";
  }

  private static List<String> causes(Function<Puzzle, String> program) {
    return Outputs.explain(PUZZLES, program).stream()
        .filter(finding -> !finding.message().startsWith("Input "))
        .map(finding -> finding.code().toString() + ": " + finding.message())
        .toList();
  }

  private static Function<Puzzle, String> byRows(Function<Puzzle, String> program) {
    return puzzle ->
        program
            .apply(new Puzzle(puzzle.size(), List.of(puzzle.firstPin().transposed())))
            .replaceAll("(\\S+) (-?\\d+) ", "$2 $1 ");
  }

  /** {@code unset} is the row that is written for a column without a queen, if any is. */
  private static String solve(Puzzle puzzle, Fault fault, Integer unset) {
    int size = puzzle.size();
    boolean[][] board = new boolean[size + 1][size + 1];
    board[puzzle.firstPin().column()][puzzle.firstPin().row()] = true;
    if (!place(board, 1, puzzle.firstPin(), fault)) {
      return "No solution";
    }
    StringBuilder line = new StringBuilder();
    for (int column = 1; column <= size; column++) {
      int before = line.length();
      for (int row = 1; row <= size; row++) {
        line.append(board[column][row] ? column + " " + row + " " : "");
      }
      line.append(line.length() == before && unset != null ? column + " " + unset + " " : "");
    }
    return line.toString();
  }

  private static boolean place(boolean[][] board, int column, Square given, Fault fault) {
    if (column == board.length - (fault == Fault.STOPS_AT_LAST_COLUMN ? 1 : 0)) {
      return true;
    }
    if (column == given.column()) {
      return place(board, column + 1, given, fault);
    }
    for (int row = 1; row < board.length; row++) {
      if (isSafe(board, column, row, given, fault)) {
        board[column][row] = true;
        boolean solved = place(board, column + 1, given, fault);
        if (solved || fault == Fault.RETURNS_FIRST_TRY) {
          return solved;
        }
        board[column][row] = fault == Fault.NO_REMOVAL || fault == Fault.NO_REMOVAL_LOOKING_LEFT;
      }
    }
    return false;
  }

  private static boolean isSafe(boolean[][] board, int column, int row, Square given, Fault fault) {
    for (int c = 1; c < board.length; c++) {
      for (int r = 1; r < board.length; r++) {
        boolean seen =
            fault != Fault.NO_REMOVAL_LOOKING_LEFT || c < column || given.equals(new Square(c, r));
        if (seen
            && board[c][r]
            && (c == column || r == row || Math.abs(c - column) == Math.abs(r - row))) {
          return false;
        }
      }
    }
    return true;
  }

  private static String solveWithoutReset(int size, Square given) {
    int[] rows = new int[size + 1];
    rows[given.column()] = given.row();
    return fillWithoutReset(rows, 1)
        ? IntStream.rangeClosed(1, size)
            .mapToObj(column -> column + " " + rows[column] + " ")
            .collect(Collectors.joining())
        : "No solution";
  }

  private static boolean fillWithoutReset(int[] rows, int column) {
    if (column == rows.length || rows[column] != 0) {
      return column == rows.length || fillWithoutReset(rows, column + 1);
    }
    for (int row = 1; row < rows.length; row++) {
      boolean safe = true;
      for (int c = 1; c < rows.length; c++) {
        safe &= rows[c] == 0 || (rows[c] != row && Math.abs(rows[c] - row) != Math.abs(c - column));
      }
      if (safe) {
        rows[column] = row;
        if (fillWithoutReset(rows, column + 1)) {
          return true;
        }
      }
    }
    return false;
  }
}
