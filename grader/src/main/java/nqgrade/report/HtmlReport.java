package nqgrade.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.TemplateException;
import gg.jte.html.OwaspHtmlTemplateOutput;
import gg.jte.output.WriterOutput;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Map;
import nqgrade.course.ClassGrades;
import nqgrade.files.AtomicFile;
import nqgrade.files.Installation;
import nqgrade.text.Printable;
import org.jspecify.annotations.Nullable;

/** Writes report.html: one file that needs no network, and is the same for the same grades. */
final class HtmlReport {
  private HtmlReport() {}

  static void write(ClassGrades graded, Path file) throws IOException {
    String style = asset("report.css");
    String script = asset("report.js");
    String policy =
        "default-src 'none'; base-uri 'none'; form-action 'none'; style-src "
            + hash(style)
            + "; script-src "
            + hash(script);
    Map<String, Object> parameters =
        Map.of("page", new ClassPage(graded), "policy", policy, "style", style, "script", script);
    AtomicFile.write(
        file,
        out -> {
          Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
          try {
            TemplateEngine.createPrecompiled(ContentType.Html)
                .render("report.jte", parameters, new PrintableOutput(writer));
          } catch (TemplateException e) {
            if (e.getCause() instanceof UncheckedIOException failure) {
              throw failure.getCause();
            }
            throw e;
          }
          writer.flush();
        });
  }

  /** A browser hashes these after turning CRLF, which a checkout may have, into LF. */
  private static String asset(String name) throws IOException {
    return Installation.resource("report/" + name).replace("\r\n", "\n");
  }

  private static String hash(String asset) {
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
        if (value.charAt(i) < ' ' || value.charAt(i) > '~') {
          return false;
        }
      }
      return true;
    }
  }
}
