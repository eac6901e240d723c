package nqgrade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import nqgrade.Project;
import nqgrade.Results;
import nqgrade.ScriptClass;
import nqgrade.files.Trees;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each fault that feedback should name, planted in a right Java solution and graded for real. */
class DiagnosisTest {
  private static final String WRITE =
      "out.println(Answer.to(in.nextInt(), in.nextInt(), in.nextInt()));";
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
            "right",
            "Answer.java",
            SOLVE,
            "System.out.println(\"No solution\"); new Exception().printStackTrace();" + SOLVE,
            ""),
        new Fault(
            "swapped",
            "Answer.java",
            "rows[column] = row;",
            "rows[row] = column;",
            "pin-absent column-row-swapped"),
        new Fault(
            "from-zero",
            "Format.java",
            "append(column).append(' ').append(rows[column])",
            "append(column - 1).append(' ').append(rows[column] - 1)",
            "off-board counted-from-zero"),
        new Fault(
            "one-diagonal",
            "Solver.java",
            "Math.abs(rows[c] - row) == Math.abs(c - column)",
            "rows[c] - row == column - c",
            "queens-attack direction-unchecked"),
        new Fault(
            "small-buffer",
            "NQueens.java",
            LOOP,
            "int[] seen = new int[9]; int n = 0; " + LOOP + " seen[n++] = 1;",
            "crashed depends-on-earlier-lines",
            "crashes after 9 other lines"),
        new Fault(
            "first-line",
            "NQueens.java",
            LOOP,
            "if (in.hasNextInt()) {",
            "too-few-lines first-line-only"),
        new Fault(
            "last-line",
            "NQueens.java",
            WRITE,
            "String line = Answer.to(in.nextInt(), in.nextInt(), in.nextInt()); if"
                + " (in.hasNextInt()) out.println(line);",
            "too-few-lines last-line-lost"),
        new Fault("not-closed", "NQueens.java", "out.close();", "", "writer-not-closed"),
        new Fault(
            "fixed-name",
            "NQueens.java",
            "args[1]",
            "\"test-output.txt\"",
            "fixed-output-name",
            "`test-output.txt`"),
        new Fault("writes-nothing", "NQueens.java", WRITE, "in.nextInt();", "output-empty"),
        new Fault(
            "skips-size-5",
            "NQueens.java",
            WRITE,
            "int n = in.nextInt(); String line = Answer.to(n, in.nextInt(), in.nextInt()); if (n !="
                + " 5) out.println(line);",
            "too-few-lines no-answer",
            "writes no line for this input"),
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
            .editRubric("produces: run", "produces: NQueens.jar")
            .editRubric("sh run", "java -jar NQueens.jar")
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
    course.grade().expect(0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1252", "UTF-8", "UTF-16LE"})
  void workSavedOnWindowsIsNoFault(String charset) {
    Results results = new Results(folder.resolve("results"));
    assertThat(results.grade(charset)).isEqualTo("10 graded");
    assertThat(results.codes(charset)).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("faults")
  void aFaultGetsItsOwnHintAndNoOther(Fault fault) {
    Results results = new Results(folder.resolve("results"));
    String feedback = results.feedback(fault.name());
    Set<String> plain = Set.of("example-failed", "false-no-solution", "wrong-queen-count");
    assertThat(
            String.join(
                " ",
                results.codes(fault.name()).stream()
                    .filter(code -> !plain.contains(code))
                    .toList()))
        .as(feedback)
        .isEqualTo(fault.codes());
    Stream.of(fault.words()).forEach(words -> assertThat(feedback).contains(words));
    assertThat(feedback).doesNotContain("java.base/");
  }
}
