package nqgrade.problems.queens;

import static nqgrade.problems.queens.Outputs.rightLine;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import nqgrade.base.finding.Finding;
import nqgrade.problems.ProgramStyle;
import nqgrade.problems.queens.board.Direction;
import nqgrade.problems.queens.board.Puzzle;
import nqgrade.problems.queens.board.SolutionSearch;
import nqgrade.problems.queens.board.Square;
import nqgrade.problems.queens.hints.WrongAnswerExplainer;
import nqgrade.problems.queens.output.AnswerFault;
import nqgrade.problems.queens.output.AnswerValidator;
import nqgrade.problems.queens.output.OutputLine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each faulty program must get its own hint and no other. */
class HintsTest {
  private static final List<Puzzle> INSTANCES = Outputs.sizes(3, 9);

  static Stream<Arguments> programs() {
    return Stream.of(
        program(
            "reads the row first",
            it -> rightLine(new Puzzle(it.size(), it.firstPin().row(), it.firstPin().column())),
            "column-row-swapped: mixes up columns and rows"),
        program(
            "writes the row first",
            it -> rightLine(it).replaceAll("(\\d+) (\\d+) ", "$2 $1 "),
            "column-row-swapped: mixes up columns and rows"),
        program("writes from 0", it -> moved(it, -1, -1), "counted-from-zero: columns and rows"),
        program("writes rows from 0", it -> moved(it, 0, -1), "counted-from-zero: counts rows"),
        program(
            "reads from 0",
            it ->
                Math.max(it.firstPin().column(), it.firstPin().row()) == it.size()
                    ? "No solution"
                    : rightLine(
                        new Puzzle(it.size(), it.firstPin().column() + 1, it.firstPin().row() + 1)),
            "pin-counted-from-zero: as if squares counted from 0"),
        program(
            "ignores the pin",
            it -> rightLine(new Puzzle(it.size(), 1, 2)),
            "pin-ignored: the same board"),
        blind(Direction.ROW, "along a row"),
        blind(Direction.RISING, "rises to the right"),
        blind(Direction.FALLING, "falls to the right"),
        givesUp(it -> it.firstPin().row() == it.size(), "fails-by-pin: in the last row"),
        givesUp(it -> it.firstPin().row() == 1, "fails-by-pin: in the first row"),
        givesUp(it -> it.firstPin().column() == it.size(), "fails-by-pin: in the last column"),
        givesUp(it -> it.firstPin().column() == 1, "fails-by-pin: in the first column"),
        givesUp(it -> it.firstPin().column() > 1, "first-column-only: most of the work"),
        givesUp(
            it -> Set.of(5, 7, 8).contains(it.size()),
            "fails-by-size: exactly when the size is 5, 7 or 8."),
        givesUp(it -> it.size() > 6, "fails-by-size: exactly when the size is above 6."),
        program(
            "takes every pin for one in the first column",
            it -> rightLine(new Puzzle(it.size(), 1, it.firstPin().row())),
            "fails-by-pin: outside the first column"),
        program(
            "forgets the newline",
            it -> rightLine(it) + rightLine(new Puzzle(5, 1, 1)),
            "answers-on-one-line: several answers"),
        program(
            "ends No solution with a full stop",
            it -> rightLine(it).replace("solution", "solution."),
            "fails-without-solution: exactly when the input has no solution"),
        givesUp(
            it -> it.firstPin().row() < it.size(),
            "fails-by-pin: exactly when no given queen is in the last row"),
        givesUp(
            it -> it.firstPin().row() == 1 || it.firstPin().column() == it.size(),
            "fails-by-pin: in the first row, or a given queen is in the last column"),
        givesUp(it -> true, ""),
        givesUp(it -> (it.firstPin().column() + 2 * it.firstPin().row()) % 5 == 0, ""),
        givesUp(it -> it.equals(new Puzzle(7, 3, 7)), ""),
        program("adds a queen", it -> rightLine(it) + " 1 1", ""),
        program("writes from 2", it -> moved(it, 1, 1), ""),
        program(
            "counts rows from the top",
            it ->
                rightLine(
                    new Puzzle(
                        it.size(), it.firstPin().column(), it.size() + 1 - it.firstPin().row())),
            ""),
        program(
            "writes the last row as 0",
            it ->
                rightLine(it)
                    .replaceAll("\\G(\\d+) (?:" + it.size() + "|(\\d+)) ", "$1 0$2 ")
                    .replaceAll(" 0(\\d)", " $1"),
            ""),
        program("checks no diagonal", it -> search(it, Direction.RISING, Direction.FALLING), ""),
        program(
            "writes the pin over a finished board",
            it ->
                rightLine(new Puzzle(it.size(), 1, 2))
                    .replaceFirst(
                        "^((?:\\d+ ){" + (2 * it.firstPin().column() - 1) + "})\\d+",
                        "$1" + it.firstPin().row()),
            ""));
  }

