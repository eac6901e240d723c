package nqgrade.intake.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.sheet.PersonNames;
import nqgrade.base.sheet.Roster;
import nqgrade.base.source.Language;
import nqgrade.base.text.Warning;
import nqgrade.base.text.Words;
import nqgrade.intake.tree.FileNames;
import nqgrade.intake.tree.FileNode;
import nqgrade.model.Receipt;
import org.apache.commons.io.FilenameUtils;

/** Canvas's flat download, which has an entry for each uploaded file. */
final class CanvasDownload {
  private static final Pattern REPEAT =
      Pattern.compile(
          "(?<=.)-(?:\\d{1,2}|\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12})(?=(?:\\.\\w+)?$)");

  private static final int MOST_BYTES_READ = 1 << 16;

  private CanvasDownload() {}

  static Optional<ClassDownload> recognise(
      List<FileNode> nodes, List<String> landmarks, Optional<Roster> roster) {
    List<Warning> warnings = new ArrayList<>();
    Map<String, List<CanvasUpload>> byStudent = new TreeMap<>();
    Set<String> taken = new HashSet<>();
    for (CanvasUpload upload : CanvasUpload.read(nodes, roster, warnings)) {
      byStudent.computeIfAbsent(upload.owner(), key -> new ArrayList<>()).add(upload);
      taken.add(upload.node().name());
    }
    List<FileNode> rest = nodes.stream().filter(node -> !taken.contains(node.name())).toList();
    // Names like alice_2026_10_hw1.zip fit the form too, but then many share one "user id".
    long ids = byStudent.values().stream().map(uploads -> uploads.get(0).id()).distinct().count();
    long others =
        rest.stream().filter(node -> node.isFolder() || FileNames.isArchive(node)).count();
    boolean hasWork =
        byStudent.values().stream()
            .flatMap(List::stream)
            .map(CanvasUpload::node)
            .anyMatch(node -> FileNames.isArchive(node) || Language.isSource(node.name()));
    if (!hasWork || ids * 2 <= byStudent.size() || others > byStudent.size()) {
      return Optional.empty();
    }
    if (byStudent.values().removeIf(uploads -> PersonNames.isTestStudent(uploads.get(0).name()))) {
      warnings.add(new Warning("ignored the work of Canvas's Test Student"));
    }
    return Optional.of(
        new ClassDownload(
            "a Canvas download",
            byStudent.values().stream().map(uploads -> raw(uploads, landmarks)).toList(),
            rest,
            warnings));
  }

  private static RawSubmission raw(List<CanvasUpload> uploads, List<String> landmarks) {
    List<CanvasUpload> newestFirst =
        uploads.stream()
            .filter(upload -> !upload.file().isEmpty())
            .sorted(Comparator.comparingLong(CanvasUpload::attachment).reversed())
            .toList();
    Map<String, List<CanvasUpload>> byName = new LinkedHashMap<>();
    newestFirst.forEach(
        upload ->
            byName
                .computeIfAbsent(
                    isAskedFor(upload, uploads, landmarks) ? upload.file() : originalName(upload),
                    name -> new ArrayList<>())
                .add(upload));
    List<FileNode> files = new ArrayList<>();
    List<Finding> doubts =
        new ArrayList<>(newestFirst.isEmpty() ? List.of(RawSubmission.noFiles()) : List.of());
    List<String> renames = new ArrayList<>();
    byName.forEach(
        (name, versions) -> {
          CanvasUpload newest = versions.get(0);
          if (versions.size() > 1 && isData(name, versions)) {
            versions.forEach(upload -> files.add(upload.node().named(upload.file())));
            return;
          }
          files.add(newest.node().named(name));
          if (versions.size() > 1) {
            doubts.add(
                Finding.of(
                    FindingCode.AMBIGUOUS_WORK,
                    "%s was uploaded %d times; the last upload, %s, was taken."
                        .formatted(
                            FileNames.shown(name),
                            versions.size(),
                            FileNames.shown(newest.file()))));
          } else if (!name.equals(newest.file())) {
            renames.add(FileNames.shown(newest.file()) + " as " + FileNames.shown(name));
          }
        });
    List<Finding> notes =
        renames.isEmpty()
            ? List.of()
            : List.of(
                Finding.of(
                    FindingCode.FILE_RENAMED,
                    "Canvas numbers files that are uploaded again; we took "
                        + Words.and(renames)
                        + "."));
    CanvasUpload first = uploads.get(0);
    boolean late = uploads.stream().anyMatch(CanvasUpload::late);
    String origin = first.name() + (late ? "_LATE_" : "_") + first.id() + "_*";
    return new RawSubmission(
        first.id(),
        first.name(),
        FileNode.folder("", () -> files),
        new Receipt(origin, null, null, null, late, doubts, notes));
  }

  /** Whether a name like lab-3.py is the file's own, as the rubric or another upload uses it. */
  private static boolean isAskedFor(
      CanvasUpload upload, List<CanvasUpload> all, List<String> landmarks) {
    if (!REPEAT.matcher(upload.file()).find()
        || !upload.file().contains(".")
        || Language.JAVA.owns(upload.file())) {
      return false;
    }
    // A Makefile may name only the object file or the program that comes of a source.
    Pattern mention =
        Pattern.compile(
            "(?<![\\w-])"
                + Pattern.quote(FilenameUtils.removeExtension(upload.file()))
                + "(?![\\w-])");
    return landmarks.contains(upload.file())
        || all.stream()
            .filter(
                other ->
                    other.file().matches("(?i)(gnu)?makefile.*") || Language.isSource(other.file()))
            .flatMap(other -> other.node().firstBytes(MOST_BYTES_READ).stream())
            .anyMatch(start -> mention.matcher(new String(start, UTF_8)).find());
  }

  private static String originalName(CanvasUpload upload) {
    if (upload.file().matches("\\.\\.?")) {
      return "_";
    }
    boolean keepsName = upload.node().isFolder() || FileNames.isArchive(upload.node());
    return keepsName ? upload.file() : REPEAT.matcher(upload.file()).replaceFirst("");
  }

  /** Files like input-1.txt and input-2.txt are more likely two files than two versions of one. */
  private static boolean isData(String name, List<CanvasUpload> versions) {
    return name.contains(".")
        && !Language.isSource(name)
        && versions.stream().map(CanvasUpload::file).distinct().count() == versions.size();
  }
}
