package nqgrade.base.files;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZUtils;
import org.apache.commons.compress.compressors.zstandard.ZstdUtils;

/** The kinds of archive and compressed file, told by how the content starts and not by the name. */
public enum ArchiveFormat {
  TAR,
  ZIP,
  GZIP,
  BZIP2,
  /** One that we know but cannot open: 7z, xz, zstd or rar. */
  UNSUPPORTED;

  /** How many of a file's first bytes are enough to tell. */
  public static final int HEAD_BYTES = 512;

  /** The one format here that Commons Compress does not know. */
  private static final byte[] RAR = {'R', 'a', 'r', '!', 0x1a};

  /** Empty for any other kind of file. */
  public static Optional<ArchiveFormat> of(byte[] head) {
    return Stream.of(values()).filter(format -> format.matches(head, head.length)).findFirst();
  }

  private boolean matches(byte[] head, int length) {
    return switch (this) {
      case TAR -> TarArchiveInputStream.matches(head, length);
      case ZIP -> ZipArchiveInputStream.matches(head, length);
      case GZIP -> GzipCompressorInputStream.matches(head, length);
      case BZIP2 -> BZip2CompressorInputStream.matches(head, length);
      case UNSUPPORTED ->
          SevenZFile.matches(head, length)
              || XZUtils.matches(head, length)
              || ZstdUtils.matches(head, length)
              || Arrays.equals(Arrays.copyOf(head, RAR.length), RAR);
    };
  }
}
