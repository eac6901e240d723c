package nqgrade.output.export;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import nqgrade.base.sheet.Roster;
import nqgrade.base.sheet.Sheet;
import nqgrade.base.sheet.SheetHeader;
import nqgrade.base.sheet.SheetRow;
import nqgrade.base.text.Warning;
import nqgrade.model.GradeRow;
import org.jspecify.annotations.Nullable;

/** What differs between the platforms' sheets. */
interface GradeSheet {
  Sheet sheet();

  int gradeColumn();

  /** {@link SheetHeader#ABSENT} if the sheet takes no feedback. */
  default int feedbackColumn() {
    return SheetHeader.ABSENT;
  }

  /** The cells that carry a student's feedback. */
  default List<Sheet.Change> feedback(SheetRow row, String text) {
    return List.of(new Sheet.Change(row, feedbackColumn(), HtmlComment.of(text)));
  }

  /** What to say if these students were given more than the maximum. */
  default Optional<Warning> aboveMaximum(List<String> ids) {
    return Optional.empty();
  }

  /** What the platform grades this row out of, if the sheet says. */
  Optional<BigDecimal> maximum(SheetRow row);

  /** Why this row's grade must stay as it is, if it must. */
  default Optional<String> obstacle(SheetRow row) {
    return Optional.empty();
  }

  /**
   * Why a grade must go to nobody, whatever its id suggests.
   *
   * @param student whom that id fits, if anyone
   */
  default Optional<String> mistakenIdentity(
      GradeRow grade, Roster.@Nullable Student student, Roster roster) {
    return Optional.empty();
  }

  /** The file to upload. */
  default byte[] upload(List<Sheet.Change> changes) {
    return sheet().with(changes);
  }

  /** Printable lines on what may keep the grades in these rows from reaching the gradebook. */
  default List<Warning> warnings(List<SheetRow> filled) {
    return List.of();
  }
}
