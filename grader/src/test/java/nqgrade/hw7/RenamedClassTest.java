package nqgrade.hw7;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import nqgrade.Project;
import nqgrade.files.Scratch;
import nqgrade.program.Builder;
import nqgrade.queens.Queens;
import nqgrade.record.Build;
import nqgrade.rubric.Rubric;
import nqgrade.rubric.RubricReader;
import nqgrade.sandbox.Isolation;
import nqgrade.sandbox.Sandbox;
import nqgrade.sandbox.Sandboxes;
import nqgrade.sandbox.Workspace;
import nqgrade.source.ProtectedCode;
import nqgrade.source.Sources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenamedClassTest {
  private static final Path ASSIGNMENTS = Project.ROOT.resolve("grader/assignments");

  @TempDir private Path work;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          public class Hw7  | RESCUED | Your class is named `Hw7`, but it must be named exactly `hw7`
          public class Main | RESCUED | Your class is named `Main`, but it must be named exactly `hw7`
          class Main        | FAILED  | It built no class named `hw7`
          """)
  void theFailedBuildSaysWhatTheClassMustBeNamed(String heading, Build.Result result, String advice)
      throws IOException {
    Project.write(work.resolve("hw7.java"), heading + " {}");
    Rubric rubric = new RubricReader(new Queens(), ASSIGNMENTS).read("hw7");
    Builder builder = new Builder(rubric);
    try (Scratch scratch = Scratch.create();
        Sandbox sandbox = Sandboxes.open(Isolation.NONE, List.of(), scratch);
        Workspace first = sandbox.open(rubric.limits());
        Workspace second = sandbox.open(rubric.limits())) {
      Build build = builder.rescue(builder.build(work, first), work, second);

      assertThat(build.result()).isEqualTo(result);
      assertThat(build.findings().get(0).advice()).singleElement().asString().startsWith(advice);
    }
  }

  @Test
  void theRuleOnProtectedCodeNamesTheRenaming() throws IOException {
    Project.write(work.resolve("Hw7.java"), "public class Hw7 {}");
    ProtectedCode rule =
        new ProtectedCode(ASSIGNMENTS.resolve("hw7/template"), List.of("hw7.main"));

    assertThat(rule.breaches(Sources.in(work)).get(0).message())
        .isEqualTo("The class `hw7` must keep its name, but yours is named `Hw7`.");
  }
}
