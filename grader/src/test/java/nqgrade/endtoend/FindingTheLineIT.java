package nqgrade.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nqgrade.cli.InProcess;
import nqgrade.testing.Execution;
import nqgrade.testing.Project;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Causes that take a real compiler or interpreter to find, on a program that doubles numbers. */
class FindingTheLineIT {
  private static final String JAVA =
      """
      public class Twice {
        public static void main(String[] args) {
          java.util.Scanner in = new java.util.Scanner(System.in);
          while (in.hasNextInt()) {
            int n = in.nextInt();
            System.out.println(n %s 1000 ? 0 : n + n);
          }
        }
      }
      """;
  private static final String JAVA_KEYS =
      "build: {command: javac Twice.java, produces: Twice.class}\n"
          + "run: {command: java Twice, cases: lines}";

  @TempDir Path folder;

  @Test
  void explainNamesTheLineButNotTheChangeAndIsSoughtOnce() {
    rubric(JAVA_KEYS, "1 7 1000", "2 14 2000");
    write("class/early/Twice.java", JAVA.formatted(">="));

    assertThat(nqgrade("check", "class/early").out())
        .contains("check again with --explain")
        .doesNotContain("line 6");
    assertThat(feedbackOf("early", "--explain"))
        .startsWith("Twice: 0 / 10")
        .contains("The fault is probably in a condition at Twice.java, line 6.")
        .doesNotContain("comparison");
    assertThat(nqgrade("grade", "class", "--explain").out()).contains("Built and ran 0.");
  }

  @Test
  void explainFindsTheLineOfALoopThatNeverEndsOnATinyBoard() {
    write("a.in", "2 1 1\n");
    write("a.out", "No solution\n");
    write(
        "rubric.yaml",
        """
        title: Queens
        build: {command: javac Q.java, produces: Q.class}
        run: {command: java Q}
        limits: {run-time: 1s}
        example: {input: a.in, output: a.out}
        sets: {a: {file: a.in}}
        tiers: [{name: all, points: 10}]
        rules: {example: zero}
        """);
    write(
        "class/endless/Q.java",
        """
        public class Q {
          public static void main(String[] args) {
            for (int row = 1; row <= 2; row = row + 0) {}
            System.out.println("No solution");
          }
        }
        """);

    assertThat(feedbackOf("endless", "--explain"))
        .contains("look for a loop that never ends", "at Q.java, line 3.");
  }

  @Test
  void aLongInputIsNamedAndShownNearTheFirstDifference() {
    String numbers =
        IntStream.rangeClosed(1, 90).mapToObj(String::valueOf).collect(Collectors.joining(" "));
    rubric("run: {command: sh p.sh}", numbers, numbers);
    write("class/late/p.sh", "sed s/^70/0/\n");

    assertThat(feedbackOf("late"))
        .contains("input line 70: 70", "the course's file a.in, which has 90 lines")
        .doesNotContain("Try it");
  }

  @Test
  void mutantsListTheLineThatNoTestPinsDown() {
    rubric(JAVA_KEYS + "\nmaterial: {reference: model}", "1 7", "2 14");
    write("model/Twice.java", JAVA.formatted(">"));

    assertThat(nqgrade("verify", "--mutants").expect(0).out())
        .contains("noticed 5 of 9 small changes", "Twice.java, line 6: a number is 1 more")
        .doesNotContain("line 4");
  }

  @Test
  void aCrashInCGetsItsLineAndItsWarningButAStatusOf139IsNoCrash() {
    rubric(
        "build: {command: gcc -o twice m.c, produces: twice}\nrun: {command: ./twice}", "1", "2");
    write(
        "class/null/m.c",
        "int *lost(void) { int n; return &n; }\nint main(void) {\n  return *lost();\n}\n");
    write("class/status/m.c", "int main(void) { return 139; }\n");

    assertThat(feedbackOf("null"))
        .contains("segmentation fault", "stopped on that input at m.c:3.", "-Wreturn-local-addr");
    assertThat(feedbackOf("status")).contains("exit status 139").doesNotContain("segmentation");
  }

  @Test
  void aPromptAndAnswersOnStandardErrorAreNamed() {
    rubric("run: {command: python3 p.py}", "4", "8");
    write("class/prompt/p.py", "# Doubles.\nprint(2 * int(input('Number: ')))\n");
    write("class/stderr/p.py", "import sys\nprint(2 * int(input()), file=sys.stderr)\n");

    assertThat(feedbackOf("prompt"))
        .contains("p.py, line 2: \"Number: \"", "Without it, this output is right.");
    assertThat(feedbackOf("stderr")).contains("prints them to standard error");
    assertThat(Project.read(folder.resolve("results/report.html")))
        .containsPattern("Failed: input [^>]*a.in[^>]* data-students=\"0 1\"");
  }

  private void rubric(String keys, String inputs, String answers) {
    write("a.in", inputs.replace(' ', '\n') + "\n");
    write("a.out", answers.replace(' ', '\n') + "\n");
    write(
        "rubric.yaml",
        "title: Twice\nproblem: expected-output\n"
            + keys
            + "\nsets: {a: {file: a.in, expected: a.out}}\ntiers: [{name: all, points: 10}]\n");
  }

  private String feedbackOf(String student, String... flags) {
    nqgrade(ArrayUtils.addAll(new String[] {"grade", "class"}, flags)).expect(0);
    return Project.read(folder.resolve("results/feedback/" + student + ".txt"));
  }

  private Execution nqgrade(String... arguments) {
    return InProcess.nqgrade(
        folder,
        (Object[]) ArrayUtils.addAll(arguments, "--rubric", "rubric.yaml", "--isolation", "none"));
  }

  private void write(String name, String text) {
    Project.write(folder.resolve(name), text);
  }
}
