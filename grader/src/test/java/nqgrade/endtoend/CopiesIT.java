package nqgrade.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import nqgrade.base.files.Trees;
import nqgrade.output.similarity.Solvers;
import nqgrade.testing.Execution;
import nqgrade.testing.Project;
import nqgrade.testing.ScriptClass;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The search for copies, through the command. The Java files lie beside programs that are scripts.
 */
class CopiesIT {
  private static final String HEADER = "id_a,id_b,similarity,level\n";

  @TempDir Path folder;
  private ScriptClass course;

  @BeforeEach
  void aClassWithOneCopy() {
    course = new ScriptClass(folder);
    add("class/a", Solvers.text("Grid").replace("No solution", "</li><script>x</script>"));
    add(
        "class/b",
        Solvers.text("Grid")
            .replace("No solution", "</li><script>x</script>")
            .replace("board", "b"));
    add("class/c", Solvers.text("Masks"));
  }

  @Test
  void aCopyIsReportedToTheInstructorAloneUntilTheRubricAllowsIt() {
    assertThat(course.gradeInProcess().expect(0).err()).contains("similarity.csv lists 1 pair.");
    assertThat(pairs()).isEqualTo("a,b,1.00,high\n");
    assertThat(course.read("results/report.html"))
        .contains("Compared 3 submissions", "&lt;script&gt;x")
        .doesNotContain("<script>x");
    String outputs = course.read("results/grades.csv") + course.read("results/feedback/a.txt");

    course
        .write("Given.java", Solvers.text("Grid"))
        .addToRubric("similarity: {ignore: [Given.java]}");
    assertThat(course.gradeInProcess().expect(0).out()).contains("Built and ran 0.");
    assertThat(pairs()).isEmpty();
    assertThat(course.read("results/grades.csv") + course.read("results/feedback/a.txt"))
        .isEqualTo(outputs);
  }

  @Test
  void earlierSolutionsAreComparedAndRememberedUntilTakenBack() {
    add("past/old", Solvers.text("Masks"));
    course.write("past/online.java", Solvers.text("Masks"));
    assertThat(course.gradeInProcess("--earlier", "absent").expect(2).err())
        .contains("there is no folder");
    assertThat(course.gradeInProcess("--earlier", folder.resolve("class")).expect(2).err())
        .contains("this class's own");
    assertThat(folder.resolve("results")).doesNotExist();

    course.gradeInProcess("--earlier", folder.resolve("past")).expect(0);
    assertThat(course.gradeInProcess().expect(0).err()).contains("--earlier ");
    assertThat(pairs())
        .isEqualTo("a,b,1.00,high\nc,earlier/online.java,1.00,high\nc,earlier/old,1.00,high\n");

    course.gradeInProcess("--earlier", "none").expect(0);
    assertThat(pairs()).isEqualTo("a,b,1.00,high\n");
  }

  @Test
  void damagedFilesAreRebuiltAndAFailureLosesNoGrade() throws IOException {
    course.gradeInProcess().expect(0);
    String stored = course.read("results/similarity.json");
    Files.delete(folder.resolve("results/similarity.csv"));
    course.gradeInProcess().expect(0);
    assertThat(course.read("results/similarity.json")).as("from the cache").isEqualTo(stored);
    assertThat(pairs()).isEqualTo("a,b,1.00,high\n");

    course.write("results/similarity.json", "{").write("results/.similarity-cache", "junk");
    course.gradeInProcess().expect(0);
    assertThat(course.read("results/similarity.json")).isEqualTo(stored);

    Files.delete(folder.resolve("results/.similarity-cache"));
    course.write("results/.similarity-cache/in-the-way", "");
    add("class/d", Solvers.text("Rows"));
    assertThat(course.gradeInProcess().expect(0).err()).contains("the search for copies failed");
    assertThat(course.results().column("score").values()).containsExactly("10", "10", "10", "10");
    assertThat(folder.resolve("results/similarity.csv")).doesNotExist();
    assertThat(course.read("results/report.html")).contains("The search for copies failed");
  }

  @Test
  void membersOfOneGroupOnGradescopeAreNotCompared() throws IOException {
    Trees.delete(folder.resolve("class"));
    add("class/submission_1", Solvers.text("Grid"));
    add("class/submission_2", Solvers.text("Grid"));
    course.write(
        "class/submission_metadata.yml",
        """
        submission_1:
          :submitters: [{":name": A, ":sid": a}, {":name": B, ":sid": b}]
          :created_at: 2027-01-15 10:00:00.000000000 Z
        submission_2:
          :submitters: [{":name": C, ":sid": c}]
          :created_at: 2027-01-15 10:00:00.000000000 Z
        """);
    course.gradeInProcess().expect(0);
    assertThat(pairs()).isEqualTo("a,c,1.00,high\nb,c,1.00,high\n");
  }

  @Test
  void theManualsCommandGivesMossEveryFileInOneFolderForEachStudent() {
    course.write("sources/a b/Main.java", "").write("sources/a b/src/x/Main.java", "");
    String moss = "moss() { printf '%s\\n' \"$@\"; }\n";
    Execution run =
        Execution.of(
            folder,
            Map.of(),
            "sh",
            "-ec",
            moss + Project.example("docs/how-to/copies.md", "moss -l"));
    assertThat(run.expect(0).out().lines())
        .contains("flat/a_b/Main.java", "flat/a_b/src_x_Main.java");
  }

  private void add(String path, String java) {
    course.addAt(path, ScriptClass.RIGHT).write(path + "/Main.java", java);
  }

  private String pairs() {
    String csv = course.read("results/similarity.csv");
    assertThat(csv).startsWith(HEADER);
    return csv.substring(HEADER.length());
  }
}
