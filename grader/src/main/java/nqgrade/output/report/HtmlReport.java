package nqgrade.output.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import nqgrade.base.files.AtomicFile;
import nqgrade.base.files.Installation;
import nqgrade.output.similarity.SimilarityReport;
import nqgrade.results.course.ClassGrades;
import nqgrade.results.folder.ResultsFolder;
import org.apache.commons.io.IOUtils;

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
            + HtmlPages.hash(highlighter)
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
    HtmlPages.render("report.jte", parameters, out);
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
    return HtmlPages.hash(asset) + another.map(text -> " " + HtmlPages.hash(text)).orElse("");
  }
}
