package nqgrade.results.course;

import static nqgrade.testing.SimulatedClass.lines;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import nqgrade.base.files.Trees;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Warning;
import nqgrade.cli.InProcess;
import nqgrade.model.GradeRow;
import nqgrade.output.report.Reports;
import nqgrade.results.folder.ResultsFolder;
import nqgrade.testing.Doubler;
import nqgrade.testing.DoublingRubric;
import nqgrade.testing.Execution;
import nqgrade.testing.Project;
import nqgrade.testing.SimulatedClass;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What review, export and publish accept, and what becomes of an edit by hand. */
class FinishedResultsTest {
  @TempDir Path folder;
  private Path root;
  private SimulatedClass course;

  @BeforeEach
  void gradeAClass() throws IOException {
    root = folder.resolve("course");
    DoublingRubric rubric =
        DoublingRubric.sharing(
            "3", new DoublingRubric.InputSet("s", List.of(10, 11, 12), false, false));
    rubric.more =
        """
        material: {template: template}
        provide: [data]
        work: {folder: HW}
        rules:
          header: {consequence: note, fields: [name]}
        """;
    Project.write(root.resolve("template/Main.java"), "class Main {}\n");
    Project.write(root.resolve("data/words.txt"), "one\n");
    rubric.writeTo(root);
    Doubler.RIGHT.writeTo(root.resolve("class/007"));
    Project.write(root.resolve("class/007/Main.java"), "class Main { int right; }\n");
    Doubler.wrongOn(11).writeTo(root.resolve("class/b"));
    course = Doubler.classIn(root);
    assertThat(lines(course.grade())).containsExactly("007 3 graded", "b 2 graded");
  }

  @ParameterizedTest
  @CsvSource({
    "s.in, 11, 13",
    "s.out, 22, 23",
    "example.out, 2, 3",
    "data/words.txt, one, two",
    "template/Main.java, Main, Start",
    "rubric.yaml, 'folder: HW', 'folder: HW2'",
    "rubric.yaml, 'fields: [name]', 'fields: [id]'",
    "rubric.yaml, 'each: true', 'each: false'",
    "rubric.yaml, 'run-time: 10s', 'run-time: 10s, heap: 64MB'",
    "results/settings.yaml, 'format: 1', 'time-limit: 3s'"
  })
  void aChangeOfTheTestsIsRefusedUntilTheClassIsGradedAgain(String file, String old, String now)
      throws IOException {
    edit(file, old, now);

    assertThatThrownBy(this::review).hasMessageContaining("the rubric's tests have changed");
    assertThatThrownBy(course::outgoing).hasMessageContaining("the rubric's tests have changed");
    course.grade();
    review();
    assertThat(course.outgoing().warnings()).isEmpty();
  }

  @Test
  void aProvidedFileThatCanNowBeRunOrANewEmptyFolderRunsEverythingAgain() throws IOException {
    Files.createDirectory(root.resolve("data/out"));
    assertThat(course.grade().examined()).isEqualTo(2);
    assertThat(root.resolve("data/words.txt").toFile().setExecutable(true)).isTrue();
    assertThat(course.grade().examined()).isEqualTo(2);
  }

  @Test
  void aRubricWithANewMistakeIsNotTakenForOneThatIsGone() throws IOException {
    edit("rubric.yaml", "points: 3", "pionts: 6");
    assertThatThrownBy(course::outgoing)
        .hasMessageContaining("pionts")
        .hasMessageNotContaining("have moved");
  }

  @Test
  void commentsNamesAndClutterChangeNothing() throws IOException {
    edit("rubric.yaml", "title: Doubling", "# New.\ntitle: Twice");
    edit("rubric.yaml", "command: make", "command:   'make'");
    edit("rubric.yaml", "name: t0", "name: everything");
    Project.write(root.resolve("data/.DS_Store"), "a view's settings");

    assertThat(course.outgoing().grades()).hasSize(2);
    assertThat(course.grade().examined()).isZero();
  }

  @Test
  void aNewTitleRunsAgainOnlyWorkThatMayReachItsFolderByThatName() throws IOException {
    edit("rubric.yaml", "work: {folder: HW}", "");
    Project.write(root.resolve("class/b/Makefile"), "all:\n\tmake -C ../Doubling\n");
    course.grade();

    edit("rubric.yaml", "title: Doubling", "title: Twice");

    assertThatThrownBy(course::outgoing).hasMessageContaining("b from 2 / 3 graded to 2 / 3 needs");
    assertThat(course.grade().examined()).isOne();
  }

