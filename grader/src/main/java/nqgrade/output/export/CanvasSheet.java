package nqgrade.output.export;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nqgrade.base.sheet.RosterColumns;
import nqgrade.base.sheet.Sheet;
import nqgrade.base.sheet.SheetHeader;
import nqgrade.base.sheet.SheetPoints;
import nqgrade.base.sheet.SheetRow;

/** Canvas's gradebook export: one column for each assignment. */
record CanvasSheet(Sheet sheet, int gradeColumn) implements GradeSheet {
  private static final Pattern TOTAL = Pattern.compile(".*(current|final)(score|points|grade)");

  static CanvasSheet read(Path file, String title) {
    Sheet sheet =
        Sheet.read(
            file,
            RosterColumns::isCanvas,
            "`Student`, `ID` and `Section`, as Canvas exports it from Grades");
    List<String> titles = sheet.header().titles();
    List<Integer> assignments =
        IntStream.range(sheet.header().column("Section") + 1, titles.size())
            .filter(column -> !titles.get(column).isEmpty())
            .filter(column -> !TOTAL.matcher(SheetHeader.key(titles.get(column))).matches())
            .boxed()
            .toList();
    return new CanvasSheet(sheet, AssignmentColumn.among(assignments, sheet, title, "Canvas"));
  }

  @Override
  public Optional<BigDecimal> maximum(SheetRow student) {
    return sheet.rows().stream()
        .limit(3)
        .filter(row -> new SheetHeader(row.cells()).has("Points Possible"))
        .findFirst()
        .flatMap(row -> SheetPoints.parse(row.cell(gradeColumn)));
  }

  @Override
  public Optional<String> obstacle(SheetRow row) {
    return switch (SheetHeader.key(row.cell(gradeColumn))) {
      case "ex", "excused" -> Optional.of("excused in Canvas");
      case "na" -> Optional.of("not given this assignment in Canvas (N/A)");
      default -> Optional.empty();
    };
  }
}
