package nqgrade.intake.tree;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A file or folder of a hand-in, whether it lies on disk, in an archive or in a commit. Nothing is
 * read until it is asked for, and no name is used as a path until the chosen work is copied.
 *
 * @param content a file's bytes, or a link's target
 * @param path where it lies, if that is on disk
 */
public record FileNode(
    String name,
    Kind kind,
    long size,
    boolean executable,
    Source<List<FileNode>> listing,
    Source<InputStream> content,
    @Nullable Path path) {

  public enum Kind {
    FOLDER,
    FILE,
    LINK,
    /** A device, pipe or socket. */
    SPECIAL,
    /** A repository inside a commit, whose files the commit does not hold. */
    SUBMODULE,
    /** An archive's entry whose name leads out of its folder. */
    ESCAPE
  }

  public interface Source<T> {
    T get() throws IOException;
  }

  public static FileNode folder(String name, Source<List<FileNode>> listing) {
    return new FileNode(name, Kind.FOLDER, 0, false, listing, InputStream::nullInputStream, null);
  }

  public static FileNode leaf(
      Kind kind, long size, boolean executable, Source<InputStream> content) {
    return new FileNode("", kind, size, executable, List::of, content, null);
  }

  public static FileNode empty(Kind kind) {
    return leaf(kind, 0, false, InputStream::nullInputStream);
  }

  public FileNode named(String newName) {
    return new FileNode(newName, kind, size, executable, listing, content, path);
  }

  public boolean isFolder() {
    return kind == Kind.FOLDER;
  }

  public boolean isFile() {
    return kind == Kind.FILE;
  }

  public List<FileNode> children() {
    return read(listing);
  }

  public Optional<FileNode> child(String childName) {
    return children().stream().filter(child -> child.name.equals(childName)).findFirst();
  }

  public String linkTarget() {
    return read(
        () -> {
          try (InputStream in = content.get()) {
            return FileNames.decode(in.readNBytes(4096));
          }
        });
  }

  /** At most so many bytes from the start of a file; empty if it cannot be read. */
  public Optional<byte[]> firstBytes(int count) {
    try (InputStream in = content.get()) {
      return Optional.of(in.readNBytes(count));
    } catch (IOException | RuntimeException copyingTheWorkReportsIt) {
      return Optional.empty();
    }
  }

  /** Writes the content to a new file. Only a failure to write is an {@link IOException}. */
  public void copyTo(Path file) throws IOException {
    try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.CREATE_NEW);
        InputStream in = read(content)) {
      if (transfer(name, in, out, size) != size) {
        throw UnusableSubmissionException.unreadable(name, "it is not as long as it claims to be");
      }
    }
  }

  /** Copies a stream, but stops soon after the expected size; gives the number of bytes read. */
  static long transfer(String name, InputStream in, OutputStream out, long expected)
      throws IOException {
    byte[] buffer = new byte[(int) Math.min(expected + 1, 1 << 16)];
    long done = 0;
    while (done <= expected) {
      int count = UnusableSubmissionException.reading(name, () -> in.read(buffer));
      if (count < 0) {
        break;
      }
      out.write(buffer, 0, count);
      done += count;
    }
    return done;
  }

  private <T> T read(Source<T> source) {
    return UnusableSubmissionException.reading(name, source);
  }
}
