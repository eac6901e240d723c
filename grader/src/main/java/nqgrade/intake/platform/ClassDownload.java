package nqgrade.intake.platform;

import java.util.List;
import java.util.Optional;
import nqgrade.intake.tree.FileNode;

/**
 * A class's folder as one platform lays it out.
 *
 * @param description such as "a Canvas download"
 * @param rest what lies there and is not in that platform's form
 */
public record ClassDownload(
    String description, List<RawSubmission> rawSubmissions, List<FileNode> rest) {
  static Optional<ClassDownload> recognise(List<FileNode> nodes, List<String> landmarks) {
    return GradescopeExport.recognise(nodes)
        .or(() -> MoodleDownload.recognise(nodes))
        .or(() -> CanvasDownload.recognise(nodes, landmarks));
  }
}
