package nqgrade.problems.queens.hints;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.Words;
import nqgrade.problems.queens.board.Puzzle;
import nqgrade.problems.queens.board.SolutionSearch;
import nqgrade.problems.queens.board.Square;
import nqgrade.problems.queens.output.JudgedLine;

/** What the failing inputs have in common, when inputs without it were answered rightly. */
final class FailurePatternHint implements Hint {
  /** How many failures, and how many right boards to set against them, make a pattern. */
  private static final int ENOUGH = 3;

  private static final int MOST_SIZES_KEPT = 1000;
  private static final int MOST_SIZES_LISTED = 8;

  /** Where the given queen is, in a puzzle that has only one. */
  private enum Place {
    ANYWHERE("anywhere"),
    LAST_ROW("in the last row"),
    FIRST_ROW("in the first row"),
    LAST_COLUMN("in the last column"),
    FIRST_COLUMN("in the first column"),
    LATER_COLUMN("outside the first column");

    private final String phrase;

    Place(String phrase) {
      this.phrase = phrase;
    }

    boolean holds(Puzzle puzzle) {
      if (puzzle.hasSeveralPins()) {
        return false;
      }
      Square pin = puzzle.firstPin();
      return switch (this) {
        case ANYWHERE -> true;
        case LAST_ROW -> pin.row() == puzzle.size();
        case FIRST_ROW -> pin.row() == 1;
        case LAST_COLUMN -> pin.column() == puzzle.size();
        case FIRST_COLUMN -> pin.column() == 1;
        case LATER_COLUMN -> pin.column() > 1;
      };
    }
  }

  /** How many puzzles there were, and how many have their given queen in each place. */
  private static final class Tally {
    private final Map<Place, Long> counts = new EnumMap<>(Place.class);
    private long total;

    void add(Puzzle puzzle) {
      total++;
      for (Place place : Place.values()) {
        if (place.holds(puzzle)) {
          counts.merge(place, 1L, Long::sum);
        }
      }
    }

    long in(Place place) {
      return counts.getOrDefault(place, 0L);
    }
  }

  private final AnswerTally failures = new AnswerTally();
  private final Tally failuresByPlace = new Tally();
  private final SortedSet<Integer> failingSizes = new TreeSet<>();

  /** For each size, the right boards by place. */
  private final SortedMap<Integer, Tally> rightBoards = new TreeMap<>();

  private final Hint firstColumn = new FirstColumnOnlyHint();
  private final Hint severalPins = new SeveralPinsPatternHint();
  private boolean tooManySizes;

  /** Whether every input without a solution has failed so far, and no other. */
  private boolean failsJustUnsolvable = true;

  @Override
  public void see(JudgedLine answer) {
    tooManySizes |= failingSizes.size() + rightBoards.size() > MOST_SIZES_KEPT;
    if (tooManySizes) {
      return;
    }
    Puzzle puzzle = answer.puzzle();
    firstColumn.see(answer);
    severalPins.see(answer);
    if (!answer.isRight()) {
      failures.add(answer);
      failingSizes.add(puzzle.size());
      failuresByPlace.add(puzzle);
      failsJustUnsolvable = failsJustUnsolvable && SolutionSearch.provesUnsolvable(puzzle);
    } else if (answer.fullBoard() == null) {
      failsJustUnsolvable = false;
    } else if (puzzle.size() > 1) {
      rightBoards.computeIfAbsent(puzzle.size(), size -> new Tally()).add(puzzle);
    }
  }

  @Override
  public Optional<Finding> finding() {
    return tooManySizes ? Optional.empty() : firstColumn.finding().or(this::byWhatFailuresShare);
  }

  private Optional<Finding> byWhatFailuresShare() {
    if (failures.different() < ENOUGH) {
      return Optional.empty();
    }
    if (failsJustUnsolvable && !rightBoards.isEmpty()) {
      return Optional.of(
          Finding.of(
                  FindingCode.FAILS_WITHOUT_SOLUTION,
                  "Your answers are wrong only for inputs that have no solution.")
              .withAdvice(
                  "Look at what your program writes when its search finds no board. The line must"
                      + " be exactly: No solution"));
    }
    return severalPins.finding().or(this::byPlace).or(this::bySize);
  }

  /** Of the places that hold every failure, the one with the fewest right boards. */
  private Optional<Finding> byPlace() {
    long everywhere = rightAtFailingSizes(Place.ANYWHERE);
    return Stream.of(Place.values())
        .filter(this::holdsEveryFailure)
        .filter(place -> rightAtFailingSizes(place) <= failures.count())
        .filter(place -> everywhere - rightAtFailingSizes(place) >= ENOUGH)
        .min(Comparator.comparingLong(this::rightAtFailingSizes))
        .map(
            place ->
                Finding.of(
                        FindingCode.FAILS_BY_PIN,
                        "Your answers are wrong only when the given queen is " + place.phrase + ".")
                    .withAdvice(
                        place == Place.LATER_COLUMN
                            ? "The first column works, which is most of the job. Look at how you"
                                + " fill the columns to the left of the given queen."
                            : "That is the edge of the board, so look at where your loops and"
                                + " range checks start and stop, such as < where <= is needed."));
  }

  private Optional<Finding> bySize() {
    SortedMap<Integer, Tally> clean = new TreeMap<>(rightBoards);
    clean.keySet().removeAll(failingSizes);
    if (clean.values().stream().mapToLong(right -> right.total).sum() < ENOUGH) {
      return Optional.empty();
    }
    int sizes = failingSizes.size();
    String where;
    if (sizes > 1 && failingSizes.first() > clean.lastKey()) {
      where = "sizes above " + clean.lastKey();
    } else if (sizes <= MOST_SIZES_LISTED && failures.count() >= 2L * sizes) {
      where = (sizes == 1 ? "size " : "sizes ") + Words.and(failingSizes);
    } else {
      return Optional.empty();
    }
    return Optional.of(
        Finding.of(FindingCode.FAILS_BY_SIZE, "Your answers are wrong only at " + where + ".")
            .withAdvice("Start with the smallest of them: " + failures.smallest().quoted() + "."));
  }

  private boolean holdsEveryFailure(Place place) {
    return failuresByPlace.in(place) == failures.count();
  }

  /**
   * The right boards at the sizes that have failures. Those at other sizes may be right because of
   * the size, and say nothing of the place.
   */
  private long rightAtFailingSizes(Place place) {
    return rightBoards.entrySet().stream()
        .filter(size -> failingSizes.contains(size.getKey()))
        .mapToLong(size -> size.getValue().in(place))
        .sum();
  }
}
