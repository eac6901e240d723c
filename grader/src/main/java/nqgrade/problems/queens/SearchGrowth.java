package nqgrade.problems.queens;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.problems.Growth;
import nqgrade.problems.queens.board.ColumnSearch;
import nqgrade.problems.queens.board.Puzzle;

/**
 * How the work of plain backtracking grows with the size of the board, when the given queen is in a
 * comparable place on each board.
 */
final class SearchGrowth {
  private static final int SMALLEST = 4;
  private static final int LARGEST_COUNTED = 12;
  private static final int LARGEST_TINY = 5;

  private SearchGrowth() {}

  static Growth towards(Puzzle slow) {
    List<Growth.Step> steps = new ArrayList<>();
    for (int size = SMALLEST; size <= slow.size(); size++) {
      Puzzle like = SmallerPuzzles.scaled(new Puzzle(slow.size(), List.of(slow.firstPin())), size);
      OptionalLong work = new ColumnSearch(like, ColumnSearch.Flaw.NONE, true).squaresTested();
      if (work.isEmpty()) {
        break;
      }
      steps.add(new Growth.Step(like, work.getAsLong()));
    }
    return new Growth(
        steps,
        "squares that plain backtracking tests",
        List.of(
            "For comparison, plain backtracking tests millions of squares in a second. It puts the"
                + " given queen on the board first, fills one column at each step, tests each queen"
                + " as it places it, and stops at the first full board."));
  }

  /**
   * A search that fills one column at a time can reach each legal partial board once, and try each
   * row from there. Twice that many calls leaves room for any order of the columns.
   */
  static Optional<Finding> explainCalls(Puzzle puzzle, String method, long calls) {
    int size = puzzle.size();
    if (size > LARGEST_COUNTED) {
      return Optional.empty();
    }
    long boards = partialBoards((1 << size) - 1, 0, 0, 0);
    if (calls <= 2L * (size + 1) * boards) {
      return Optional.empty();
    }
    return Optional.of(
        Finding.of(
                FindingCode.SEARCH_DOES_NEEDLESS_WORK,
                String.format(
                    Locale.ROOT,
                    "Input \"%s\": %s was called %,d times, but there are only %,d ways to fill the"
                        + " first columns of that board without an attack.",
                    puzzle,
                    method,
                    calls,
                    boards))
            .withAdvice(
                "So your search either goes on from boards on which queens already attack each"
                    + " other, or builds the same board many times. Test each queen as you place"
                    + " it, and let each call fill just one column."));
  }

  /** Even a search that tries every board ends at once on a small one. */
  static Optional<String> explainEndless(Puzzle puzzle) {
    int size = puzzle.size();
    return size > LARGEST_TINY
        ? Optional.empty()
        : Optional.of(
            ("A %d x %<d board is too small for a slow search to explain that, so look for a loop"
                    + " that never ends. A common one takes a queen back and then tries the same"
                    + " square again.")
                .formatted(size));
  }

  /** This legal board, and all that add columns to it. A set bit is a row, or an attacked row. */
  private static long partialBoards(int allRows, int rows, int rising, int falling) {
    long boards = 1;
    for (int free = allRows & ~(rows | rising | falling); free != 0; free &= free - 1) {
      int row = Integer.lowestOneBit(free);
      boards += partialBoards(allRows, rows | row, (rising | row) << 1, (falling | row) >> 1);
    }
    return boards;
  }
}
