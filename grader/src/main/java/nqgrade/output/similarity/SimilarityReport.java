package nqgrade.output.similarity;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import nqgrade.results.folder.ChecksummedJson;
import nqgrade.results.folder.ResultsFolder;
import org.jspecify.annotations.Nullable;

/**
 * All that the report shows of a comparison, as similarity.json keeps it.
 *
 * @param inputs a digest of all that was compared
 * @param compared how many submissions of the class were compared
 * @param earlier how many earlier solutions they were compared with
 * @param median the median similarity within the class in per cent, or null without a pair
 * @param flagged how many pairs similarity.csv lists
 * @param pairs some of these, most alike first
 * @param failure why nothing was compared, or null
 */
public record SimilarityReport(
    String inputs,
    int compared,
    int earlier,
    @Nullable Integer median,
    int flagged,
    List<Pair> pairs,
    List<List<String>> groups,
    List<CommonFile> commonFiles,
    List<Omission> omissions,
    @Nullable String failure) {

  /** The least similarity of each level, in per cent. */
  public static final int HIGH = 70;

  public static final int BORDERLINE = 40;

  /** The most pairs that are kept on behalf of one submission. */
  public static final int CLOSEST = 50;

  public static final int MAX_PAIRS = 200;

  /** The most lines of each submission in a pair that is shown side by side. */
  public static final int MAX_LINES = 3000;

  /** Pairs are shown side by side until they have this many lines in all. */
  public static final int MAX_LINES_IN_ALL = 50_000;

  /**
   * Two submissions that are alike.
   *
   * @param sameFile whether both hold the same file, layout and comments aside
   * @param sameFiles the names that the first gives those files; null in older results
   * @param shortWork whether either has little code of its own; null in older results
   * @param passages empty unless the pair is shown side by side
   * @param cut whether more lines match than the passages show
   */
  public record Pair(
      String first,
      String second,
      int percent,
      boolean sameFile,
      @Nullable List<String> sameFiles,
      @Nullable Boolean shortWork,
      List<Passage> passages,
      boolean cut) {}

  /** Code that matches, as it stands in each of two submissions. */
  public record Passage(Excerpt first, Excerpt second) {}

  /**
   * Consecutive lines of a file.
   *
   * @param start the number of the first line
   * @param marked the numbers of the lines that hold matching code
   */
  public record Excerpt(String file, int start, List<String> lines, List<Integer> marked) {}

  /** A file that was left out because these students handed it in, unchanged or nearly so. */
  public record CommonFile(String name, List<String> ids) {}

  /** Work that was not compared, or not fully. */
  public record Omission(String reason, List<String> ids) {}

  public static String level(int percent) {
    return percent >= HIGH ? "high" : "borderline";
  }

  /** A similarity as it is printed, from 0.00 to 1.00. */
  public static String decimal(int percent) {
    return BigDecimal.valueOf(percent, 2).toString();
  }

  static SimilarityReport failed(String reason) {
    return new SimilarityReport(
        "", 0, 0, null, 0, List.of(), List.of(), List.of(), List.of(), reason);
  }

  /** Empty if the folder holds no comparison, or a damaged one. */
  public static Optional<SimilarityReport> read(ResultsFolder results) throws IOException {
    return new ChecksummedJson().read(file(results), SimilarityReport.class);
  }

  void write(ResultsFolder results) throws IOException {
    new ChecksummedJson().write(file(results), this);
  }

  static Path file(ResultsFolder results) {
    return results.root().resolve("similarity.json");
  }
}
