package nqgrade.grading.checks.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import nqgrade.grading.checks.protocol.CheckOptions;
import nqgrade.model.CheckResult;
import nqgrade.model.CheckResult.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StaticStateIT {
  private static final String PROGRAM =
      """
      class Reader {
        static java.util.Scanner in = new java.util.Scanner(System.in);
        static int read() { return in.nextInt(); }
      }
      """;

  private static final String CHECKS =
      """
      import org.junit.jupiter.api.*;
      @TestMethodOrder(MethodOrderer.MethodName.class)
      class Checks {
        static void reads(String input, int expected) {
          System.setIn(new java.io.ByteArrayInputStream(input.getBytes()));
          Assertions.assertEquals(expected, Reader.read());
        }
        @Test void a() { reads("1", 1); }
        @Test void b() { reads("2", 2); }
        @Test void c() { reads("3", 4); }
        @AfterAll static void costsNothing() { throw new IllegalStateException(); }
      }
      """;

  @TempDir private Path folder;

  @Test
  void aCheckThatPassesOnlyAloneFailsAndNamesTheStaticField() throws IOException {
    List<CheckResult> results = run(false);

    assertThat(results)
        .map(CheckResult::status)
        .containsExactly(Status.PASSED, Status.FAILED_AFTER_OTHERS, Status.FAILED);
    assertThat(results.get(1).message()).contains("NoSuchElementException", "`Reader.in`");
  }

  @Test
  void freshChecksEachGetTheClassesAnew() throws IOException {
    assertThat(run(true))
        .map(CheckResult::status)
        .containsExactly(Status.PASSED, Status.PASSED, Status.FAILED);
  }

  private List<CheckResult> run(boolean fresh) throws IOException {
    try (Bench bench = new Bench(folder)) {
      Path program = bench.folderOf(Map.of("Reader.java", PROGRAM));
      Path checks = bench.folderOf(Map.of("Checks.java", CHECKS));
      CheckExecution run =
          bench
              .list(
                  new CheckSuite(
                      checks,
                      List.of(),
                      "",
                      new CheckOptions(fresh, false, false, List.of(), List.of())),
                  program)
              .newRun(bench.built(program), Duration.ofMinutes(1));
      run.complete(check -> false);
      run.tryFailuresAlone();
      return run.report().results();
    }
  }
}
