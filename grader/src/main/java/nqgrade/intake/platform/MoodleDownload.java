package nqgrade.intake.platform;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nqgrade.intake.Receipt;
import nqgrade.intake.tree.FileNode;

/**
 * Moodle's download: Full Name_participantId_assignsubmission_file, a folder or a name's prefix.
 */
final class MoodleDownload {
  private static final Pattern FORM =
      Pattern.compile(
          "(?s)(?<name>.*?)_(?<id>\\d+)_assignsubmission_(?<plugin>[a-z]+)_?(?<file>.*)");

  private MoodleDownload() {}

  static Optional<ClassDownload> recognise(List<FileNode> nodes) {
    Map<String, List<FileNode>> byStudent = new TreeMap<>();
    List<FileNode> rest = new ArrayList<>();
    for (FileNode node : nodes) {
      Matcher parts = FORM.matcher(node.name());
      if (parts.matches()) {
        String student = parts.group("name") + "_" + parts.group("id");
        byStudent.computeIfAbsent(student, key -> new ArrayList<>()).add(node);
      } else {
        rest.add(node);
      }
    }
    List<RawSubmission> rawSubmissions =
        byStudent.values().stream().map(MoodleDownload::raw).toList();
    return rawSubmissions.isEmpty()
        ? Optional.empty()
        : Optional.of(new ClassDownload("a Moodle download", rawSubmissions, rest));
  }

  private static RawSubmission raw(List<FileNode> entries) {
    List<FileNode> uploads =
        entries.stream().filter(node -> parts(node).group("plugin").equals("file")).toList();
    FileNode first = (uploads.isEmpty() ? entries : uploads).get(0);
    Matcher parts = parts(first);
    String origin =
        first.name().substring(0, parts.start("file")) + (parts.group("file").isEmpty() ? "" : "*");
    FileNode root =
        FileNode.folder("", () -> uploads.stream().flatMap(MoodleDownload::files).toList());
    RawSubmission raw =
        new RawSubmission(parts.group("id"), parts.group("name"), root, Receipt.from(origin));
    return uploads.isEmpty() ? raw.withDoubt(RawSubmission.noFiles()) : raw;
  }

  private static Stream<FileNode> files(FileNode upload) {
    String file = parts(upload).group("file");
    if (file.matches("\\.{0,2}")) {
      return upload.isFolder() ? upload.children().stream() : Stream.of(upload);
    }
    return Stream.of(upload.named(file));
  }

  private static Matcher parts(FileNode node) {
    Matcher parts = FORM.matcher(node.name());
    if (!parts.matches()) {
      throw new IllegalArgumentException(node.name());
    }
    return parts;
  }
}
