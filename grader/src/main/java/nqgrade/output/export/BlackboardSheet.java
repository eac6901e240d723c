package nqgrade.output.export;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nqgrade.base.sheet.Sheet;
import nqgrade.base.sheet.SheetHeader;
import nqgrade.base.sheet.SheetPoints;
import nqgrade.base.sheet.SheetRow;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Printable;

/** Blackboard's gradebook download. The four columns for comments follow the grade's. */
record BlackboardSheet(Sheet sheet, int gradeColumn) implements GradeSheet {
  private static final Pattern TITLE =
      Pattern.compile("(?s).*\\[Total Pts: ([\\d.,]+) ?([^\\]]*)] *(\\|\\d+)?");
  private static final List<String> COMMENTS =
      List.of("Grading Notes", "Notes Format", "Feedback to Learner", "Feedback Format");

  /** The columns for comments are added if the download lacks them. */
  static BlackboardSheet read(Path file, String title) {
    Sheet sheet =
        Sheet.read(
            file,
            header ->
                header.has("Username")
                    && header.titles().stream().anyMatch(TITLE.asMatchPredicate()),
            "`Username` and a title like `HW1 [Total Pts: 10 Score] |409578`, as Blackboard"
                + " downloads it");
    List<String> titles = sheet.header().titles();
    int column =
        AssignmentColumn.among(
            IntStream.range(0, titles.size())
                .filter(each -> TITLE.matcher(titles.get(each)).matches())
                .boxed()
                .toList(),
            sheet,
            title,
            "Blackboard");
    MatchResult parts = partsOf(titles.get(column));
    String shown = "`" + Printable.line(titles.get(column), 100) + "`";
    if (parts.group(3) == null) {
      throw new InputException(
          file
              + ": "
              + shown
              + " has lost its number, so Blackboard would make a new column of it; download the"
              + " sheet again");
    }
    if (!List.of("", "Score").contains(parts.group(2))) {
      throw new InputException(
          file
              + ": "
              + shown
              + " does not hold points; set the column's display to Score in Blackboard, and"
              + " download the sheet again");
    }
    boolean hasComments =
        new SheetHeader(
                    titles.subList(
                        column + 1, Math.min(titles.size(), column + 1 + COMMENTS.size())))
                .column(COMMENTS.get(2))
            == 2;
    return new BlackboardSheet(
        hasComments ? sheet : sheet.withColumnsAfter(column, COMMENTS), column);
  }

  @Override
  public int feedbackColumn() {
    return gradeColumn + 3;
  }

  /** The text stays on one line of the file. */
  @Override
  public List<Sheet.Change> feedback(SheetRow row, String text) {
    return List.of(
        new Sheet.Change(
            row,
            feedbackColumn(),
            HtmlComment.of(text).replace("\n", "<br>").replace("\t", "&#9;")),
        new Sheet.Change(row, feedbackColumn() + 1, "SMART_TEXT"));
  }

  @Override
  public Optional<BigDecimal> maximum(SheetRow row) {
    // A comma parts thousands here, unless too few digits follow it.
    return SheetPoints.parse(
        partsOf(sheet.header().titles().get(gradeColumn)).group(1).replaceAll(",(?=\\d{3})", ""));
  }

  private static MatchResult partsOf(String title) {
    return TITLE.matcher(title).results().findFirst().orElseThrow();
  }
}
