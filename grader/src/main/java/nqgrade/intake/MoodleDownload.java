package nqgrade.intake;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Moodle's download: Full Name_participantId_assignsubmission_file, a folder or a name's prefix.
 */
final class MoodleDownload {
  private static final Pattern FORM =
      Pattern.compile(
          "(?s)(?<name>.*?)_(?<id>\\d+)_assignsubmission_(?<plugin>[a-z]+)_?(?<file>.*)");

  private MoodleDownload() {}

  static Optional<Download> recognise(List<Node> nodes) {
    Map<String, List<Node>> byStudent = new TreeMap<>();
    List<Node> rest = new ArrayList<>();
    for (Node node : nodes) {
      Matcher parts = FORM.matcher(node.name());
      if (parts.matches()) {
        String student = parts.group("name") + "_" + parts.group("id");
        byStudent.computeIfAbsent(student, key -> new ArrayList<>()).add(node);
      } else {
        rest.add(node);
      }
    }
    List<Parcel> parcels = byStudent.values().stream().map(MoodleDownload::parcel).toList();
    return parcels.isEmpty()
        ? Optional.empty()
        : Optional.of(new Download("a Moodle download", parcels, rest));
  }

  private static Parcel parcel(List<Node> entries) {
    List<Node> uploads =
        entries.stream().filter(node -> parts(node).group("plugin").equals("file")).toList();
    Node first = (uploads.isEmpty() ? entries : uploads).get(0);
    Matcher parts = parts(first);
    String origin =
        first.name().substring(0, parts.start("file")) + (parts.group("file").isEmpty() ? "" : "*");
    Node root = Node.folder("", () -> uploads.stream().flatMap(MoodleDownload::files).toList());
    Parcel parcel = new Parcel(parts.group("id"), parts.group("name"), root, Receipt.from(origin));
    return uploads.isEmpty() ? parcel.withDoubt(Parcel.noFiles()) : parcel;
  }

  private static Stream<Node> files(Node upload) {
    String file = parts(upload).group("file");
    if (file.matches("\\.{0,2}")) {
      return upload.isFolder() ? upload.children().stream() : Stream.of(upload);
    }
    return Stream.of(upload.named(file));
  }

  private static Matcher parts(Node node) {
    Matcher parts = FORM.matcher(node.name());
    if (!parts.matches()) {
      throw new IllegalArgumentException(node.name());
    }
    return parts;
  }
}
