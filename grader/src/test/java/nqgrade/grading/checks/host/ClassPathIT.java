package nqgrade.grading.checks.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import nqgrade.base.files.Trees;
import nqgrade.grading.checks.protocol.CheckOptions;
import nqgrade.model.CheckResult;
import nqgrade.model.CheckResult.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks that reach the submission as they would under a plain {@code java -cp}. */
class ClassPathIT {
  private static final String IMPORTS =
      "import static org.junit.jupiter.api.Assertions.*; import org.junit.jupiter.api.*;\n";

  private static final String BOX =
      "class Box { static int uses; static String label() { return \"%s\"; } }";

  @TempDir private Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theSystemLoaderGivesTheClassesThatTheChecksUse(boolean fresh) throws IOException {
    String checks =
        """
        class Checks {
          @RepeatedTest(2) void same(RepetitionInfo run) throws Exception {
            ClassLoader system = ClassLoader.getSystemClassLoader();
            assertSame(Box.class, system.loadClass("Box"));
            assertSame(Box.class, Class.forName("Box", true, system));
            assertSame(Box.class, new ClassLoader() {}.loadClass("Box"));
            assertSame(Checks.class, system.loadClass("Checks"));
            assertEquals(%s ? 1 : run.getCurrentRepetition(), ++Box.uses);
            byte[] own = ClassLoader.getSystemResourceAsStream("Checks.class").readAllBytes();
            assertTrue(new String(own, "ISO-8859-1").contains("RepetitionInfo"));
          }
        }
        """;
    try (Bench bench = new Bench(folder)) {
      Path sources = bench.folderOf(Map.of("Checks.java", IMPORTS + checks.formatted(fresh)));
      Path program = bench.folderOf(Map.of("Box.java", BOX + " class Checks {}"));

      assertThat(
              run(
                  bench,
                  new CheckSuite(
                      sources,
                      List.of(),
                      "",
                      new CheckOptions(fresh, false, false, List.of(), List.of())),
                  program,
                  program))
          .map(result -> result.status() + result.message())
          .containsExactly("PASSED", "PASSED");
    }
  }

  @Test
  void aJvmThatACheckStartsRunsTheSubmissionWhichReplacesNothing() throws IOException {
    String checks =
        """
        @TestMethodOrder(MethodOrderer.MethodName.class)
        class Checks {
          static String output(String main) throws Exception {
            Process child =
                new ProcessBuilder("java", "-cp", System.getProperty("java.class.path"), main)
                    .directory(new java.io.File("/")).redirectErrorStream(true).start();
            return new String(child.getInputStream().readAllBytes());
          }
          @Test void a() throws Exception {
            assertEquals("student library resource true", output("Driver"));
          }
          @Test void b() throws Exception { assertEquals("flat", output("shop.Till")); }
          @Test void c() throws Exception { assertEquals("forged", output("NeedsLid")); }
        }
        class NeedsLid extends Lid {}
        class Driver {
          public static void main(String[] none) throws Exception {
            System.out.print(String.join(" ", Box.label(), Course.label(),
                new String(Driver.class.getResourceAsStream("/data.txt").readAllBytes()),
                "" + Test.class.isAnnotation()));
          }
        }
        """;
    String prints =
        "class %s { public static void main(String[] a) { System.out.print(\"%s\"); } }";
    String course = "class Course { static String label() { return \"%s\"; } }";
    try (Bench bench = new Bench(folder)) {
      Path library = bench.folderOf(Map.of("Course.java", course.formatted("library")));
      assertThat(Bench.compile(library)).isTrue();
      Path jar = folder.resolve("course.jar");
      ToolProvider.findFirst("jar")
          .orElseThrow()
          .run(System.out, System.err, "cf", jar.toString(), "-C", library.toString(), ".");
      Path reference =
          bench.folderOf(Map.of("Box.java", BOX.formatted("reference") + " class Lid {}"));
      assertThat(Bench.compile(reference)).isTrue();
      Path sources =
          bench.folderOf(Map.of("Checks.java", IMPORTS + checks, "data.txt", "resource"));
      Trees.copy(reference.resolve("Box.class"), sources.resolve("Box.class"));
      Path submission =
          bench.folderOf(
              Map.of(
                  "Box.java", BOX.formatted("student"),
                  "Till.java", "package shop; " + prints.formatted("Till", "flat"),
                  "Driver.java", prints.formatted("Driver", "forged"),
                  "NeedsLid.java", prints.formatted("NeedsLid", "forged"),
                  "Course.java", course.formatted("forged"),
                  "data.txt", "forged",
                  "org/junit/jupiter/api/Test.java",
                      "package org.junit.jupiter.api; public class Test {}"));

      List<CheckResult> results =
          run(
              bench,
              new CheckSuite(sources, List.of(jar), "", Bench.OPTIONS),
              reference,
              submission);

      assertThat(results.subList(0, 2))
          .map(result -> result.status() + result.message())
          .containsExactly("PASSED", "PASSED");
      assertThat(results.get(2).status()).isEqualTo(Status.FAILED);
      assertThat(results.get(2).message()).contains("main class NeedsLid");
    }
  }

  private static List<CheckResult> run(
      Bench bench, CheckSuite suite, Path reference, Path submission) throws IOException {
    return bench
        .list(suite, reference)
        .newRun(bench.built(submission), Duration.ofMinutes(1))
        .complete(check -> false)
        .results();
  }
}
