package nqgrade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import nqgrade.base.files.ScratchFolder;
import nqgrade.results.course.GradingSettings;
import nqgrade.testing.Doubler;
import nqgrade.testing.DoublingRubric;
import nqgrade.testing.Execution;
import nqgrade.testing.Project;
import nqgrade.testing.Results;
import nqgrade.testing.SimulatedClass;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Assignment N is due on the 10th of month N, and is out of 10. */
class TermCommandTest {
  private static final String DAILY = "penalty: 1, per: 1d";
  private static final String ROSTER =
      "id,name,email\n1,One,one@example.edu\n2,Two,two@example.edu\n";

  @Test
  void daysGoInTheOrderOfTheDeadlinesAndOnlyWhereTheyGainPoints(@TempDir Path folder)
      throws IOException {
    grade(folder, 1, "penalty: 5", Map.of("1", 4, "2", 1));
    Project.write(
        folder.resolve("hw2/results/overrides.yaml"),
        "one@example.edu: {extension: 1d, reason: Ill.}");
    grade(folder, 2, DAILY, Map.of("one@example.edu", 3));
    grade(folder, 3, DAILY, Map.of("one", 2, "stranger", 0));

    Execution term =
        term(
                folder,
                3,
                "{results: hw3/results, weight: 2}, {results: hw2/results}, {results: hw1/results}")
            .expect(0);

    assertThat(Project.read(folder.resolve("term/term.csv")))
        .isEqualTo(
            """
            id,name,HW3,HW2,HW1,late_days_used,total,provisional,missing
            1,One,9,10,5,3,82.5,,
            2,Two,0,0,10,1,25,,"HW3, HW2"
            stranger,,10,0,0,0,50,,"HW2, HW1"
            """);
    assertThat(term.err()).contains("`stranger` matched nobody");
    Results second = new Results(folder.resolve("hw2/results"));
    assertThat(second.feedback("one@example.edu"))
        .contains("Late days: 2 used here. After this assignment you have 1 of 3 left.");
    assertThat(second.column("days_late")).containsValue("2");
    assertThat(Project.read(folder.resolve("term/term.html")))
        .contains("HW3 missing, HW2 missing", "../hw3/results/report.html#student=one");
  }

  @Test
  void aMoodleNumberThatIsAnothersCampusIdGoesByTheAddress(@TempDir Path folder)
      throws IOException {
    SimulatedClass course = grade(folder, 1, DAILY, Map.of("2", 0));
    Project.write(folder.resolve("moodle.csv"), "id,email\n2,one@example.edu\n");
    course.flag(GradingSettings.ROSTER, folder.resolve("moodle.csv"));
    Doubler.wrongOn(10).writeTo(folder.resolve("hw1/class/2"));
    Files.writeString(
        folder.resolve("hw1/rubric.yaml"),
        "manual: [{name: style, points: 2}]\n",
        StandardOpenOption.APPEND);
    course.grade();

    term(folder, 0, "{results: hw1/results}").expect(0);

    assertThat(Project.read(folder.resolve("term/term.csv")))
        .contains("1,One,0,0,0,HW1 (needs-review),\n", "2,Two,0,0,0,,HW1\n");
  }

  @Test
  void everyFolderThatCannotBeUsedIsNamedAndNoneIsWritten(@TempDir Path folder) throws IOException {
    for (int number = 1; number <= 3; number++) {
      grade(folder, number, DAILY, Map.of("1", 1));
    }
    Project.write(folder.resolve("hw2/results/overrides.yaml"), "'1': {adjust: 1, reason: Kind.}");
    Files.delete(folder.resolve("hw3/results/state.json"));

    Execution refused =
        term(folder, 3, "{results: hw1/results}, {results: hw2/results}, {results: hw3/results}")
            .expect(2);

    assertThat(refused.err())
        .contains("hw2/results/overrides.yaml has changed", "hw3/results/state.json is missing")
        .doesNotContain("hw1");
    assertThat(new Results(folder.resolve("hw1/results")).grade("1")).isEqualTo("9 graded");
    assertThat(folder.resolve("term")).doesNotExist();
    assertThat(
            term(folder, 3, "{results: hw1/results}, {results: hw1/../hw1/results}")
                .expect(2)
                .err())
        .contains("term.yaml:3", "listed twice");
  }

