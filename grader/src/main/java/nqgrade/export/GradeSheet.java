package nqgrade.export;

import java.math.BigDecimal;
import java.util.Optional;
import nqgrade.sheet.Sheet;
import nqgrade.sheet.SheetRow;

/** What differs between the platforms' sheets. */
interface GradeSheet {
  Sheet sheet();

  int gradeColumn();

  /** {@link Header#ABSENT} if the sheet takes no feedback. */
  int feedbackColumn();

  /** What the platform grades this row out of, if the sheet says. */
  Optional<BigDecimal> maximum(SheetRow row);

  /** Why this row's grade must stay as it is, if it must. */
  Optional<String> obstacle(SheetRow row);
}
