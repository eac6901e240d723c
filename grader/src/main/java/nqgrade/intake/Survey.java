package nqgrade.intake;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The folders of a hand-in, outermost first, as far as the limits allow. */
final class Survey {
  private final Signs signs;
  private final List<Place> places = new ArrayList<>();
  private final Set<Place> unpacked = new HashSet<>();
  private int entries;

  private record Pending(Node node, @Nullable Place parent, int depth) {}

  Survey(Node root, Signs signs) {
    this.signs = signs;
    explore(new Pending(root, null, 0));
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

  /** Those of these folders whose archives have not been opened. */
  List<Place> withClosedArchives(List<Place> among) {
    return among.stream()
        .filter(place -> !unpacked.contains(place))
        .filter(place -> place.children().stream().anyMatch(FileNames::isArchive))
        .toList();
  }

  /** Adds the archives that lie directly in a folder, as folders. */
  void unpack(Place place, Archives archives) throws IOException {
    unpacked.add(place);
    for (Node child : place.children()) {
      if (FileNames.isArchive(child)) {
        explore(new Pending(archives.open(child), place, place.lineage().size()));
      }
    }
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
      Place place = new Place(next.node(), next.parent(), children, signs);
      places.add(place);
      for (Node child : children) {
        if (child.kind() == Node.Kind.ESCAPE) {
          throw UnusableHandIn.escapes(child.name());
        }
        if (child.isFolder()
            && !child.name().startsWith(".")
            && next.depth() <= Bounds.FOLDER_DEPTH) {
          queue.add(new Pending(child, place, next.depth() + 1));
        }
      }
    }
  }
}
