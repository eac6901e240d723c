package nqgrade.output.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.TemplateException;
import gg.jte.html.OwaspHtmlTemplateOutput;
import gg.jte.output.WriterOutput;
import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import nqgrade.base.files.AtomicFile;
import nqgrade.base.files.Installation;
import nqgrade.base.text.Printable;
import nqgrade.output.similarity.SimilarityReport;
import nqgrade.results.course.ClassGrades;
import nqgrade.results.folder.ResultsFolder;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Writes report.html: one file that needs no network, and is the same for the same grades. */
public final class HtmlReport {
  private static final String HIGHLIGHTER =
      "/META-INF/resources/webjars/highlightjs/11.11.1/highlight.min.js";

  private final ResultsFolder results;
  private final ClassPage page;
  private final SimilaritySection similarity;
  private final String highlighter;

  /**
   * Reads the students' kept work and the search for copies. {@code unfinished} are the ids still
   * to be graded.
   */
  HtmlReport(ClassGrades graded, List<String> unfinished, ResultsFolder results)
      throws IOException {
    this.results = results;
    Map<String, WorkView> work = new ClassWork(results).views(graded);
    page = new ClassPage(graded, unfinished, work);
    similarity = new SimilaritySection(SimilarityReport.read(results), page.students());
    highlighter = work.isEmpty() ? "" : highlighter();
  }

  /**
   * What {@code review} adds to the end of the page.
   *
   * @param markup trusted HTML
   * @param wanted the ids of the students whose views the page holds
   */
  public record Controls(String style, String markup, String script, Predicate<String> wanted) {}

  void write() throws IOException {
    AtomicFile.write(results.report(), out -> render(Optional.empty(), out));
  }

  /** The same page with controls, which may send requests to its server. */
  public byte[] withControls(Controls controls) throws IOException {
    ByteArrayOutputStream html = new ByteArrayOutputStream();
    render(Optional.of(controls), html);
    return html.toByteArray();
  }

  private void render(Optional<Controls> controls, OutputStream out) throws IOException {
    String style =
        asset("report/report.css")
            + asset("report/work.css")
            + asset("report/similarity.css")
            + asset("report/print.css");
    String script = asset("report/report.js") + asset("report/work.js");

    // With 'strict-dynamic' our script may load a student's code; markup still can load nothing.
    String policy =
        controls.map(any -> "connect-src 'self'; ").orElse("")
            + "default-src 'none'; base-uri 'none'; form-action 'none'; style-src "
            + hashes(style, controls.map(Controls::style))
            + "; script-src 'strict-dynamic' "
            + hash(highlighter)
            + " "
            + hashes(script, controls.map(Controls::script));

    Map<String, Object> parameters =
        Map.of(
            "page",
            page,
            "similarity",
            similarity,
            "policy",
            policy,
            "style",
            style,
            "script",
            script,
            "highlighter",
            highlighter,
            "controls",
            controls);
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
  }

  /** A resource to inline. A browser hashes it with LF for the CRLF that a checkout may have. */
  public static String asset(String name) throws IOException {
    return Installation.resource(name).replace("\r\n", "\n");
  }

  /** highlight.js, with the licence that must go with every copy of it. */
  private static String highlighter() throws IOException {
    return "/*\n"
        + asset("report/highlight-licence.txt")
        + "*/\n"
        + IOUtils.resourceToString(HIGHLIGHTER, UTF_8);
  }

  private static String hashes(String asset, Optional<String> another) {
    return hash(asset) + another.map(text -> " " + hash(text)).orElse("");
  }

  /** How a Content-Security-Policy allows this inline script or style. */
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
        char next = value.charAt(i);
        if ((next < ' ' && next != '\n' && next != '\t') || next > '~') {
          return false;
        }
      }
      return true;
    }
  }
}
