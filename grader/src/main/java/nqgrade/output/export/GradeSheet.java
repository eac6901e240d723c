package nqgrade.output.export;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import nqgrade.base.sheet.Roster;
import nqgrade.base.sheet.Sheet;
import nqgrade.base.sheet.SheetRow;
import nqgrade.base.text.Warning;
import nqgrade.model.GradeRow;
import org.jspecify.annotations.Nullable;

/** What differs between the platforms' sheets. */
interface GradeSheet {
  Sheet sheet();

  int gradeColumn();

  /** {@link nqgrade.base.sheet.SheetHeader#ABSENT} if the sheet takes no feedback. */
  int feedbackColumn();

  /** What the platform grades this row out of, if the sheet says. */
  Optional<BigDecimal> maximum(SheetRow row);

  /** Why this row's grade must stay as it is, if it must. */
  Optional<String> obstacle(SheetRow row);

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
