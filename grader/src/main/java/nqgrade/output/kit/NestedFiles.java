package nqgrade.output.kit;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import nqgrade.base.files.ArchiveFormat;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.FilenameUtils;

/** The files inside a file, at any depth, if it is a zip, a jar, a tar, a gzip or a bzip2. */
final class NestedFiles {
  private static final int DEEPEST = 6;
  private static final int LARGEST_MEMBER = 64 << 20;
  private static final long MOST_BYTES = 512L << 20;

  /** One file, under its name in the innermost archive. */
  record Member(String name, ContentFingerprint content) {}

  private final List<Member> members = new ArrayList<>();
  private long bytesLeft = MOST_BYTES;
  private boolean complete = true;

  NestedFiles(String name, byte[] content) {
    open(name, content, 0);
  }

  List<Member> members() {
    return Collections.unmodifiableList(members);
  }

  /** False if some archive was damaged, encrypted, too large, or of another kind. */
  boolean isComplete() {
    return complete;
  }

  private void open(String name, byte[] content, int depth) {
    InputStream bytes = new ByteArrayInputStream(content);
    ArchiveFormat format = ArchiveFormat.of(content).orElse(null);
    try {
      if (format == ArchiveFormat.ZIP || name.matches("(?is).*\\.(zip|jar)")) {
        openZip(content, depth);
      } else if (format == ArchiveFormat.GZIP) {
        add(FilenameUtils.getBaseName(name), new GzipCompressorInputStream(bytes), depth);
      } else if (format == ArchiveFormat.BZIP2) {
        add(FilenameUtils.getBaseName(name), new BZip2CompressorInputStream(bytes), depth);
      } else if (format == ArchiveFormat.TAR) {
        TarArchiveInputStream tar = new TarArchiveInputStream(bytes);
        for (TarArchiveEntry entry = tar.getNextEntry();
            entry != null;
            entry = tar.getNextEntry()) {
          add(entry.getName(), tar, depth);
        }
      } else if (format == ArchiveFormat.UNSUPPORTED
          || name.matches("(?is).*\\.(7z|rar|tar|t?xz|zst)")) {
        complete = false;
      }
    } catch (IOException | IllegalArgumentException unreadable) {
      complete = false;
    }
  }

  private void openZip(byte[] content, int depth) throws IOException {
    try (ZipFile zip =
        ZipFile.builder().setSeekableByteChannel(new SeekableInMemoryByteChannel(content)).get()) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        try (InputStream in = zip.getInputStream(entry)) {
          add(entry.getName(), in, depth);
        } catch (IOException | NoClassDefFoundError unreadable) {
          // Commons Compress needs libraries that we lack for some methods of compression.
          complete = false;
        }
      }
    }
  }

  private void add(String name, InputStream in, int depth) throws IOException {
    if (depth == DEEPEST || bytesLeft <= 0) {
      complete = false;
      return;
    }
    byte[] content = in.readNBytes(LARGEST_MEMBER);
    bytesLeft -= content.length;
    complete &= content.length < LARGEST_MEMBER;
    members.add(new Member(name, ContentFingerprint.of(content)));
    open(name, content, depth + 1);
  }
}
