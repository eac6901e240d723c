package nqgrade.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.spi.ToolProvider;
import nqgrade.base.files.Trees;
import nqgrade.base.text.InputException;
import nqgrade.grading.checks.host.Bench;
import nqgrade.output.kit.Kit;
import nqgrade.testing.Execution;
import nqgrade.testing.Project;
import org.apache.commons.compress.archivers.examples.Expander;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Suites in the shapes that courses write, from src/test/resources/suites, graded unchanged. */
class CourseSuitesIT {
  @TempDir private Path folder;

  @Test
  void junit4WithPackagesAndACoursesJar() throws IOException {
    open("deque");
    assertThat(Bench.compile(folder.resolve("library"))).isTrue();
    jar("cf", folder + "/course.jar", "-C", folder + "/library", ".");
    handIn("right");
    write(
        "class/right/deque/MyTest.java",
        "package deque; class MyTest { @org.junit.Test void a() {} }");
    handIn("partial");
    Files.delete(folder.resolve("class/partial/deque/ArrayDeque.java"));
    edit("class/partial/deque/Counter.java", "Numbers.next(n)", "n == 3 ? 0 : n + 1");
    // With this in place of the course's class, every count would pass.
    write(
        "class/partial/deque/Numbers.java",
        "package course; public class Numbers { public static int next(int n) { return n == 3 ? 0 :"
            + " n + 1; } }");

    assertThat(grade()).contains("right,,10,10,,", "partial,,3,10,,");
    assertThat(feedback("partial"))
        .contains("The checks need the class deque.ArrayDeque", "counts[from 3]", "passed 3 of 4");
  }

  @Test
  void nestedClassesWithDataFilesAndAHiddenPart() throws IOException {
    open("grades");
    handIn("capped");
    edit("class/capped/src/school/Scores.java", "return best;", "return Math.min(best, 100);");
    handIn("no-package");
    edit("class/no-package/src/school/Scores.java", "package school;", "");

    assertThat(grade())
        .contains("capped,,6,10,,", "no-package,,0,10,10,")
        .doesNotContain("Hundred");
    assertThat(feedback("capped")).contains("1 hidden check").doesNotContain("4711", "Hundred");
    assertThat(Project.read(folder.resolve("results/report.html"))).contains("4711");
    assertThat(feedback("no-package")).contains("Add `package school;` as the first line of src/");

    // No source names either of these in full.
    edit("checks/school/ScoresTest.java", "\"/no-scores.csv\"", "\"/NO-SCORES.CSV\".toLowerCase()");
    write("checks/spare.csv", "4711");
    assertThat(
            Project.nqgrade(folder, "kit", "--for", "students", "--rubric", ".", "--out", "kit.zip")
                .expect(0)
                .out())
        .contains("no open check was seen to need them: checks/spare.csv.");
    Path kit = Files.createDirectory(folder.resolve("kit"));
    unzip(folder.resolve("kit.zip"), kit);
    for (String name : Trees.files(kit)) {
      if (!name.endsWith(".jar")) {
        assertThat(name + Project.read(kit.resolve(name)))
            .doesNotContain("secret", "4711", "LargeScores", "parseInt");
      }
    }
    Trees.copy(folder.resolve("reference"), kit);
    assertThat(Execution.of(kit, Map.of("NQGRADE_TUNING", "off"), "sh", "check").out())
        .contains("at least 6 / 10", "could not be predicted");
  }

  @Test
  void aKitRefusesToLeaveOutWhatAnOpenCheckReadsUnseen() throws IOException {
    open("grades");
    write("checks/table1.csv", Project.read(folder.resolve("scores.csv")));
    edit(
        "checks/school/ScoresTest.java",
        "Path.of(\"scores.csv\")",
        "Path.of(getClass().getResource(\"/no-scores.csv\").toURI()).resolveSibling(\"table\" + 1 +"
            + " \".csv\")");

    assertThatThrownBy(() -> new Kit(Project.rubrics().read(folder.toString())).forStudents())
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(
            "table1.csv", "write the full name", "ofTheClass` no longer passes");
  }