  @ParameterizedTest(name = "{0}: {2}")
  @MethodSource("programs")
  void faultyProgramGetsOnlyItsOwnHint(
      String name, Function<Puzzle, String> program, String expected) {
    List<Finding> findings = Outputs.explain(INSTANCES, program);

    assertThat(findings).isNotEmpty();
    if (expected.isEmpty()) {
      assertThat(hints(findings)).isEmpty();
    } else {
      String[] codeAndWords = expected.split(": ");
      assertThat(Outputs.codes(hints(findings))).containsExactly(codeAndWords[0]);
      assertThat(hints(findings).get(0).message()).contains(codeAndWords[1]);
    }
  }

  @Test
  void rightAnswersGiveNoHintEvenWhenEachIsWatched() {
    AnswerValidator referee = new AnswerValidator();
    WrongAnswerExplainer explanation =
        new WrongAnswerExplainer(referee, ProgramStyle.JAVA_WITH_FILES);
    for (Puzzle instance : Outputs.sizes(1, 9)) {
      explanation.see(referee.judge(instance, OutputLine.of(search(instance), instance.size())));
    }

    assertThat(explanation.findings(true)).isEmpty();
  }

  @Property(seed = "48", tries = 40, shrinking = ShrinkingMode.OFF)
  void failuresAtRandomGetNoPattern(@ForAll long seed) {
    Random random = new Random(seed);
    double share = random.nextBoolean() ? 0.03 : random.nextDouble();

    assertThat(
            hints(
                Outputs.explain(
                    INSTANCES, it -> random.nextDouble() < share ? "No solution" : rightLine(it))))
        .isEmpty();
  }

  @Test
  void countOfAttacksNamesTheirOneDirection() {
    Finding attack = Outputs.explain(INSTANCES, it -> search(it, Direction.RISING)).get(0);

    assertThat(attack.advice())
        .last()
        .asString()
        .matches("\\d+ more inputs fail this way, always on a diagonal that rises to the right.");
  }

  @Test
  void boardsOfSize4CannotTellASwapFromAMirror() {
    List<Finding> findings =
        Outputs.explain(
            Outputs.sizes(4, 4),
            it -> rightLine(new Puzzle(4, it.firstPin().column(), 5 - it.firstPin().row())));

    assertThat(Outputs.codes(findings)).containsExactly("pin-absent");
  }

  @Test
  void oneAnswerThatDoesNotFitSilencesTheHint() {
    Puzzle exception = new Puzzle(8, 1, 4);

    List<Finding> findings =
        Outputs.explain(INSTANCES, it -> it.equals(exception) ? rightLine(it) : moved(it, -1, -1));

    assertThat(Outputs.codes(findings)).containsExactly("off-board");
  }

  private static List<Finding> hints(List<Finding> findings) {
    List<String> faults =
        Stream.of(AnswerFault.values()).map(fault -> fault.code.toString()).toList();
    return findings.stream()
        .filter(finding -> !faults.contains(finding.code().toString()))
        .toList();
  }

  private static Arguments program(String name, Function<Puzzle, String> program, String hint) {
    return arguments(name, program, hint);
  }

  private static Arguments givesUp(Predicate<Puzzle> when, String hint) {
    return program("gives up", it -> when.test(it) ? "No solution" : rightLine(it), hint);
  }

  private static Arguments blind(Direction direction, String words) {
    return program("blind", it -> search(it, direction), "direction-unchecked: " + words);
  }

  private static String moved(Puzzle instance, int columns, int rows) {
    return SolutionSearch.solve(instance)
        .map(it -> it.moved(columns, rows).toString())
        .orElse("No solution");
  }

  /** A student's backtracking, which overlooks attacks in some directions. */
  private static String search(Puzzle instance, Direction... unchecked) {
    List<Square> queens = new ArrayList<>(List.of(instance.firstPin()));
    return fill(instance, queens, 1, Set.of(unchecked))
        ? queens.stream()
            .map(queen -> queen.column() + " " + queen.row() + " ")
            .collect(Collectors.joining())
        : "No solution";
  }

  private static boolean fill(
      Puzzle instance, List<Square> queens, int column, Set<Direction> unchecked) {
    int size = instance.size();
    if (column > size || column == instance.firstPin().column()) {
      return column > size || fill(instance, queens, column + 1, unchecked);
    }
    for (int row = 1; row <= size; row++) {
      Square square = new Square(column, row);
      boolean safe = true;
      for (Direction direction : Direction.values()) {
        for (Square queen : queens) {
          safe &=
              unchecked.contains(direction)
                  || direction.lineOf(queen, size) != direction.lineOf(square, size);
        }
      }
      queens.add(square);
      if (safe && fill(instance, queens, column + 1, unchecked)) {
        return true;
      }
      queens.remove(queens.size() - 1);
    }
    return false;
  }
}
