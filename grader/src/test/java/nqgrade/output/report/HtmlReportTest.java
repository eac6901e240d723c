package nqgrade.output.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.base.files.YamlValue;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.model.SubmissionRecord;
import nqgrade.results.course.ClassGrades;
import nqgrade.results.course.OverridesFile;
import nqgrade.results.folder.ResultsFolder;
import nqgrade.results.scoring.Attempts;
import nqgrade.results.scoring.ClassRemedy;
import nqgrade.results.scoring.Decision;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.GradeOverride;
import nqgrade.results.scoring.GradeStatus;
import nqgrade.results.scoring.Remedy;
import nqgrade.results.scoring.Review;
import nqgrade.results.scoring.Scorer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HtmlReportTest {
  private final HtmlClass course = new HtmlClass("hw1");
  @TempDir Path folder;

  @Test
  void theSameGradesGiveTheSameFileHoweverManyWereRun() throws IOException {
    course.add(course.answering("a", pin -> pin.firstPin().row() == 2)).missing("b");
    String first = Files.readString(course.writeTo(folder));
    ResultsFolder results = ResultsFolder.at(folder.resolve("again"));
    Files.createDirectories(results.feedback());
    Reports.write(
        new ClassGrades(course.rubric(), course.graded().grades(), List.of(), 1, Map.of()),
        results);
    assertThat(Files.readString(results.report())).isEqualTo(first);
  }

  @Test
  void aClassWithNoScoresStillGetsAPage() throws IOException {
    assertThat(Files.readString(course.writeTo(folder))).contains("0 students");
    assertThat(Files.readString(course.missing("a").writeTo(folder)))
        .contains("1 missing", "Nothing needs your attention")
        .doesNotContain("median");
  }

  @Test
  void aFailingStudentAddsAFewKilobytesAndARightOneNoMaps() throws IOException {
    SubmissionRecord failing =
        course.answering("a", pin -> (pin.firstPin().row() + pin.firstPin().column()) % 2 == 0);
    assertThat(Files.readString(course.add(course.right("b")).writeTo(folder)))
        .doesNotContain("data-pins=");
    long before = Files.size(course.add(failing).writeTo(folder));
    assertThat(Files.size(course.add(failing).writeTo(folder)) - before).isBetween(1000L, 6000L);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "007",
        "no",
        "format",
        "<<",
        "a: b #c",
        "say \"hi\" \\n",
        " caf\u00e9\u00a0",
        "\u674e",
        "a\u202e\n\t\u001b\u0085",
        "\ud83d\ude00"
      })
  void aSnippetNamesItsStudentAsTyped(String id) throws IOException {
    course.add(course.right(id).doubting(Finding.of(FindingCode.SAME_ID, "Whose is it?")));
    YamlValue entry = pasteSnippets().entries().get(0);
    assertThat(entry.key()).isEqualTo(id);
    assertThat(entry.get("accept").flag()).isTrue();
  }

  @Test
  void allSnippetsTogetherAreOneValidFileWithAnEntryForEachStudent() throws IOException {
    Finding doubt = Finding.of(FindingCode.SAME_ID, "Whose is it?");
    Finding missing = Finding.of(FindingCode.FILE_MISSING, "There is no `README`.");
    course
        .add(HtmlClass.breaking("files", missing, course.right("a")).doubting(doubt))
        .add(HtmlClass.breaking("files", missing, course.right("b")))
        .add(HtmlClass.breaking("files", missing, course.right("c")));
    YamlValue file = pasteSnippets();
    assertThat(file.entries()).extracting(YamlValue::key).containsExactly("b", "c", "a");
    assertThat(file.get("a").get("forgive").texts()).containsExactly("files");
    assertThat(file.get("a").get("accept").flag()).isTrue();
  }

  @Test
  void aSuggestedScoreTakesInASuggestedPenalty() throws IOException {
    List<Review> reviews =
        List.of(
            new Review("zero", "Not built.", new Remedy.SetScore(new BigDecimal("9"))),
            new Review("late", "Late?", new Remedy.Adjust(new BigDecimal("-1.5"))));
    course.add(scored("9", reviews));
    assertThat(pasteSnippets().get("a").get("score").text()).isEqualTo("7.5");
  }

  @ParameterizedTest
  @CsvSource({
    "10, Score 10, 11",
    "7.5, Score 7 to under 8, 11",
    "12, Score 12, 13",
    "30, Score 30, 16",
    "99, Score 90 to under 100, 10"
  })
  void theHistogramHasABinForAnyScore(String score, String label, int bins) throws IOException {
    Histogram histogram = page(course.add(scored(score, List.of())).missing("b")).histogram();
    assertThat(histogram.bins())
        .hasSize(bins)
        .map(Histogram.Bin::group)
        .filteredOn(group -> group.size() > 0)
        .extracting(StudentGroup::label, StudentGroup::numbers)
        .containsExactly(tuple(label, "0"));
  }

  @Test
  void mistakesCountEachStudentOnce() throws IOException {
    Finding crash = Finding.of(FindingCode.CRASHED, "It crashed.");
    Finding novel = Finding.of(FindingCode.WRONG_OUTPUT, "They are reversed.");
    course
        .add(course.answering("a", pin -> true, crash, crash, novel))
        .add(course.answering("b", pin -> true, crash));
    assertThat(page(course).mistakes().costly())
        .extracting(StudentGroup::label, StudentGroup::numbers)
        .containsExactly(
            tuple("The program crashes", "0 1"), tuple("An output is not the expected one", "0"));
  }

  @Test
  void theOverviewLeavesBlankScoresOutOfItsMedianAndMean() throws IOException {
    Stream.of("0", "7", "8", "10").forEach(score -> course.add(scored(score, List.of())));
    assertThat(page(course.missing("b")).overview())
        .contains("5 students", "median 7.5", "mean 6.25 out of 10");
  }

  @Test
  void idsAreInTheOrderOfTheirNumbers() throws IOException {
    Stream.of("1010", "9", "S10", "s2").forEach(course::missing);
    assertThat(page(course).students())
        .map(StudentPage::id)
        .containsExactly("9", "1010", "s2", "S10");
  }

  @Test
  void aMistakeAboutChecksNamesTheCheck() throws IOException {
    HtmlClass checked = new HtmlClass("hw7");
    checked.add(checked.failingChecks("a", "search"));
    assertThat(page(checked).mistakes().costly())
        .map(StudentGroup::label)
        .containsExactly("First check to fail: the search check");
  }

  @Test
  void theCardOfAResubmissionSaysWhatTheWorkNowEarns() throws IOException {
    GradeOverride four =
        GradeOverride.of(
                new Decision(new BigDecimal(4), null, null, null, List.of(), false, "Seen."))
            .asStale();
    course.add(new Scorer(course.rubric()).grade(course.right("a"), four));
    assertThat(Files.readString(course.writeTo(folder)))
        .contains("now earns <b>10</b>. With it, the score is 4.");
  }

  @Test
  void cardsThatDifferOnlyInAnEarlierDecisionShowIt() throws IOException {
    Finding doubt = Finding.of(FindingCode.SAME_ID, "Whose is it?");
    GradeOverride forgiving =
        GradeOverride.of(new Decision(null, null, null, null, List.of("files"), false, "Unclear."));
    course
        .add(course.right("a").doubting(doubt))
        .add(new Scorer(course.rubric()).grade(course.right("b").doubting(doubt), forgiving));
    assertThat(page(course).reviews()).hasSize(2);
    assertThat(Files.readString(course.writeTo(folder)).split("</main>", 2)[0])
        .containsOnlyOnce("Your override: rule <code>files</code> forgiven. Reason: Unclear.");
  }

  @Test
  void severalOffersToForgiveComeWithOneFlagForAll() throws IOException {
    Finding broken = Finding.of(FindingCode.FILE_MISSING, "It is broken.");
    course.add(HtmlClass.breaking("files", broken, course.right("a")));
    assertThat(page(course).flagForgivingAll()).isEmpty();
    course.add(
        scored(
            "0",
            List.of(
                new Review("zero", "Zeroed.", new Remedy.Forgive(List.of("format")))
                    .orForClass(new ClassRemedy.Forgive(List.of("format"))))));
    assertThat(page(course).flagForgivingAll()).isEqualTo("--forgive files,format");
  }

  @Test
  void aShareHasTheSameShadeOnEveryMap() throws IOException {
    course
        .add(course.answering("a", pin -> pin.size() == 4 || pin.size() == 5))
        .add(course.answering("b", pin -> pin.size() == 5 && pin.firstPin().row() == 1));
    assertThat(Files.readString(course.writeTo(folder)))
        .containsPattern(
            "Size 4, queen at \\(1,2\\): 1 of 2 fail.*opacity=\"10%\"/><text class=\"count\">50<")
        .containsPattern(
            "Size 5, queen at \\(1,2\\): 1 of 2 fail.*opacity=\"10%\"/><text class=\"count\">50<")
        .containsPattern(
            "Size 5, queen at \\(1,1\\): 2 of 2 fail.*opacity=\"60%\"/><text class=\"count\">100<")
        .contains("50\u2013100% failing, of 2 students");
  }

  private static ClassPage page(HtmlClass course) throws IOException {
    return new ClassPage(course.graded(), List.of(), Map.of());
  }

  private static Grade scored(String score, List<Review> reviews) {
    return new Grade(
        "a",
        "",
        new Grade.Points(new BigDecimal(score), BigDecimal.TEN, null),
        new Grade.Standing(
            reviews.isEmpty() ? GradeStatus.GRADED : GradeStatus.NEEDS_REVIEW, "", reviews),
        GradeOverride.NONE,
        null,
        null,
        Attempts.NONE);
  }

  /** Saves every snippet in one file, which the reader of overrides must take. */
  private YamlValue pasteSnippets() throws IOException {
    Path file = folder.resolve("overrides.yaml");
    Files.writeString(
        file,
        page(course).reviews().stream().map(ReviewGroup::snippet).collect(Collectors.joining()));
    assertThatCode(() -> new OverridesFile(YamlValue.read(file), course.rubric()))
        .doesNotThrowAnyException();
    return YamlValue.read(file);
  }
}