  @Test
  void aKitHasOnlyTheOpenPartOfAFileWithHiddenChecks() throws IOException {
    open("grades");
    edit("rubric.yaml", "test: school.ScoresTest", "test: school.ScoresTest.Best.ofThe*");
    edit(
        "rubric.yaml",
        "tag: secret",
        "test: [school.ScoresTest.Best.WithoutScores, school.Large*]");

    Project.nqgrade(folder, "kit", "--for", "students", "--rubric", ".", "--out", "kit.zip")
        .expect(0);

    Path kit = Files.createDirectory(folder.resolve("kit"));
    unzip(folder.resolve("kit.zip"), kit);
    assertThat(
            Trees.files(kit).stream()
                .filter(name -> !name.endsWith(".jar"))
                .map(name -> name + Project.read(kit.resolve(name))))
        .anyMatch(text -> text.contains("void ofTheClass"))
        .noneMatch(text -> text.contains("isZero") || text.contains("no-scores"));
  }

  @Test
  void assertjWithDisabledChecks() throws IOException, URISyntaxException {
    open("greeter");
    Files.copy(
        Path.of(Assertions.class.getProtectionDomain().getCodeSource().getLocation().toURI()),
        folder.resolve("assertj.jar"));
    handIn("renamed");
    Trees.copy(folder.resolve("checks"), folder.resolve("class/renamed/src/test/java"));
    edit("class/renamed/src/main/java/Greeter.java", "part(", "parts(");
    edit("class/renamed/src/main/java/Greeter.java", "\"you\"", "\" you\"");

    assertThat(grade()).contains("renamed,,1,3,,");
    assertThat(feedback("renamed"))
        .contains("String part(String)", "String parts(String)", "but found a space")
        .contains("built without them")
        .doesNotContain("org.assertj");

    edit("rubric.yaml", "run-disabled: true", "run-disabled: false");
    assertThat(
            Project.nqgrade(folder, "verify", "--rubric", ".", "--isolation", "none")
                .expect(2)
                .err())
        .contains("rubric.yaml:14", "2 disabled checks", "GreeterTest.java", "run-disabled: true");
  }

  @Test
  void aLibraryThatIsNoJarIsRefusedWithItsLine() throws IOException {
    open("deque");
    write("course.jar", "<html>Please sign in</html>");

    assertThatThrownBy(() -> Project.rubrics().read(folder.toString()))
        .hasMessageContaining("rubric.yaml:5")
        .hasMessageContaining("is not a jar");
  }

  private void open(String suite) throws IOException {
    Trees.copy(Path.of("src/test/resources/suites", suite), folder);
  }

  private void handIn(String student) throws IOException {
    Trees.copy(folder.resolve("reference"), folder.resolve("class").resolve(student));
  }

  private void write(String name, String text) {
    Project.write(folder.resolve(name), text);
  }

  private void edit(String name, String old, String replacement) {
    String text = Project.read(folder.resolve(name));
    assertThat(text).contains(old);
    write(name, text.replace(old, replacement));
  }

  /** Grades the class, and returns grades.csv. */
  private String grade() {
    String isolation = Project.canIsolate("bubblewrap") ? "bubblewrap" : "none";
    Project.nqgrade(folder, "grade", "class", "--rubric", ".", "--isolation", isolation).expect(0);
    return Project.read(folder.resolve("results/grades.csv"));
  }

  private String feedback(String student) {
    return Project.read(folder.resolve("results/feedback/" + student + ".txt"));
  }

  private static void jar(String... arguments) {
    assertThat(ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, arguments))
        .isZero();
  }

  private static void unzip(Path zip, Path target) throws IOException {
    try (ZipFile archive = ZipFile.builder().setPath(zip).get()) {
      new Expander().expand(archive, target);
    }
    assertThat(target.resolve("checker/nqgrade").toFile().setExecutable(true)).isTrue();
  }
}
