package nqgrade.intake.tree;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import nqgrade.base.files.ArchiveFormat;
import nqgrade.intake.tree.FileNode.Kind;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** Lists a tar. It can be read only from start to end, so the contents go to one scratch file. */
final class TarListing {
  private static final int LONGEST_HEADER = 1 << 20;
  private static final int LONGEST_NAME = 4096;
  private static final Charset BYTEWISE = StandardCharsets.ISO_8859_1;

  private final String name;
  private final ArchiveOpener archives;
  private final Path spool;
  private final Map<String, FileNode> earlier = new HashMap<>();
  private long spooled;

  private TarListing(String name, ArchiveOpener archives) throws IOException {
    this.name = name;
    this.archives = archives;
    this.spool = archives.scratch().newPath();
  }

  static FileTreeBuilder read(String name, Path file, ArchiveFormat format, ArchiveOpener archives)
      throws IOException {
    try (InputStream raw = new BufferedInputStream(Files.newInputStream(file));
        Rationed in =
            new Rationed(UnusableSubmissionException.reading(name, () -> inflated(raw, format)))) {
      return new TarListing(name, archives).list(in);
    }
  }

  private static InputStream inflated(InputStream raw, ArchiveFormat format) throws IOException {
    return switch (format) {
      case BZIP2 -> new BZip2CompressorInputStream(raw, true);
      case GZIP -> new GZIPInputStream(raw);
      default -> raw;
    };
  }

  private FileTreeBuilder list(Rationed in) throws IOException {
    FileTreeBuilder tree = new FileTreeBuilder();
    TarArchiveInputStream tar = new TarArchiveInputStream(in, BYTEWISE.name());
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(spool))) {
      while (true) {
        in.ration = LONGEST_HEADER;
        TarArchiveEntry entry = next(tar).orElse(null);
        if (entry == null) {
          break;
        }
        if (!entry.isCheckSumOK()
            || entry.getName().length() + entry.getLinkName().length() > LONGEST_NAME) {
          throw UnusableSubmissionException.unreadable(name, "it is damaged or incomplete");
        }
        in.ration += entry.getRealSize();
        if (FileNames.isInToolFolder(entry.getName())) {
          archives.countSkipped(entry.getRealSize());
          FileNode.transfer(name, tar, OutputStream.nullOutputStream(), entry.getRealSize());
          continue;
        }
        archives.countEntry();
        archives.countBytes(entry.getRealSize());
        long size =
            entry.isDirectory() ? 0 : FileNode.transfer(name, tar, out, entry.getRealSize());
        FileNode node = node(entry, spooled, size);
        spooled += size;
        earlier.put(entry.getName(), node);
        tree.add(decoded(entry.getName()), node);
      }
    }
    if (earlier.isEmpty()) {
      throw UnusableSubmissionException.unreadable(name, "it holds no files");
    }
    // The checksum of a compressed stream comes at its very end.
    FileNode.transfer(name, in, OutputStream.nullOutputStream(), LONGEST_HEADER);
    return tree;
  }

  private Optional<TarArchiveEntry> next(TarArchiveInputStream tar) {
    return UnusableSubmissionException.reading(name, () -> Optional.ofNullable(tar.getNextEntry()));
  }

  private FileNode node(TarArchiveEntry entry, long offset, long size) {
    if (entry.isDirectory()) {
      return FileNode.empty(Kind.FOLDER);
    }
    if (entry.isLink() && earlier.containsKey(entry.getLinkName())) {
      return earlier.get(entry.getLinkName());
    }
    if (entry.isSymbolicLink()) {
      byte[] target = decoded(entry.getLinkName()).getBytes(UTF_8);
      return FileNode.leaf(Kind.LINK, 0, false, () -> new ByteArrayInputStream(target));
    }
    if (entry.isLink() || entry.isFIFO() || entry.isBlockDevice() || entry.isCharacterDevice()) {
      return FileNode.empty(Kind.SPECIAL);
    }
    return FileNode.leaf(Kind.FILE, size, (entry.getMode() & 0100) != 0, () -> slice(offset, size));
  }

  private InputStream slice(long offset, long size) throws IOException {
    InputStream in = Files.newInputStream(spool);
    in.skipNBytes(offset);
    return BoundedInputStream.builder().setInputStream(in).setMaxCount(size).get();
  }

  /** Plain headers were read byte by byte; extended headers come decoded already. */
  private static String decoded(String name) {
    return BYTEWISE.newEncoder().canEncode(name) ? FileNames.decode(name.getBytes(BYTEWISE)) : name;
  }

  /** Keeps the library from reading a header of any length into memory. */
  private static final class Rationed extends ProxyInputStream {
    private long ration;

    Rationed(InputStream in) {
      super(in);
    }

    @Override
    protected void afterRead(int count) throws IOException {
      ration -= Math.max(count, 0);
      if (ration < 0) {
        throw new IOException("header too long");
      }
    }
  }
}
