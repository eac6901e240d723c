package nqgrade.endtoend;

import static java.nio.charset.StandardCharsets.UTF_8;
import static nqgrade.testing.ScriptClass.FIRST_COLUMN;
import static nqgrade.testing.ScriptClass.IS_LARGE;
import static nqgrade.testing.ScriptClass.NO_LAST_SPACE;
import static nqgrade.testing.ScriptClass.RIGHT;
import static nqgrade.testing.ScriptClass.SOLVE;
import static nqgrade.testing.ScriptClass.UP_TO_4;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import nqgrade.base.files.Digest;
import nqgrade.base.files.Trees;
import nqgrade.cli.InProcess;
import nqgrade.testing.Execution;
import nqgrade.testing.Project;
import nqgrade.testing.Results;
import nqgrade.testing.ScriptClass;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradeCommandIT {
  @TempDir Path folder;
  private ScriptClass course;
  private Results results;

  @BeforeEach
  void startAClass() {
    course = new ScriptClass(folder).add("right", RIGHT);
    results = course.results();
  }

  @Test
  void writesTheGradebookFeedbackAndRecordsAndLeavesSubmissionsAlone() throws IOException {
    course
        .add("first column", FIRST_COLUMN)
        .add("=small", UP_TO_4)
        .add("slip", NO_LAST_SPACE)
        .write("class/right/run", "an old build");
    String before = new Digest().add(folder.resolve("class")).hex();
    Execution run = course.grade().expect(0);
    assertThat(results.csv())
        .isEqualTo(
            """
            id,name,score,max_score,would_score,tier,status,summary,days_late
            '=small,,7,10,,up to 4,graded,wrong answer on input 5 1 1,
            first column,,9,10,,first column,graded,wrong answer on input 4 2 1,
            right,,10,10,,everything,graded,all passed,
            slip,,0,10,10,everything,needs-review,format slip in the example,
            """);
    assertThat(run.out())
        .containsPattern("slip +0 +10 +needs-review")
        .contains("grade again with --forgive format")
        .doesNotContain("\033");
    assertThat(run.err()).contains("[4/4] ");
    assertThat(results.feedback("=small"))
        .startsWith("HW1: 7 / 10   (up to 4)\n")
        .contains("Try it: make -B && echo \"5 1 1\" > in.txt && sh run in.txt out.txt");
    assertThat(results.record("slip").get("format").asInt()).isEqualTo(1);
    assertThat(results.record("slip").get("would_score").asText()).isEqualTo("10");
    assertThat(results.record("slip").at("/trial/conditions/isolation").asText()).isEqualTo("none");
    assertThat(new Digest().add(folder.resolve("class")).hex()).isEqualTo(before);
  }

  @Test
  void theResultsHoldTheWorkAndTheRostersSections() {
    course
        .write("class/right/notes.txt", "my own notes")
        .write("roster.csv", "id,section\nright,Lab 1\nabsent,Lab 2\n")
        .gradeInProcess("--roster", "roster.csv")
        .expect(0);
    assertThat(folder.resolve("results/work/right/notes.txt")).hasContent("my own notes");
    assertThat(folder.resolve("results/report.html"))
        .content(UTF_8)
        .contains("my own notes", ">Lab 1</td>", ">Lab 2</td>");
  }

  @Test
  void aChangeOfPolicyRunsNothingIsRememberedAndShowsWhatChanged() {
    course.add("slip", NO_LAST_SPACE).add("small", UP_TO_4).gradeInProcess().expect(0);
    assertThat(course.gradeInProcess("--forgive", "format").expect(0).out())
        .containsPattern("slip +0 -> 10")
        .contains("Built and ran 0.")
        .doesNotContain("--forgive");
    course
        .editRubric("points: 7", "points: 7.50")
        .editRubric("names: [Makefile, README]", "names: [Makefile]");
    Execution again = InProcess.nqgrade(folder, "grade", "class", "--isolation", "none").expect(0);
    assertThat(again.err())
        .contains("--forgive format", "--rubric " + folder.resolve("rubric.yaml"));
    assertThat(again.out()).containsPattern("small +7 -> 7.5").contains("Built and ran 0.");
    assertThat(results.grade("slip")).isEqualTo("10 graded");
    assertThat(course.gradeInProcess("--forgive", "none").expect(0).out())
        .containsPattern("slip +10 -> 0");
  }

  @Test
  void onlyWhatChangedIsRunAgain() {
    course.add("mended", UP_TO_4).add("other", UP_TO_4).gradeInProcess().expect(0);
    course.add("mended", RIGHT).add("other", RIGHT);
    assertThat(course.gradeInProcess("--only", "mended").expect(0).out())
        .contains("Built and ran 1.");
    assertThat(results.column("score"))
        .isEqualTo(Map.of("mended", "10", "other", "7", "right", "10"));
    assertThat(course.gradeInProcess().expect(0).out()).contains("Built and ran 1.");
    assertThat(course.gradeInProcess("--time-limit", "19s").expect(0).out())
        .contains("Built and ran 3.");
    assertThat(course.gradeInProcess("--fresh").expect(0).out()).contains("Built and ran 3.");
    assertThat(course.gradeInProcess("--only", "mended", "--time-limit", "18s").expect(0).err())
        .contains("--only kept 2 grades made under other rules");
    assertThat(course.gradeInProcess("--only", "mende").expect(2).err())
        .contains("did you mean `mended`?");
    assertThat(course.editRubric("3-7", "3-6").gradeInProcess("--only", "mended").expect(2).err())
        .contains("grade without --only");
  }

  @Test
  void aSubmissionThatHasGoneIsReportedUntilFreshDropsIt() throws IOException {
    course.add("gone", RIGHT).gradeInProcess().expect(0);
    Trees.delete(folder.resolve("class/gone"));
    assertThat(course.gradeInProcess().expect(0).err()).contains("the submission of gone has gone");
    assertThat(results.grade("gone")).isEqualTo("10 needs-review");
    assertThat(course.gradeInProcess("--fresh").expect(0).err())
        .contains("--fresh drops its grade");
    assertThat(results.column("score")).containsOnlyKeys("right");
    assertThat(folder.resolve("results/feedback/gone.txt")).doesNotExist();
  }

  @Test
  void afterATimeOutOnlyRunsThatMatterAreMadeUntilAPolicyNeedsMore() {
    course
        .add("slow-above-6", IS_LARGE + " && sleep 20\n" + RIGHT)
        .add("slow-on-example", "[ $(wc -l < \"$1\") = 4 ] && sleep 20\n" + RIGHT);
    course.gradeInProcess("--time-limit", "500ms").expect(0);
    assertThat(results.grade("slow-above-6")).isEqualTo("8 needs-review");
    assertThat(results.runs("slow-above-6").values())
        .containsOnlyOnce("TIMED_OUT")
        .endsWith("NOT_RUN");
    assertThat(results.feedback("slow-above-6"))
        .contains("seen to finish is 6 x 6", "Alone, input \"7 1 1\" was still running");
    assertThat(results.grade("slow-on-example")).isEqualTo("0 needs-review");
    assertThat(results.runs("slow-on-example").values()).containsOnly("TIMED_OUT", "NOT_RUN");
    assertThat(course.gradeInProcess("--forgive", "example").expect(0).out())
        .contains("Built and ran 1.");
    assertThat(results.grade("slow-on-example")).isEqualTo("10 graded");
  }

  @Test
  void aBudgetForgivesSlownessButNotAWrongAnswer() {
    course
        .editRubric(
            "small: {sizes: 3-7}", "small: {sizes: 3-6}\n  sweep: {sizes: 7, budget: 500ms}")
        .add("slow", IS_LARGE + " && { " + SOLVE + " | head -c 40 > \"$2\"; sleep 20; }\n" + RIGHT)
        .add("wrong", "awk -v sizes=6 -f solve.awk \"$1\" > \"$2\"")
        .gradeInProcess()
        .expect(0);
    assertThat(results.grade("slow")).isEqualTo("10 graded");
    assertThat(results.feedback("slow"))
        .contains("Only 0 of 49 inputs of size 7 could be verified");
    assertThat(results.grade("wrong")).isEqualTo("8 graded");
  }

  @Test
  void whatTheHandoutDoesNotAskForIsAtMostANote() {
    course
        .editRubric("{output}\n", "{output}\n  all-at-once: 1s\n")
        .add("bad-status", RIGHT + "\nexit 3")
        .add("crlf", SOLVE + " | sed 's/$/\\r/' > \"$2\"")
        .add("late-slip", IS_LARGE + " && { " + NO_LAST_SPACE + "; exit; }\n" + RIGHT)
        .add(
            "short-files-only",
            "[ $(wc -l < \"$1\") -gt 60 ] && { echo junk > \"$2\"; exit 1; }\n" + RIGHT)
        .gradeInProcess()
        .expect(0);
    assertThat(results.column("score").values()).containsOnly("10");
    assertThat(results.codes("bad-status")).containsExactly("exit-status");
    assertThat(results.codes("late-slip")).hasSize(1);
    assertThat(results.codes("crlf")).isEmpty();
    assertThat(results.codes("short-files-only")).isEmpty();
    assertThat(results.runs("right"))
        .containsEntry("all-at-once", "PASSED")
        .containsEntry("small/1", "PASSED_AT_ONCE");
  }

  @Test
  void oneSubmissionsFolderIsAClassOfOneAndAnEmptyFolderIsNone() throws IOException {
    Execution single =
        Project.nqgrade(
                folder, "grade", "class/right", "--rubric", "rubric.yaml", "--isolation", "none")
            .expect(0);
    assertThat(single.err()).contains("one submission");
    assertThat(results.column("score")).isEqualTo(Map.of("right", "10"));
    Files.createDirectory(folder.resolve("empty"));
    assertThat(Project.nqgrade(folder, "grade", "empty", "--out", "other").expect(0).out())
        .contains("nothing to grade");
    assertThat(folder.resolve("other")).doesNotExist();
  }

  @Test
  void badInputIsRefusedBeforeAnythingIsWritten() {
    course.write("papers/thesis.txt", "mine");
    assertThat(course.grade("--out", "papers").expect(2).err())
        .contains("holds other files, such as thesis.txt");
    assertThat(course.grade("--forgive", "formt").expect(2).err())
        .contains("did you mean `format`?");
    assertThat(course.grade("--time-limit", "5").expect(2).err()).contains("has no unit");
    assertThat(course.editRubric("points: 9", "point: 9").grade().expect(2).err())
        .isEqualTo(
            "nqgrade: "
                + folder.resolve("rubric.yaml")
                + ":13: unknown key `point`; did you mean `points`?\n");
    assertThat(folder.resolve("results")).doesNotExist();
  }

  @Test
  void namesInAnyScriptWorkUnderTheCLocale() {
    course.add("étudiant un", RIGHT).add("学生", UP_TO_4);
    Execution.of(folder, Map.of("LC_ALL", "C"), course.command()).expect(0);
    assertThat(results.column("score"))
        .isEqualTo(Map.of("étudiant un", "10", "right", "10", "学生", "7"));
  }

  @Test
  void theLadderInTheManualStopsAtTheFirstFailingFile() {
    course.write(
        "rubric.yaml",
        Project.example("docs/reference/queens.md", "files 1 to 2")
            .replace("NQueens.jar}", "run}")
            .replace("java -jar NQueens.jar", "sh run"));
    for (int file = 1; file <= 6; file++) {
      course.write("input" + file + ".txt", ((file + 3) + " 1 2\n").repeat(file == 6 ? 63 : 7));
      course.add(
          "fails-file-" + file,
          "grep -q '^"
              + (file + 3)
              + " ' \"$1\" && [ $(wc -l < \"$1\") != 4 ] && exit 1\n"
              + RIGHT);
    }
    course.gradeInProcess().expect(0);
    assertThat(results.column("score").values())
        .containsExactly("0", "4", "6", "7", "8", "9", "10");
  }
}
