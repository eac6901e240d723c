package nqgrade.output.export;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nqgrade.base.text.InputException;
import nqgrade.model.GradeRow;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlackboardAndBrightspaceTest {
  private static final List<GradeRow> GRADES =
      List.of(
          new GradeRow("s1", "", new BigDecimal("7.5"), BigDecimal.TEN, "graded"),
          new GradeRow("002", "", new BigDecimal("11"), BigDecimal.TEN, "graded"));
  private static final String FEEDBACK = "\"<pre>Line 1<br>&lt;b&gt;</pre>\"\t\"SMART_TEXT\"";

  @TempDir private Path folder;

  @Test
  void blackboardGetsTheColumnsForFeedbackInItsOwnEncoding() throws IOException {
    String titles =
        "\uFEFF\"Username\"\t\"Student ID\"\t\"HW1 [Total Pts: 10 Score] |4095\"%s\t\"HW10 [Total"
            + " Pts: 5 Score] |4096\"\r\n";
    String added =
        "\t\"Grading Notes\"\t\"Notes Format\"\t\"Feedback to Learner\"\t\"Feedback Format\"";
    String downloaded =
        titles.formatted("")
            + "\"s1\"\t\"001\"\t\"Needs Grading\"\t\"3.00\"\r\n\"s3\"\t\"003\"\t\"\"\t\"4.00\"\r\n";

    byte[] upload = fill(Platform.BLACKBOARD, downloaded.getBytes(UTF_16LE)).bytes();

    assertThat(new String(upload, UTF_16LE))
        .isEqualTo(
            titles.formatted(added)
                + "\"s1\"\t\"001\"\t\"7.5\"\t\"\"\t\"\"\t"
                + FEEDBACK
                + "\t\"3.00\"\r\n\"s3\"\t\"003\"\t\"\"\t\"\"\t\"\"\t\"\"\t\"\"\t\"4.00\"\r\n");
    assertThat(fill(Platform.BLACKBOARD, upload).bytes()).isEqualTo(upload);
  }

  @Test
  void brightspaceKeepsItsMarksAndWarnsOfAScoreThatItCuts() throws IOException {
    String downloaded =
        """
        \uFEFFOrgDefinedId,Username,HW1 Points Grade <Numeric MaxPoints:10 Weight:16.7>,HW1 Text Grade <Text>,End-of-Line Indicator\r
        #001,#s1,%s,,#\r
        #002,#s2,%s,,#\r
        """;

    Gradebook book = fill(Platform.BRIGHTSPACE, downloaded.formatted("", "4").getBytes(UTF_8));

    assertThat(new String(book.bytes(), UTF_8)).isEqualTo(downloaded.formatted("7.5", "11"));
    assertThat(book.warnings()).singleElement().asString().contains("cuts a score", "002");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          BLACKBOARD  ; HW1 [Total Pts: 10 Score]                     ; has lost its number
          BLACKBOARD  ; HW1 [Total Pts: 10 Percentage] |4             ; does not hold points
          BLACKBOARD  ; HW1 [Total Pts: 20] |4                        ; out of 20
          BLACKBOARD  ; HW2 [Total Pts: 1 Score] |1                   ; has no column for HW1
          BRIGHTSPACE ; HW1 Points Grade <Numeric MaxPoints:20>       ; out of 20
          BRIGHTSPACE ; HW1 Scheme Symbol                             ; has no column for HW1
          """)
  void aSheetThatWouldGiveWrongGradesIsRefused(Platform platform, String title, String message) {
    byte[] sheet = ("Username," + title + ",End-of-Line Indicator\ns1,,#\n").getBytes(UTF_8);

    assertThatThrownBy(() -> fill(platform, sheet))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  private Gradebook fill(Platform platform, byte[] sheet) throws IOException {
    return Gradebook.fill(
        platform,
        Files.write(folder.resolve("sheet.xls"), sheet),
        "HW1",
        GRADES,
        id -> "Line 1\n<b>\n",
        false);
  }
}
