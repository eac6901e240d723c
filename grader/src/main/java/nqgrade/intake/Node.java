package nqgrade.intake;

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
record Node(
    String name,
    Kind kind,
    long size,
    boolean executable,
    Source<List<Node>> listing,
    Source<InputStream> content,
    @Nullable Path path) {

  enum Kind {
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

  interface Source<T> {
    T get() throws IOException;
  }

  static Node folder(String name, Source<List<Node>> listing) {
    return new Node(name, Kind.FOLDER, 0, false, listing, InputStream::nullInputStream, null);
  }

  static Node leaf(Kind kind, long size, boolean executable, Source<InputStream> content) {
    return new Node("", kind, size, executable, List::of, content, null);
  }

  static Node empty(Kind kind) {
    return leaf(kind, 0, false, InputStream::nullInputStream);
  }

  Node named(String newName) {
    return new Node(newName, kind, size, executable, listing, content, path);
  }

  boolean isFolder() {
    return kind == Kind.FOLDER;
  }

  boolean isFile() {
    return kind == Kind.FILE;
  }

  List<Node> children() {
    return read(listing);
  }

  Optional<Node> child(String childName) {
    return children().stream().filter(child -> child.name.equals(childName)).findFirst();
  }

  String linkTarget() {
    return read(
        () -> {
          try (InputStream in = content.get()) {
            return FileNames.decode(in.readNBytes(4096));
          }
        });
  }

  /** At most so many bytes from the start of a file; empty if it cannot be read. */
  Optional<byte[]> firstBytes(int count) {
    try (InputStream in = content.get()) {
      return Optional.of(in.readNBytes(count));
    } catch (IOException | RuntimeException copyingTheWorkReportsIt) {
      return Optional.empty();
    }
  }

  /** Writes the content to a new file. Only a failure to write is an {@link IOException}. */
  void copyTo(Path file) throws IOException {
    try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.CREATE_NEW);
        InputStream in = read(content)) {
      if (transfer(name, in, out, size) != size) {
        throw UnusableHandIn.unreadable(name, "it is not as long as it claims to be");
      }
    }
  }

  /** Copies a stream, but stops soon after the expected size; gives the number of bytes read. */
  static long transfer(String name, InputStream in, OutputStream out, long expected)
      throws IOException {
    byte[] buffer = new byte[(int) Math.min(expected + 1, 1 << 16)];
    long done = 0;
    while (done <= expected) {
      int count = UnusableHandIn.reading(name, () -> in.read(buffer));
      if (count < 0) {
        break;
      }
      out.write(buffer, 0, count);
      done += count;
    }
    return done;
  }

  private <T> T read(Source<T> source) {
    return UnusableHandIn.reading(name, source);
  }
}
