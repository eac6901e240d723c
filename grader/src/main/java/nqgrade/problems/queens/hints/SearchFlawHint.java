package nqgrade.problems.queens.hints;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.problems.queens.board.ColumnSearch;
import nqgrade.problems.queens.board.Placement;
import nqgrade.problems.queens.board.Puzzle;
import nqgrade.problems.queens.board.Square;
import nqgrade.problems.queens.output.AnswerFault;
import nqgrade.problems.queens.output.JudgedLine;
import nqgrade.problems.queens.output.OutputLine;

/**
 * The answers are just those of a search with one of the usual flaws. Each flaw is simulated, by
 * columns and by rows, until an answer differs from the simulation's.
 */
final class SearchFlawHint implements Hint {
  /** Smaller boards are often special cases, and larger ones take long to simulate. */
  private static final int SMALLEST = 4;

  private static final int LARGEST = 16;

  /** How many false refusals, and how many boards, must have been foretold. */
  private static final int ENOUGH = 3;

  private record Simulation(ColumnSearch.Flaw flaw, boolean givenFirst, boolean byRows) {
    boolean foretells(JudgedLine answer) {
      UnaryOperator<Square> turn = byRows ? Square::transposed : UnaryOperator.identity();
      Puzzle puzzle = new Puzzle(answer.size(), answer.puzzle().pins().stream().map(turn).toList());
      Optional<List<Square>> board = new ColumnSearch(puzzle, flaw, givenFirst).board();
      if (board.isEmpty()) {
        return answer.line().content() instanceof OutputLine.NoSolution;
      }
      Placement written = answer.fullBoard();
      return written != null && board.get().stream().map(turn).allMatch(written::holds);
    }
  }

  private final List<Simulation> fitting = new ArrayList<>();
  private final AnswerTally refusals = new AnswerTally();
  private final AnswerTally boards = new AnswerTally();

  SearchFlawHint() {
    for (ColumnSearch.Flaw flaw : EnumSet.complementOf(EnumSet.of(ColumnSearch.Flaw.NONE))) {
      for (boolean givenFirst : List.of(true, false)) {
        fitting.add(new Simulation(flaw, givenFirst, false));
        fitting.add(new Simulation(flaw, givenFirst, true));
      }
    }
  }

  @Override
  public void see(JudgedLine answer) {
    if (fitting.isEmpty()
        || answer.size() < SMALLEST
        || answer.size() > LARGEST
        || answer.puzzle().attackAmongPins().isPresent()) {
      return;
    }
    fitting.removeIf(simulation -> !simulation.foretells(answer));
    if (answer.fault() == AnswerFault.FALSE_NO_SOLUTION) {
      refusals.add(answer);
    } else if (answer.fullBoard() != null) {
      boards.add(answer);
    }
  }

  @Override
  public Optional<Finding> finding() {
    if (fitting.isEmpty() || refusals.different() < ENOUGH || boards.different() < ENOUGH) {
      return Optional.empty();
    }
    Finding cause = causeOf(fitting.get(0).flaw());
    return Optional.of(
        cause.withEvidence(
            List.of(
                "a search with that fault gives the same answers as yours on %s inputs"
                    .formatted(refusals.count() + boards.count()))));
  }

  private static Finding causeOf(ColumnSearch.Flaw flaw) {
    return switch (flaw) {
      case GIVES_UP, REPLACES, REPLACES_AND_SKIPS ->
          Finding.of(
                  FindingCode.NO_BACKTRACKING,
                  flaw == ColumnSearch.Flaw.GIVES_UP
                      ? "Your search stops at its first dead end, or never takes a queen back."
                      : "Your search never takes a queen back.")
              .withAdvice(
                  "When the rest of the board cannot be filled, remove the queen that you placed"
                      + " last, with any marks that she left, and try her on the next square. Give"
                      + " up only after every square for her has failed.");
      case KEEPS_RISING, KEEPS_FALLING, KEEPS_DIAGONALS ->
          Finding.of(
                  FindingCode.MARK_NOT_UNDONE,
                  "When your search takes a queen back, some squares that she attacked still count"
                      + " as attacked.")
              .withAdvice(
                  "Undo each thing that you did when you placed her: every mark that was set must"
                      + " be cleared.");
      case ROUNDS_SLOPE, ROUNDS_INVERSE_SLOPE ->
          Finding.of(
                  FindingCode.SLOPE_ROUNDED,
                  "Your test for a diagonal refuses safe squares, as a slope in whole numbers"
                      + " does.")
              .withAdvice(
                  "In whole numbers 3 / 2 is 1. Two queens share a diagonal only if they are as"
                      + " many columns apart as rows.");
      case NONE -> throw new IllegalArgumentException("the right search is not simulated");
    };
  }
}
