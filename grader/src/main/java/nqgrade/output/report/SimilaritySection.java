package nqgrade.output.report;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import nqgrade.base.files.Digest;
import nqgrade.base.text.Words;
import nqgrade.output.similarity.SimilarityReport;
import org.jspecify.annotations.Nullable;

/** The report's section on similar code, from the comparison that is stored with the results. */
public final class SimilaritySection {
  /** The most ids that one list shows before the rest are folded away. */
  public static final int UNFOLDED_IDS = 12;

  private static final int MOST_FILES_NAMED = 5;

  private final @Nullable SimilarityReport report;
  private final Map<String, StudentPage> students = new HashMap<>();

  SimilaritySection(Optional<SimilarityReport> report, List<StudentPage> students) {
    this.report = report.orElse(null);
    students.forEach(student -> this.students.put(student.grade().id(), student));
  }

  /** Null if there is no comparison to show; {@link #overview} then says why. */
  public @Nullable SimilarityReport report() {
    return report == null || report.failure() != null ? null : report;
  }

  /** Null for an earlier solution. */
  public @Nullable StudentPage student(String id) {
    return students.get(id);
  }

  public String overview() {
    if (report == null) {
      return "These results hold no comparison of the submissions. Grade again to make one.";
    }
    if (report.failure() != null) {
      return "The search for copies failed: " + report.failure() + ". No grade depends on it.";
    }
    if (report.median() == null && (report.compared() == 0 || report.earlier() == 0)) {
      return "There was no pair of submissions to compare.";
    }
    String compared =
        "Compared "
            + Words.count(report.compared(), "submission")
            + (report.earlier() == 0
                ? ""
                : " and " + Words.count(report.earlier(), "earlier solution"))
            + ". ";
    String median =
        report.median() == null
            ? ""
            : "On a scale from 0 to 1, the median pair in the class has a similarity of "
                + SimilarityReport.decimal(report.median())
                + ". ";
    return compared
        + median
        + (report.flagged() == 0
            ? "No pair stands out from the class."
            : "similarity.csv lists " + Words.count(report.flagged(), "pair") + ".");
  }

  /** What the section leaves out to keep the page small, or empty. */
  public String limits() {
    return report == null || report.flagged() <= SimilarityReport.MAX_PAIRS
        ? ""
        : "To keep this page small, it lists "
            + SimilarityReport.MAX_PAIRS
            + " of the pairs, chosen to cover different students.";
  }

  /** The pairs that the page lists, most alike first. */
  public List<SimilarityReport.Pair> pairs() {
    return report == null ? List.of() : report.pairs();
  }

  public List<SimilarityReport.Pair> highPairs() {
    return pairs().stream().filter(pair -> pair.percent() >= SimilarityReport.HIGH).toList();
  }

  /** Such as "3 very similar pairs". */
  public String highCount() {
    boolean cut = report != null && report.flagged() > pairs().size();
    return (cut ? "at least " : "") + Words.count(highPairs().size(), "very similar pair");
  }

  public List<SimilarityReport.Pair> pairsWith(String id) {
    return pairs().stream()
        .filter(pair -> pair.first().equals(id) || pair.second().equals(id))
        .toList();
  }

  /** The id of the element that shows a pair. It stays the same from one grading to the next. */
  public static String anchorOf(SimilarityReport.Pair pair) {
    return "pair-" + new Digest().add(pair.first()).add(pair.second()).hex().substring(0, 12);
  }

  /** A student's id and name, or the id of an earlier solution. */
  public String nameOf(String id) {
    StudentPage student = student(id);
    return student == null
        ? id
        : student.id() + (student.name().isEmpty() ? "" : " (" + student.name() + ")");
  }

  /** What is to be said of a pair besides its similarity, or empty. */
  public static String remarksOn(SimilarityReport.Pair pair) {
    List<String> files = Objects.requireNonNullElse(pair.sameFiles(), List.of());
    String same =
        files.isEmpty()
            ? "the same file"
            : (files.size() == 1 ? "the same file, " : "the same files, ")
                + Words.andAtMost(MOST_FILES_NAMED, files)
                + ",";
    return ((pair.sameFile() ? "They have " + same + " apart from layout and comments. " : "")
            + (Objects.equals(pair.shortWork(), true)
                ? "The work is short, so chance explains a likeness more easily."
                : ""))
        .strip();
  }
}
