package nqgrade.results.folder;

import java.util.List;
import nqgrade.base.finding.FindingCode;
import nqgrade.model.Receipt;

/**
 * Earlier releases wrote into a stored receipt what the times file or a Moodle worksheet said.
 * Today that is added only for scoring, so reading a record takes it out again.
 */
final class EarlierReceipts {
  /** How those releases named the two sources. */
  private static final List<String> ADDED_AT_SCORING =
      List.of("Moodle's worksheet", "the course's list of hand-in times");

  private EarlierReceipts() {}

  static Receipt asFetched(Receipt stored) {
    Receipt.Stamp stamp = stored.submitted();
    if (stamp != null && ADDED_AT_SCORING.contains(stamp.source())) {
      stamp = stored.replaced();
    }
    return stored.with(
        stamp == null ? null : stamp.withDue(null),
        stored.doubts().stream()
            .filter(doubt -> doubt.code() != FindingCode.NOT_SUBMITTED)
            .toList());
  }
}
