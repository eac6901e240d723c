package nqgrade.intake.tree;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Builds folders out of the flat list of paths that an archive or a commit is. */
public final class FileTreeBuilder {
  /** Anything deeper is refused when it is copied, so the rest of its path does not matter. */
  private static final int DEEPEST = 2 * IntakeLimits.FOLDER_DEPTH;

  private static final Pattern ABSOLUTE = Pattern.compile("/|[A-Za-z]:/");

  private final SortedMap<String, FileTreeBuilder> folders = new TreeMap<>();
  private final SortedMap<String, FileNode> leaves = new TreeMap<>();

  /** Adds an entry. As with any unpacker, a later one replaces an earlier one of its name. */
  public void add(String path, FileNode node) {
    List<String> parts =
        Stream.of(path.split("/", -1))
            .filter(part -> !part.isEmpty() && !part.equals("."))
            .limit(DEEPEST)
            .toList();
    if (parts.isEmpty()) {
      return;
    }
    FileTreeBuilder tree = this;
    for (int index = 0; index < parts.size(); index++) {
      String part = parts.get(index);
      if (part.equals("..") || ABSOLUTE.matcher(path).lookingAt()) {
        tree.leaves.put(path, FileNode.empty(FileNode.Kind.ESCAPE).named(path));
        return;
      }
      if (index == parts.size() - 1 && !node.isFolder()) {
        tree.leaves.put(part, node.named(part));
      } else {
        tree = tree.folders.computeIfAbsent(part, name -> new FileTreeBuilder());
      }
    }
  }

  public FileNode folder(String name) {
    return FileNode.folder(name, this::children);
  }

  private List<FileNode> children() {
    SortedMap<String, FileNode> children = new TreeMap<>(leaves);
    folders.forEach((name, tree) -> children.put(name, tree.folder(name)));
    return List.copyOf(children.values());
  }
}
