package nqgrade.sandbox.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import nqgrade.base.files.Trees;
import nqgrade.sandbox.launch.DiskSnapshot;
import nqgrade.sandbox.launch.IsolatedJob;
import org.jspecify.annotations.Nullable;

/**
 * A copy of all that lies in an isolated job, its temporary folders included, from which the job
 * can be put back as it was. It is used only while no launch runs.
 */
final class WorkspaceBackup {
  private final IsolatedJob job;
  private final Path folder;
  private final Map<Path, PosixFileAttributes> saved;
  private final Map<Path, Path> copies = new HashMap<>();

  /** Copies the job's files and links into an empty folder that launches cannot reach. */
  WorkspaceBackup(IsolatedJob job, Path folder) throws IOException {
    this.job = job;
    this.folder = folder;
    saved = DiskSnapshot.betweenLaunches(job.root()).entries();
    for (Map.Entry<Path, PosixFileAttributes> entry : saved.entrySet()) {
      if (entry.getValue().isRegularFile() || entry.getValue().isSymbolicLink()) {
        keep(entry.getKey());
      }
    }
  }

  /** Removes whatever is new or changed, and brings back what is then missing. */
  void restore() throws IOException {
    Set<Path> intact = new HashSet<>();
    Set<Path> removed = new HashSet<>();
    for (Map.Entry<Path, PosixFileAttributes> entry :
        DiskSnapshot.betweenLaunches(job.root()).entries().entrySet()) {
      Path path = entry.getKey();
      if (removed.contains(path.getParent())) {
        removed.add(path);
      } else if (isUnchanged(saved.get(path), entry.getValue())) {
        intact.add(path);
      } else {
        Trees.delete(path);
        removed.add(path);
      }
    }
    // A folder is listed before its content.
    for (Map.Entry<Path, PosixFileAttributes> entry : saved.entrySet()) {
      if (!intact.contains(entry.getKey()) && !entry.getValue().isOther()) {
        entry.setValue(bringBack(entry.getKey(), entry.getValue()));
      }
    }
  }

  void delete() throws IOException {
    Trees.delete(folder);
  }

  private void keep(Path path) throws IOException {
    Path copy = folder.resolve(Integer.toString(copies.size()));
    copies.put(path, Files.copy(path, copy, LinkOption.NOFOLLOW_LINKS));
  }

  private PosixFileAttributes bringBack(Path path, PosixFileAttributes before) throws IOException {
    Path copy = copies.get(path);
    if (copy == null) {
      Files.createDirectory(path);
    } else {
      Files.copy(copy, path, LinkOption.NOFOLLOW_LINKS);
    }
    if (!before.isSymbolicLink()) {
      Files.setPosixFilePermissions(path, before.permissions());
      Files.setLastModifiedTime(path, before.lastModifiedTime());
    }
    job.handOver(path);
    return Files.readAttributes(path, PosixFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
  }

  private static boolean isUnchanged(
      @Nullable PosixFileAttributes before, PosixFileAttributes now) {
    if (before == null || before.isDirectory() || now.isDirectory()) {
      return before != null && before.isDirectory() && now.isDirectory();
    }
    return Objects.equals(before.fileKey(), now.fileKey())
        && before.size() == now.size()
        && before.lastModifiedTime().equals(now.lastModifiedTime())
        && before.permissions().equals(now.permissions());
  }
}
