package nqgrade.output.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqgrade.base.text.Printable;

/** Rows of text in aligned columns. */
public final class TextTable {
  private final Set<Integer> rightAligned;
  private final List<List<String>> rows = new ArrayList<>();
  private int headingRows;

  /** A table in which the columns with these indexes hold numbers. */
  public TextTable(Set<Integer> rightAligned) {
    this.rightAligned = rightAligned;
  }

  /** Adds a first row that is left out of columns which have nothing else. */
  public void addHeading(String... titles) {
    add(titles);
    headingRows = 1;
  }

  public void add(String... cells) {
    rows.add(Stream.of(cells).map(cell -> Printable.line(cell, 200)).toList());
  }

  /** The lines, without any column that is empty. */
  public List<String> lines() {
    List<StringBuilder> lines = rows.stream().map(row -> new StringBuilder()).toList();
    for (int column : IntStream.range(0, rows.isEmpty() ? 0 : rows.get(0).size()).toArray()) {
      if (rows.size() > headingRows
          && rows.stream().skip(headingRows).allMatch(row -> row.get(column).isEmpty())) {
        continue;
      }
      int width = rows.stream().mapToInt(row -> row.get(column).length()).max().orElse(0);
      for (int i = 0; i < rows.size(); i++) {
        String cell = rows.get(i).get(column);
        String padding = " ".repeat(width - cell.length());
        lines
            .get(i)
            .append(rightAligned.contains(column) ? padding + cell : cell + padding)
            .append("  ");
      }
    }
    return lines.stream().map(line -> line.toString().stripTrailing()).toList();
  }
}
