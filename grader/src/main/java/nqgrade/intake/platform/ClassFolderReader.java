package nqgrade.intake.platform;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Warning;
import nqgrade.intake.ClassDetails;
import nqgrade.intake.git.GitFolder;
import nqgrade.intake.tree.ArchiveOpener;
import nqgrade.intake.tree.DiskReader;
import nqgrade.intake.tree.FileNames;
import nqgrade.intake.tree.FileNode;
import nqgrade.intake.tree.IntakeLimits;
import nqgrade.intake.tree.UnusableSubmissionException;
import nqgrade.intake.work.AssignmentMatcher;
import nqgrade.intake.work.FolderScan;

/** Works out how a class's folder or archive is laid out, and whose each part of it is. */
public final class ClassFolderReader {
  private final AssignmentMatcher matcher;
  private final ClassDetails details;
  private final DiskReader disk;
  private final ArchiveOpener archives;
  private final List<Warning> warnings;

  public ClassFolderReader(
      AssignmentMatcher matcher,
      ClassDetails details,
      DiskReader disk,
      ArchiveOpener archives,
      List<Warning> warnings) {
    this.matcher = matcher;
    this.details = details;
    this.disk = disk;
    this.archives = archives;
    this.warnings = warnings;
  }

  public ClassDownload read(FileNode given) throws IOException {
    FileNode root = given.isFolder() ? given : archives.open(given);
    if (matcher.isResults(root.children())) {
      throw new InputException(
          FileNames.shown(given.name())
              + " holds the results of a grading; give the submissions instead");
    }
    FileNode folder = root;
    for (int depth = 0; ; depth++) {
      List<FileNode> nodes = visible(folder);
      Optional<ClassDownload> platform =
          ClassDownload.recognise(nodes, matcher.landmarks(), details)
              .or(() -> wrappedPlatform(nodes));
      if (platform.isPresent()) {
        warnings.addAll(platform.get().warnings());
        return withPlainOnes(platform.get());
      }
      if (isOneSubmission(folder, nodes)) {
        warnings.add(
            new Warning(
                "this is one submission's "
                    + (given.isFolder() ? "folder" : "archive")
                    + ", so it is graded as a class of one"));
        return new ClassDownload("one submission", List.of(RawSubmission.plain(given)), List.of());
      }
      // A lone folder on disk is a class of one student. In an archive, it is the folder that was
      // packed, and holds the class.
      Optional<FileNode> wrapper =
          sole(nodes)
              .filter(
                  node ->
                      node.isFolder()
                          && (!given.isFolder() || matcher.isAssignmentFolder(node.name())));
      if (wrapper.isEmpty() || depth == IntakeLimits.FOLDER_DEPTH) {
        String kind = given.isFolder() ? "a folder" : "an archive";
        return withPlainOnes(new ClassDownload(kind + " of submissions", List.of(), nodes));
      }
      folder = wrapper.get();
    }
  }

