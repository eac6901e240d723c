package nqgrade.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import nqgrade.base.files.Trees;
import nqgrade.testing.Project;
import nqgrade.testing.Results;
import nqgrade.testing.ScriptClass;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Faults that show through the JVM, the console, files or the build, each planted in a right Java
 * solution and graded for real. Those that show in the output alone are in OutputFaultsTest.
 */
class DiagnosisIT {
  private static final String WRITE =
      "out.println(Answer.to(in.nextInt(), in.nextInt(), in.nextInt()));";
  private static final String ANSWER =
      "String line = Answer.to(in.nextInt(), in.nextInt(), in.nextInt());"
          + " boolean none = line.startsWith(\"No\");";
  private static final String LOOP = "while (in.hasNextInt()) {";
  private static final String SOLVE = "int[] rows = new int[size + 1];";
  private static final String RETURN = "return Format.line(";

  /** The fault of replacing some text in one of the solution's files, and the codes it must get. */
  record Fault(
      String name, String file, String old, String replacement, String codes, String... words) {
    @Override
    public String toString() {
      return name;
    }
  }

  @TempDir static Path folder;

  static Stream<Fault> faults() {
    return Stream.of(
        new Fault(
            "arguments-swapped",
            "NQueens.java",
            "new File(args[0])",
            "new File(args[1])",
            "crashed",
            "\nYour program crashed with FileNotFoundException",
            "Read the file that args[0] names"),
        new Fault(
            "right",
            "Answer.java",
            SOLVE,
            "System.out.println(\"No solution\"); new Exception().printStackTrace();" + SOLVE,
            ""),
        new Fault(
            "small-buffer",
            "NQueens.java",
            LOOP,
            "int[] seen = new int[9]; int n = 0; " + LOOP + " seen[n++] = 1;",
            "crashed depends-on-earlier-lines",
            "crashes after 9 other lines"),
        new Fault(
            "next-line",
            "NQueens.java",
            "in.hasNextInt()",
            "in.hasNextLine()",
            "reads-past-end",
            "Loop on hasNextInt()"),
        new Fault("not-closed", "NQueens.java", "out.close();", "", "writer-not-closed"),
        new Fault(
            "fixed-name",
            "NQueens.java",
            "args[1]",
            "\"test-output.txt\"",
            "fixed-output-name",
            "`test-output.txt`"),
        new Fault(
            "throws",
            "Answer.java",
            RETURN,
            "if (size == 5 && row == 4) Integer.parseInt(\"x\");" + RETURN,
            "crashed",
            "Input \"5 1 4\": your program crashed with NumberFormatException at Answer.java:13."),
        new Fault(
            "overflows",
            "Answer.java",
            SOLVE,
            "if (size == 5) return to(size, column, row);" + SOLVE,
            "stack-overflow",
            "at Answer.to(Answer.java:11)   (1024 times)"),
        new Fault(
            "no-solution-on-console",
            "NQueens.java",
            WRITE,
            ANSWER + "if (none) System.out.println(line); else out.println(line);",
            "too-few-lines answers-on-console",
            "Input \"3 1 1\": your program prints its answer on the screen"),
        new Fault(
            "returns",
            "NQueens.java",
            WRITE,
            ANSWER + "out.println(line); if (none) return;",
            "too-few-lines no-answer",
            "Input \"3 1 1\"",
            "skips close()"),
        new Fault(
            "catches",
            "NQueens.java",
            WRITE,
            "try { int n = in.nextInt(); int[] room = new int[5]; room[n] = 1;"
                + " out.println(Answer.to(n, in.nextInt(), in.nextInt())); } catch (Exception e) {"
                + " System.out.println(\"Error: \" + e); return; }",
            "too-few-lines no-answer",
            "Input \"5 1 1\"",
            "it printed: Error: java.lang.ArrayIndexOutOfBoundsException",
            "printStackTrace"),
        new Fault(
            "scans-the-name",
            "NQueens.java",
            "new File(args[0])",
            "args[0]",
            "output-empty",
            "reads only its name"),
        new Fault(
            "asks-for-the-name",
            "NQueens.java",
            "args[0]",
            "new Scanner(System.in).nextLine()",
            "reads-stdin",
            "NQueens.java:14"),
        new Fault(
            "in-a-package",
            "Makefile",
            "\tjavac",
            "\tfor f in *.java; do (echo 'package hw1;'; cat $$f) > t; mv t $$f; done\n\tjavac",
            "main-class-not-found",
            "`package hw1;`"),
        new Fault(
            "class-left-out",
            "Makefile",
            "NQueens *.class",
            "NQueens NQueens.class",
            "class-not-in-jar",
            "`Answer`"),
        new Fault(
            "no-main-class",
            "Makefile",
            "jar cfe NQueens.jar NQueens",
            "jar cf NQueens.jar",
            "no-main-class"),
        new Fault(
            "spaces-in-makefile",
            "Makefile",
            "\tjavac",
            "    javac",
            "build-failed",
            "line 2 of your Makefile",
            "a real tab",
            "it would score 10"),
        new Fault(
            "misnamed-jar",
            "Makefile",
            "jar cfe NQueens.jar",
            "jar cfe nqueens-1.jar",
            "build-failed",
            "There is `nqueens-1.jar`"));
  }

