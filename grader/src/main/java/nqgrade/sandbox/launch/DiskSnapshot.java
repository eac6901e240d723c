package nqgrade.sandbox.launch;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import nqgrade.base.files.Trees;
import nqgrade.sandbox.Limits;
import nqgrade.sandbox.Outcome.Ending;

/**
 * The files of an isolated job at one moment. It follows no link, and gives up on a tree that is
 * too large or too deep.
 */
public final class DiskSnapshot {
  public static final int MOST_ENTRIES = 50_000;
  private static final int LONGEST_NAME = 600;
  private static final long BLOCK = 4096;

  private final Path root;
  private final boolean mayUnlock;
  private final Map<Path, PosixFileAttributes> entries = new LinkedHashMap<>();
  private long bytes;
  private boolean tooLarge;

  private DiskSnapshot(Path root, boolean mayUnlock) {
    this.root = root;
    this.mayUnlock = mayUnlock;
  }

  /** A snapshot while a launch runs, which passes over whatever vanishes or cannot be read. */
  static DiskSnapshot duringLaunch(Path root) throws IOException {
    return new DiskSnapshot(root, false).visit(root);
  }

  /**
   * A snapshot between launches. It also restores any access to files that the submission took from
   * us.
   */
  public static DiskSnapshot betweenLaunches(Path root) throws IOException {
    return new DiskSnapshot(root, true).visit(root);
  }

  /** All that was found, each folder before its content. */
  public Map<Path, PosixFileAttributes> entries() {
    return entries;
  }

  public List<Path> regularFiles() {
    return entries.entrySet().stream()
        .filter(entry -> entry.getValue().isRegularFile())
        .map(Map.Entry::getKey)
        .toList();
  }

  /** The limit that was broken since an earlier snapshot, if any. */
  Optional<Ending> breachSince(DiskSnapshot before, Limits limits) {
    for (Map.Entry<Path, PosixFileAttributes> entry : entries.entrySet()) {
      if (entry.getValue().size() > limits.fileBytes()
          && entry.getValue().isRegularFile()
          && before.isOutgrownBy(entry)) {
        return Optional.of(Ending.FILE_SIZE_LIMIT);
      }
    }
    boolean over =
        (tooLarge && !before.tooLarge) || bytes > Math.max(limits.diskBytes(), before.bytes);
    return over ? Optional.of(Ending.DISK_LIMIT) : Optional.empty();
  }

  /** Removes what was added or grew since an earlier snapshot, and says if there was anything. */
  boolean undoSince(DiskSnapshot before) throws IOException {
    Set<Path> removed = new HashSet<>();
    for (Map.Entry<Path, PosixFileAttributes> entry : entries.entrySet()) {
      if (removed.contains(entry.getKey().getParent())) {
        removed.add(entry.getKey());
      } else if (!before.tooLarge && before.isOutgrownBy(entry)) {
        Trees.delete(entry.getKey());
        removed.add(entry.getKey());
      }
    }
    return !removed.isEmpty();
  }

  private boolean isOutgrownBy(Map.Entry<Path, PosixFileAttributes> later) {
    PosixFileAttributes earlier = entries.get(later.getKey());
    return earlier == null
        || (later.getValue().isRegularFile() && later.getValue().size() > earlier.size());
  }

  private DiskSnapshot visit(Path folder) throws IOException {
    // With the ".", a folder that has just been swapped for a FIFO fails rather than blocks.
    try (DirectoryStream<Path> children = Files.newDirectoryStream(folder.resolve("."))) {
      for (Path child : children) {
        if (entries.size() >= MOST_ENTRIES) {
          tooLarge = true;
          break;
        }
        add(folder.resolve(child.getFileName()));
      }
    } catch (IOException | DirectoryIteratorException e) {
      if (mayUnlock) {
        throw new IOException("cannot read the workspace: " + e.getMessage(), e);
      }
    }
    return this;
  }

  private void add(Path path) throws IOException {
    PosixFileAttributes about;
    try {
      about = Files.readAttributes(path, PosixFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
    } catch (NoSuchFileException e) {
      return;
    }
    entries.put(path, about);
    bytes += about.isRegularFile() ? (about.size() / BLOCK + 1) * BLOCK : BLOCK;
    if (mayUnlock && (about.isDirectory() || about.isRegularFile())) {
      Set<PosixFilePermission> mode = about.permissions();
      if (mode.addAll(
          PosixFilePermissions.fromString(about.isDirectory() ? "rwx------" : "r--------"))) {
        Files.setPosixFilePermissions(path, mode);
      }
    }
    if (about.isDirectory()) {
      if (path.toString().length() - root.toString().length() > LONGEST_NAME) {
        tooLarge = true;
      } else {
        visit(path);
      }
    }
  }
}
