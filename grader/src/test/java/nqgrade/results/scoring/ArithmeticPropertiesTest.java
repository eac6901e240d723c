package nqgrade.results.scoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.temporal.TemporalAmount;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import nqgrade.base.files.ScratchFolder;
import nqgrade.grading.rubric.ManualPart;
import nqgrade.grading.rubric.Rubric;
import nqgrade.model.LateDays;
import nqgrade.model.Receipt;
import nqgrade.model.SubmissionRecord;
import nqgrade.output.report.Feedback;
import nqgrade.testing.Doubler;
import nqgrade.testing.DoublingRubric;
import nqgrade.testing.DoublingRubric.InputSet;
import nqgrade.testing.SimulatedSubmission;

/** The lines of the feedback add up to the score, and a favour never costs. */
class ArithmeticPropertiesTest {
  /** The clocks of the deadline's zone go back on the next day. */
  private static final String DEADLINE = "2026-10-31 23:59 America/Los_Angeles";

  private static final OffsetDateTime DUE = OffsetDateTime.parse("2026-10-31T23:59-07:00");
  private static final List<String> RULES = List.of("files", "example");
  private static final InputSet THREE = new InputSet("three", List.of(10, 11, 12), false, false);
  private static final Pattern STEP = Pattern.compile("(?m)^([+-]?[\\d.]+) (?:from|for|by) ");
  private static final Pattern TIER =
      Pattern.compile("(?m)^ +([\\d.]+) +t\\d +passed(?:$|, but| \\d+ of \\d+, for ([\\d.]+))");

  /** A graded submission, to be scored under various overrides. */
  private record Work(Rubric rubric, SubmissionRecord record) {
    Grade under(GradeOverride override) {
      return new Scorer(rubric).grade(record, override);
    }
  }

  @Property(seed = "51", tries = 150, shrinking = ShrinkingMode.OFF)
  void theLinesOfTheFeedbackAddUpToTheScore(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Work work = randomWork(random);
    GradeOverride override = randomOverride(random);

    Grade grade = work.under(override);

    String feedback = new Feedback(work.rubric()).of(grade);
    Stream<BigDecimal> tiers =
        TIER.matcher(feedback)
            .results()
            .map(line -> new BigDecimal(line.group(line.group(2) == null ? 1 : 2)));
    BigDecimal tests =
        tiers.reduce(
            BigDecimal.ZERO,
            work.rubric().assessment().isSum() ? BigDecimal::add : BigDecimal::max);
    List<BigDecimal> steps =
        STEP.matcher(feedback).results().map(line -> new BigDecimal(line.group(1))).toList();
    BigDecimal adjustment =
        override.decision().adjustment() == null
            ? BigDecimal.ZERO
            : override.decision().adjustment();
    if (feedback.contains("Your work earns nothing")) {
      assertThat(steps).as(feedback).isEmpty();
      assertThat(grade.score()).as(feedback).isEqualByComparingTo(adjustment.max(BigDecimal.ZERO));
    } else if (steps.isEmpty()) {
      assertThat(grade.score())
          .as(feedback)
          .isEqualByComparingTo(tests.add(override.marks().total()));
    } else {
      assertThat(steps.get(0)).as(feedback).isEqualByComparingTo(tests);
      assertThat(grade.score())
          .as(feedback)
          .isEqualByComparingTo(steps.stream().reduce(BigDecimal.ZERO, BigDecimal::add));
    }
    Pattern.compile("([\\d.]+) points? off style")
        .matcher(feedback)
        .results()
        .map(line -> new BigDecimal(line.group(1)))
        .reduce(BigDecimal::add)
        .ifPresent(
            lost ->
                assertThat(override.marks().total())
                    .as(feedback)
                    .isEqualByComparingTo(new BigDecimal(3).subtract(lost).max(BigDecimal.ZERO)));
    assertThat(grade.score()).as(feedback).isGreaterThanOrEqualTo(adjustment.max(BigDecimal.ZERO));
    assertThat(grade.score().stripTrailingZeros().scale()).as(feedback).isLessThanOrEqualTo(2);
  }

