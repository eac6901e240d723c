package nqgrade.intake;

import java.util.List;
import java.util.Optional;

/**
 * A class's folder as one platform lays it out.
 *
 * @param description such as "a Canvas download"
 * @param rest what lies there and is not in that platform's form
 */
record Download(String description, List<Parcel> parcels, List<Node> rest) {
  static Optional<Download> recognise(List<Node> nodes) {
    return GradescopeExport.recognise(nodes)
        .or(() -> MoodleDownload.recognise(nodes))
        .or(() -> CanvasDownload.recognise(nodes));
  }
}
