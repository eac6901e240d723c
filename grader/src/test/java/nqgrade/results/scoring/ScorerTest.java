package nqgrade.results.scoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.rubric.Rubric;
import nqgrade.grading.rubric.RubricReader;
import nqgrade.model.BuildResult;
import nqgrade.model.Explanation;
import nqgrade.model.Receipt;
import nqgrade.model.RuleFindings;
import nqgrade.model.RunResult;
import nqgrade.model.RunResult.Status;
import nqgrade.model.SubmissionRecord;
import nqgrade.model.SubmissionResult;
import nqgrade.model.TestResults;
import nqgrade.output.report.Feedback;
import nqgrade.testing.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScorerTest {
  private static final RubricReader READER = Project.rubrics();
  private static final Rubric HW1 = READER.read("hw1");
  private static final RunPlan PLAN = Project.planOf(HW1);
  private static final OffsetDateTime DEADLINE = OffsetDateTime.parse("2027-01-15T23:59-08:00");
  private static final Receipt ON_TIME = Receipt.from("work");
  private static final Map<String, List<Finding>> SLIP =
      Map.of("format", List.of(Finding.of(FindingCode.WRONG_OUTPUT, "A slip.")));

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "1 1 1, WRONG, 10, graded", "4 1 2, WRONG, 0, needs-review", "4 2 1, WRONG, 9, graded",
        "5 1 1, CRASHED, 7, graded",
    "7 1 1, OVER_LIMIT, 8, graded", "7 2 2, WRONG, 9, graded", "14 1 1, TIMED_OUT, 8, needs-review",
        "14 14 5, TIMED_OUT, 9, needs-review",
    "13 1 1, WRONG, 8, graded", "13 2 2, CRASHED, 9, graded", "13 1 1, OUT_OF_BUDGET, 10, graded"
  })
  void theScoreIsTheBestTierThatTheFailedRunLiesOutside(
      String instance, Status result, String score, String status) {
    Grade grade =
        new Scorer(HW1)
            .grade(record(Map.of(instance, result), Map.of(), ON_TIME), GradeOverride.NONE);
    assertThat(grade.scoreText() + " " + grade.status()).isEqualTo(score + " " + status);
  }

  @Test
  void aTierWithAWrongAnswerIsNotLostToTimeAlone() {
    Grade grade =
        new Scorer(HW1)
            .grade(
                record(
                    Map.of("7 1 1", Status.WRONG, "14 1 1", Status.TIMED_OUT), Map.of(), ON_TIME),
                GradeOverride.NONE);
    assertThat(grade.scoreText() + " " + grade.status()).isEqualTo("8 graded");
  }

  @Test
  void aZeroingRuleKeepsWhatTheWorkWouldScoreAndNamesTheFlag() {
    Grade grade =
        new Scorer(HW1.forgiving(List.of("files")))
            .grade(record(Map.of("7 2 2", Status.WRONG), SLIP, ON_TIME), GradeOverride.NONE);
    assertThat(List.of(grade.scoreText(), grade.wouldScoreText())).containsExactly("0", "9");
    assertThat(grade.reviews())
        .map(review -> review.forClass().orElseThrow().flag(HW1.forgiving(List.of("files"))))
        .containsExactly("--forgive files,format");
  }

  @ParameterizedTest
  @CsvSource({
    "PT0S, 10",
    "PT59S, 10",
    "PT15M59S, 10",
    "PT16M, 9",
    "PT24H, 9",
    "PT24H1M, 8",
    "P30D, 0"
  })
  void eachStartedDayCostsOnceTheGraceIsOver(Duration late, String score) {
    assertThat(
            new Scorer(strict())
                .grade(record(Map.of(), Map.of(), stamped(late)), GradeOverride.NONE)
                .scoreText())
        .isEqualTo(score);
  }

  @Test
  void rulesThenLatenessThenTheAdjustmentThenTheFloor() {
    SubmissionRecord record =
        record(Map.of("7 2 2", Status.WRONG), SLIP, stamped(Duration.ofHours(30)));
    Scorer scorer = new Scorer(strict());
    assertThat(scorer.grade(record, GradeOverride.NONE).scoreText()).isEqualTo("4.5");
    assertThat(scorer.grade(record, adjusting("1")).scoreText()).isEqualTo("5.5");
    assertThat(scorer.grade(record, adjusting("-20")).scoreText()).isEqualTo("0");
    assertThat(
            scorer
                .grade(
                    record,
                    GradeOverride.of(
                        new Decision(BigDecimal.TEN, null, null, null, List.of(), false, "Why.")))
                .scoreText())
        .isEqualTo("10");
  }

  @Test
  void weakEvidenceOfLatenessAsksForReviewOnlyWhenAPenaltyIsSet() {
    Receipt lateCommit =
        new Receipt("work", "abc", DEADLINE.plusDays(1), null, false, List.of(), List.of());
    Receipt flagged = new Receipt("work", null, null, null, true, List.of(), List.of());
    GradeOverride extension =
        GradeOverride.of(
            new Decision(null, null, Duration.ofDays(2), null, List.of(), false, "Why."));
    for (Receipt receipt : List.of(lateCommit, flagged)) {
      SubmissionRecord record = record(Map.of(), Map.of(), receipt);
      Grade doubted = new Scorer(strict()).grade(record, GradeOverride.NONE);
      assertThat(doubted.scoreText() + " " + doubted.status()).isEqualTo("10 needs-review");
      assertThat(new Scorer(strict()).grade(record, extension).status())
          .isEqualTo(GradeStatus.GRADED);
      assertThat(new Scorer(HW1.withDeadline(DEADLINE)).grade(record, GradeOverride.NONE).status())
          .isEqualTo(GradeStatus.GRADED);
    }
  }

  @Test
  void aLateCommitIsPointedOutAtItsRealCostWhenTheFormNamedAnother() {
    Receipt receipt =
        new Receipt(
            "work",
            "abc",
            DEADLINE.plusHours(100),
            new Receipt.Stamp(DEADLINE, "the hand-in form"),
            false,
            List.of(Finding.of(FindingCode.UNKNOWN_COMMIT, "No such commit.")),
            List.of());
    assertThat(
            new Scorer(strict())
                .grade(record(Map.of(), Map.of(), receipt), GradeOverride.NONE)
                .reviews())
        .map(Review::remedy)
        .usingRecursiveComparison()
        .withComparatorForType(BigDecimal::compareTo, BigDecimal.class)
        .isEqualTo(List.of(Remedy.ACCEPT, new Remedy.Adjust(new BigDecimal("-5"))));
  }

  @Test
  void onlyALookAtThisVerySubmissionSettlesAZero() {
    SubmissionRecord record = record(Map.of(), SLIP, ON_TIME);
    GradeOverride accepted =
        GradeOverride.of(new Decision(null, null, null, null, List.of(), true, "Why."));
    Scorer scorer = new Scorer(HW1);
    assertThat(scorer.grade(record, accepted).status()).isEqualTo(GradeStatus.GRADED);
    assertThat(scorer.grade(record, accepted.asStale()).status())
        .isEqualTo(GradeStatus.NEEDS_REVIEW);
    assertThat(
            scorer
                .grade(
                    record,
                    GradeOverride.of(
                        new Decision(
                            null, null, Duration.ofDays(1), null, List.of(), false, "Why.")))
                .status())
        .isEqualTo(GradeStatus.NEEDS_REVIEW);
  }

  @Test
  void aTierThatWasNeverRunGivesNoScoreRatherThanALowOne() {
    Grade grade =
        new Scorer(HW1)
            .grade(record(Map.of("7 2 2", Status.NOT_RUN), Map.of(), ON_TIME), GradeOverride.NONE);
    assertThat(grade.status()).isEqualTo(GradeStatus.ERROR);
    assertThat(grade.score()).isNull();
  }

  @Test
  void feedbackSaysThatAnExtensionWhichEndsTooEarlyDoesNotCount() {
    GradeOverride early =
        GradeOverride.of(
            new Decision(null, null, null, DEADLINE.minusDays(1), List.of(), false, "Why."));
    Grade grade = new Scorer(strict()).grade(record(Map.of(), Map.of(), ON_TIME), early);

    assertThat(new Feedback(strict()).of(grade)).contains("so the class's deadline counts.");
  }

  private Rubric strict() {
    Project.write(
        folder.resolve("rubric.yaml"),
        Project.read(HW1.source().file()).replace("format: zero", "format: deduct 2.5")
            + "late: {deadline: "
            + DEADLINE
            + ", grace: 15m, penalty: 10%, per: 1d}\n");
    return READER.read(folder.toString());
  }

  private static GradeOverride adjusting(String points) {
    return GradeOverride.of(
        new Decision(null, new BigDecimal(points), null, null, List.of(), false, "Why."));
  }

  private static Receipt stamped(Duration late) {
    return new Receipt(
        "work",
        null,
        null,
        new Receipt.Stamp(DEADLINE.plus(late), "the hand-in form"),
        false,
        List.of(),
        List.of());
  }

  /** A record whose runs all passed, but for those that hold the given instances. */
  private static SubmissionRecord record(
      Map<String, Status> failures, Map<String, List<Finding>> violations, Receipt receipt) {
    List<RunResult> runs =
        PLAN.runs().stream()
            .map(
                run ->
                    RunResult.unlaunched(
                        run.name(),
                        run.cases().stream()
                            .map(instance -> failures.get(instance.toString()))
                            .filter(Objects::nonNull)
                            .findFirst()
                            .orElse(Status.PASSED),
                        1))
            .toList();
    SubmissionResult result =
        new SubmissionResult(
            new SubmissionResult.Conditions(
                "", HW1.assessment().inputsDigest(), "", "", "", null, null),
            new BuildResult(
                BuildResult.Status.BUILT, false, Duration.ZERO, Duration.ZERO, "", List.of()),
            new TestResults(
                runs, List.of(), new TreeMap<>(), true, violations, Explanation.NONE, Map.of()),
            null,
            null);
    return new SubmissionRecord("work", "", receipt, "", RuleFindings.NONE, result, null);
  }
}
