package nqgrade.problems.expected;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.base.files.YamlValue;
import nqgrade.base.finding.Finding;
import nqgrade.grading.rubric.ProblemReader;
import nqgrade.problems.FilePair;
import nqgrade.problems.JudgedOutput;
import nqgrade.problems.Problem;
import nqgrade.problems.TestCase;
import nqgrade.testing.Findings;
import nqgrade.testing.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExpectedOutputTest {
  private static final Comparison EXACT = new Comparison(false, null);

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          "a b/c/"    | "a b/c/"      | ""
          "a b/c/"    | "a b\\r/c\\r/" | ""
          "a b/c"     | "a b/c/"      | ""
          "a b/c///"  | "a b/c/"      | ""
          "a b/c/"    | "a  b/c/"     | format-spacing
          "a b/c/"    | " a b/c/"     | format-spacing
          "a b /c/"   | "a b/c/"      | format-spacing
          "a b/c/"    | "a\\tb/c/"    | format-tab
          "a b/c/"    | "a b//c/"     | format-blank-line
          "a b/c/"    | "a b/c//"     | format-blank-line
          "a b/c/"    | "a b\\rc/"    | format-line-end
          "a b/c/"    | "a b/c"       | format-final-newline
          "a b/c/"    | "\ufeffa b/c/" | format-byte-order-mark
          """)
  void layoutIsAtMostASlip(String expected, String written, String slip) throws IOException {
    for (Problem problem : List.of(new ExpectedFiles(EXACT), new ExpectedLines(EXACT))) {
      JudgedOutput judged = judge(problem, "1/2/", expected, written);

      assertThat(judged.isRight()).isTrue();
      assertThat(judged.slips().stream().map(Findings::code).collect(Collectors.joining()))
          .isEqualTo(slip);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "a b/",
        "ab/c/",
        "a/b/c/",
        "a b c/",
        "A b/c/",
        "a b/c/d/",
        "a b/c d/",
        "a\u00a0b/c/",
        "a b/c\0/",
        "c/a b/"
      })
  void anyOtherDifferenceIsWrong(String written) throws IOException {
    assertThat(judge(new ExpectedFiles(EXACT), "1/2/", "a b/c/", written).isRight()).isFalse();
    assertThat(judge(new ExpectedLines(EXACT), "1/2/", "a b/c/", written).isRight()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "0.5,0.51,true",
    "0.5,0.511,false",
    "1000,1010,true",
    "1000,1011,false",
    "1e2,100.,true",
    "0,-0.001,true",
    "0,NaN,false",
    "1,1e999999999,false",
    "1,1f,false",
    "Yes,yES,true",
    "x1.0,X1.001,true"
  })
  void aRubricMayForgiveCaseAndRounding(String expected, String written, boolean right)
      throws IOException {
    Problem problem = new ExpectedFiles(comparison("ignore-case: true, tolerance: 0.01"));

    assertThat(judge(problem, "", expected, written).isRight()).isEqualTo(right);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tolerance: 0.01 | $12.50, | $12.5, | true
          tolerance: 0.01 | $12.50, | $12.5 | false
          tolerance: 0.01 | $12.50, | $12.5 , | false
          tolerance: 0.01 | $12.50, | £12.50, | false
          tolerance: 0.01 | mean=3.142. | mean=3.1416. | true
          tolerance: 0.01 | (-0.00,52.7%) | (0,52.71%) | true
          tolerance: 0.01 | x=-5.5 | x=5.5 | false
          tolerance: 0.01 | 1.50kg-2.5e1kg | 1.5kg-25kg | true
          tolerance: 0.01 | 1.5kg | 1.5g | false
          tolerance: 0.01 | 1.5:2 | 1.5 | false
          tolerance: 0.01 | 3-0 | 3+0 | false
          tolerance: 0.01 | room101 | room102 | false
          tolerance: 0.01 | room101 | room102.0 | false
          tolerance: 0.01 | 3f9a1e4 | 3f9a10000 | false
          tolerance: 0.01 | 2020-11-15 | 2021-11-15 | false
          tolerance: 0.01 | 1.10.2 | 1.1.2 | false
          tolerance: 0.01 | 9:05 | 9:5 | false
          absolute-tolerance: 0.01 | 1000 | 1009 | false
          absolute-tolerance: 0.01 | n=1000 | n=1000.01 | true
          absolute-tolerance: 0 | 1.50 | 1.5 | true
          absolute-tolerance: 2, tolerance: 0.01 | 5 1000 | 7 1010 | true
          absolute-tolerance: 2, tolerance: 0.01 | 5 | 7.1 | false
          ignore-case: true | $12.50 | $12.5 | false
          """)
  void aToleranceAppliesToNumbersAmongTextButNotToNames(
      String compare, String expected, String written, boolean right) throws IOException {
    for (Problem problem :
        List.of(new ExpectedFiles(comparison(compare)), new ExpectedLines(comparison(compare)))) {
      assertThat(judge(problem, "1/", expected, written).isRight()).isEqualTo(right);
    }
  }

  @Test
  void aToleranceReachesEveryNumberOfALongListButNoPartOfALongNumber() throws IOException {
    Problem problem = new ExpectedFiles(comparison("tolerance: 0.01"));
    String digits = "1".repeat(1024);

    assertThat(judge(problem, "", "0.333,".repeat(999), "0.33333,".repeat(999)).isRight()).isTrue();
    assertThat(judge(problem, "", digits + "1000", digits + "1001").isRight()).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tolerance: 0.01 | sum=9 | A number may be off by 0.01, or by 1% of the expected one if that is more.
          absolute-tolerance: 0.5 | sum=9 | A number may be off by 0.5, whatever its size.
          absolute-tolerance: 0 | sum=9 | A number must have exactly the expected value.
          tolerance: 0.01 | total=5 |
          """)
  void theToleranceIsStatedWhereOnlyNumbersDiffer(String compare, String written, String advice)
      throws IOException {
    assertThat(
            judge(new ExpectedFiles(comparison(compare)), "", "sum=5", written)
                .faults()
                .get(0)
                .advice())
        .isEqualTo(Stream.ofNullable(advice).toList());
  }

  @Test
  void anExpectedOutputInUtf8TakesNoOtherEncodingAndAStrayByteIsSpelledOut() throws IOException {
    Problem problem = new ExpectedFiles(EXACT);
    byte[] written = "20°C\n".getBytes("windows-1252");

    JudgedOutput judged =
        problem.judge(problem.readCases(pair("", "20°C/")), new ByteArrayInputStream(written));

    assertThat(judged.faults().get(0).evidence())
        .containsExactly("you wrote: 20\\xb0C", "expected:  20°C");
    assertThat(judge(problem, "", "4", "4\0").isRight()).isFalse();
  }

  @Test
  void aWordLongerThanAnyBufferIsComparedToItsEnd() throws IOException {
    String start = "x".repeat(4096);
    Problem problem = new ExpectedFiles(EXACT);

    assertThat(judge(problem, "", start + "y", start + "y").isRight()).isTrue();
    assertThat(judge(problem, "", start + "y", start + " y").isRight()).isFalse();
    assertThat(judge(problem, "", start + "y", start + "z").faults().get(0).evidence())
        .containsExactly(
            "you wrote: ..." + "x".repeat(60) + "z", "expected:  ..." + "x".repeat(60) + "y");
  }

  @Test
  void theFirstDifferenceIsShownAmongItsNeighbours() throws IOException {
    Finding changed =
        judge(new ExpectedFiles(EXACT), "", "1/2/3/a b/5/6/7/", "1/2/3/a\u00a0b/5/6/x/")
            .faults()
            .get(0);
    Finding missing = judge(new ExpectedFiles(EXACT), "", "1/2/3/", "1/3/").faults().get(0);

    assertThat(changed.message()).endsWith("at line 4.");
    assertThat(changed.evidence())
        .containsExactly(
            "right:     2",
            "right:     3",
            "you wrote: a\\u00a0b",
            "expected:  a·b",
            "right:     5",
            "right:     6",
            "(· marks a space)");
    assertThat(missing.message()).isEqualTo("Your output leaves something out at line 2.");
    assertThat(missing.evidence()).containsExactly("right:     1", "expected:  2", "right:     3");
  }

  @Test
  void theShortestWrongLineIsShownAndTheRestCounted() throws IOException {
    Problem problem = new ExpectedLines(EXACT);
    JudgedOutput judged = judge(problem, "long one/two/3 and 3/4/", "r y/R n/-/-/", "x/r n/x/-/");

    Finding finding = problem.explain(judged.answers()).get(0);

    assertThat(finding.input()).containsExactly("two");
    assertThat(finding.evidence()).startsWith("you wrote: r n", "expected:  R n");
    assertThat(finding.advice())
        .containsExactly(
            "Only the capital and small letters differ, and they count.",
            "The answer is wrong for 2 more inputs.");
  }

  @ParameterizedTest
  @CsvSource({
    "a//b//,true",
    "a/b/,true",
    "a/x/b//,false",
    "/a/b//,false",
    "a////b//,true",
    "'',false"
  })
  void anAnswerMayBeAnEmptyLine(String written, boolean right) throws IOException {
    assertThat(judge(new ExpectedLines(EXACT), "1/2/3/4/", "a//b//", written).isRight())
        .isEqualTo(right);
  }

  @ParameterizedTest
  @CsvSource({
    "a/b/c/,/b/c/,WRONG RIGHT RIGHT",
    "a//c/,a/null/c/,RIGHT WRONG RIGHT",
    "a//c/d/,a/null/c/,RIGHT WRONG RIGHT MISSING"
  })
  void aBlankLineInAnAnswersPlaceShiftsNoOther(String expected, String written, String verdicts)
      throws IOException {
    String input = "1/2/3/4/".substring(0, 2 * verdicts.split(" ").length);

    assertThat(judge(new ExpectedLines(EXACT), input, expected, written).answers())
        .map(answer -> answer.verdict().name())
        .containsExactly(verdicts.split(" "));
  }

  @Test
  void filesGiveTheSameCasesHoweverTheyWereSaved() throws IOException {
    Problem lines = new ExpectedLines(EXACT);
    List<TestCase> clean = lines.readCases(pair("é 1/2/", "é/b/"));
    FilePair pair = pair("", "");
    Files.writeString(pair.input(), "é 1\r\n2\r\n", UTF_16);
    Files.write(pair.expected(), "é\r\n\r\nb".getBytes("windows-1252"));
    Problem files = new ExpectedFiles(EXACT);

    assertThat(lines.readCases(pair)).map(TestCase::name).containsExactly("é 1", "2");
    assertThat(
            lines.areIndependentLines(
                Stream.concat(clean.stream(), lines.readCases(pair).stream()).toList()))
        .isTrue();
    assertThat(files.readCases(pair).get(0).input()).isEqualTo("é 1\n2\n".getBytes(UTF_8));
    assertThat(
            files
                .judge(files.readCases(pair), new ByteArrayInputStream("é\nb\n".getBytes(UTF_8)))
                .isRight())
        .isTrue();
  }

  private Comparison comparison(String keys) {
    return ProblemReader.comparison(YamlValue.parse(folder, "{" + keys + "}"));
  }

  /** In each text, "/" ends a line. */
  private JudgedOutput judge(Problem problem, String input, String expected, String written)
      throws IOException {
    return problem.judge(
        problem.readCases(pair(input, expected)),
        new ByteArrayInputStream(text(written).getBytes(UTF_8)));
  }

  private FilePair pair(String input, String expected) {
    Project.write(folder.resolve("x.in"), text(input));
    Project.write(folder.resolve("x.ans"), text(expected));
    Project.write(folder.resolve("rubric.yaml"), "file: x.in");
    return new FilePair(
        YamlValue.read(folder.resolve("rubric.yaml")).place(),
        "x.in",
        folder.resolve("x.in"),
        null,
        folder.resolve("x.ans"),
        null);
  }

  private static String text(String written) {
    return written.replace("/", "\n").replace("\\r", "\r").replace("\\t", "\t");
  }
}
