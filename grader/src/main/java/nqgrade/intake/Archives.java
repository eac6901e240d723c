package nqgrade.intake;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import nqgrade.text.Amounts;

/** Opens archives as folders, within one allowance of entries and bytes for them all. */
final class Archives {
  /** How zip, gzip, bzip2, tar, rar, 7z, xz and zstd files begin. */
  private static final Pattern SIGNATURE =
      Pattern.compile(
          "(?s)PK\\x03\\x04|\\x1f\\x8b|BZh\\d1AY|.{257}ustar[ \\x00]"
              + "|Rar!\\x1a|7z\\xbc\\xaf|\\xfd7zXZ|\\x28\\xb5\\x2f\\xfd");

  private static final int HEAD_BYTES = 512;

  private final Scratch scratch;
  private final long mostEntries;
  private final long mostBytes;
  private long entries;
  private long bytes;

  private Archives(Scratch scratch, long mostEntries, long mostBytes) {
    this.scratch = scratch;
    this.mostEntries = mostEntries;
    this.mostBytes = mostBytes;
  }

  static Archives ofHandIn(Scratch scratch) {
    return new Archives(scratch, Bounds.ENTRIES, Bounds.UNPACKED_BYTES);
  }

  /** For the archive of a whole class, in which each student meets the limits when fetched. */
  static Archives ofClass(Scratch scratch) {
    return new Archives(scratch, 40L * Bounds.ENTRIES, 20 * Bounds.UNPACKED_BYTES);
  }

  /** Whether a file is an archive by its name or by its content, as `hw1` or `hw1.jar` may be. */
  static boolean isArchive(Node node) {
    return FileNames.isArchive(node)
        || (node.isFile()
            && !FileNames.isSource(node.name())
            && node.firstBytes(HEAD_BYTES)
                .map(head -> new String(head, StandardCharsets.ISO_8859_1))
                .filter(head -> SIGNATURE.matcher(head).lookingAt())
                .isPresent());
  }

  /** The format is told from the content, since students rename archives. */
  Node open(Node archive) throws IOException {
    if (archive.size() > mostBytes) {
      throw UnusableHandIn.tooLarge("an archive of more than " + Amounts.bytes(mostBytes));
    }
    Path file = archive.path() == null ? spool(archive, scratch.newPath()) : archive.path();
    String head = UnusableHandIn.reading(archive.name(), () -> head(file));
    PathTree tree;
    if (head.startsWith("PK")) {
      tree = ZipListing.read(archive.name(), file, this);
    } else if (head.startsWith("\u001f\u008b")
        || head.startsWith("BZh")
        || head.startsWith("ustar", 257)) {
      tree = TarListing.read(archive.name(), file, head, this);
    } else {
      throw UnusableHandIn.unreadable(
          archive.name(),
          head.isEmpty() ? "it is empty" : "it is not a zip, tar or tar.gz archive");
    }
    return tree.folder(archive.name());
  }

  /** Copies a file out of its archive, for a reader that needs it on disk. */
  Path spool(Node node, Path file) throws IOException {
    countBytes(node.size());
    node.copyTo(file);
    return file;
  }

  Scratch scratch() {
    return scratch;
  }

  long mostEntries() {
    return mostEntries;
  }

  void countEntry() {
    if (++entries > mostEntries) {
      throw UnusableHandIn.tooLarge("more than " + mostEntries + " files and folders");
    }
  }

  void countBytes(long size) {
    if (size < 0 || size > mostBytes - bytes) {
      throw UnusableHandIn.tooLarge("more than " + Amounts.bytes(mostBytes) + " when unpacked");
    }
    bytes += size;
  }

  private static String head(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(HEAD_BYTES), StandardCharsets.ISO_8859_1);
    }
  }
}
