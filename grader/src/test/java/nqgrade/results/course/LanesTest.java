package nqgrade.results.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import nqgrade.base.ParallelJobs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class LanesTest {
  @Test
  void quickSubmissionsOvertakeSlowOnesButOneSlowOneGoesOn() throws Exception {
    Lanes lanes = new Lanes(2, 4);
    Lanes.Lane firstSlow = lanes.enter(0);
    Lanes.Lane secondSlow = lanes.enter(1);
    firstSlow.makeWay();
    Future<Boolean> resumed =
        ParallelJobs.inBackground(
            () -> {
              secondSlow.makeWay();
              return true;
            });

    lanes.enter(2).close();
    Lanes.Lane last = lanes.enter(3);
    assertThat(resumed).isNotDone();
    last.close();

    assertThat(ParallelJobs.resultOf(resumed)).isTrue();
  }

  @Property(seed = "47", tries = 20, shrinking = ShrinkingMode.OFF)
  void everySubmissionFinishesAndNoMoreRunThanThereAreLanes(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    int count = 1 + random.nextInt(4);
    int slowPercent = random.nextInt(101);
    List<Boolean> slow =
        Stream.generate(() -> random.nextInt(100) < slowPercent)
            .limit(random.nextInt(200))
            .toList();
    Lanes lanes = new Lanes(count, slow.size());
    AtomicInteger running = new AtomicInteger();

    List<Integer> seenRunning =
        ParallelJobs.map(
            IntStream.range(0, slow.size()).boxed().toList(),
            count + Lanes.MOST_PAUSED,
            place -> {
              try (Lanes.Lane lane = lanes.enter(place)) {
                if (slow.get(place)) {
                  lane.makeWay();
                }
                int atOnce = running.incrementAndGet();
                Thread.yield();
                running.decrementAndGet();
                return atOnce;
              }
            });

    assertThat(seenRunning).hasSameSizeAs(slow).allMatch(atOnce -> atOnce <= count);
  }
}
