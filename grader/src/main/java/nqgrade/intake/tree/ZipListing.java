package nqgrade.intake.tree;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import nqgrade.base.files.TextFile;
import nqgrade.intake.tree.FileNode.Kind;
import org.apache.commons.compress.archivers.zip.UnicodePathExtraField;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;

/** Lists a zip from its directory. Entries are inflated only when read, by any thread. */
final class ZipListing {
  private static final int DIRECTORY_SIGNATURE = 0x504b0102;
  private static final int SMALLEST_DIRECTORY_ENTRY = 46;
  private static final Set<Integer> METHODS =
      Set.of(
          ZipMethod.STORED.getCode(),
          ZipMethod.DEFLATED.getCode(),
          ZipMethod.ENHANCED_DEFLATED.getCode(),
          ZipMethod.BZIP2.getCode());

  private ZipListing() {}

  static FileTreeBuilder read(String name, Path file, ArchiveOpener archives) {
    ZipFile zip =
        UnusableSubmissionException.reading(
            name,
            () -> {
              refuseHugeDirectory(file, archives.mostEntries());
              return ZipFile.builder().setPath(file).setIgnoreLocalFileHeader(true).get();
            });
    archives.scratch().closeLater(zip);
    FileTreeBuilder tree = new FileTreeBuilder();
    for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
      // Windows PowerShell writes backslashes between folders.
      String path = nameOf(entry).replace('\\', '/');
      if (FileNames.isInToolFolder(path)) {
        archives.countSkipped(0);
        continue;
      }
      archives.countEntry();
      Kind kind = path.endsWith("/") ? Kind.FOLDER : entry.isUnixSymlink() ? Kind.LINK : Kind.FILE;
      boolean executable = (entry.getUnixMode() & 0100) != 0;
      tree.add(
          path, FileNode.leaf(kind, entry.getSize(), executable, () -> open(name, zip, entry)));
    }
    return tree;
  }

  /** The library loads the whole directory, whatever count the zip declares for it. */
  private static void refuseHugeDirectory(Path file, long mostEntries) throws IOException {
    if (mostEntries > IntakeLimits.ENTRIES
        || Files.size(file) < mostEntries * SMALLEST_DIRECTORY_ENTRY) {
      return;
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] buffer = new byte[1 << 16];
      int window = 0;
      long seen = 0;
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        for (int index = 0; index < count; index++) {
          window = (window << 8) | (buffer[index] & 0xff);
          seen += window == DIRECTORY_SIGNATURE ? 1 : 0;
        }
        if (seen > IntakeLimits.SKIPPED_FACTOR * mostEntries) {
          throw IntakeLimits.tooManyEntries();
        }
      }
    }
  }

  private static String nameOf(ZipArchiveEntry entry) {
    byte[] raw = entry.getRawName();
    if (entry.getExtraField(UnicodePathExtraField.UPATH_ID) instanceof UnicodePathExtraField field
        && field.getUnicodeName() != null) {
      return FileNames.decode(field.getUnicodeName());
    }
    return new String(raw, TextFile.charsetOf(raw, Charset.forName("IBM437")));
  }

  private static InputStream open(String name, ZipFile zip, ZipArchiveEntry entry)
      throws IOException {
    if (entry.getGeneralPurposeBit().usesEncryption()) {
      throw UnusableSubmissionException.unreadable(name, "it is protected by a password");
    }
    if (!METHODS.contains(entry.getMethod())) {
      throw UnusableSubmissionException.unreadable(name, "it uses an unusual kind of compression");
    }
    // Finding an entry's data moves the shared channel; reading the data does not.
    synchronized (zip) {
      return new Verified(zip.getInputStream(entry), entry.getCrc());
    }
  }

  /** The library does not compare checksums, and a damaged source must not be graded. */
  private static final class Verified extends CheckedInputStream {
    private final long expected;

    Verified(InputStream in, long expected) {
      super(in, new CRC32());
      this.expected = expected;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      int count = super.read(buffer, offset, length);
      if (count < 0 && getChecksum().getValue() != expected) {
        throw new IOException("wrong checksum");
      }
      return count;
    }
  }
}