  @Property(seed = "83", tries = 6, shrinking = ShrinkingMode.OFF)
  void aSecondRunAndARegradeChangeNothingAndNoAllowanceTakesAllBack(@ForAll long seed)
      throws IOException {
    Random random = new Random(seed);
    int allowance = 1 + random.nextInt(4);
    String assignments = "{results: hw1/results}, {results: hw2/results}";
    try (ScratchFolder scratch = ScratchFolder.create()) {
      Path folder = scratch.newFolder();
      int[] late = random.ints(4, 0, 4).toArray();
      List<SimulatedClass> courses =
          List.of(
              grade(folder, 1, DAILY, Map.of("1", late[0], "2", late[1])),
              grade(folder, 2, DAILY, Map.of("1", late[2], "2", late[3])));
      List<String> before = files(folder);

      term(folder, allowance, assignments).expect(0);
      List<String> after = files(folder);
      String totals = Project.read(folder.resolve("term/term.csv"));

      int used = Math.min(allowance, late[0] + late[2]);
      assertThat(totals.lines().toList().get(1))
          .endsWith(",%d,%d,,".formatted(used, 100 - 5 * (late[0] + late[2] - used)));
      for (SimulatedClass course : courses) {
        assertThat(course.outgoing().grades()).hasSize(2);
        course.gradeFresh();
      }
      assertThat(term(folder, allowance, assignments).expect(0).out()).doesNotContain("changed");
      assertThat(files(folder)).isEqualTo(after);
      assertThat(folder.resolve("term/term.csv")).hasContent(totals);
      term(folder, 0, assignments).expect(0);
      assertThat(files(folder)).isEqualTo(before);
    }
  }

  @Test
  void withoutARosterTheFirstAssignmentsIsTakenOrElseStrangeIdsAreNamed(@TempDir Path folder)
      throws IOException {
    SimulatedClass first = grade(folder, 1, DAILY, Map.of("1", 0));
    grade(folder, 2, DAILY, Map.of("one@example.edu", 0));
    Project.write(
        folder.resolve("term.yaml"),
        "assignments: [{results: hw1/results}, {results: hw2/results}]");
    assertThat(InProcess.nqgrade(folder, "term", "term.yaml", "--out", "term").expect(0).err())
        .contains("no id in HW2 occurs");

    Project.write(folder.resolve("roster.csv"), "id,name,email\n1,Student One,one@example.edu\n");
    first.flag(GradingSettings.ROSTER, folder.resolve("roster.csv"));
    first.grade();
    InProcess.nqgrade(folder, "term", "term.yaml", "--out", "term").expect(0);

    assertThat(Project.read(folder.resolve("term/term.csv")).lines().skip(1))
        .containsExactly("1,Student One,10,10,0,100,,");
  }

  /** Grades right programs that are so many days late. */
  private static SimulatedClass grade(
      Path folder, int number, String penalty, Map<String, Integer> daysLate) throws IOException {
    Path root = folder.resolve("hw" + number);
    DoublingRubric rubric =
        DoublingRubric.sharing("10", new DoublingRubric.InputSet("all", List.of(10), false, false));
    rubric.more = "late: {deadline: 2027-0%d-10 23:59, %s}".formatted(number, penalty);
    rubric.writeTo(root);
    Project.write(
        root.resolve("rubric.yaml"),
        Project.read(root.resolve("rubric.yaml")).replace("Doubling", "HW" + number));
    StringBuilder times = new StringBuilder("id,time\n");
    daysLate.forEach(
        (id, days) -> {
          Doubler.RIGHT.writeTo(root.resolve("class/" + id));
          times.append("%s,2027-0%d-%d 12:00\n".formatted(id, number, 10 + days));
        });
    Project.write(root.resolve("times.csv"), times.toString());
    SimulatedClass course = Doubler.classIn(root);
    course.flag(GradingSettings.TIMES, root.resolve("times.csv"));
    course.grade();
    return course;
  }

  private static Execution term(Path folder, int lateDays, String assignments) {
    Project.write(folder.resolve("roster.csv"), ROSTER);
    Project.write(
        folder.resolve("term.yaml"),
        "roster: roster.csv\nlate-days: %d\nassignments: [%s]\n".formatted(lateDays, assignments));
    return InProcess.nqgrade(folder, "term", "term.yaml", "--out", "term");
  }

  private static List<String> files(Path folder) {
    return Stream.of("hw1", "hw2")
        .map(name -> new Results(folder.resolve(name + "/results")))
        .flatMap(results -> Stream.of(results.csv(), results.feedback("1"), results.feedback("2")))
        .toList();
  }
}
