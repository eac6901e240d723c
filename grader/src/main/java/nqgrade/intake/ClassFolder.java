package nqgrade.intake;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import nqgrade.text.InputException;

/** Works out how a class's folder or archive is laid out, and whose each part of it is. */
final class ClassFolder {
  private final Signs signs;
  private final Disk disk;
  private final Archives archives;
  private final List<String> warnings;

  ClassFolder(Signs signs, Disk disk, Archives archives, List<String> warnings) {
    this.signs = signs;
    this.disk = disk;
    this.archives = archives;
    this.warnings = warnings;
  }

  Download read(Node given) throws IOException {
    Node root = given.isFolder() ? given : archives.open(given);
    if (signs.isResults(root.children())) {
      throw new InputException(
          FileNames.shown(given.name())
              + " holds the results of a grading; give the submissions instead");
    }
    Node folder = root;
    for (int depth = 0; ; depth++) {
      List<Node> nodes = visible(folder);
      Optional<Download> platform = Download.recognise(nodes).or(() -> wrappedPlatform(nodes));
      if (platform.isPresent()) {
        return withPlainOnes(platform.get());
      }
      if (isOneSubmission(folder, nodes)) {
        warnings.add(
            "this is one submission's "
                + (given.isFolder() ? "folder" : "archive")
                + ", so it is graded as a class of one");
        return new Download("one submission", List.of(Parcel.plain(given)), List.of());
      }
      // A lone folder on disk is a class of one; in an archive it is what was packed.
      Optional<Node> wrapper =
          sole(nodes)
              .filter(
                  node ->
                      node.isFolder()
                          && (!given.isFolder() || signs.isAssignmentFolder(node.name())));
      if (wrapper.isEmpty() || depth == Bounds.FOLDER_DEPTH) {
        String kind = given.isFolder() ? "a folder" : "an archive";
        return withPlainOnes(new Download(kind + " of submissions", List.of(), nodes));
      }
      folder = wrapper.get();
    }
  }

  /** A platform's download that lies alone in this folder, unpacked or not. */
  private Optional<Download> wrappedPlatform(List<Node> nodes) {
    try {
      Optional<Node> inner = sole(nodes);
      for (int depth = 0; inner.isPresent() && depth < 3; depth++) {
        Node node = inner.get();
        if (!node.isFolder() && !node.name().toLowerCase(Locale.ROOT).endsWith(".zip")) {
          break;
        }
        List<Node> inside =
            withoutClutter(
                node.isFolder() ? node : Archives.ofHandIn(archives.scratch()).open(node));
        Optional<Download> download =
            Download.recognise(inside)
                .filter(found -> found.parcels().size() > found.rest().size());
        if (download.isPresent()) {
          return download;
        }
        inner = sole(inside).filter(Node::isFolder);
      }
      return Optional.empty();
    } catch (UnusableHandIn itIsOneStudentsTrouble) {
      return Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Folders and archives are students, also when added by hand to a platform's download. */
  private Download withPlainOnes(Download download) {
    List<Parcel> parcels = new ArrayList<>(download.parcels());
    List<String> ignored = new ArrayList<>();
    for (Node node : download.rest()) {
      if (isHandIn(node)) {
        parcels.add(Parcel.plain(node));
      } else {
        ignored.add(node.name());
      }
    }
    if (!ignored.isEmpty()) {
      warnings.add(
          "ignored, as only a folder or an archive is a submission: " + FileNames.shown(ignored));
    }
    return new Download(download.description(), parcels, List.of());
  }

  private boolean isOneSubmission(Node folder, List<Node> nodes) {
    if (GitFolder.isBare(folder)) {
      return true;
    }
    boolean source = Signs.hasSource(nodes) || Signs.has(nodes, "src");
    boolean landmark = signs.hasLandmark(nodes);
    if (landmark || source) {
      // A stray Makefile does not make a class one student, nor do backups make a project a class.
      int backups = !(landmark && source) ? 0 : signs.landmarkIsSource() ? 1 : 2;
      Stream<Node> others = nodes.stream().filter(node -> !node.name().equals("src"));
      return others.filter(this::holdsWork).limit(backups + 1L).count() <= backups;
    }
    boolean hasAssignment =
        nodes.stream()
            .filter(node -> node.isFolder() && signs.isAssignmentFolder(node.name()))
            .map(this::peek)
            .anyMatch(inside -> signs.hasLandmark(inside) || Signs.hasSource(inside));
    return hasAssignment
        && nodes.stream()
            .filter(
                node -> !signs.isAssignmentFolder(node.name()) && !signs.isCoursework(node.name()))
            .noneMatch(this::holdsWork);
  }

  private boolean holdsWork(Node node) {
    try {
      return FileNames.isArchive(node)
          || (node.isFolder() && new Survey(node, signs).top().hasLandmarkWithin());
    } catch (UnusableHandIn e) {
      return true;
    }
  }

  /** What lies in a class's folder, with the instructor's links followed and our own files gone. */
  private List<Node> visible(Node folder) {
    List<Node> nodes = new ArrayList<>();
    for (Node node : withoutClutter(folder)) {
      List<Node> inside = peek(node);
      if (signs.isResults(inside)) {
        warnings.add(
            "ignored " + FileNames.shown(node.name()) + ", which holds the results of a grading");
      } else if (!(node.name().equals("checker") && signs.isOurs(node.name(), inside))) {
        nodes.add(followed(node));
      }
    }
    return nodes;
  }

  private Node followed(Node node) {
    try {
      return node.kind() == Node.Kind.LINK && node.path() != null ? disk.follow(node.path()) : node;
    } catch (IOException leadsNowhere) {
      return node;
    }
  }

  /** A folder's content; if it cannot be listed, fetching it will say so. */
  private List<Node> peek(Node node) {
    try {
      return node.children();
    } catch (UnusableHandIn e) {
      return List.of();
    }
  }

  private static List<Node> withoutClutter(Node folder) {
    return folder.children().stream()
        .filter(
            node ->
                node.kind() == Node.Kind.ESCAPE
                    || !(FileNames.isClutter(node.name()) || node.name().startsWith(".")))
        .toList();
  }

  private static Optional<Node> sole(List<Node> nodes) {
    List<Node> handIns = nodes.stream().filter(ClassFolder::isHandIn).toList();
    return handIns.size() == 1 ? Optional.of(handIns.get(0)) : Optional.empty();
  }

  private static boolean isHandIn(Node node) {
    return node.isFolder() || FileNames.isArchive(node);
  }
}
