package nqgrade.grading.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import nqgrade.base.files.ScratchFolder;
import nqgrade.results.scoring.Grade;
import nqgrade.testing.Doubler;
import nqgrade.testing.Doubler.Fault;
import nqgrade.testing.DoublingRubric;
import nqgrade.testing.DoublingRubric.InputSet;
import nqgrade.testing.SimulatedSubmission;

/** Whatever runs are made or skipped, a tier passes if none of its inputs is faulty. */
class TierPropertiesTest {
  /** A multiple of every count of inputs that a tier can have, so that shares are whole numbers. */
  private static final BigDecimal PARTS = new BigDecimal("80313433200");

  @Property(seed = "41", tries = 200, shrinking = ShrinkingMode.OFF)
  void anyProgramScoresWhatItsFaultyInputsLeave(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    DoublingRubric rubric = new DoublingRubric(random);
    Doubler program = Doubler.random(random, rubric.inputs());
    try (ScratchFolder scratch = ScratchFolder.create()) {
      BigDecimal score =
          new SimulatedSubmission()
              .under(rubric.writeTo(scratch.newFolder()))
              .behaving(program::on)
              .grade()
              .score();

      // A hang may use up a budget, which costs nothing, so only then are the two ends apart.
      assertThat(score)
          .as("%s under %s", program, rubric.tiers)
          .isBetween(
              oracle(rubric, program, set -> false),
              oracle(
                  rubric, program, set -> set.budgeted() && program.has(Fault.HANG, set.inputs())));
    }
  }

  @Property(seed = "42", tries = 15, shrinking = ShrinkingMode.OFF)
  void anHw1WithAWrongAnswerACrashAndAHangGetsTheBestTierWithoutThem(@ForAll long seed)
      throws IOException {
    Random random = new Random(seed);
    List<int[]> faulty = List.of(puzzle(random), puzzle(random), puzzle(random));
    List<String> lines = faulty.stream().map(at -> at[0] + " " + at[1] + " " + at[2]).toList();

    Grade grade =
        new SimulatedSubmission()
            .wrongOn(lines.get(0))
            .crashingOn(lines.get(1))
            .taking("1h", lines.get(2))
            .grade();

    int best =
        faulty.stream().noneMatch(at -> at[1] == 1)
            ? 9
            : faulty.stream().noneMatch(at -> at[0] <= 6) ? 8 : 7;
    assertThat(grade.scoreText()).as("faults on %s", lines).isEqualTo(String.valueOf(best));
  }

  /** Size, column and row of an input that has a solution. */
  private static int[] puzzle(Random random) {
    int size = random.nextInt(4) == 0 ? 5 : 7 + random.nextInt(8);
    int column = random.nextInt(3) == 0 ? 1 : 1 + random.nextInt(size);
    return new int[] {size, column, 1 + random.nextInt(size)};
  }

  private static BigDecimal oracle(
      DoublingRubric rubric, Doubler program, Predicate<InputSet> isExcused) {
    BigDecimal total = BigDecimal.ZERO;
    for (DoublingRubric.Tier tier : rubric.tiers) {
      long all = tier.sets().stream().mapToLong(set -> set.inputs().size()).sum();
      long right =
          tier.sets().stream()
              .mapToLong(set -> isExcused.test(set) ? set.inputs().size() : rightIn(set, program))
              .sum();
      BigDecimal earned =
          tier.points()
              .multiply(PARTS.divide(BigDecimal.valueOf(all)))
              .multiply(BigDecimal.valueOf(tier.each() || right == all ? right : 0));
      total = rubric.sum ? total.add(earned) : total.max(earned);
    }
    return total.divide(PARTS, 2, RoundingMode.HALF_UP);
  }

  private static long rightIn(InputSet set, Doubler program) {
    return program.has(Fault.CRASH, set.inputs()) || program.has(Fault.HANG, set.inputs())
        ? 0
        : set.inputs().stream().filter(input -> !program.faults().containsKey(input)).count();
  }
}
