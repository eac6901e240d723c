package nqgrade.problems.queens.hints;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.base.finding.FindingCode;
import nqgrade.problems.queens.board.ColumnSearch;
import nqgrade.problems.queens.board.Direction;
import nqgrade.problems.queens.board.Puzzle;
import nqgrade.problems.queens.board.SolutionSearch;
import nqgrade.problems.queens.board.Square;

/**
 * Something that a puzzle has or lacks, and that may be why a program fails on it.
 *
 * @param phrase completes "Your answers are wrong when ..."
 * @param advice what to look at if this trait alone marks the failures exactly; may be empty
 */
record Trait(FindingCode code, String phrase, Predicate<Puzzle> holds, String advice) {
  /** Searches that are simulated for a trait take too long above this size. */
  private static final int LARGEST_SIMULATED = 16;

  private static final int MOST_SIZES_LISTED = 8;
  private static final String EDGE =
      "That is the edge of the board, so look at where your loops and range checks start and stop,"
          + " and at any step that can run past the edge.";
  private static final String NEVER_TRIED =
      "So it works only when the search does not have to put a queen there. Look at where your"
          + " loops start and stop, such as < where <= is needed.";

  static final Trait LATER_COLUMN =
      ofPlace(
          "a given queen is outside the first column",
          puzzle -> puzzle.pins().stream().anyMatch(pin -> pin.column() > 1),
          "The first column works, which is most of the job. Look at how you fill the columns to"
              + " the left of a given queen.");

  static final Trait UNSOLVABLE =
      new Trait(
          FindingCode.FAILS_WITHOUT_SOLUTION,
          "the input has no solution",
          SolutionSearch::provesUnsolvable,
          "Look at what your program writes when its search finds no board. The line must be"
              + " exactly: No solution");

  /**
   * The traits to try, the simplest first. Those of size lead, since a trait that small boards
   * happen to lack would otherwise be blamed for what the size does.
   */
  static List<Trait> table(NavigableSet<Integer> failingSizes) {
    List<Trait> traits = new ArrayList<>(ofSizes(failingSizes));
    traits.add(UNSOLVABLE);
    traits.add(LATER_COLUMN);
    traits.addAll(ofEdge("last row", (pin, size) -> pin.row() == size));
    traits.addAll(ofEdge("first row", (pin, size) -> pin.row() == 1));
    traits.addAll(ofEdge("last column", (pin, size) -> pin.column() == size));
    traits.addAll(ofEdge("first column", (pin, size) -> pin.column() == 1));
    traits.addAll(ofSeveralPins());
    traits.add(ofPlace("only one queen is given", puzzle -> !puzzle.hasSeveralPins(), ""));
    traits.addAll(ofSolutions());
    return traits;
  }

  private static List<Trait> ofSizes(NavigableSet<Integer> failing) {
    int first = failing.first();
    int last = failing.last();
    return Stream.concat(
            Stream.of(ofSize(String.valueOf(first), size -> size == first))
                .filter(trait -> first == last),
            Stream.of(
                ofSize("above " + (first - 1), size -> size >= first),
                ofSize("below " + (last + 1), size -> size <= last),
                ofSize("even", size -> size % 2 == 0),
                ofSize("odd", size -> size % 2 == 1)))
        .toList();
  }

  /** A list of sizes can be made to fit almost anything, so it is tried only alone, and last. */
  static Optional<Trait> ofListedSizes(NavigableSet<Integer> failing) {
    String listed = failing.stream().map(String::valueOf).collect(Collectors.joining(", "));
    return Optional.of(ofSize(listed.replaceFirst(", (?=\\d+$)", " or "), failing::contains))
        .filter(trait -> failing.size() <= MOST_SIZES_LISTED);
  }

  private static Trait ofSize(String words, IntPredicate test) {
    return new Trait(
        FindingCode.FAILS_BY_SIZE, "the size is " + words, puzzle -> test.test(puzzle.size()), "");
  }