  @Property(seed = "52", tries = 80, shrinking = ShrinkingMode.OFF)
  void forgivingOrExtendingNeverLowersAScore(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Work work = randomWork(random);
    GradeOverride plain = randomOverride(random);
    BigDecimal before = work.under(plain).score();

    for (int i = 0; i < 30; i++) {
      TemporalAmount extension =
          pick(random, null, Period.ofDays(random.nextInt(3)), randomDuration(random).abs());
      OffsetDateTime date =
          DUE.plus(randomDuration(random))
              .withOffsetSameInstant(pick(random, DUE.getOffset(), ZoneOffset.UTC));
      GradeOverride favour =
          new GradeOverride(
              new Decision(
                  null,
                  plain.decision().adjustment(),
                  extension,
                  extension == null ? pick(random, null, date) : null,
                  RULES.stream().filter(rule -> random.nextBoolean()).toList(),
                  false,
                  "Why."),
              false,
              plain.marks(),
              "",
              "",
              new LateDays(random.nextInt(3), 0, 3));
      assertThat(work.under(favour).score())
          .as("%s for %s", favour, work.record().receipt().submitted())
          .isGreaterThanOrEqualTo(before);
    }
  }

  @Example
  void threeThirdsAreOne() throws IOException {
    DoublingRubric rubric = DoublingRubric.sharing("1", THREE);
    rubric.tiers.addAll(List.of(rubric.tiers.get(0), rubric.tiers.get(0)));
    rubric.sum = true;

    assertThat(graded(rubric, Doubler.wrongOn(10, 11)).under(GradeOverride.NONE).scoreText())
        .isEqualTo("1");
  }

  /** Two thirds of 10, less a half, are 3.33. Rounding the two thirds first would give 3.34. */
  @Example
  void aShareOfWhatWasEarnedIsTakenBeforeRounding() throws IOException {
    DoublingRubric rubric = DoublingRubric.sharing("10", THREE);
    rubric.more = "late: {deadline: " + DEADLINE + ", penalty: 50%, of: earned}";

    Work late = handedIn(graded(rubric, Doubler.wrongOn(10)), Duration.ofHours(1));

    assertThat(late.under(GradeOverride.NONE).scoreText()).isEqualTo("3.33");
  }

  private static Work randomWork(Random random) throws IOException {
    DoublingRubric rubric = new DoublingRubric(random);
    String[] consequences = {"note", "deduct 0.5", "deduct 2", "deduct 30", "zero"};
    rubric.more =
        """
        rules:
          files: {consequence: %s, names: [%s]}
          example: %s
        manual: [{name: style, points: 3}]
        late: {deadline: %s, %s%s}
        """
            .formatted(
                pick(random, consequences),
                pick(random, "Makefile", "absent"),
                pick(random, consequences),
                DEADLINE,
                pick(random, "penalty: 1.5", "penalty: 15%", "penalty: 35%, of: earned"),
                pick(random, "", ", per: 1d", ", per: 5h, grace: 15m"));
    List<Integer> inputs = rubric.inputs();
    Doubler program =
        Doubler.wrongOn(
            pick(random, DoublingRubric.EXAMPLE, 0), inputs.get(random.nextInt(inputs.size())));
    return handedIn(graded(rubric, program), randomDuration(random));
  }

  private static Work graded(DoublingRubric written, Doubler program) throws IOException {
    try (ScratchFolder scratch = ScratchFolder.create()) {
      Rubric rubric = written.writeTo(scratch.newFolder());
      return new Work(
          rubric, new SimulatedSubmission().under(rubric).behaving(program::on).grade().record());
    }
  }

  private static Work handedIn(Work work, Duration afterDeadline) {
    return new Work(
        work.rubric(), work.record().stamped(new Receipt.Stamp(DUE.plus(afterDeadline), "a list")));
  }

  private static GradeOverride randomOverride(Random random) {
    BigDecimal adjustment = pick(random, null, BigDecimal.valueOf(random.nextInt(101) - 50, 1));
    StaffComment.Spot whole = StaffComment.Spot.at("", 0);
    List<StaffComment> comments =
        random
            .ints(1 + random.nextInt(3), 0, 20)
            .mapToObj(
                tenths ->
                    new StaffComment(
                        "Unclear.", whole, whole, "style", BigDecimal.valueOf(tenths, 1)))
            .toList();
    return GradeOverride.of(new Decision(null, adjustment, null, null, List.of(), false, "Why."))
        .with(
            ManualMarks.of(
                pick(random, Map.of(), Map.of("style", BigDecimal.valueOf(random.nextInt(4)))),
                comments,
                List.of(new ManualPart("style", new BigDecimal(3)))));
  }

  /** Mostly near a whole number of days, where a penalty steps up. */
  private static Duration randomDuration(Random random) {
    return Duration.ofDays(pick(random, -1, 0, 0, 1, 1, 2, 9))
        .plusSeconds(
            pick(random, random.nextInt(60), random.nextInt(3600), random.nextInt(86_400)));
  }

  @SafeVarargs
  private static <T> T pick(Random random, T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
