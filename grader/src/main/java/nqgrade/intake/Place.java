package nqgrade.intake;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A folder that a survey has seen, with what lies directly in it. */
final class Place {
  private final Node node;
  private final @Nullable Place parent;
  private final List<Node> children;
  private final List<Place> subfolders = new ArrayList<>();
  private final boolean landmark;
  private final boolean source;
  private final boolean unpacked;
  private boolean landmarkWithin;
  private boolean sourceWithin;

  Place(Node node, @Nullable Place parent, boolean unpacked, List<Node> children, Signs signs) {
    this.node = node;
    this.parent = parent;
    this.children = children;
    this.unpacked = unpacked;
    if (parent != null && !unpacked) {
      parent.subfolders.add(this);
    }
    landmark = signs.hasLandmark(children);
    source = Signs.hasSource(children);
    // Sources that are still packed are of no use to a Makefile outside their archive.
    boolean reachable = true;
    for (Place place : lineage()) {
      place.landmarkWithin |= landmark;
      place.sourceWithin |= source && reachable;
      reachable &= !place.unpacked;
    }
  }

  Node node() {
    return node;
  }

  String name() {
    return node.name();
  }

  List<Node> children() {
    return children;
  }

  boolean hasLandmark() {
    return landmark;
  }

  boolean hasSource() {
    return source;
  }

  boolean hasLandmarkWithin() {
    return landmarkWithin;
  }

  boolean hasSourceWithin() {
    return sourceWithin;
  }

  /** The folders directly in this one, without the archives that were opened. */
  List<Place> subfolders() {
    return subfolders;
  }

  /** How many of the hand-in's inner archives this folder lies in. */
  long archiveDepth() {
    return lineage().stream().filter(place -> place.unpacked).count();
  }

  /** This folder and those around it, from the inside out. */
  List<Place> lineage() {
    List<Place> lineage = new ArrayList<>();
    for (Place place = this; place != null; place = place.parent) {
      lineage.add(place);
    }
    return lineage;
  }

  List<Place> ancestors() {
    List<Place> lineage = lineage();
    return lineage.subList(1, lineage.size());
  }

  /** The path from the top of the hand-in, which is itself "". */
  String path() {
    return parent == null ? "" : FileNames.join(parent.path(), name());
  }
}
