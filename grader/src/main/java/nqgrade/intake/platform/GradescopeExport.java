package nqgrade.intake.platform;

import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Timestamps;
import nqgrade.base.text.Warning;
import nqgrade.intake.tree.FileNode;
import nqgrade.intake.tree.UnusableSubmissionException;
import nqgrade.model.Receipt;

/** Gradescope's export: a folder for each submission, and one file that says whose each is. */
final class GradescopeExport {
  private static final String METADATA = "submission_metadata.yml";

  private GradescopeExport() {}

  static Optional<ClassDownload> recognise(
      List<FileNode> nodes, Optional<OffsetDateTime> deadline) {
    Map<String, FileNode> rest = new LinkedHashMap<>();
    nodes.forEach(node -> rest.put(node.name(), node));
    FileNode metadata = rest.remove(METADATA);
    if (metadata == null || !metadata.isFile()) {
      return Optional.empty();
    }
    List<RawSubmission> rawSubmissions = new ArrayList<>();
    for (GradescopeMetadata.Entry entry : GradescopeMetadata.read(metadata)) {
      FileNode folder = rest.remove(entry.folder());
      FileNode root =
          folder != null
              ? folder
              : FileNode.folder(
                  entry.folder(),
                  () -> {
                    throw UnusableSubmissionException.unreadable(
                        entry.folder(), "the export lists it but does not hold it");
                  });
      // Each member of a group gets the group's work.
      for (GradescopeMetadata.Submitter submitter : entry.submitters()) {
        String id = submitter.sid().isEmpty() ? submitter.email() : submitter.sid();
        rawSubmissions.add(raw(id.isEmpty() ? entry.folder() : id, submitter.name(), root, entry));
      }
      if (entry.submitters().isEmpty()) {
        rawSubmissions.add(RawSubmission.plain(root).withDoubt(unknownSubmitter()));
      }
    }
    for (FileNode node : List.copyOf(rest.values())) {
      if (node.isFolder() && node.name().matches("submission_\\d+")) {
        rest.remove(node.name());
        rawSubmissions.add(RawSubmission.plain(node).withDoubt(unknownSubmitter()));
      }
    }
    List<Warning> warnings =
        deadline.filter(due -> anyAfter(due, rawSubmissions)).isEmpty()
            ? List.of()
            : List.of(
                new Warning(
                    "extensions given in Gradescope are not read from its export, so lateness"
                        + " counts from the class's deadline; give each student who has one an"
                        + " `extension` in overrides.yaml"));
    return Optional.of(
        new ClassDownload(
            "a Gradescope export", rawSubmissions, List.copyOf(rest.values()), warnings));
  }

  private static boolean anyAfter(OffsetDateTime deadline, List<RawSubmission> rawSubmissions) {
    return rawSubmissions.stream()
        .map(raw -> raw.receipt().submitted())
        .anyMatch(stamp -> stamp != null && stamp.time().isAfter(deadline));
  }

  private static RawSubmission raw(
      String id, String name, FileNode root, GradescopeMetadata.Entry entry) {
    try {
      Receipt.Stamp stamp =
          new Receipt.Stamp(Timestamps.parse(entry.createdAt(), ZoneOffset.UTC), "Gradescope");
      return new RawSubmission(
          id, name, root, new Receipt(root.name(), null, null, stamp, false, List.of(), List.of()));
    } catch (InputException e) {
      return new RawSubmission(id, name, root, Receipt.from(root.name()))
          .withDoubt(
              Finding.of(
                  FindingCode.METADATA_UNREADABLE,
                  "Gradescope's " + METADATA + " does not say when this was handed in."));
    }
  }

  private static Finding unknownSubmitter() {
    return Finding.of(
        FindingCode.METADATA_UNREADABLE,
        "Gradescope's " + METADATA + " does not say who handed this in.");
  }
}
