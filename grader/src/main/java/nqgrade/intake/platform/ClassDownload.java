package nqgrade.intake.platform;

import java.util.List;
import java.util.Optional;
import nqgrade.base.text.Warning;
import nqgrade.intake.ClassDetails;
import nqgrade.intake.tree.FileNode;

/**
 * A class's folder as one platform lays it out.
 *
 * @param description such as "a Canvas download"
 * @param rest what lies there and is not in that platform's form
 * @param warnings printable lines on what was guessed or skipped
 */
public record ClassDownload(
    String description,
    List<RawSubmission> rawSubmissions,
    List<FileNode> rest,
    List<Warning> warnings) {
  ClassDownload(String description, List<RawSubmission> rawSubmissions, List<FileNode> rest) {
    this(description, rawSubmissions, rest, List.of());
  }

  /** Canvas comes last, as other platforms' names can fit its form too. */
  static Optional<ClassDownload> recognise(
      List<FileNode> nodes, List<String> landmarks, ClassDetails details) {
    return GradescopeExport.recognise(nodes, details.deadline())
        .or(() -> MoodleDownload.recognise(nodes, details.roster()))
        .or(() -> BlackboardDownload.recognise(nodes, details.zone()))
        .or(() -> BrightspaceDownload.recognise(nodes, details.roster(), details.zone()))
        .or(() -> CanvasDownload.recognise(nodes, landmarks, details.roster()));
  }
}
