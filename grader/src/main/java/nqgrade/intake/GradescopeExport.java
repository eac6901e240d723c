package nqgrade.intake;

import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nqgrade.finding.Finding;
import nqgrade.text.InputException;
import nqgrade.text.Timestamps;

/** Gradescope's export: a folder for each submission, and one file that says whose each is. */
final class GradescopeExport {
  private static final String METADATA = "submission_metadata.yml";

  private GradescopeExport() {}

  static Optional<Download> recognise(List<Node> nodes) {
    Map<String, Node> rest = new LinkedHashMap<>();
    nodes.forEach(node -> rest.put(node.name(), node));
    Node metadata = rest.remove(METADATA);
    if (metadata == null || !metadata.isFile()) {
      return Optional.empty();
    }
    List<Parcel> parcels = new ArrayList<>();
    for (GradescopeMetadata.Entry entry : GradescopeMetadata.read(metadata)) {
      Node folder = rest.remove(entry.folder());
      Node root =
          folder != null
              ? folder
              : Node.folder(
                  entry.folder(),
                  () -> {
                    throw UnusableHandIn.unreadable(
                        entry.folder(), "the export lists it but does not hold it");
                  });
      // Each member of a group gets the group's work.
      for (GradescopeMetadata.Submitter submitter : entry.submitters()) {
        String id = submitter.sid().isEmpty() ? submitter.email() : submitter.sid();
        parcels.add(parcel(id.isEmpty() ? entry.folder() : id, submitter.name(), root, entry));
      }
      if (entry.submitters().isEmpty()) {
        parcels.add(Parcel.plain(root).withDoubt(unknownSubmitter()));
      }
    }
    for (Node node : List.copyOf(rest.values())) {
      if (node.isFolder() && node.name().matches("submission_\\d+")) {
        rest.remove(node.name());
        parcels.add(Parcel.plain(node).withDoubt(unknownSubmitter()));
      }
    }
    return Optional.of(new Download("a Gradescope export", parcels, List.copyOf(rest.values())));
  }

  private static Parcel parcel(String id, String name, Node root, GradescopeMetadata.Entry entry) {
    try {
      Receipt.Stamp stamp =
          new Receipt.Stamp(Timestamps.parse(entry.createdAt(), ZoneOffset.UTC), "Gradescope");
      return new Parcel(
          id, name, root, new Receipt(root.name(), null, null, stamp, false, List.of(), List.of()));
    } catch (InputException e) {
      return new Parcel(id, name, root, Receipt.from(root.name()))
          .withDoubt(
              Finding.of(
                  "metadata-unreadable",
                  "Gradescope's " + METADATA + " does not say when this was handed in."));
    }
  }

  private static Finding unknownSubmitter() {
    return Finding.of(
        "metadata-unreadable", "Gradescope's " + METADATA + " does not say who handed this in.");
  }
}
