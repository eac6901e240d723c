package nqgrade.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nqgrade.base.files.Trees;
import nqgrade.cli.InProcess;
import nqgrade.grading.checks.host.Bench;
import nqgrade.testing.Execution;
import nqgrade.testing.Project;
import nqgrade.testing.Results;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From an instructor's own folder to grades, with no edit of the rubric. */
class InitIT {
  private static final String DOUBLES = "print(2 * int(input()))\n";

  @TempDir private Path folder;

  @Test
  void aMavenProjectWithModulesALibraryAndDeclaredPoints() throws IOException {
    write(
        "lab/pom.xml",
        """
        <project><artifactId>lab</artifactId><properties><argLine>-Dunit=1</argLine></properties>
        <dependencies><dependency><groupId>school</groupId><artifactId>marks</artifactId><version>1</version>
        </dependency></dependencies></project>
        """);
    write("lab/core/src/main/resources/factor.txt", "2");
    write(
        "lab/core/src/main/java/calc/Factor.java",
        """
        package calc;
        class Factor {
          static int read() throws Exception { return Factor.class.getResourceAsStream("/factor.txt").read() - '0'; }
        }
        """);
    String solution =
        """
        package calc;
        class Calc {
          static int twice(int n) throws Exception { assert n >= 0; return Factor.read() * n; }
        }
        """;
    write("lab/app/src/main/java/calc/Calc.java", solution);
    write(
        "lab/app/src/test/java/calc/CalcTest.java",
        """
        package calc;
        import org.junit.jupiter.api.*;
        class CalcTest {
          @Test @marks.GradedTest(name = "Small", max_score = 4) @Timeout(1)
          void small() throws Exception { Assertions.assertEquals(2, Calc.twice(Integer.getInteger("unit"))); }
          @Test @marks.GradedTest(name = "Negative", max_score = 2)
          void negative() { Assertions.assertThrows(AssertionError.class, () -> Calc.twice(-1)); }
          @Test @marks.GradedTest(name = "Large", max_score = 1, visibility = "hidden")
          void large() throws Exception { Assertions.assertEquals(9422, Calc.twice(4711)); }
        }
        """);
    write("lab/samples/1.in", "1");
    write("lab/samples/1.out", "2");
    write("lab/app/src/test/java/calc/Calc.approved.txt", "2");
    write(
        "marks/marks/GradedTest.java",
        "package marks; public @interface GradedTest { String name(); double max_score(); String"
            + " visibility() default \"\"; }");
    assertThat(Bench.compile(folder.resolve("marks"))).isTrue();
    // Stands for the instructor's Maven, whose last argument names the folder for the jars.
    write(
        "bin/mvn",
        "#!/bin/sh\ngrep -q '>marks<' pom.xml && jar cf \"${4#*=}/marks-1.jar\" -C '"
            + folder
            + "/marks' .\n");
    assertThat(folder.resolve("bin/mvn").toFile().setExecutable(true)).isTrue();
    Trees.copy(folder.resolve("lab"), folder.resolve("class/loops"));
    write(
        "class/loops/app/src/main/java/calc/Calc.java",
        solution.replace("return", "while (n == 1) {} return"));
    write(
        "class/loops/app/src/test/java/calc/CalcTest.java",
        "package calc; class CalcTest { broken }");

    Execution init =
        Execution.of(
                folder,
                Map.of("PATH", folder + "/bin:" + System.getenv("PATH")),
                Project.LAUNCHER,
                "init",
                "lab",
                "--isolation",
                "none")
            .expect(0);
    Project.nqgrade(folder, "grade", "class", "--rubric", "lab", "--isolation", "none").expect(0);

    assertThat(init.out())
        .contains(
            "A Maven project",
            "marks-1.jar",
            "also has 1 input",
            "may read app/src/test/java/calc/Calc.approved.txt",
            "nqgrade verify --rubric lab/rubric.yaml")
        .doesNotContain("full marks");
    assertThat(results().column("score")).containsOnly(Map.entry("loops", "3"));
    assertThat(results().feedback("loops"))
        .contains("3 / 7", "Small", " 1 s")
        .doesNotContain("4711");
  }

  @Test
  void aScriptWithInputsOfWhichOneLacksItsOutput() throws IOException {
    write("lab/solution/twice.py", DOUBLES);
    write("lab/tests/input1.txt", "1\n");
    write("lab/tests/output1.txt", "2\n");
    write("lab/tests/input2.txt", "2\n");
    write("class/squares/twice.py", "print(int(input()) ** 2)\n");

    assertThat(run("init", "lab").out())
        .containsSubsequence("nqgrade regenerate", "nqgrade verify");
    run("regenerate", "--rubric", "lab");
    run("verify", "--rubric", "lab");
    run("grade", "class", "--rubric", "lab");

    assertThat(results().grade("squares")).isEqualTo("1 graded");
    assertThat(Trees.files(folder.resolve("lab/tests"))).hasSize(3);
    String rubric = Project.read(folder.resolve("lab/rubric.yaml"));
    assertThat(rubric).contains("run-time: 5s", "rubric.schema.json");
    assertThat(InProcess.nqgrade(folder, "init", "lab").expect(2).err())
        .contains("never overwrites");
    assertThat(folder.resolve("lab/rubric.yaml")).hasContent(rubric);
  }

  @Test
  void aKattisPackageWithGroupsAndAValidator() {
    write(
        "lab/problem.yaml",
        "name: Even\ntype: scoring\nvalidation: custom\nlimits: {time_limit: 4}\n");
    write("lab/output_validators/even/validate.py", "exit(42 if int(input()) % 2 == 0 else 43)\n");
    write("lab/submissions/accepted/twice.py", DOUBLES);
    for (String group : List.of("30", "70")) {
      write(
          "lab/data/secret/g" + group + "/testdata.yaml",
          "grader_flags: min\naccept_score: " + group + "\n");
      write("lab/data/secret/g" + group + "/1.in", group + "\n");
      write("lab/data/secret/g" + group + "/1.ans", "0\n");
    }
    write(
        "class/tenths/mine.c",
        "#include <stdio.h>\n"
            + "int main() { int n; scanf(\"%d\", &n); printf(\"%d\\n"
            + "\", n / 15 + n / 70); }\n");

    assertThat(run("init", "lab").out()).doesNotContain("To do");
    run("grade", "class", "--rubric", "lab");

    assertThat(results().feedback("tenths")).startsWith("Even: 30 / 100");
  }

  @Test
  void anEmptyFolderGetsAnExampleThatItsSolutionPasses() {
    assertThat(Project.nqgrade(folder, "init", "--isolation", "none").expect(0).out())
        .contains("small example", "slowest test took")
        .doesNotContain("To do");
  }

  private Execution run(Object... arguments) {
    return InProcess.nqgrade(
            folder, Stream.concat(Stream.of(arguments), Stream.of("--isolation", "none")).toArray())
        .expect(0);
  }

  private Results results() {
    return new Results(folder.resolve("results"));
  }

  private void write(String name, String text) {
    Project.write(folder.resolve(name), text);
  }
}
