package nqgrade.finding;

import java.util.ArrayList;
import java.util.List;

/**
 * A square board to draw, as text or as a picture.
 *
 * @param rows from the top row down, one character a square; "." is an empty one. The bottom row
 *     and the left column are number 1
 * @param legend sentences that stand beside the board
 */
public record Figure(List<String> rows, List<String> legend) {
  public Figure {
    rows = List.copyOf(rows);
    legend = List.copyOf(legend);
  }

  /** The board in ASCII, with its rows and columns numbered and the legend to its right. */
  public List<String> lines() {
    int size = rows.size();
    String cell = "%" + Integer.toString(size).length() + "s";
    List<String> lines = new ArrayList<>();
    StringBuilder numbers = new StringBuilder(String.format(cell, "") + "  ");
    for (int i = 0; i < size; i++) {
      StringBuilder line = new StringBuilder(String.format(cell, size - i) + " |");
      rows.get(i)
          .chars()
          .forEach(mark -> line.append(' ').append(String.format(cell, (char) mark)));
      lines.add(i < legend.size() ? line + "      " + legend.get(i) : line.toString());
      numbers.append(' ').append(String.format(cell, i + 1));
    }
    lines.add(numbers.toString());
    legend.stream().skip(size).forEach(lines::add);
    return lines;
  }
}
