package nqgrade.grading.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import nqgrade.model.RunResult;
import nqgrade.output.report.RunGroup;
import nqgrade.results.scoring.Grade;
import nqgrade.testing.FakeWorkspace;
import nqgrade.testing.SimulatedSubmission;
import org.junit.jupiter.api.Test;

/** What the scheduler promises of hw1 programs with random faults and speeds. */
class SchedulePropertiesTest {
  private static final Duration LIMIT = Duration.ofMinutes(3);

  @Property(seed = "43", tries = 12, shrinking = ShrinkingMode.OFF)
  void addingAStallNeverRaisesAScore(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    String wrong = input(random, 11, 14);
    String earlierStalls = input(random, 11, 14) + "|" + input(random, 11, 14);
    String stall = random.nextInt(4) == 0 ? wrong : input(random, 5, 14);
    String time = List.of("3s", "40s", "1h").get(random.nextInt(3));
    Supplier<SimulatedSubmission> program =
        () -> new SimulatedSubmission().wrongOn(wrong).taking("5s", earlierStalls);

    assertThat(program.get().taking(time, stall).grade().score())
        .as("wrong on %s, stalls on %s and for %s on %s", wrong, earlierStalls, time, stall)
        .isLessThanOrEqualTo(program.get().grade().score());
  }

  @Property(seed = "44", tries = 12, shrinking = ShrinkingMode.OFF)
  void aSlowRightProgramGetsTen(@ForAll long seed) throws IOException {
    SimulatedSubmission work = slow(new Random(seed), 5);

    assertThat(work.grade().scoreText()).isEqualTo("10");
  }

  @Property(seed = "45", tries = 12, shrinking = ShrinkingMode.OFF)
  void slownessCostsTenSecondsAtMostOnceTheScoreIsSettled(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    String wrong = "5 1 " + (1 + random.nextInt(5));
    SimulatedSubmission quick = new SimulatedSubmission().wrongOn(wrong);
    SimulatedSubmission slow = slow(random, 7).wrongOn(wrong);

    assertThat(slow.grade().score()).isEqualTo(quick.grade().score());
    Duration working =
        slow.launches().stream()
            .map(launch -> launch.charged().minus(SimulatedSubmission.START_UP))
            .reduce(Duration.ZERO, Duration::plus);
    assertThat(working).as("simulated time").isLessThanOrEqualTo(Duration.ofSeconds(10));
    assertThat(slow.launches())
        .filteredOn(launch -> launch.limit().equals(LIMIT))
        .flatMap(FakeWorkspace.Made::input)
        .allMatch(line -> line.matches("[3-6] .*|8 .*"));
  }

  @Property(seed = "46", tries = 12, shrinking = ShrinkingMode.OFF)
  void aCountIsExactOrSaysThatItIsNot(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    int firstUnanswered = 7 + random.nextInt(8);
    SimulatedSubmission work = random.nextBoolean() ? slow(random, 7) : new SimulatedSubmission();
    int unanswered = IntStream.rangeClosed(firstUnanswered, 14).map(size -> size * size).sum();
    // Each input from that size on crashes, and takes those in its file with it.
    work.crashingOn("(" + sizes(firstUnanswered) + ") .*");

    String summary = work.grade().summary();
    Matcher count = Pattern.compile("left (at least )?(\\d+) of 1010 inputs").matcher(summary);
    assertThat(count.find()).as(summary).isTrue();
    if (count.group(1) == null) {
      assertThat(Integer.parseInt(count.group(2))).isGreaterThanOrEqualTo(unanswered);
    }
    long lost =
        work.launches().stream()
            .filter(launch -> launch.input().size() <= 60)
            .filter(launch -> launch.charged().compareTo(launch.limit()) < 0)
            .filter(
                launch -> launch.input().stream().anyMatch(line -> sizeOf(line) >= firstUnanswered))
            .flatMap(launch -> launch.input().stream())
            .distinct()
            .count();
    assertThat(Long.parseLong(count.group(2))).as(summary).isBetween(1L, lost);
  }

  @Test
  void aRunThatWasJudgedOrStoppedIsNotCalledNotRun() throws IOException {
    Grade quick = new SimulatedSubmission().wrongOn("([5-9]|1.) .*").grade();
    Grade slow = new SimulatedSubmission().wrongOn("5 .*").taking("1s", "([7-9]|1.) .*").grade();

    assertThat(RunGroup.in(quick.testResults()))
        .filteredOn(group -> group.name().equals("sweep"))
        .map(RunGroup::results)
        .containsExactly("wrong answer in the launch on everything (11 runs)");
    assertThat(slow.testResults().runs())
        .filteredOn(run -> run.result() == RunResult.Status.NOT_RUN && !run.charged().isZero())
        .map(RunResult::words)
        .containsExactly("not finished, as it could not change the score");
  }

  @Test
  void aHangOnAnInputThatIsNotGradedIsANoteAfterAMoment() throws IOException {
    SimulatedSubmission work = new SimulatedSubmission().taking("1h", "1 1 1");
    Grade grade = work.grade();

    assertThat(grade.scoreText()).isEqualTo("10");
    assertThat(work.feedback(grade))
        .contains("which is not graded: still running when we stopped it after 1.5 s.");
  }

  /** A right program whose time grows with the size, from {@code firstSlow} on, up to 2.5 s. */
  private static SimulatedSubmission slow(Random random, int firstSlow) {
    SimulatedSubmission work = new SimulatedSubmission();
    double growth = 1 + 2 * random.nextDouble();
    double millis = 20 + random.nextInt(2480);
    for (int size = 14; size >= firstSlow; size--) {
      work.taking((long) Math.ceil(millis) + "ms", size + " .*");
      millis /= growth;
    }
    return work;
  }

  /** An input that has a solution, unless its size is 6. */
  private static String input(Random random, int smallest, int largest) {
    int size = smallest + random.nextInt(largest - smallest + 1);
    int column = random.nextInt(3) == 0 ? 1 : 1 + random.nextInt(size);
    return size + " " + column + " " + (1 + random.nextInt(size));
  }

  private static String sizes(int first) {
    return IntStream.rangeClosed(first, 14)
        .mapToObj(String::valueOf)
        .collect(Collectors.joining("|"));
  }

  private static int sizeOf(String line) {
    return Integer.parseInt(line.substring(0, line.indexOf(' ')));
  }
}
