package nqgrade.intake.tree;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import nqgrade.base.files.ArchiveFormat;
import nqgrade.base.source.Language;
import nqgrade.base.text.Amounts;

/** Opens archives as folders, within one allowance of entries and bytes for them all. */
public final class ArchiveOpener {
  private final FetchResources scratch;
  private final long mostEntries;
  private final long mostBytes;
  private long entries;
  private long bytes;
  private long skippedEntries;
  private long skippedBytes;

  private ArchiveOpener(FetchResources scratch, long mostEntries, long mostBytes) {
    this.scratch = scratch;
    this.mostEntries = mostEntries;
    this.mostBytes = mostBytes;
  }

  public static ArchiveOpener ofHandIn(FetchResources scratch) {
    return new ArchiveOpener(scratch, IntakeLimits.ENTRIES, IntakeLimits.UNPACKED_BYTES);
  }

  /** For the archive of a whole class, in which each student meets the limits when fetched. */
  public static ArchiveOpener ofClass(FetchResources scratch) {
    return new ArchiveOpener(scratch, 40L * IntakeLimits.ENTRIES, 20 * IntakeLimits.UNPACKED_BYTES);
  }

  /** Whether a file is an archive by its name or by its content, as `hw1` or `hw1.jar` may be. */
  public static boolean isArchive(FileNode node) {
    return FileNames.isArchive(node)
        || (node.isFile()
            && !Language.isSource(node.name())
            && node.firstBytes(ArchiveFormat.HEAD_BYTES).flatMap(ArchiveFormat::of).isPresent());
  }

  /** The format is told from the content, since students rename archives. */
  public FileNode open(FileNode archive) throws IOException {
    if (archive.size() > mostBytes) {
      throw UnusableSubmissionException.tooLarge(
          "an archive of more than " + Amounts.bytes(mostBytes));
    }
    Path file = archive.path() == null ? spool(archive, scratch.newPath()) : archive.path();
    byte[] head = UnusableSubmissionException.reading(archive.name(), () -> head(file));
    ArchiveFormat format = ArchiveFormat.of(head).orElse(ArchiveFormat.UNSUPPORTED);
    FileTreeBuilder tree =
        switch (format) {
          case ZIP -> ZipListing.read(archive.name(), file, this);
          case TAR, GZIP, BZIP2 -> TarListing.read(archive.name(), file, format, this);
          case UNSUPPORTED ->
              throw UnusableSubmissionException.unreadable(
                  archive.name(),
                  head.length == 0 ? "it is empty" : "it is not a zip, tar or tar.gz archive");
        };
    return tree.folder(archive.name());
  }

  /** Copies a file out of its archive, for a reader that needs it on disk. */
  public Path spool(FileNode node, Path file) throws IOException {
    countBytes(node.size());
    node.copyTo(file);
    return file;
  }

  public FetchResources scratch() {
    return scratch;
  }

  long mostEntries() {
    return mostEntries;
  }

  void countEntry() {
    if (++entries > mostEntries) {
      throw UnusableSubmissionException.tooLarge("more than " + mostEntries + " files and folders");
    }
  }

  /** Counts an entry that is left out, and the bytes that must be read to get past it. */
  void countSkipped(long size) {
    if (++skippedEntries > IntakeLimits.SKIPPED_FACTOR * mostEntries
        || size < 0
        || size > IntakeLimits.SKIPPED_FACTOR * mostBytes - skippedBytes) {
      throw UnusableSubmissionException.tooLarge(
          "too much in folders such as `node_modules` and `.venv` to be unpacked");
    }
    skippedBytes += size;
  }

  void countBytes(long size) {
    if (size < 0 || size > mostBytes - bytes) {
      throw UnusableSubmissionException.tooLarge(
          "more than " + Amounts.bytes(mostBytes) + " when unpacked");
    }
    bytes += size;
  }

  private static byte[] head(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(ArchiveFormat.HEAD_BYTES);
    }
  }
}
