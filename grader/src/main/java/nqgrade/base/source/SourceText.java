package nqgrade.base.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import nqgrade.base.files.TextFile;

/** Reads the text of a source file, as far as {@link JavaFile#MAX_BYTES}. */
public final class SourceText {
  private SourceText() {}

  public static String of(Path file) throws IOException {
    return of(Files.newInputStream(file));
  }

  /** Reads a source's text, up to the size limit of a source file, and closes the stream. */
  public static String of(InputStream source) throws IOException {
    try (source) {
      return TextFile.decode(source.readNBytes(JavaFile.MAX_BYTES)).text();
    }
  }
}
