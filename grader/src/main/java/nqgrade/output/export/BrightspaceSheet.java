package nqgrade.output.export;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import nqgrade.base.sheet.Sheet;
import nqgrade.base.sheet.SheetPoints;
import nqgrade.base.sheet.SheetRow;
import nqgrade.base.text.Warning;
import nqgrade.intake.tree.FileNames;

/** Brightspace's gradebook export: a column for each numeric item, and none for comments. */
record BrightspaceSheet(Sheet sheet, int gradeColumn) implements GradeSheet {
  private static final Pattern MAXIMUM = Pattern.compile("MaxPoints:([\\d.,]+)");

  static BrightspaceSheet read(Path file, String title) {
    Sheet sheet =
        Sheet.read(
            file,
            header -> header.has("OrgDefinedId", "Username") && header.has("End-of-Line Indicator"),
            "`OrgDefinedId` or `Username`, and `End-of-Line Indicator`, as Brightspace exports it"
                + " from Grades");
    return new BrightspaceSheet(
        sheet,
        AssignmentColumn.among(
            sheet.header().columnsLike(".+pointsgrade(numeric.*)?"), sheet, title, "Brightspace"));
  }

  @Override
  public Optional<BigDecimal> maximum(SheetRow row) {
    return MAXIMUM
        .matcher(sheet.header().titles().get(gradeColumn))
        .results()
        .findFirst()
        .flatMap(found -> SheetPoints.parse(found.group(1)));
  }

  @Override
  public Optional<Warning> aboveMaximum(List<String> ids) {
    return Optional.of(
        new Warning(
            "Brightspace cuts a score to the maximum, unless the grade item may exceed it; that"
                + " concerns "
                + FileNames.shown(ids)));
  }
}
