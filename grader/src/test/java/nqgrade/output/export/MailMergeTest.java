package nqgrade.output.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import nqgrade.base.sheet.Roster;
import nqgrade.base.text.Warning;
import nqgrade.model.GradeRow;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MailMergeTest {
  @Test
  void writesSettledGradesWithTheirAddressesAndNamesTheRest(@TempDir Path folder)
      throws IOException {
    Path roster =
        Files.writeString(
            folder.resolve("roster.csv"),
            """
            id,name,login,email
            1,=One,one@login.example,s1@example.edu
            2,Two,,
            3,Three,,s3@example.edu
            4,Four,,s4@example.edu
            """);

    MailMerge mail =
        new MailMerge(
            List.of(
                row("1", "=One", "graded"),
                row("2", "Two", "graded"),
                row("3", "Three", "needs-review"),
                row("4", "Team Red", "graded"),
                row("s5@example.edu", "", "graded")),
            Optional.of(Roster.read(roster)),
            id -> "For " + id + ":\n-1 for handing in late.",
            false);

    assertThat(new String(mail.bytes(), UTF_8))
        .isEqualTo(
            """
            id,name,email,score,max_score,feedback
            1,'=One,s1@example.edu,7.5,10,"For 1:
            -1 for handing in late."
            2,Two,,7.5,10,"For 2:
            -1 for handing in late."
            s5@example.edu,,s5@example.edu,7.5,10,"For s5@example.edu:
            -1 for handing in late."
            """);
    assertThat(mail.leftOut())
        .satisfiesExactly(
            line -> assertThat(line).startsWith("3 (Three): needs review"),
            line -> assertThat(line).startsWith("4 (Team Red): the roster has another name"));
    assertThat(mail.warnings())
        .map(Warning::text)
        .singleElement()
        .asString()
        .contains("for 1 student (2)");
  }

  private static GradeRow row(String id, String name, String status) {
    return new GradeRow(id, name, new BigDecimal("7.5"), BigDecimal.TEN, status);
  }
}
