package nqgrade.intake.work;

import java.util.ArrayList;
import java.util.List;
import nqgrade.intake.tree.FileNames;
import nqgrade.intake.tree.FileNode;
import org.jspecify.annotations.Nullable;

/** A folder that a scan has seen, with what lies directly in it. */
public final class CandidateFolder {
  private final FileNode node;
  private final @Nullable CandidateFolder parent;
  private final List<FileNode> children;
  private final List<CandidateFolder> subfolders = new ArrayList<>();
  private final boolean landmark;
  private final boolean source;
  private final boolean unpacked;
  private boolean landmarkWithin;
  private boolean sourceWithin;

  CandidateFolder(
      FileNode node,
      @Nullable CandidateFolder parent,
      boolean unpacked,
      List<FileNode> children,
      AssignmentMatcher matcher) {
    this.node = node;
    this.parent = parent;
    this.children = children;
    this.unpacked = unpacked;
    if (parent != null && !unpacked) {
      parent.subfolders.add(this);
    }
    landmark = matcher.hasLandmark(children);
    source = AssignmentMatcher.hasSource(children);
    // Sources that are still packed are of no use to a Makefile outside their archive.
    boolean reachable = true;
    for (CandidateFolder place : lineage()) {
      place.landmarkWithin |= landmark;
      place.sourceWithin |= source && reachable;
      reachable &= !place.unpacked;
    }
  }

  public FileNode node() {
    return node;
  }

  public String name() {
    return node.name();
  }

  public List<FileNode> children() {
    return children;
  }

  boolean hasLandmark() {
    return landmark;
  }

  boolean hasSource() {
    return source;
  }

  public boolean hasLandmarkWithin() {
    return landmarkWithin;
  }

  public boolean hasSourceWithin() {
    return sourceWithin;
  }

  /** The folders directly in this one, without the archives that were opened. */
  List<CandidateFolder> subfolders() {
    return subfolders;
  }

  /** How many of the hand-in's inner archives this folder lies in. */
  long archiveDepth() {
    return lineage().stream().filter(place -> place.unpacked).count();
  }

  /** This folder and those around it, from the inside out. */
  public List<CandidateFolder> lineage() {
    List<CandidateFolder> lineage = new ArrayList<>();
    for (CandidateFolder place = this; place != null; place = place.parent) {
      lineage.add(place);
    }
    return lineage;
  }

  List<CandidateFolder> ancestors() {
    List<CandidateFolder> lineage = lineage();
    return lineage.subList(1, lineage.size());
  }

  /** The path from the top of the hand-in, which is itself "". */
  public String path() {
    return parent == null ? "" : FileNames.join(parent.path(), name());
  }
}
