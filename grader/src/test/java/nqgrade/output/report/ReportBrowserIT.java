package nqgrade.output.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import nqgrade.base.finding.Figure;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.model.BuildResult;
import nqgrade.model.LateDays;
import nqgrade.model.Receipt;
import nqgrade.model.RuleFindings;
import nqgrade.model.SubmissionRecord;
import nqgrade.output.similarity.CopyDetection;
import nqgrade.output.similarity.EarlierSolutions;
import nqgrade.output.similarity.Solvers;
import nqgrade.problems.queens.board.Puzzle;
import nqgrade.results.folder.ResultsFolder;
import nqgrade.results.scoring.Decision;
import nqgrade.results.scoring.GradeOverride;
import nqgrade.results.scoring.ManualMarks;
import nqgrade.results.scoring.Scorer;
import nqgrade.sandbox.host.Host;
import nqgrade.testing.Execution;
import nqgrade.testing.Project;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

class ReportBrowserIT {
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
    assertThat(browser.find("#shown").getText()).contains("There is no README.");
  }

  @Test
  void nextStepsThroughEveryoneWhoNeedsReviewNamedOrNot() throws IOException {
    course.add(course.right("a"));
    for (int i = 1; i <= 8; i++) {
      course.add(course.right("s" + i).doubting(Finding.of(FindingCode.SAME_ID, "Whose is it?")));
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
        .contains("Size 5, queen at (2,1): 2 of 4 fail", "Size 5, queen at (1,2): 0 of 4 fail");
    assertThat(browser.texts("#maps [aria-label$='size 5'] [transform='translate(40 100)'] title"))
        .containsExactly("Size 5, queen at (2,1): 2 of 4 fail");
    browser.find("#r2 td").click();
    assertThat(browser.texts("#shown g:has(use.wrong)[transform='translate(40 100)'] title"))
        .containsExactly("Size 5, queen at (2,1): wrong");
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
            FindingCode.WRONG_OUTPUT,
            text,
            List.of(text),
            List.of(new Figure(List.of("<\"", "&'"), List.of(text))),
            List.of(text),
            List.of(text),
            List.of(text),
            null);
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

  @Test
  void aReloadKeepsAllThatWasChosenAndBackClosesTheStudent() throws IOException {
    openSmallClass();
    browser.find("#mistakes .bar").click();
    browser.find("[data-key=score] button").click();
    browser.press(Keys.ENTER, "/", "graded", Keys.ENTER, Keys.ARROW_RIGHT);
    browser.reload();
    assertThat(browser.find("#shown article").getDomAttribute("data-id")).isEqualTo("b");
    assertThat(browser.texts("#place, #cohort"))
        .containsExactly("Two queens attack each other", "2 of 2");
    browser.back();
    assertThat(browser.await("#viewer:not([open])").isDisplayed()).isFalse();
    assertThat(browser.texts(LISTED)).containsExactly("c", "b");
    assertThat(browser.find("#search").getDomProperty("value")).isEqualTo("graded");
  }

  @Test
  void aLinkToAStudentOpensTheWholeView() throws IOException {
    course.add(course.right("a")).add(course.answering("b & c", pin -> pin.firstPin().row() == 2));
    browser.open(course.writeTo(folder), "s1");
    assertThat(browser.find("#shown .maps svg").isDisplayed()).isTrue();
    assertThat(browser.find("#s1").isDisplayed()).isFalse();
    assertThat(browser.evaluate("location.hash")).isEqualTo("#student=b+%26+c");
    browser.open(course.writeTo(folder), "student=b+%26+c&search=nobody&sort=none&status=none");
    assertThat(browser.texts("#place, #shown bdi:first-child")).containsExactly("1 of 1", "b & c");
  }

  @Test
  void searchFindsNamesAsAPlainKeyboardTypesThemAndEmailAddresses() throws IOException {
    List<String> names =
        List.of("O\u2019Brien", "\u0141ukasz", "S\u00f8ren", "Wei\u00df", "\u0110\u00e0o");
    for (int i = 0; i < names.size(); i++) {
      course.add(HtmlClass.built(names.get(i), build(""), course.right("s" + i)));
    }
    browser.open(course.missing("s5").listed("s5", "", "five@example.edu").writeTo(folder));
    List<String> typed = List.of("o'brien", "lukasz", "soren", "weiss", "dao", "example.edu, five");
    for (int i = 0; i < typed.size(); i++) {
      browser.find("#search").sendKeys(Keys.chord(Keys.CONTROL, "a"), typed.get(i));
      assertThat(browser.texts(LISTED)).as(typed.get(i)).containsExactly("s" + i);
    }
  }

  @Test
  void aSectionNarrowsTheTableAndTheQueueAndCardsShowNames() throws IOException {
    for (String id : List.of("a", "b", "c")) {
      SubmissionRecord named = HtmlClass.built("Student " + id, build(""), course.right(id));
      course.add(named.doubting(Finding.of(FindingCode.SAME_ID, "Whose is it?")));
      course.listed(id, id.equals("b") ? "Lab 2" : "Lab 1", id + "@example.edu");
    }
    browser.open(course.missing("d").writeTo(folder));
    browser.find("#section [value='(none)']").click();
    assertThat(browser.texts(LISTED)).containsExactly("d");
    browser.find("#section [value='Lab 1']").click();
    browser.reload();
    assertThat(browser.texts(LISTED)).containsExactly("a", "c");
    assertThat(browser.find(".case[data-id=a] .members a").getText()).isEqualTo("a Student a");
    browser.find(".members a").click();
    browser.press(Keys.ARROW_RIGHT);
    assertThat(browser.find("#shown").getText()).contains("Student c", "Lab 1", "c@example.edu");
  }

  @Test
  void onPaperNothingIsCutAndAnOpenStudentStandsAlone() throws IOException {
    for (int i = 1; i <= 8; i++) {
      course.add(course.right("s" + i).doubting(Finding.of(FindingCode.SAME_ID, "Whose is it?")));
      course.listed("s" + i, "Lab 1", "").warning("warning " + i);
    }
    openSmallClass();
    String cut =
        "[...document.querySelectorAll('pre, .scroller, #viewer, #shown')]"
            + ".filter(e => e.scrollHeight > e.clientHeight + 1).length";
    browser.emulate("setEmulatedMedia", Map.of("media", "print"));
    browser.emulate(
        "setDeviceMetricsOverride",
        Map.of("width", 720, "height", 300, "deviceScaleFactor", 1, "mobile", false));
    try {
      browser.evaluate("dispatchEvent(new Event('beforeprint'))");
      assertThat(browser.find("#warnings").getText()).contains("warning 8");
      assertThat(browser.find("[data-key=summary]").getSize().width).isGreaterThan(150);
      assertThat(browser.find("[data-key=seconds] button").getSize().height)
          .isEqualTo(browser.find("[data-key=summary] button").getSize().height);
      assertThat(browser.find(".members:has(button)").getText()).endsWith("and 2 more");
      assertThat(browser.evaluate(cut)).isEqualTo("0");
      browser.find("#r1 a").click();
      assertThat(browser.evaluate(cut)).isEqualTo("0");
      assertThat(browser.find("main").isDisplayed()).isFalse();
    } finally {
      browser.emulate("setEmulatedMedia", Map.of("media", ""));
      browser.emulate("clearDeviceMetricsOverride", Map.of());
    }
  }

  @Test
  void printedPagesKeepTheirHeadingsAndQueensAndLeaveOutOtherPeople() throws IOException {
    IntStream.range(0, 90).forEach(number -> course.missing("absent" + number));
    Finding attack =
        Finding.of(FindingCode.QUEENS_ATTACK, "Two attack.")
            .withFigure(new Figure(List.of("...", "...", "X.X"), List.of()));
    for (String id : List.of("first", "second")) {
      SubmissionRecord record = course.answering(id, pin -> false).doubting(attack);
      HtmlClass.keep(folder, record, Map.of("Grid.java", Solvers.text("Grid")));
      course.add(
          new Scorer(course.rubric())
              .grade(
                  record,
                  new GradeOverride(
                      Decision.NONE, false, ManualMarks.NONE, "Between us.", "", LateDays.NONE)));
    }
    new CopyDetection(ResultsFolder.existing(folder.resolve("results")), EarlierSolutions.NONE, 1)
        .run(course.graded());
    Path page = course.writeTo(folder);

    browser.open(page, "search=absent");
    assertThat(List.of(printedText().split("\f")))
        .filteredOn(text -> text.contains("nothing handed in"))
        .hasSizeGreaterThan(1)
        .allMatch(text -> text.contains("Summary"))
        .anyMatch(text -> text.contains("Only 90 of 92 students"));

    assertThat(browser.find("#attention").getText()).contains("1 very similar pair");
    browser.open(page, "student=first");
    assertThat(printedText()).contains("Two attack.").doesNotContain("Between us", "second");
    Execution.of(
            folder, Map.of(), "pdftoppm", "-png", "-singlefile", "-r", "72", "page.pdf", "page")
        .expect(0);
    BufferedImage image = ImageIO.read(folder.resolve("page.png").toFile());
    assertThat(
            IntStream.of(
                    image.getRGB(
                        0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .filter(colour -> (colour & 0xffffff) == 0xb3261e)
                .count())
        .as("pixels of the two red queens")
        .isGreaterThan(300);

    browser.find("#shown .side-by-side").click();
    browser.reload();
    assertThat(printedText())
        .contains(
            "HW1: similar code", "first and second", "the same file, Grid.java", "No solution")
        .doesNotContain("absent", "/ 10");
  }

  /** The page as Poppler reads its PDF. */
  private String printedText() throws IOException {
    Project.require(Host.find("pdftotext").isPresent(), "Poppler's pdftotext is not on PATH");
    return Execution.of(
            folder,
            Map.of(),
            "pdftotext",
            "-layout",
            browser.print(folder.resolve("page.pdf")),
            "-")
        .expect(0)
        .out();
  }

  @Test
  void findingsLinkToTheirLinesInHighlightedCodeThatStaysText() throws IOException {
    String markup = "// </div></script><img src=x onerror=alert(1)>";
    List<String> evidence =
        List.of(
            "at java.base/java.util.Stack.pop(Stack.java:1)",
            "at Main.main(Main.java:4)",
            "./src/Stack.java:1: error",
            "Main.java:99 Twin.java:1 NotMain.java:1",
            "Main.java, line 2",
            "File \"run.py\", line 1");
    SubmissionRecord record =
        course.answering(
            "a",
            pin -> true,
            Finding.of(FindingCode.CRASHED, "See `Main.java`.").withEvidence(evidence));
    HtmlClass.keep(
        folder,
        record,
        Map.of(
            "Main.java", "\r\n/* two\r\nlines */\r\nclass Main {} " + markup + "\u202e\r\n",
            "src/Stack.java", "class Stack {}",
            "x/Twin.java", "1",
            "y/Twin.java", "2",
            "run.py", "pass",
            "Main.class", "abc\0"));
    browser.open(course.add(record).writeTo(folder), "student=a");
    assertThat(browser.texts("#shown a.place"))
        .containsExactly(
            "Main.java",
            "Main.java:4",
            "./src/Stack.java:1",
            "Main.java, line 2",
            "run.py\", line 1");
    assertThat(browser.texts("#shown [data-name='Main.java'] .hljs-comment"))
        .containsExactly("/* two", "lines */", markup + "\\u202e");
    assertThat(browser.texts("#shown .work li")).containsExactly("Main.class: not text");
    browser.find("#shown a.place[data-line='4']").click();
    browser.reload();
    assertThat(browser.await("#shown .chosen").getText()).startsWith("class Main {} " + markup);
    assertThat(browser.texts("img")).isEmpty();
  }

  @Test
  void theCodeOfAHeavyClassIsLoadedFromBesideThePageOrSaidToBeMissing() throws IOException {
    String filler = "x".repeat(250_000);
    for (int i = 0; i <= ClassWork.MOST_IN_PAGE / 1_000_000; i++) {
      SubmissionRecord record = course.right("s #" + i);
      String code = "class S" + i + " {} // \"\u00e9</script>";
      HtmlClass.keep(
          folder,
          record,
          Map.of("S.java", code, "a", filler, "b", filler, "c", filler, "d", filler));
      course.add(record);
    }
    Path page = course.writeTo(folder);
    assertThat(Files.size(page)).isLessThan(1_000_000);
    browser.open(page, "s0");
    assertThat(browser.await("#shown .lines > div").getText())
        .isEqualTo("class S0 {} // \"\u00e9</script>");

    browser.open(Files.copy(page, folder.resolve("alone.html")), "s0");
    assertThat(browser.await("#shown .work .reason").getText()).contains("is missing there");
    assertThat(browser.console()).singleElement().asString().contains("ERR_FILE_NOT_FOUND");
  }

  /** Scores of 10, 7, 9 and 0, a missing student and an error. */
  private void openSmallClass() throws IOException {
    Finding attack =
        Finding.of(FindingCode.QUEENS_ATTACK, "Two attack.")
            .withFigure(new Figure(List.of(".P.", "...", "X.X"), List.of()));
    Finding readme = Finding.of(FindingCode.FILE_MISSING, "There is no `README`.");
    course
        .add(course.right("a"))
        .add(course.answering("b", pin -> pin.size() == 5 && pin.firstPin().row() == 1, attack))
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
