package nqgrade.output.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import nqgrade.base.sheet.Csv;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Warning;
import nqgrade.model.GradeRow;
import nqgrade.results.folder.GradesFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GradebookTest {
  private static final String CANVAS =
      """
      Student,ID,SIS User ID,SIS Login ID,Section,HW10 (8),Homework 1 (9),HW1 Current Score
          Points Possible,,,,,5.00,10.00,(read only)
      "One, Student",11,0041,s1,A,1.00,%s,
      "Two, Student",12,0042,s2,A,2.00,%s,
      "Three, Student",13,0043,s3,A,3.00,EX,
      "Four, Student",14,0044,s4,A,4.00,3.00,
      "Student, Test",99,,f00d,A,,,
      """;
  private static final String MOODLE =
      """
      Identifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed","Last modified (submission)","Last modified (grade)","Feedback comments"
      "Participant 71","Student One",s1@example.edu,Submitted,%s,10.00,Yes,"Monday, 5 January 2026, 9:00 PM",-,%s
      "Participant 72","Student Two",s2@example.edu,Submitted,,10.00,No,-,-,
      """;

  @TempDir Path folder;

  @Test
  void fillsCanvasByAnyIdColumnAndNamesEveryoneLeftOut() throws IOException {
    Gradebook book =
        fill(
            Platform.CANVAS,
            CANVAS.formatted("", "1.00"),
            false,
            graded("S1", "7.5"),
            graded("42", "10"),
            graded("s3", "9"),
            graded("stranger", "8"));

    assertThat(new String(book.bytes(), UTF_8)).isEqualTo(CANVAS.formatted("7.5", "10"));
    assertThat(book.written()).isEqualTo(2);
    assertThat(book.leftOut())
        .containsExactly(
            "stranger: matches no id, login or email in the sheet",
            "s3 (Three, Student): excused in Canvas",
            "14 (Four, Student): in the sheet, but not in the results");
  }

  @ParameterizedTest
  @CsvSource({
    "needs-review,false,'',needs review",
    "needs-review,true,7,s2",
    "error,true,'',could not be graded",
    "missing,true,'',handed in nothing"
  })
  void writesOnlySettledGrades(String status, boolean unreviewed, String written, String firstLine)
      throws IOException {
    GradeRow grade = new GradeRow("s1", "", new BigDecimal(7), BigDecimal.TEN, status);

    Gradebook book =
        fill(
            Platform.CANVAS,
            CANVAS.formatted("", ""),
            unreviewed,
            grade,
            new GradeRow("s2", "", null, BigDecimal.TEN, "missing"));

    assertThat(new String(book.bytes(), UTF_8)).isEqualTo(CANVAS.formatted(written, ""));
    assertThat(book.leftOut().get(0)).contains(firstLine);
  }

  @Test
  void twoSubmissionsOfOneStudentGiveNoGrade() throws IOException {
    Gradebook book =
        fill(
            Platform.CANVAS,
            CANVAS.formatted("", ""),
            false,
            graded("s1", "7"),
            graded("0041", "10"));

    assertThat(book.written()).isZero();
    assertThat(book.leftOut().get(0)).contains("several submissions (s1 and 0041)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"HW1", "hw 01 (123)", "Homework #1: N Queens (4)", "CS 12 HW1 (5)"})
  void findsTheColumnByTitle(String title) throws IOException {
    String sheet =
        "Student,ID,Section,HW10 (1),HW1b (2),HW 1.5 (3),Lab (1)," + title + "\nOne,11,A,,,,,";

    assertThat(new String(fill(Platform.CANVAS, sheet, false, graded("11", "7")).bytes(), UTF_8))
        .isEqualTo(sheet + "7");
  }

  @Test
  void saysHowToSettleASheetThatDoesNotFit() {
    Map.of(
            "Student,ID,Section,HW10 (1)\nOne,11,A,\n", "no column for HW1 (it has `HW10 (1)`)",
            "Student,ID,Section,HW1 code (1),HW1 essay (2)\nOne,11,A,,\n", "delete the others",
            "Student,ID,Section,HW1 (1)\nPoints Possible,,,100\nOne,11,A,\n",
                "out of 100, but the results are out of 10",
            "id,name\n11,One\n", "as Canvas exports it")
        .forEach(
            (sheet, message) ->
                assertThatThrownBy(() -> fill(Platform.CANVAS, sheet, false, graded("11", "7")))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining(message));
  }

  @Test
  void fillsMoodleWithFeedbackThatStaysText() throws IOException {
    Gradebook book =
        fill(
            Platform.MOODLE, MOODLE.formatted("", ""), false, graded("s1", "7"), graded("72", "9"));

    assertThat(new String(book.bytes(), UTF_8))
        .isEqualTo(
            MOODLE
                .formatted("7", "\"<pre>s1 &lt;b&gt; &#9819;\n&#61;1</pre>\"")
                .replaceFirst("\"Participant 72.*\n", ""));
    assertThat(book.leftOut()).containsExactly("72 (Student Two): the grade is locked in Moodle");
  }

  @Test
  void findsMoodlesEnglishColumnsInAnyOrder() throws IOException {
    String sheet =
        "Grade can be changed,Grade,Identifier\nYes,%s,Participant 71\nNo,,Participant 72\n";

    Gradebook book =
        fill(Platform.MOODLE, sheet.formatted(""), false, graded("71", "7"), graded("72", "9"));

    assertThat(new String(book.bytes(), UTF_8))
        .isEqualTo("Grade can be changed,Grade,Identifier\nYes,7,Participant 71\n");
  }

  @Test
  void fillsATranslatedWorksheetWithDecimalCommas() throws IOException {
    String sheet =
        """
        Identifiant;Nom complet;Adresse de courriel;Statut;Note;Note maximale;La note peut être modifiée;Dernière modification (travail remis);Dernière modification (note);Feedback par commentaires
        Participant71;Student One;s1@example.edu;Remis;%s;10,00;Oui;-;-;%s
        """;

    Gradebook book = fill(Platform.MOODLE, sheet.formatted("3,00", ""), false, graded("71", "7.5"));

    assertThat(new String(book.bytes(), UTF_8))
        .isEqualTo(sheet.formatted("\"7,5\"", "\"<pre>71 &lt;b&gt; &#9819;\n&#61;1</pre>\""));
  }

  @Test
  void aMoodleUploadHoldsOnlyTheRowsThatWereFilled() throws IOException {
    String header = "\uFEFFIdentifier,Full name,Grade,Feedback comments\r\n";
    Gradebook book =
        fill(
            Platform.MOODLE,
            header
                + "Participant 1,Student Oné,3,\"kept,\r\n\"\"as it is\"\"\"\r\n"
                + "Participant 2,Student Two,,old\r\n"
                + "Participant 3,Student Three,,\r\n"
                + "Participant 4,Student Four,,kept",
            false,
            graded("2", "7"),
            graded("3", "8"));

    assertThat(new String(book.bytes(), UTF_8).replaceAll("(?s)\"<pre>.*?</pre>\"", "new"))
        .isEqualTo(
            header + "Participant 2,Student Two,7,new\r\nParticipant 3,Student Three,8,new\r\n");
    assertThat(book.replacedComments()).isEqualTo(1);
    assertThat(book.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "1, Student OTwo, another name for this id",
    "1, Team Red, 'is a group, not a student'",
    "9, Team Red, 'is a group, not a student'",
    "9, Student One, another assignment's"
  })
  void aMoodleIdUnderAnotherNameFillsNothingAndAWarningSaysWhy(String id, String name, String cause)
      throws IOException {
    String sheet = "Identifier,Full name,Group,Grade\nParticipant 1,Student One,Team Red,\n";
    GradeRow grade = new GradeRow(id, name, BigDecimal.ONE, BigDecimal.TEN, "graded");

    Gradebook book = fill(Platform.MOODLE, sheet, true, grade);

    assertThat(book.written()).isZero();
    assertThat(book.warnings())
        .map(Warning::text)
        .singleElement()
        .asString()
        .contains("no grade was filled in", cause);
  }

  /** Titles as far apart as these give no sign of which two columns are the dates. */
  @ParameterizedTest
  @CsvSource({
    "Συμμετέχων, Ναι, Όχι",
    "شریک, ہاں, نہیں",
    "Участник, Да, Нет",
    "参加者, はい, いいえ",
    "Participant, Igen, Nem",
    "Katılımcı, Evet, Hayır"
  })
  void fillsAWorksheetThatIsKnownOnlyByItsCells(String participant, String yes, String no)
      throws IOException {
    String sheet =
        """
        α,β,γ,δ,ε,ζ,η,θ (ι),κ (λ),μ
        P 71,Student One,s1@example.edu,δ -  - ,,"10,00",Y,"5 Ιανουαρίου 2026, 9:00 μμ",-,
        P 72,Student Two,s2@example.edu,δ -  - ,,"10,00",N,-,-,
        """
            .replace("P ", participant + " ")
            .replace(",Y,", "," + yes + ",")
            .replace(",N,", "," + no + ",");

    Gradebook book = fill(Platform.MOODLE, sheet, false, graded("71", "7"), graded("s2", "9"));

    assertThat(new String(book.bytes(), UTF_8))
        .contains(" ,7,\"10,00\"", ",-,\"<pre>71 ")
        .doesNotContain("72");
    assertThat(book.leftOut()).containsExactly("s2 (Student Two): the grade is locked in Moodle");
  }

  @Test
  void fillsAWorksheetThatIsOnlyPartlyTranslated() throws IOException {
    String sheet =
        """
        Identifier,نام,ای میل,حالت,گریڈ,Maximum grade,تبدیلی,آخری ترمیم,Last modified (grade),تبصرے
        Participant 71,Student One,s1@example.edu,جمع,%s,10.00,ہاں,-,-,%s
        """;

    Gradebook book = fill(Platform.MOODLE, sheet.formatted("", ""), false, graded("s1", "7"));

    assertThat(new String(book.bytes(), UTF_8))
        .isEqualTo(sheet.formatted("7", "\"<pre>s1 &lt;b&gt; &#9819;\n&#61;1</pre>\""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Freitag, 16. April 2027, 11:11  | it will skip 1 student graded before
          2027年 04月 16日(金曜日) 11:11   | it will skip 1 student graded before
          Friday, 16 April 2027, 11:11 AM |
          -                               |
          """)
  void saysWhichBoxToTickWhereMoodleCannotReadItsOwnDates(String gradedAt, String warning)
      throws IOException {
    String sheet =
        """
        ID,Name,Status,Bewertung,Bestwertung,Änderbar,Geändert (Abgabe),Geändert (Bewertung)
        Teilnehmer/in71,One,Abgegeben,,10,Ja,-,"%1$s"
        Teilnehmer/in72,Two,Abgegeben,,10,Ja,-,"%1$s"
        """;

    assertWarns(
        fill(Platform.MOODLE, sheet.formatted(gradedAt), false, graded("71", "7")), warning);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Identifier,Full name,Grade,Marking workflow state | Participant 1,One,,In marking | marking workflow
          Identifier,Full name,Grade,Marking workflow state | Participant 1,One,,Released   |
          Identifier,Status,Grade                           | Participant 1,Submitted,      | Reveal student identities
          ID,Name,Status,Note,Max,Stand,Frei,Am (Abgabe),Am (Note) | Teilnehmer 1,One,Da,,10,Offen,Ja,-,- | `Stand`
          ID,Status,Gruppe,Note,Max,Frei,Am (Abgabe),Am (Note)     | Teilnehmer 1,Da -  - ,A,,10,Ja,-,-   | blind marking
          """)
  void saysWhenMoodleWillHoldGradesBack(String header, String row, String warning)
      throws IOException {
    assertWarns(fill(Platform.MOODLE, header + "\n" + row, false, graded("1", "7")), warning);
  }

  @Test
  void aReopenedStudentIsNotSaidToHaveHandedInNothing() throws IOException {
    String sheet =
        "Identifier,Full name,Status,Grade\nParticipant 1,One,Reopened,\n"
            + "Participant 2,Two,No submission,\n";

    Gradebook book =
        fill(
            Platform.MOODLE,
            sheet,
            false,
            new GradeRow("1", "One", null, BigDecimal.TEN, "missing"),
            new GradeRow("2", "Two", null, BigDecimal.TEN, "missing"));

    assertThat(book.leftOut())
        .containsExactly(
            "1 (One): no files in the download, but Moodle's worksheet says \"Reopened\"",
            "2 (Two): handed in nothing");
  }

  @Test
  void readsOurOwnGradesBack() throws IOException {
    String text =
        Csv.text(
            List.of(
                List.of(
                    "id", "name", "score", "max_score", "would_score", "tier", "status", "summary"),
                List.of("=s1", "@One", "7.5", "10", "", "", "graded", "a, b"),
                List.of("007", "", "", "10", "", "", "missing", "")));

    assertThat(GradesFile.read(Files.writeString(folder.resolve("grades.csv"), text)))
        .containsExactly(
            new GradeRow("=s1", "@One", new BigDecimal("7.5"), BigDecimal.TEN, "graded"),
            new GradeRow("007", "", null, BigDecimal.TEN, "missing"));
  }

  /** One grade was filled in, with just this warning, or with none if it is null. */
  private static void assertWarns(Gradebook book, String warning) {
    assertThat(book.written()).isEqualTo(1);
    if (warning == null) {
      assertThat(book.warnings()).isEmpty();
    } else {
      assertThat(book.warnings()).map(Warning::text).singleElement().asString().contains(warning);
    }
  }

  private static GradeRow graded(String id, String score) {
    return new GradeRow(id, "", new BigDecimal(score), BigDecimal.TEN, "graded");
  }

  private Gradebook fill(Platform platform, String sheet, boolean unreviewed, GradeRow... grades)
      throws IOException {
    Path file = Files.writeString(folder.resolve("sheet.csv"), sheet);
    return Gradebook.fill(
        platform, file, "HW1", List.of(grades), id -> id + " <b> ♛\n=1\n", unreviewed);
  }
}
