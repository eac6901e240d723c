package nqgrade.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import nqgrade.base.finding.Finding;
import nqgrade.base.source.Language;
import nqgrade.grading.rubric.RubricReader;
import nqgrade.intake.Course.Taken;
import nqgrade.model.Receipt;
import nqgrade.testing.Project;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Hand-ins that hold the template or several versions, under the built-in rubrics. */
class WorkVersionsTest {
  private static final RubricReader READER = Project.rubrics();
  private static final Map<String, WorkLayout> LAYOUTS =
      Map.of("hw1", READER.read("hw1").work().layout(), "hw7", READER.read("hw7").work().layout());

  /** Shell functions that make a folder: the template, the work, or a draft of the work. */
  private static final String FUNCTIONS =
      """
      template() { mkdir -p "$1"; cp -R "$TEMPLATE"/. "$1"; }
      work() { template "$1"; echo 'class Work {}' >> "$1/$MAIN"; }
      draft() { template "$1"; echo 'class Draft {}' >> "$1/$MAIN"; }
      pack() { tar czf "$2" "$1"; rm -r "$1"; }
      """;

  private Course course;

  @BeforeEach
  void makeCourse(@TempDir Path folder) throws IOException {
    course = new Course(folder);
    course.files("s1/notes.txt");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          hw1 | template HW1; work HW1-final                               | HW1-final
          hw7 | template HW7; work HW7-final                               | HW7-final
          hw1 | template .; work mine                                      | mine
          hw7 | template .; work mine                                      | mine
          hw1 | template .; work HW1                                       | HW1
          hw1 | work a; template b                                         | a
          hw1 | template .; work w; pack w w.zip                           | w.zip/w
          hw7 | template .; work w; pack w w.zip                           | w.zip/w
          hw1 | template HW1; pack HW1 a.zip; work w; pack w b.zip         | b.zip/w
          hw1 | work w; pack w hw1.gz                                      | hw1.gz/w
          hw1 | template .; work w; pack w hw1                             | hw1/w
          hw1 | template HW1; work z; cp -R z copy; pack copy z.tgz        | z
          hw1 | template .; work mine; rm mine/Makefile                    | mine
          hw1 | template HW1; echo '// Name: Me' >> HW1/$MAIN; work w      | w
          hw1 | template HW1; work w; mv w/$MAIN w/Solver.java             | w
          hw1 | template HW1; work assignment1                             | assignment1
          hw1 | work HW1; draft HW2; draft lab3; pack lab3 lab3.zip        | HW1
          hw1 | work HW1; mkdir sort; echo x > sort/Makefile; echo x > sort/S.java | HW1
          hw1 | work .; mkdir src; mv $MAIN src; echo x > src/NQueensTest.java     |
          hw1 | work .; tar czf NQueens.jar $MAIN; template given                  |
          hw7 | template .; work w; mkdir checker; touch checker/nqgrade checker/C.java | w
          """)
  void takesTheWorkAndNeverTheTemplate(String rubric, String script, String origin)
      throws IOException {
    Taken taken = take(rubric, script);

    assertThat(taken.receipt().origin()).isEqualTo(origin == null ? "s1" : "s1/" + origin);
    assertThat(taken.files())
        .filteredOn(Language::isSource)
        .anySatisfy(file -> assertThat(taken.text(file)).contains("class Work {}"));
    assertThat(taken.doubts()).isEmpty();
    assertThat(taken.notes()).doesNotContain("other-work");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          hw1 | draft HW1; work HW1-final                        | other-work       | HW1-final
          hw1 | draft .; work final                              | other-work       | final
          hw1 | draft .; work w; pack w w.zip                    | other-work       | w.zip/w
          hw7 | draft HW7; work w; pack w final                  | other-work       | final/w
          hw1 | draft .; work w; rm w/Makefile                   | other-work       | w/NQueens.java
          hw1 | work w; cp -R w HW1; rm HW1/README               | other-work       | w
          hw7 | work .; mv $MAIN hw7_final.java; draft .         | other-work       | hw7_final.java
          hw1 | work .; mv $MAIN MyNQueens.java; template .      | other-work       | MyNQueens.java
          hw1 | template .; echo damaged > work.zip              | other-work       | work.zip
          hw1 | template .; printf 'Rar!\\032' > work            | other-work       | work
          hw1 | template .; draft a; work b                      | ambiguous-work   | b
          hw1 | template HW1; work HW2                           | other-assignment | HW2
          hw1 | template HW1; work w                             | template-skipped | HW1
          """)
  void namesWhatElseCouldBeTheWork(String rubric, String script, String code, String other)
      throws IOException {
    Receipt receipt = take(rubric, script).receipt();

    assertThat(Stream.concat(receipt.doubts().stream(), receipt.notes().stream()))
        .filteredOn(finding -> finding.code().toString().equals(code))
        .singleElement()
        .extracting(Finding::message)
        .asString()
        .contains("`" + other + "`");
  }

  @Test
  void aJarOfSourcesIsSearched() throws IOException {
    course.file(
        "s1/hw7.jar", Course.zip(Map.of("hw7.java", "class Work {}".getBytes(UTF_8)), UTF_8));

    assertThat(take("hw7", "template .").text("hw7.java")).isEqualTo("class Work {}");
  }

  @Test
  void theTemplateAloneIsGradedWithoutRemark() throws IOException {
    Taken taken =
        take("hw1", "template HW1; mkdir HW2; echo x > HW2/Makefile; echo x > HW2/S.java");

    assertThat(taken.receipt().origin()).isEqualTo("s1/HW1");
    assertThat(taken.doubts()).isEmpty();
    assertThat(taken.notes()).isEmpty();
  }

  @Test
  void anUntouchedSourceWithNewOnesUnderItIsWork() throws IOException {
    Taken taken =
        take(
            "hw1",
            "template .; work src; rm src/Makefile; echo 'SOURCES = src/*.java' >> Makefile");

    assertThat(taken.files()).contains("Makefile", "src/NQueens.java");
  }

  private Taken take(String rubric, String script) throws IOException {
    WorkLayout layout = LAYOUTS.get(rubric);
    String main = rubric.equals("hw1") ? "NQueens.java" : "hw7.java";
    course.shell(
        "s1", "TEMPLATE='%s' MAIN=%s\n".formatted(layout.template(), main) + FUNCTIONS + script);
    return course.take(Intake.single(course.submissions.resolve("s1"), layout));
  }
}
