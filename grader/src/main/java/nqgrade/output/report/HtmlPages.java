package nqgrade.output.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.TemplateException;
import gg.jte.html.OwaspHtmlTemplateOutput;
import gg.jte.output.WriterOutput;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Map;
import java.util.StringJoiner;
import nqgrade.base.text.Printable;
import org.jspecify.annotations.Nullable;

/** Fills the templates of our pages. */
final class HtmlPages {
  private HtmlPages() {}

  static void render(String template, Map<String, Object> parameters, OutputStream out)
      throws IOException {
    Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    try {
      TemplateEngine.createPrecompiled(ContentType.Html)
          .render(template, parameters, new PrintableOutput(writer));
    } catch (TemplateException e) {
      if (e.getCause() instanceof UncheckedIOException failure) {
        throw failure.getCause();
      }
      throw e;
    }
    writer.flush();
  }

  /** A relative path as a link's address. */
  static String address(Path relative) {
    StringJoiner address = new StringJoiner("/");
    relative.forEach(
        part -> address.add(URLEncoder.encode(part.toString(), UTF_8).replace("+", "%20")));
    return address.toString();
  }

  /** How a Content-Security-Policy allows this inline script or style. */
  static String hash(String asset) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(asset.getBytes(UTF_8));
      return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }

  /** Spells out invisible characters in every value, so that no template can forget to. */
  private static final class PrintableOutput extends OwaspHtmlTemplateOutput {
    PrintableOutput(Writer writer) {
      super(new WriterOutput(writer));
    }

    @Override
    public void writeUserContent(@Nullable String value) {
      super.writeUserContent(value == null || isPlain(value) ? value : Printable.text(value));
    }

    private static boolean isPlain(String value) {
      for (int i = 0; i < value.length(); i++) {
        char next = value.charAt(i);
        if ((next < ' ' && next != '\n' && next != '\t') || next > '~') {
          return false;
        }
      }
      return true;
    }
  }
}
