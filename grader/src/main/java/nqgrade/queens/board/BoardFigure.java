package nqgrade.queens.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import nqgrade.finding.Figure;
import org.jspecify.annotations.Nullable;

/** Draws queens as a {@link Figure}: Q for a queen, P for the given one and X for an offender. */
public final class BoardFigure {
  /** The largest board that is drawn. */
  public static final int LARGEST_SIZE = 60;

  private BoardFigure() {}

  /** Draws the queens that are on the board, and explains P below the caller's legend. */
  public static Figure of(
      int size, Placement board, @Nullable Square pin, Set<Square> offenders, List<String> legend) {
    char[][] rows = new char[size][size];
    for (char[] row : rows) {
      Arrays.fill(row, '.');
    }
    board.queens().forEach(queen -> mark(rows, queen, 'Q'));
    List<String> sentences = new ArrayList<>(legend);
    if (pin != null) {
      mark(rows, pin, 'P');
      if (offenders.contains(pin)) {
        sentences.add("the X at " + pin + " is the given queen");
      } else {
        sentences.add(
            board.holds(pin) ? "P is the given queen" : "P is the given queen, which is left out");
      }
    }
    offenders.forEach(queen -> mark(rows, queen, 'X'));
    return new Figure(Stream.of(rows).map(String::new).toList(), sentences);
  }

  private static void mark(char[][] rows, Square square, char mark) {
    if (square.isOn(rows.length)) {
      rows[rows.length - square.row()][square.column() - 1] = mark;
    }
  }
}