  /** A platform's download that lies alone in this folder, unpacked or not. */
  private Optional<ClassDownload> wrappedPlatform(List<FileNode> nodes) {
    try {
      Optional<FileNode> inner = sole(nodes);
      for (int depth = 0; inner.isPresent() && depth < 3; depth++) {
        FileNode node = inner.get();
        if (!node.isFolder() && !node.name().toLowerCase(Locale.ROOT).endsWith(".zip")) {
          break;
        }
        List<FileNode> inside =
            withoutClutter(
                node.isFolder() ? node : ArchiveOpener.ofHandIn(archives.scratch()).open(node));
        Optional<ClassDownload> download =
            ClassDownload.recognise(inside, matcher.landmarks(), details)
                .filter(found -> found.rawSubmissions().size() > found.rest().size());
        if (download.isPresent()) {
          return download;
        }
        inner = sole(inside).filter(FileNode::isFolder);
      }
      return Optional.empty();
    } catch (UnusableSubmissionException itIsOneStudentsTrouble) {
      return Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Folders and archives are students, also when added by hand to a platform's download. */
  private ClassDownload withPlainOnes(ClassDownload download) {
    List<RawSubmission> rawSubmissions = new ArrayList<>(download.rawSubmissions());
    List<String> ignored = new ArrayList<>();
    for (FileNode node : download.rest()) {
      if (isHandIn(node)) {
        rawSubmissions.add(RawSubmission.plain(node));
      } else {
        ignored.add(node.name());
      }
    }
    if (!ignored.isEmpty()) {
      warnings.add(
          new Warning(
              "ignored, as only a folder or an archive is a submission: "
                  + FileNames.shown(ignored)));
    }
    return new ClassDownload(download.description(), rawSubmissions, List.of());
  }

  private boolean isOneSubmission(FileNode folder, List<FileNode> nodes) {
    if (GitFolder.isBare(folder)) {
      return true;
    }
    boolean source = AssignmentMatcher.hasSource(nodes) || AssignmentMatcher.has(nodes, "src");
    boolean landmark = matcher.hasLandmark(nodes);
    if (landmark || source) {
      // A stray Makefile does not make a class one student, nor do backups make a project a class.
      int backups = !(landmark && source) ? 0 : matcher.landmarkIsSource() ? 1 : 2;
      Stream<FileNode> others = nodes.stream().filter(node -> !node.name().equals("src"));
      return others.filter(this::holdsWork).limit(backups + 1L).count() <= backups;
    }
    boolean hasAssignment =
        nodes.stream()
            .filter(node -> node.isFolder() && matcher.isAssignmentFolder(node.name()))
            .map(this::peek)
            .anyMatch(inside -> matcher.hasLandmark(inside) || AssignmentMatcher.hasSource(inside));
    return hasAssignment
        && nodes.stream()
            .filter(
                node ->
                    !matcher.isAssignmentFolder(node.name()) && !matcher.isCoursework(node.name()))
            .noneMatch(this::holdsWork);
  }

  private boolean holdsWork(FileNode node) {
    try {
      return FileNames.isArchive(node)
          || (node.isFolder() && new FolderScan(node, matcher).top().hasLandmarkWithin());
    } catch (UnusableSubmissionException e) {
      return true;
    }
  }

  /** What lies in a class's folder, with the instructor's links followed and our own files gone. */
  private List<FileNode> visible(FileNode folder) {
    List<FileNode> nodes = new ArrayList<>();
    for (FileNode node : withoutClutter(folder)) {
      List<FileNode> inside = peek(node);
      if (matcher.isResults(inside)) {
        warnings.add(
            new Warning(
                "ignored "
                    + FileNames.shown(node.name())
                    + ", which holds the results of a grading"));
      } else if (!(node.name().equals("checker") && matcher.isOurs(node.name(), inside))) {
        nodes.add(followed(node));
      }
    }
    return nodes;
  }

  private FileNode followed(FileNode node) {
    try {
      return node.kind() == FileNode.Kind.LINK && node.path() != null
          ? disk.follow(node.path())
          : node;
    } catch (IOException leadsNowhere) {
      return node;
    }
  }

  /** A folder's content; if it cannot be listed, fetching it will say so. */
  private List<FileNode> peek(FileNode node) {
    try {
      return node.children();
    } catch (UnusableSubmissionException e) {
      return List.of();
    }
  }

  private static List<FileNode> withoutClutter(FileNode folder) {
    List<FileNode> children = folder.children();
    return children.stream()
        .filter(
            node ->
                node.kind() == FileNode.Kind.ESCAPE
                    || (node.name().startsWith(".")
                        && MoodleDownload.isHandIn(node.name(), children))
                    || !(FileNames.isClutter(node.name()) || node.name().startsWith(".")))
        .toList();
  }

  private static Optional<FileNode> sole(List<FileNode> nodes) {
    List<FileNode> handIns = nodes.stream().filter(ClassFolderReader::isHandIn).toList();
    return handIns.size() == 1 ? Optional.of(handIns.get(0)) : Optional.empty();
  }

  private static boolean isHandIn(FileNode node) {
    return node.isFolder() || FileNames.isArchive(node);
  }
}
