package nqgrade.base.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.glaforge.i18n.io.CharsetToolkit;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.InputException;
import org.apache.commons.lang3.ArrayUtils;

/** A text file's content, with the encoding and byte-order mark that it was saved with. */
public record TextFile(String text, Charset charset, boolean byteOrderMark) {
  /** The largest text file that is read. */
  public static final int MAX_BYTES = 32 << 20;

  /** What a text that is not Unicode is taken to be. */
  public static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

  /**
   * The library overlooks the last six bytes, and tells ASCII from UTF-8. This ending stops both.
   */
  private static final byte[] ENDING = "\u00E9      ".getBytes(UTF_8);

  /** Reads a file of the user's; any failure is an {@link InputException}. */
  public static TextFile read(Path file) {
    return decode(bytesOf(file, MAX_BYTES));
  }

  /**
   * The bytes of a file of the user's; any failure, or a larger file, is an {@link InputException}.
   */
  public static byte[] bytesOf(Path file, int limit) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(limit + 1);
      if (bytes.length > limit) {
        throw new InputException(file + " is larger than the limit of " + Amounts.bytes(limit));
      }
      return bytes;
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
  }

  /** Decodes UTF-16 or UTF-8, with or without a byte-order mark, and otherwise Windows-1252. */
  public static TextFile decode(byte[] bytes) {
    Charset charset = unmarkedUtf16(bytes).orElseGet(() -> charsetOf(bytes, WINDOWS_1252));
    String text = new String(bytes, charset);
    boolean marked = text.startsWith("\uFEFF");
    return new TextFile(marked ? text.substring(1) : text, charset, marked);
  }

  public boolean isUtf16() {
    return charset.name().startsWith("UTF-16");
  }

  /**
   * The charset that a byte-order mark names; or else UTF-8, if these bytes are that; or else the
   * other.
   */
  public static Charset charsetOf(byte[] bytes, Charset other) {
    return new CharsetToolkit(ArrayUtils.addAll(bytes, ENDING), other).guessEncoding();
  }

  /**
   * The library knows UTF-16 only by its mark, but rubrics and overrides without one must still
   * open.
   */
  private static Optional<Charset> unmarkedUtf16(byte[] bytes) {
    return bytes.length < 2 || (bytes[0] == 0) == (bytes[1] == 0)
        ? Optional.empty()
        : Optional.of(bytes[0] == 0 ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE);
  }
}
