package nqgrade.output.report.boards;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import nqgrade.base.finding.Figure;

/**
 * The squares of a figure that bear one character, as SVG coordinates. Squares are 20 wide, with
 * their centres at 20, 40 and so on from the left and from the top.
 *
 * @param discs a path with a disc for each, or a square for a queen that attacks
 */
public record BoardMarks(String mark, String letters, String across, String down, String discs) {
  public static List<BoardMarks> in(Figure figure) {
    Map<Character, BoardMarks> marks = new TreeMap<>();
    for (int y = 1; y <= figure.picture().size(); y++) {
      String row = figure.picture().get(y - 1);
      for (int x = 1; x <= row.length(); x++) {
        String mark = row.substring(x - 1, x);
        if (!mark.equals(".")) {
          marks.merge(mark.charAt(0), at(mark, 20 * x, 20 * y), BoardMarks::and);
        }
      }
    }
    return List.copyOf(marks.values());
  }

  /** The area that a board and its numbers take. */
  public static String viewBox(int size) {
    return "-8 8 " + 20 * (size + 1) + " " + 20 * (size + 1);
  }

  private static BoardMarks at(String mark, int x, int y) {
    String outline = mark.equals("X") ? "m-8-8h16v16h-16z" : "m-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0";
    return new BoardMarks(mark, mark, x + " ", y + " ", "M" + x + " " + y + outline);
  }

  private BoardMarks and(BoardMarks more) {
    return new BoardMarks(
        mark, letters + more.letters, across + more.across, down + more.down, discs + more.discs);
  }
}