  private static List<Trait> ofEdge(String edge, BiPredicate<Square, Integer> isOnEdge) {
    Predicate<Puzzle> hasOne =
        puzzle -> puzzle.pins().stream().anyMatch(pin -> isOnEdge.test(pin, puzzle.size()));
    return List.of(
        ofPlace("a given queen is in the " + edge, hasOne, EDGE),
        ofPlace("no given queen is in the " + edge, hasOne.negate(), NEVER_TRIED));
  }

  private static Trait ofPlace(String phrase, Predicate<Puzzle> test, String advice) {
    return new Trait(FindingCode.FAILS_BY_PIN, phrase, test, advice);
  }

  private static List<Trait> ofSeveralPins() {
    return List.of(
        ofPins(
            "two given queens share a column",
            puzzle -> puzzle.placement().attack(puzzle.size(), Direction.COLUMN).isPresent(),
            "The answer is then \"No solution\". If you keep one row for each column, check that"
                + " the column is still empty before you store a given queen."),
        ofPins(
            "two given queens attack each other",
            puzzle -> puzzle.attackAmongPins().isPresent(),
            "The answer is then \"No solution\". Check the given queens against each other before"
                + " you search."),
        ofPins(
            "more than one queen is given",
            puzzle -> true,
            "Look at what your program does with the second pair on the line."),
        ofPins(
            "three or more queens are given",
            puzzle -> puzzle.pins().size() >= 3,
            "Look at what your program does with the third pair on the line."),
        ofPins(
            "there are as many given queens as columns",
            puzzle -> puzzle.pins().size() == puzzle.size(),
            "There is then nothing left to place. If no two of them attack each other, the given"
                + " queens are the answer."),
        ofPins(
            "at most one queen is left to place",
            puzzle -> puzzle.size() - puzzle.pins().size() <= 1,
            "Look at how your search starts and ends when it has one column to fill, or none."),
        ofPins(
            "half or more of the queens are given",
            puzzle -> 2 * puzzle.pins().size() >= puzzle.size(),
            "Look for a place where your program compares the number of given queens with the size,"
                + " or with the number still to place."),
        ofPins(
            "the given queens are not listed by rising column",
            puzzle -> !puzzle.placement().isInColumnOrder(),
            "They may come in any order, so put all of them on the board before you search."),
        ofPins(
            "two given queens are in neighbouring columns",
            Trait::hasNeighbouringPins,
            "Look at how your search steps over a given column, forwards and backwards. The next"
                + " column may be given too."),
        ofPins(
            "a plain search has to step back over two given columns at once",
            puzzle ->
                puzzle.size() <= LARGEST_SIMULATED
                    && puzzle.attackAmongPins().isEmpty()
                    && ColumnSearch.givenColumnsSteppedOver(puzzle) >= 2,
            "Look at how your search steps back. It must pass every given column on its way,"
                + " however many there are."));
  }

  private static Trait ofPins(String phrase, Predicate<Puzzle> test, String advice) {
    return new Trait(
        FindingCode.FAILS_WITH_SEVERAL_PINS,
        phrase,
        puzzle -> puzzle.hasSeveralPins() && test.test(puzzle),
        advice);
  }

  private static boolean hasNeighbouringPins(Puzzle puzzle) {
    Set<Integer> columns = puzzle.pins().stream().map(Square::column).collect(Collectors.toSet());
    return columns.stream().anyMatch(column -> columns.contains(column + 1));
  }

  private static List<Trait> ofSolutions() {
    return List.of(
        ofSolution(
            "every solution has a queen whose column equals her row, besides any that are given",
            puzzle -> ColumnSearch.needsOneOf(puzzle, square -> square.column() == square.row()),
            "Look for a test that refuses those squares, such as one that compares a column with a"
                + " row."),
        ofSolution(
            "the first queen that a plain search places has to move again",
            ColumnSearch::movesItsFirstQueen,
            "Look at what your search does when it has gone all the way back to the first column"
                + " that it filled."));
  }

  private static Trait ofSolution(String phrase, Predicate<Puzzle> test, String advice) {
    return new Trait(
        FindingCode.FAILS_BY_SOLUTION,
        phrase,
        puzzle ->
            puzzle.size() <= LARGEST_SIMULATED
                && !SolutionSearch.provesUnsolvable(puzzle)
                && test.test(puzzle),
        advice);
  }
}
