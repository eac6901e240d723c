package nqgrade.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import nqgrade.finding.Figure;
import nqgrade.finding.Finding;
import nqgrade.intake.Receipt;
import nqgrade.queens.board.Puzzle;
import nqgrade.record.BuildResult;
import nqgrade.record.RuleFindings;
import nqgrade.record.SubmissionRecord;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

@Tag("slow")
class ReportBrowserTest {
  private static final String LISTED = "#roll tbody tr:not([hidden]) a";
  @TempDir static Path profile;
  private static Browser browser;

  private final HtmlClass course = new HtmlClass("hw1");
  @TempDir Path folder;

  @BeforeAll
  static void start() throws IOException {
    browser = new Browser(profile);
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.close();
    }
  }

  @AfterEach
  void theConsoleStaysEmpty() {
    assertThat(browser.console()).isEmpty();
  }

  @Test
  void scoresSortAsNumbersWithBlanksLastEitherWay() throws IOException {
    openSmallClass();
    browser.find("#roll th:nth-child(3) button").click();
    assertThat(browser.texts(LISTED)).containsExactly("d", "b", "c", "a", "e", "f");
    browser.press(Keys.ENTER);
    assertThat(browser.texts(LISTED)).containsExactly("a", "c", "b", "d", "e", "f");
    assertThat(browser.texts("[aria-sort=descending]")).containsExactly("Score");
  }

  @Test
  void mistakesScoresStatusesAndSearchNarrowTheTable() throws IOException {
    openSmallClass();
    browser.find("#mistakes .bar").click();
    assertThat(browser.texts(LISTED)).containsExactly("b", "c");
    assertThat(browser.texts("#cohort, #count"))
        .containsExactly("Two queens attack each other", "2 of 6");
    browser.press("/", "CAFE");
    assertThat(browser.texts(LISTED)).containsExactly("c");
    browser.find(".histogram button:last-child").click();
    assertThat(browser.texts(LISTED)).containsExactly("a");
    browser.find("#cohort").click();
    assertThat(browser.texts(LISTED)).hasSize(6);
    browser.find("#status [value=missing]").click();
    assertThat(browser.texts(LISTED)).containsExactly("e");
  }

  @Test
  void theKeyboardOpensAStudentStepsOnAndReturnsToTheirRow() throws IOException {
    openSmallClass();
    browser.press("/", Keys.ARROW_DOWN, Keys.ARROW_DOWN, Keys.ENTER);
    assertThat(browser.find("#shown .headline").getText()).startsWith("HW1: 7 / 10");
    browser.press(Keys.ARROW_RIGHT);
    assertThat(browser.find("#shown .headline").getText()).startsWith("HW1: 9 / 10");
    browser.press(Keys.ESCAPE);
    assertThat(browser.find("#viewer").isDisplayed()).isFalse();
    assertThat(browser.focused().getText()).isEqualTo("c");
  }

  @Test
  void errorsWarningsAndReviewsComeFirstWithWhatSettlesThem() throws IOException {
    openSmallClass();
    assertThat(browser.find("main > :first-child").getText())
        .containsSubsequence(
            "the disk is full",
            "submission x matches nobody",
            "Zeroed by rule files, but would score 10.",
            "--forgive files",
            "\"d\":\n  forgive: [files]\n  reason: ");
    browser.find(".case:not(.error) .members a").click();
    assertThat(browser.find("#shown").getText()).contains("There is no `README`.");
  }

  @Test
  void nextStepsThroughEveryoneWhoNeedsReviewNamedOrNot() throws IOException {
    course.add(course.right("a"));
    for (int i = 1; i <= 8; i++) {
      course.add(course.right("s" + i).doubting(Finding.of("same-id", "Whose is it?")));
    }
    browser.open(course.writeTo(folder));
    browser.find(".members a:last-of-type").click();
    browser.find("#next").click();
    assertThat(browser.texts("#place, #shown bdi:first-child")).containsExactly("7 of 8", "s7");
    browser.find("#close").click();
    assertThat(browser.focused().getText()).isEqualTo("s6");
  }

  @Test
  void boardsAndMapsPutEachSquareInItsColumnAndRow() throws IOException {
    openSmallClass();
    assertThat(browser.texts("#maps title"))
        .contains("Input 5 2 1: 2 of 4 fail", "Input 5 1 2: 0 of 4 fail");
    assertThat(browser.texts("#maps [aria-label$='size 5'] [transform='translate(40 100)'] title"))
        .containsExactly("Input 5 2 1: 2 of 4 fail");
    browser.find("#r2 td").click();
    assertThat(browser.texts("#shown g:has(use.wrong)[transform='translate(40 100)'] title"))
        .containsExactly("Input 5 2 1: wrong");
    assertThat(browser.texts("#shown use.wrong")).hasSize(1);
    assertThat(browser.texts("#shown [data-mark] text[x='40'][y='20']")).containsExactly("P");
  }

  @Test
  void studentsTextStaysTextAndHidesNothing() throws IOException {
    String markup = "\"'></pre></script><img src=x onerror=alert(1)><!--&amp;";
    String text = markup + "\u202e\u001b\0";
    String shown = markup + "\\u202e\\x1b\\x00";
    Finding finding =
        new Finding(
            text,
            text,
            List.of(text),
            List.of(new Figure(List.of("<\"", "&'"), List.of(text))),
            List.of(text),
            List.of(text),
            List.of(text));
    course
        .add(
            HtmlClass.built(text, build(text), course.answering(text, pin -> true, finding))
                .doubting(finding))
        .add(new SubmissionRecord("b", text, Receipt.from(text), "", RuleFindings.NONE, null, text))
        .warning(text);
    browser.open(course.writeTo(folder));
    browser.find("#mistakes .bar").click();
    browser.press(Keys.ENTER);
    assertThat(browser.texts("img, [onerror]")).isEmpty();
    assertThat(browser.texts("script")).hasSize(1);
    for (String place :
        List.of("#roll a", "#warnings li", "#shown bdi", "#shown details pre", "#shown dd")) {
      assertThat(browser.texts(place)).as(place).contains(shown);
    }
    assertThat(browser.texts("#shown .finding > *"))
        .isNotEmpty()
        .allMatch(part -> part.contains(shown));
    assertThat(browser.texts("body").get(0)).doesNotContain("\u202e", "\u001b", "\ufffd");
  }

  @Test
  void aRubricOfChecksShowsPartsAndChecksAndNoMaps() throws IOException {
    HtmlClass checked = new HtmlClass("hw7");
    checked.add(checked.failingChecks("a", "none")).add(checked.failingChecks("b", "search"));
    browser.open(checked.writeTo(folder));
    assertThat(browser.find("main").getText())
        .contains("Parts passed")
        .doesNotContainIgnoringCase("tier", "pins");
    browser.find("[data-label='Not passed: the search check']").click();
    browser.press(Keys.ENTER);
    assertThat(browser.find("#shown").getText())
        .contains("HW7: 20 / 30", "Checks: 3 of 4 passed", "expected <1> but was <2>");
  }

  @Test
  void withoutScriptALinkStillShowsAStudent() throws IOException {
    browser.emulate("setScriptExecutionDisabled", Map.of("value", true));
    try {
      openSmallClass();
      assertThat(browser.find("#search").isDisplayed()).isFalse();
      assertThat(browser.find("#s1").isDisplayed()).isFalse();
      browser.find("#r1 a").click();
      assertThat(browser.find("#s1").getText()).contains("HW1: 7 / 10");
    } finally {
      browser.emulate("setScriptExecutionDisabled", Map.of("value", false));
    }
  }

  /** Scores of 10, 7, 9 and 0, a missing student and an error. */
  private void openSmallClass() throws IOException {
    Finding attack =
        Finding.of("queens-attack", "Two attack.")
            .withFigure(new Figure(List.of(".P.", "...", "X.X"), List.of()));
    Finding readme = Finding.of("file-missing", "There is no `README`.");
    course
        .add(course.right("a"))
        .add(course.answering("b", pin -> pin.size() == 5 && pin.row() == 1, attack))
        .add(
            HtmlClass.built(
                "Student Caf\u00e9",
                build(""),
                course.answering("c", new Puzzle(5, 2, 1)::equals, attack)))
        .add(HtmlClass.breaking("files", readme, course.right("d")))
        .missing("e")
        .add(
            new SubmissionRecord(
                "f", "", Receipt.from("f"), "", RuleFindings.NONE, null, "the disk is full"))
        .warning("submission x matches nobody");
    browser.open(course.writeTo(folder));
  }

  private static BuildResult build(String log) {
    return new BuildResult(
        BuildResult.Status.BUILT, false, Duration.ZERO, Duration.ZERO, log, List.of());
  }
}
