package nqgrade.output.init;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nqgrade.base.text.InputException;
import nqgrade.testing.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code init} makes of a folder before it runs anything. */
class MaterialReadingTest {
  private static final String TEST = "class StackTest { @Test void pops() { new Stack(); } }";

  @TempDir private Path root;

  @Test
  void mavenModulesShareTheParentsVersionsAndAreNoLibraries() throws IOException {
    AssignmentFolder folder =
        folder(
            Map.of(
                "pom.xml",
                    """
                    <project xmlns="http://maven.apache.org/POM/4.0.0"><artifactId>lab</artifactId><properties>
                      <maven.compiler.release>11</maven.compiler.release><gson>2.10</gson><argLine>-Xss4m -Dk=a,b/c -Dj=${unknown}</argLine>
                    </properties></project>\
                    """,
                "core/pom.xml", "<project><artifactId>core</artifactId></project>",
                "app/pom.xml",
                    """
                    <project><artifactId>app</artifactId><dependencies>
                      <dependency><groupId>lab</groupId><artifactId>core</artifactId></dependency>
                      <dependency><groupId>junit</groupId><artifactId>junit</artifactId></dependency>
                      <dependency><groupId>g</groupId><artifactId>gson</artifactId><version>${gson}</version></dependency>
                    </dependencies></project>\
                    """));

    BuildFacts facts = BuildFacts.of(folder, "");

    assertThat(facts.release()).isEqualTo(11);
    assertThat(facts.dependencies()).map(Object::toString).containsExactly("g:gson:2.10");
    assertThat(facts.jvmFlags()).containsExactly("-ea", "-Xss4m", "-Dk=a,b/c");
  }

  @Test
  void aGradleScriptGivesItsReleaseFlagsAndLibraries() throws IOException {
    BuildFacts facts =
        BuildFacts.of(
            folder(
                Map.of(
                    "build.gradle.kts",
                    """
                    val assertj = "3.25.1"
                    java { toolchain { languageVersion.set(JavaLanguageVersion.of(17)) } }
                    dependencies {
                      testImplementation(platform("org.junit:junit-bom:5.10.0"))
                      testImplementation("org.assertj:assertj-core:$assertj")
                      // implementation("old:library:1")
                    }
                    tasks.compileJava { options.compilerArgs.add("--enable-preview") }
                    """)),
            "");

    assertThat(facts.release()).isEqualTo(17);
    assertThat(facts.dependencies())
        .map(Object::toString)
        .containsExactly("org.assertj:assertj-core:3.25.1");
    assertThat(facts.compilerFlags()).containsExactly("--enable-preview");
  }

  @Test
  void aSolutionApartFromTheProjectMakesTheProjectItsStarterCode() throws IOException {
    JavaLayout layout =
        JavaLayout.withTestsIn(
                folder(
                    Map.of(
                        "src/main/java/Stack.java", "class Stack {}",
                        "solution/Stack.java", "class Stack { int size; }",
                        "src/test/java/StackTest.java", TEST)))
            .orElseThrow();

    assertThat(layout.solution())
        .containsOnly(Map.entry("src/main/java/Stack.java", root.resolve("solution/Stack.java")));
    assertThat(layout.template())
        .containsOnly(
            Map.entry("src/main/java/Stack.java", root.resolve("src/main/java/Stack.java")));
    assertThat(layout.checks()).containsOnlyKeys("StackTest.java");
  }

  @Test
  void severalProjectsAreRefused() {
    assertThatThrownBy(
            () ->
                JavaLayout.withTestsIn(
                    folder(
                        Map.of(
                            "lab1/src/Stack.java",
                            "class Stack {}",
                            "lab2/src/Queue.java",
                            "class Queue {}",
                            "lab1/test/StackTest.java",
                            TEST))))
        .hasMessageContaining("several projects");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @GradedTest(name = "Pops", max_score = WORTH) | {name: Pops, test: A.a, points: 2.5}
          @GradedTest(points = 3, visibility = "after_due_date") | {name: a, test: A.a, points: 3, hidden: true}
          @Points("1.1 1.2") | {name: "1.2", test: A.a, points: 1}
          @HiddenTest | {name: "A, hidden", test: A.a, points: 1, each: true, hidden: true}
          @DisplayName("first") | {name: A, test: A, points: 2, each: true}
          """)
  void aSuitesOwnMarksGiveTheParts(String mark, String part) throws IOException {
    AssignmentFolder folder =
        folder(
            Map.of(
                "A.java",
                "class A { static final double WORTH = 2.5; @Test "
                    + mark
                    + " void a() {} @Test void b() {} }"));
    TestDeclarations declarations = new TestDeclarations(folder.under(""));
    Draft draft = new Draft(folder, "T");

    new PartsDrafter(declarations, declarations.methods(), Set.of(), draft).write(List.of());

    assertThat(draft.text()).contains(part);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          mvn test -Dtest=StackTest#pops+peeks | p.StackTest.pops p.StackTest.peeks
          ./gradlew test --tests 'p.Queue*'    | p.QueueTest.pops
          gradle test                          | p.StackTest.pops p.StackTest.peeks p.QueueTest.pops
          make style                           | ``
          """)
  void aClassroomCommandPicksTheTestsThatItWouldRun(String command, String picked) {
    ClassroomTest test = new ClassroomTest("", command, "", "", "", BigDecimal.ONE);

    assertThat(
            String.join(
                " ",
                test.picks(List.of("p.StackTest.pops", "p.StackTest.peeks", "p.QueueTest.pops"))))
        .isEqualTo(picked);
  }

  @ParameterizedTest
  @CsvSource({
    "a.in, a.ans",
    "a.in, a.out",
    "input1.txt, output1.txt",
    "in/1.txt, out/1.txt",
    "t/1_input.txt, t/1_expected_output.txt"
  })
  void inputsArePairedHoweverCoursesNameThem(String input, String output) throws IOException {
    CaseFiles cases = CaseFiles.in(folder(Map.of(input, "1", output, "2", "main.txt", "")));

    assertThat(cases.inputs()).isOne();
    assertThat(cases.sets().values().stream().flatMap(set -> set.values().stream()))
        .containsExactlyInAnyOrder(root.resolve(input), root.resolve(output));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          problem.yaml | validation: custom interactive | problem.yaml:1: this is an interactive problem
          pom.xml | <project><a></project> | pom.xml:1: this is not well-formed XML
          .github/classroom/autograding.json | {"tests": [ | autograding.json:1: this is not JSON
          .github/classroom/autograding.json | {} | no list of `tests`
          .github/classroom/autograding.json | {"tests": [{"points": "n/a"}]} | test 1 are `n/a`
          """)
  void aFileThatCannotBeUsedIsRefusedWithItsLine(String name, String text, String message)
      throws IOException {
    AssignmentFolder folder = folder(Map.of(name, text));

    assertThatThrownBy(
            () -> {
              ClassroomTest.allIn(folder);
              BuildFacts.of(folder, "");
              new KattisPackage(folder);
            })
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  private AssignmentFolder folder(Map<String, String> files) throws IOException {
    files.forEach((name, text) -> Project.write(root.resolve(name), text));
    return AssignmentFolder.read(root);
  }
}
