package nqgrade.cli;

import static nqgrade.ScriptClass.IS_LARGE;
import static nqgrade.ScriptClass.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import nqgrade.Project;
import nqgrade.ScriptClass;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FairnessTest {
  /** Uses half a second of CPU, however long it takes to get it. */
  private static final String BURN =
      "awk 'BEGIN { do { getline line < \"/proc/self/stat\"; close(\"/proc/self/stat\");"
          + " split(line, field) } while (field[14] + field[15] < 50) }'";

  @TempDir Path folder;

  @Test
  void aClassGetsTheSameGradesAloneCrowdedAndBesideBusyProcesses() throws IOException {
    Project.require(Files.exists(Path.of("/proc/self/stat")), "the fixtures read /proc");
    ScriptClass course =
        new ScriptClass(folder)
            .editRubric("run-time: 20s", "run-time: 1s")
            .add("right", RIGHT)
            .add("small", ScriptClass.UP_TO_4)
            .add("hangs", IS_LARGE + " && sleep 30\n" + RIGHT);
    for (int i = 1; i <= 6; i++) {
      course.add("half-the-limit-" + i, "[ $(wc -l < \"$1\") = 4 ] && " + BURN + "\n" + RIGHT);
    }
    String isolation = Project.canIsolate("bubblewrap") ? "bubblewrap" : "none";
    course.grade("--isolation", isolation, "--jobs", "1").expect(0);
    String alone = course.results().csv();
    assertThat(course.results().column("score").values())
        .containsExactly("10", "10", "10", "10", "10", "10", "8", "10", "7");

    course.grade("--isolation", isolation, "--jobs", "8", "--fresh").expect(0);
    assertThat(course.results().csv()).isEqualTo(alone);

    List<Process> busy = new ArrayList<>();
    try {
      for (int i = 0; i < 2 * Runtime.getRuntime().availableProcessors(); i++) {
        busy.add(new ProcessBuilder("bash", "-c", "while ((SECONDS < 120)); do :; done").start());
      }
      course.grade("--isolation", isolation, "--jobs", "8", "--fresh").expect(0);
    } finally {
      busy.forEach(Process::destroyForcibly);
    }
    assertThat(course.results().csv()).isEqualTo(alone);
    Duration longest =
        IntStream.rangeClosed(1, 6)
            .mapToObj(
                i ->
                    course
                        .results()
                        .record("half-the-limit-" + i)
                        .at("/trial/performance/runs/0/wall")
                        .asText())
            .map(Duration::parse)
            .max(Comparator.naturalOrder())
            .orElseThrow();
    assertThat(longest)
        .as("a run that a wall clock would have stopped")
        .isGreaterThan(Duration.ofSeconds(1));
  }
}