  @BeforeAll
  static void gradeThemAll() throws IOException {
    ScriptClass course =
        new ScriptClass(folder)
            .withJarRubric()
            .editRubric("3-7", "4-5")
            .editRubric("  - {name: first column, points: 9, columns: 1}\n", "")
            .editRubric("  - {name: up to 4, points: 7, sizes: 1-4}\n", "");
    for (Fault fault : faults().toList()) {
      Trees.copy(
          Project.ROOT.resolve("testcases/submissions/_base"),
          folder.resolve("class/" + fault.name()));
      String file = "class/" + fault.name() + "/" + fault.file();
      assertThat(course.read(file)).contains(fault.old());
      course.write(file, course.read(file).replace(fault.old(), fault.replacement()));
    }
    for (String charset : List.of("windows-1252", "UTF-8", "UTF-16LE")) {
      Path work = folder.resolve("class/" + charset);
      Trees.copy(Project.ROOT.resolve("testcases/submissions/_base"), work);
      String mark = charset.startsWith("UTF") ? String.valueOf((char) 0xfeff) : "";
      Files.write(
          work.resolve("Format.java"),
          (mark + "// “Café”\r\n" + Project.read(work.resolve("Format.java"))).getBytes(charset));
      Project.write(
          work.resolve("Makefile"), Project.read(work.resolve("Makefile")).replace("\n", "\r\n"));
    }
    course.gradeInProcess().expect(0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1252", "UTF-8", "UTF-16LE"})
  void workSavedOnWindowsIsNoFault(String charset) {
    Results results = new Results(folder.resolve("results"));
    assertThat(results.grade(charset)).isEqualTo("10 graded");
    assertThat(results.codes(charset)).isEmpty();
  }

  @Test
  void aTimeOutThatNoInputCausesAloneSaysWhatWasTried(@TempDir Path own) {
    ScriptClass course =
        new ScriptClass(own)
            .add(
                "slow-on-long-files",
                "[ $(wc -l < \"$1\") -gt 4 ] && sleep 20\n" + ScriptClass.RIGHT);
    course.gradeInProcess("--time-limit", "1s").expect(0);

    assertThat(course.results().feedback("slow-on-long-files"))
        .contains("that we tried alone. The slowest, \"")
        .doesNotContain("largest board");
  }

  @Test
  void hw7OffersACommandForACrashButNotForAStepThatItWouldNotShow(@TempDir Path own) {
    String right = Project.read(Project.ROOT.resolve("grader/assignments/hw7/reference/hw7.java"));
    Project.write(
        own.resolve("class/overflows/hw7.java"),
        right.replace("if (row == board.size()) {", "if (canSolveStartingFromRow(row)) {"));
    Project.write(
        own.resolve("class/from-the-right/hw7.java"),
        Project.read(
            Project.ROOT.resolve(
                "grader/assignments/hw7/submissions/columns-from-the-right/hw7.java")));
    Project.nqgrade(own, "grade", "class", "--rubric", Project.quickHw7(own), "--isolation", "none")
        .expect(0);

    Results results = new Results(own.resolve("results"));
    assertThat(results.feedback("overflows"))
        .containsSubsequence(
            "StackOverflowError", "at hw7.", "base case?", "Try it: javac hw7.java && java hw7 ");
    assertThat(results.feedback("from-the-right"))
        .contains("departs from the prescribed", "To see your steps")
        .doesNotContain("Try it");
  }

  @ParameterizedTest
  @MethodSource("faults")
  void aFaultGetsItsOwnHintAndNoOther(Fault fault) {
    Results results = new Results(folder.resolve("results"));
    String feedback = results.feedback(fault.name());
    assertThat(
            String.join(
                " ",
                results.codes(fault.name()).stream()
                    .filter(code -> !code.equals("example-failed"))
                    .toList()))
        .as(feedback)
        .isEqualTo(fault.codes());
    Stream.of(fault.words()).forEach(words -> assertThat(feedback).contains(words));
    assertThat(feedback).doesNotContain("java.base/");
  }
}
