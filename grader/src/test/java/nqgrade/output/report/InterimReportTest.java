package nqgrade.output.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import nqgrade.results.folder.ResultsFolder;
import nqgrade.testing.Doubler;
import nqgrade.testing.DoublingRubric;
import nqgrade.testing.Project;
import nqgrade.testing.SimulatedClass;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InterimReportTest {
  @TempDir Path root;

  @Test
  void theReportFollowsTheGradingMarkedAsUnfinished() throws IOException {
    new DoublingRubric(new Random(1)).writeTo(root);
    List.of("a", "b", "c").forEach(id -> Doubler.RIGHT.writeTo(root.resolve("class/" + id)));
    SimulatedClass course = Doubler.classIn(root);
    ResultsFolder results = ResultsFolder.at(root.resolve("results"));
    List<String> pages = new ArrayList<>();
    AtomicInteger minutes = new AtomicInteger();
    course.watch(
        grading -> {
          new InterimReport(
                  grading, results, () -> Instant.ofEpochSecond(60L * minutes.incrementAndGet()))
              .refresh();
          pages.add(Project.read(results.report()));
        });

    course.grade();

    assertThat(pages.get(0))
        .contains("(unfinished)", "1 student", "still lacks 2 submissions: b and c.");
    assertThat(pages.get(1)).contains("(unfinished)", "2 students", "still lacks 1 submission: c.");
    assertThat(Project.read(results.report()))
        .contains("3 students")
        .doesNotContain("(unfinished)", "still lacks");
  }
}
