package nqgrade.problems.queens;

import static nqgrade.problems.queens.Outputs.rightLine;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nqgrade.problems.queens.board.ColumnSearch;
import nqgrade.problems.queens.board.Puzzle;
import nqgrade.problems.queens.board.Square;
import nqgrade.problems.queens.output.AnswerFault;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** On inputs with one given queen and with several, each faulty program gets its own hint only. */
class SeveralPinsHintsTest {
  static Stream<Arguments> programs() {
    return Stream.of(
        heeds("the first", it -> it.pins().subList(0, 1), "only the first given queen"),
        heeds(
            "the last",
            it -> it.pins().subList(it.pins().size() - 1, it.pins().size()),
            "when more than one queen is given"),
        heeds(
            "the first two",
            it -> it.pins().stream().limit(2).toList(),
            "when three or more queens are given"),
        heeds(
            "one in each column",
            SeveralPinsHintsTest::lastOfEachColumn,
            "attack each other in a column"),
        heeds(
            "the first, if they are out of order",
            it -> it.placement().isInColumnOrder() ? it.pins() : it.pins().subList(0, 1),
            "not listed by rising column"),
        heeds(
            "the first, if they attack",
            it -> it.attackAmongPins().isEmpty() ? it.pins() : it.pins().subList(0, 1),
            "overlooks given queens that attack each other."),
        heeds(
            "rows for columns",
            it -> it.pins().stream().map(pin -> new Square(pin.row(), pin.column())).toList(),
            "mixes up columns and rows"),
        heeds("none", it -> List.of(new Square(1, 2)), "wherever the given queens are"),
        givesUp(it -> it.pins().size() == it.size(), "as many given queens as columns"),
        givesUp(it -> !it.placement().isInColumnOrder(), "not listed by rising column"),
        givesUp(
            it -> 2 * it.pins().size() >= it.size(),
            "exactly when half or more of the queens are given"),
        givesUp(
            it -> it.size() - it.pins().size() <= 1,
            "exactly when at most one queen is left to place"),
        givesUp(
            it -> it.size() > 6 && it.pins().size() > 2,
            "the size is above 6 and three or more queens are given"),
        givesUp(
            it -> it.attackAmongPins().isEmpty() && ColumnSearch.movesItsFirstQueen(it),
            "has to move again"),
        givesUp(
            it -> ColumnSearch.needsOneOf(it, square -> square.column() == square.row()),
            "column equals her row"),
        givesUp(Puzzle::hasSeveralPins, "when more than one queen is given"),
        givesUp(it -> it.size() > 7, "exactly when the size is above 7"),
        givesUp(
            it -> it.hasSeveralPins() || it.firstPin().column() > 1,
            "With one given queen, your program is right whenever that queen is in the first"),
        givesUp(
            it -> !it.hasSeveralPins() && it.firstPin().row() == 1,
            "a given queen is in the first row and only one queen is given"),
        givesUp(
            it -> it.firstPin().row() == 1,
            "only when a given queen is in the first row. Of those"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("programs")
  void getsItsOwnHint(String name, Function<Puzzle, String> program, String hint) {
    List<Puzzle> puzzles = new ArrayList<>(Outputs.sizes(4, 9));
    for (int size = 4; size <= 9; size++) {
      for (int pins = 2; pins <= size; pins++) {
        puzzles.addAll(PuzzleSampler.sample(size, pins));
      }
    }
    List<String> faults =
        Stream.of(AnswerFault.values()).map(fault -> fault.code.toString()).toList();

    assertThat(Outputs.explain(puzzles, program))
        .isNotEmpty()
        .filteredOn(finding -> !faults.contains(finding.code().toString()))
        .hasSize(hint.isEmpty() ? 0 : 1)
        .allSatisfy(finding -> assertThat(finding.message()).contains(hint));
  }

  private static Arguments heeds(String which, Function<Puzzle, List<Square>> pins, String hint) {
    Function<Puzzle, String> program = it -> rightLine(new Puzzle(it.size(), pins.apply(it)));
    return arguments("heeds " + which, program, hint);
  }

  private static Arguments givesUp(Predicate<Puzzle> when, String hint) {
    Function<Puzzle, String> program = it -> when.test(it) ? "No solution" : rightLine(it);
    return arguments("gives up: " + hint, program, hint);
  }

  private static List<Square> lastOfEachColumn(Puzzle puzzle) {
    Map<Integer, Square> byColumn = new HashMap<>();
    puzzle.pins().forEach(pin -> byColumn.put(pin.column(), pin));
    return List.copyOf(byColumn.values());
  }
}
