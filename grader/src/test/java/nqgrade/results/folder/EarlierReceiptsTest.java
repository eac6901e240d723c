package nqgrade.results.folder;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.OffsetDateTime;
import java.util.List;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.model.Receipt;
import nqgrade.model.Receipt.Stamp;
import org.junit.jupiter.api.Test;

class EarlierReceiptsTest {
  private static final OffsetDateTime NOON = OffsetDateTime.parse("2027-01-20T12:00Z");
  private static final Stamp PLATFORM = new Stamp(NOON, "Blackboard");

  @Test
  void aTimeFromTheTimesFileGivesWayToTheOneThatItReplaced() {
    Stamp listed = new Stamp(NOON.minusDays(5), "the course's list of hand-in times");

    assertThat(EarlierReceipts.asFetched(receipt(listed, List.of(), PLATFORM)))
        .isEqualTo(receipt(PLATFORM, List.of(), null));
  }

  @Test
  void allThatAWorksheetAddedIsTakenOut() {
    List<Finding> draft = List.of(Finding.of(FindingCode.NOT_SUBMITTED, "A draft."));

    assertThat(
            EarlierReceipts.asFetched(receipt(new Stamp(NOON, "Moodle's worksheet"), draft, null)))
        .isEqualTo(receipt(null, List.of(), null));
    assertThat(EarlierReceipts.asFetched(receipt(PLATFORM.withDue(NOON), List.of(), null)))
        .isEqualTo(receipt(PLATFORM, List.of(), null));
  }

  private static Receipt receipt(Stamp submitted, List<Finding> doubts, Stamp replaced) {
    return new Receipt(
        "work", null, null, submitted, false, doubts, List.of(), "HW1", replaced, null, null);
  }
}