  @Test
  void newPointsAreNotExportedUntilReviewOrAGradingHasAppliedThem() throws IOException {
    edit("rubric.yaml", "points: 3", "points: 6");

    assertThatThrownBy(course::outgoing)
        .hasMessageContaining("b from 2 / 3 graded to 4 / 6 graded");
    review();
    assertThat(course.outgoing().grades().get(1).score()).isEqualByComparingTo("4");
  }

  @Test
  void aGradeThatOnlyKeptIsWithheldOnceTheAnswersHaveChanged() throws IOException {
    edit("s.out", "22", "-1");
    Project.write(root.resolve("results/overrides.yaml"), "b: {accept: true, reason: Seen.}");

    assertThat(lines(course.grade("007"))).containsExactly("007 2 graded", "b 2 needs-review");
    Files.delete(root.resolve("rubric.yaml"));
    assertThat(export("mail", "--include-unreviewed").expect(0).out())
        .contains("of 1 student", "b: is out of date");
  }

  @Test
  void resultsOpenOnAnotherMachineOnceTheirPathsAreCorrected() throws IOException {
    Path old = root;
    root = Files.move(old, folder.resolve("elsewhere"));
    course = Doubler.classIn(root);
    assertThat(export("mail").expect(0).err()).contains("could not test whether they are still");
    assertThat(export("sources").expect(0).err()).contains("the sources come from the copies");
    assertThat(root.resolve("sources/007/Main.java")).hasContent("class Main { int right; }");

    edit("results/settings.yaml", old.toString(), root.toString());

    review();
    assertThat(course.outgoing().warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          b,,2, | b,,3, | b from 2 to 3
          b,,2, | c,,2, | c added and b removed
          ',graded,passed' | ',missing,passed' | b from 2 / 3 graded to 2 / 3 missing
          id,name,score | id,name,mark | it can no longer be read
          """)
  void aChangedGradeIsRefusedAndTheNextGradingKeepsACopy(String old, String now, String named)
      throws IOException {
    edit("results/grades.csv", ",graded,\"passed", ",graded,passed");
    edit("results/grades.csv", "11\"", "11");
    edit("results/grades.csv", old, now);
    String edited = Project.read(root.resolve("results/grades.csv"));

    assertThatThrownBy(this::review)
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("was edited by hand (" + named, "overrides.yaml");
    assertThat(export("mail").expect(2).err()).contains("was edited by hand");
    assertThat(course.grade().warnings())
        .map(Warning::text)
        .singleElement()
        .asString()
        .contains(named, "overrides.yaml");
    assertThat(copies()).containsExactly(edited);
    assertThat(course.grade().warnings()).isEmpty();
  }

  @Test
  void otherEditsAreExportedAndReviewKeepsCopiesOfThem() throws IOException {
    String resaved =
        "\uFEFFid;status;score;max_score;mine\r\nb;graded;2,0;3;ask\r\n7;graded;3;3;\r\n";
    Project.write(root.resolve("results/grades.csv"), resaved);
    Project.write(root.resolve("results/feedback/b.txt"), "See me.\n");

    assertThat(course.outgoing().grades()).map(GradeRow::id).containsExactly("007", "b");
    assertThat(review().warnings())
        .map(Warning::text)
        .singleElement()
        .asString()
        .startsWith("feedback/b.txt and grades.csv had been edited by hand.");
    assertThat(copies()).containsExactly("See me.\n", resaved);
  }

  private ClassGrades review() throws IOException {
    ResultsFolder results = ResultsFolder.existing(root.resolve("results"));
    try (FinishedResults finished = course.open()) {
      StoredClass stored = finished.storedClass();
      StoredClass.Scored scored = stored.score(results.readOverrides(), stored.subjects());
      stored.write(scored, results.overridesDigest(), Reports::write);
      return scored.graded();
    }
  }

  private Execution export(String target, String... flags) {
    return InProcess.nqgrade(
        root,
        Stream.concat(
                Stream.of("export", "results", "--to", target, "--out", target), Stream.of(flags))
            .toArray());
  }

  private List<String> copies() throws IOException {
    return Trees.children(root.resolve("results/edited")).stream().map(Project::read).toList();
  }

  private void edit(String name, String old, String now) {
    Path file = root.resolve(name);
    assertThat(Project.read(file)).contains(old);
    Project.write(file, Project.read(file).replace(old, now));
  }
}
