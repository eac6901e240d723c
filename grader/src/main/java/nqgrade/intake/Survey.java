package nqgrade.intake;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The folders of a hand-in, outermost first, as far as the limits allow. */
final class Survey {
  private final Signs signs;
  private final List<Place> places = new ArrayList<>();
  private final Map<Place, List<Node>> closedArchives = new HashMap<>();
  private final List<String> unreadable = new ArrayList<>();
  private int entries;

  private record Pending(Node node, @Nullable Place parent, boolean unpacked, int depth) {}

  Survey(Node root, Signs signs) {
    this.signs = signs;
    explore(new Pending(root, null, false, 0));
  }

  List<Place> places() {
    return places;
  }

  Place top() {
    return places.get(0);
  }

  boolean isComplete() {
    return entries <= Bounds.ENTRIES;
  }

  /** The paths of the archives that could not be searched, though the survey went on. */
  List<String> unreadable() {
    return unreadable;
  }

  boolean hasClosedArchives(Place place) {
    return !closedArchives(place).isEmpty();
  }

  /**
   * Adds the archives that lie directly in a folder, as folders.
   *
   * @throws UnusableHandIn if a file that is named as an archive cannot be searched
   */
  void unpack(Place place, Archives archives) throws IOException {
    for (Node archive : List.copyOf(closedArchives(place))) {
      if (FileNames.isArchive(archive)) {
        unpack(place, archive, archives);
      } else {
        unpackIfReadable(place, archive, archives);
      }
    }
  }

  /** Adds what can be read of all other archives, except those of other coursework. */
  void unpackRest(Archives archives) throws IOException {
    for (int index = 0; index < places.size(); index++) {
      Place place = places.get(index);
      if (!signs.isOtherCoursework(place)) {
        for (Node archive : List.copyOf(closedArchives(place))) {
          if (!signs.isOtherCoursework(archive.name())) {
            unpackIfReadable(place, archive, archives);
          }
        }
      }
    }
  }

  private List<Node> closedArchives(Place place) {
    return closedArchives.computeIfAbsent(
        place,
        unseen -> new ArrayList<>(place.children().stream().filter(Archives::isArchive).toList()));
  }

  private void unpackIfReadable(Place place, Node archive, Archives archives) throws IOException {
    int known = places.size();
    int counted = entries;
    try {
      unpack(place, archive, archives);
      if (!isComplete()) {
        throw Bounds.tooManyEntries();
      }
    } catch (UnusableHandIn theWorkMayLieElsewhere) {
      places.subList(known, places.size()).clear();
      entries = counted;
      unreadable.add(FileNames.join(place.path(), archive.name()));
    }
  }

  private void unpack(Place place, Node archive, Archives archives) throws IOException {
    closedArchives(place).remove(archive);
    if (place.archiveDepth() >= Bounds.ARCHIVE_DEPTH) {
      throw UnusableHandIn.tooLarge("archives nested more than " + Bounds.ARCHIVE_DEPTH + " deep");
    }
    explore(new Pending(archives.open(archive), place, true, place.lineage().size()));
  }

  private void explore(Pending start) {
    Deque<Pending> queue = new ArrayDeque<>(List.of(start));
    while (!queue.isEmpty() && isComplete()) {
      Pending next = queue.remove();
      List<Node> all = next.node().children();
      if (next.parent() != null && signs.isOurs(next.node().name(), all)) {
        continue;
      }
      entries += all.size();
      List<Node> children =
          all.stream().filter(child -> !FileNames.isClutter(child.name())).toList();
      Place place = new Place(next.node(), next.parent(), next.unpacked(), children, signs);
      places.add(place);
      for (Node child : children) {
        if (child.kind() == Node.Kind.ESCAPE) {
          throw UnusableHandIn.escapes(child.name());
        }
        if (child.isFolder()
            && !child.name().startsWith(".")
            && next.depth() <= Bounds.FOLDER_DEPTH) {
          queue.add(new Pending(child, place, false, next.depth() + 1));
        }
      }
    }
  }
}
