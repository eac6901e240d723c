package nqgrade.intake.platform;

import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Timestamps;
import nqgrade.base.text.Words;
import nqgrade.intake.tree.FileNames;
import nqgrade.intake.tree.FileNode;
import nqgrade.model.Receipt;

/**
 * One of a student's hand-ins, on a platform whose download holds them all.
 *
 * @param origin how its entries in the download begin
 * @param time empty if it cannot be read
 * @param files under the names that the student gave them
 */
record Attempt(String origin, Optional<OffsetDateTime> time, List<FileNode> files) {
  static Attempt of(String origin, String time, ZoneId zone, List<FileNode> files) {
    try {
      return new Attempt(origin, Optional.of(Timestamps.parse(time, zone)), files);
    } catch (InputException e) {
      return new Attempt(origin, Optional.empty(), files);
    }
  }

  /** The submission that is the latest of a student's attempts. */
  static RawSubmission latest(String id, String name, String platform, List<Attempt> attempts) {
    List<Attempt> ordered =
        attempts.stream()
            .sorted(Comparator.comparing(attempt -> attempt.time().orElse(OffsetDateTime.MIN)))
            .toList();
    if (ordered.size() == 1) {
      return lastOf(id, name, platform, ordered, List.of());
    }
    RawSubmission latest =
        lastOf(
            id,
            name,
            platform,
            ordered,
            List.of(
                Finding.of(
                    FindingCode.SEVERAL_ATTEMPTS,
                    "Of " + Words.count(attempts.size(), "attempt") + ", the latest was graded.")));
    return new RawSubmission(
        id,
        name,
        latest.root(),
        latest.receipt(),
        IntStream.rangeClosed(1, ordered.size())
            .mapToObj(count -> lastOf(id, name, platform, ordered.subList(0, count), List.of()))
            .toList());
  }

  private static RawSubmission lastOf(
      String id, String name, String platform, List<Attempt> attempts, List<Finding> firstNotes) {
    Attempt latest = attempts.get(attempts.size() - 1);
    List<Finding> doubts = new ArrayList<>();
    if (latest.files().isEmpty()) {
      doubts.add(RawSubmission.noFiles());
    }
    if (attempts.stream().anyMatch(attempt -> attempt.time().isEmpty())) {
      doubts.add(
          Finding.of(
              FindingCode.METADATA_UNREADABLE,
              "The time in a name in " + platform + "'s download could not be read."));
    }
    List<Finding> notes = new ArrayList<>(firstNotes);
    // A student may have meant the last attempt to add a file, and not to replace the others.
    List<String> dropped =
        attempts.stream()
            .flatMap(attempt -> attempt.fileNames().stream())
            .filter(file -> !latest.fileNames().contains(file))
            .distinct()
            .toList();
    if (!dropped.isEmpty()) {
      notes.add(
          Finding.of(
              FindingCode.OTHER_WORK,
              "Left out of this attempt, as only an earlier attempt has it: "
                  + FileNames.shown(dropped)
                  + "."));
    }
    Receipt.Stamp stamp = latest.time().map(time -> new Receipt.Stamp(time, platform)).orElse(null);
    return new RawSubmission(
        id,
        name,
        FileNode.folder("", latest::files),
        new Receipt(latest.origin() + "*", null, null, stamp, false, doubts, notes));
  }

  private List<String> fileNames() {
    return files.stream().map(FileNode::name).toList();
  }
}
