package nqgrade.results.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import nqgrade.base.files.ScratchFolder;
import nqgrade.testing.Doubler;
import nqgrade.testing.DoublingRubric;
import nqgrade.testing.Project;
import nqgrade.testing.Results;
import nqgrade.testing.SimulatedClass;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Students who hand in several times, in a Blackboard download. Each day from the 11th costs 2 of
 * 10 points.
 */
class AttemptsTest {
  private static final List<Integer> INPUTS = List.of(10, 11, 12, 13, 14);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          latest  | ''                            | s 4 needs-review | the latest was graded
          latest  | 'extension: 2d, reason: Ill.' | s 8 graded       | the latest was graded
          best    | ''                            | s 6 graded       | '  the best'
          best    | 'extension: 2d, reason: Ill.' | s 8 graded       | What follows is about attempt 2.
          average | ''                            | s 5 graded       | Their average is 5.
          average | 'adjust: 1, reason: Kind.'    | s 6 graded       | Their average is 5.
          """)
  void aLateFixOfAnAttemptThatWasOnTime(
      String policy, String override, String grade, String sentence, @TempDir Path folder)
      throws IOException {
    handIn(folder, 10, Doubler.wrongOn(10, 11));
    handIn(folder, 12, Doubler.wrongOn(10));
    Project.write(
        folder.resolve("results/overrides.yaml"),
        override.isEmpty() ? "" : "s: {" + override + "}");

    assertThat(SimulatedClass.lines(under(policy, folder).grade())).containsExactly(grade);
    assertThat(new Results(folder.resolve("results")).feedback("s")).contains(sentence);
  }

  @Test
  void theCodeThatIsShownAndCommentedOnIsThatOfTheAttemptThatCounts(@TempDir Path folder)
      throws IOException {
    handIn(folder, 9, Doubler.wrongOn(10));
    SimulatedClass course = under("best", folder);
    course.grade();
    Project.write(
        folder.resolve("results/overrides.yaml"),
        "s: {comments: [{text: Why., file: run.sh, line: 1}]}");
    handIn(folder, 10, Doubler.wrongOn(11, 12));
    course.grade();

    assertThat(new Results(folder.resolve("results")).feedback("s"))
        .contains("run.sh, line 1:\n  | {10=WRONG}");
    assertThat(Project.read(folder.resolve("results/report.html")))
        .contains("<div class=\"lines\">{10=WRONG}");
    assertThat(course.grade().examined()).isZero();
  }

  @Test
  void resultsOfTheLatestAloneAreNotExportedAsTheBest(@TempDir Path folder) throws IOException {
    handIn(folder, 9, Doubler.RIGHT);
    handIn(folder, 10, Doubler.wrongOn(10));
    under("latest", folder).grade();

    assertThatThrownBy(under("best", folder)::outgoing)
        .hasMessageEndingWith("run `nqgrade grade` again first");
  }

  @Property(seed = "82", tries = 20, shrinking = ShrinkingMode.OFF)
  void theScoreIsTheBestOrTheMeanOfWhatEachAttemptEarnsAlone(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    try (ScratchFolder scratch = ScratchFolder.create()) {
      Path folder = scratch.newFolder();
      IntSummaryStatistics scores = new IntSummaryStatistics();
      for (int day : random.ints(8, 15).distinct().limit(1 + random.nextInt(4)).toArray()) {
        int wrong = random.nextInt(4);
        handIn(folder, day, Doubler.wrongOn(INPUTS.subList(0, wrong).toArray(Integer[]::new)));
        scores.accept(Math.max(0, 10 - 2 * wrong - 2 * Math.max(0, day - 10)));
      }

      assertThat(under("best", folder).grade().scores().get(0))
          .isEqualByComparingTo(BigDecimal.valueOf(scores.getMax()));
      ClassGrades averaged = under("average", folder).grade();
      assertThat(averaged.scores().get(0))
          .isEqualByComparingTo(
              BigDecimal.valueOf(scores.getAverage()).setScale(2, RoundingMode.HALF_UP));
      assertThat(averaged.examined()).isZero();
    }
  }

  private static SimulatedClass under(String policy, Path folder) {
    DoublingRubric rubric =
        DoublingRubric.sharing("10", new DoublingRubric.InputSet("all", INPUTS, false, false));
    rubric.more = "late: {deadline: 2027-01-10 23:59, penalty: 2, per: 1d}\nattempts: " + policy;
    rubric.writeTo(folder);
    return Doubler.classIn(folder);
  }

  private static void handIn(Path folder, int day, Doubler program) throws IOException {
    program.writeTo(folder);
    Files.move(
        folder.resolve("run.sh"),
        Files.createDirectories(folder.resolve("class"))
            .resolve("HW_s_attempt_2027-01-%02d-12-00-00_run.sh".formatted(day)));
  }
}
