package nqgrade.output.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import nqgrade.base.finding.Finding;
import nqgrade.base.source.JavaFile;
import nqgrade.base.source.SourceFiles;
import nqgrade.grading.rules.ProtectedCodeRule;
import nqgrade.model.SubmissionRecord;
import nqgrade.testing.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TemplateDiffTest {
  private static final String TEMPLATE =
      """
      class Game {
        void solve() {}
        void main() {
          int size = 4;
          print("a b");
        }
      }
      """;

  @TempDir Path folder;

  @Test
  void onlyTheProtectedCodeIsComparedWithoutCommentsOrSpacingOutsideQuotes() throws IOException {
    String work =
        TEMPLATE
            .replace("solve() {}", "solve() {\n mine();\n }")
            .replace("size = 4;", "size=4; // it's four")
            .replace("a b", "ab")
            .replace("\n", "\r\n");
    assertThat(diff(work).lines())
        .map(line -> line.kind() + " " + line.number() + " " + line.text().strip())
        .containsExactly(
            "BOTH 5 void main() {",
            "BOTH 6 int size=4;",
            "TEMPLATE 0 print(\"a b\");",
            "STUDENT 7 print(\"ab\");",
            "BOTH 8 }");
  }

  @Test
  void aMovedBraceIsNotMarkedBesideARealChange() throws IOException {
    String work = TEMPLATE.replace("main() {", "main()\n  {").replace("size = 4", "size = 5");

    assertThat(diff(work).lines())
        .filteredOn(line -> line.kind() != TemplateDiff.Kind.BOTH)
        .map(line -> line.text().strip())
        .containsExactly("int size = 4;", "int size = 5;");
  }

  @Test
  void aMissingClassShowsAsTheTemplatesLines() throws IOException {
    assertThat(diff("class Other {}").lines())
        .hasSize(4)
        .allMatch(line -> line.kind() == TemplateDiff.Kind.TEMPLATE);
  }

  @Test
  void aLongChangeIsCutAndSaysSo() throws IOException {
    TemplateDiff diff = diff(TEMPLATE.replace("int size", "more();\n".repeat(3000) + "int size"));
    assertThat(diff.lines()).hasSize(300);
    assertThat(diff.cut()).isTrue();
  }

  @Test
  void thePageShowsTheChangeToMainInHw7() throws IOException {
    Path hw7 = Project.ROOT.resolve("grader/assignments/hw7");
    String edited =
        Project.read(hw7.resolve("template/hw7.java"))
            .replaceFirst("(void main\\(.*\\{)", "$1\nint added = 1;");
    Path work = Files.writeString(folder.resolve("hw7.java"), edited);
    Finding finding =
        new ProtectedCodeRule(hw7.resolve("template"), List.of("hw7.main"))
            .violations(SourceFiles.template(work))
            .get(0);
    HtmlClass course = new HtmlClass("hw7");
    SubmissionRecord record =
        HtmlClass.breaking("protected-code", finding, course.failingChecks("a", "none"));
    HtmlClass.keep(folder, record, Map.of("hw7.java", edited));

    assertThat(Files.readString(course.add(record).writeTo(folder)))
        .containsOnlyOnce("<ins>")
        .contains("<span>int added = 1;</span></ins>")
        .doesNotContain("<del>");
  }

  private TemplateDiff diff(String work) throws IOException {
    Path template = Files.writeString(folder.resolve("Game.java"), TEMPLATE);
    return TemplateDiff.of(
        new ProtectedCodeRule(template, List.of("Game.main"))
            .changes(List.of(JavaFile.of("Game.java", work)))
            .get(0));
  }
}
