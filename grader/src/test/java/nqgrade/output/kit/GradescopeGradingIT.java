package nqgrade.output.kit;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Future;
import nqgrade.base.files.ScratchFolder;
import nqgrade.grading.checks.host.CalcAssignment;
import nqgrade.grading.rubric.Rubric;
import nqgrade.results.scoring.Grade;
import nqgrade.sandbox.Isolation;
import nqgrade.sandbox.Sandbox;
import nqgrade.testing.Doubler;
import nqgrade.testing.DoublingRubric;
import nqgrade.testing.FakeWorkspace;
import nqgrade.testing.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradescopeGradingIT {
  @Test
  void partsPassedBeforeTheBudgetRanOutKeepTheirPoints(@TempDir Path folder) throws Exception {
    CalcAssignment.write(
        folder,
        "1m",
        "{name: one, test: CalcChecks.a, points: 6}, {name: two, test: CalcChecks.b, points: 3},"
            + " {name: three, test: CalcChecks.c, points: 1}",
        """
        @Test void a() throws Exception { assert Calc.twice(1) == 2; }
        @Test void b() throws Exception { assert Calc.twice(-1) == -2; }
        @Test void c() throws Exception { assert Calc.twice(2) == 4; }
        """);
    Path hanging = folder.resolve("hanging");
    CalcAssignment.writeWork(
        folder.resolve("submission"),
        "if (n == 2) { new java.io.File(\"%s\").mkdir(); Thread.sleep(90_000); } return 2 * n * n;"
            .formatted(hanging));

    Rubric rubric = Project.rubrics().read(folder.resolve("rubric.yaml").toString());
    GradescopeGrading grading = new GradescopeGrading(new GradescopeFolder(folder), rubric);

    try (ScratchFolder scratch = ScratchFolder.create();
        Sandbox sandbox = Project.sandboxes(scratch).open(Isolation.NONE)) {
      Future<Grade> started = grading.start(sandbox, scratch);
      while (!Files.exists(hanging) && !started.isDone()) {
        Thread.sleep(20);
      }
      grading.finishWithin(Duration.ofMillis(1), started);
    }

    JsonNode result = new ObjectMapper().readTree(folder.resolve("results/results.json").toFile());
    assertThat(result.get("score").asText()).isEqualTo("6");
    assertThat(result.get("tests").findValuesAsText("status"))
        .containsExactly("passed", "failed", "failed");
    assertThat(result.get("output").asText())
        .startsWith("This score is provisional")
        .contains(
            "The assertion on line 2 of CalcChecks.java failed.",
            "Grading was stopped before this check had finished.");
  }

  @Test
  void whatIsShownBeforeGradesArePublishedIsTheSameWhateverTheHiddenTestsFind(@TempDir Path folder)
      throws IOException {
    DoublingRubric.InputSet hidden =
        new DoublingRubric.InputSet("secret", List.of(20, 21), true, false);
    DoublingRubric written =
        DoublingRubric.sharing(
            "4", new DoublingRubric.InputSet("open", List.of(10, 11), false, false));
    written.sets.add(hidden);
    written.tiers.add(new DoublingRubric.Tier(new BigDecimal(6), List.of(hidden), true));
    written.sum = true;
    Rubric rubric = written.writeTo(folder);
    Set<String> shown = new HashSet<>();
    Set<String> scores = new HashSet<>();

    for (Doubler program : List.of(Doubler.wrongOn(10), Doubler.wrongOn(10, 20))) {
      program.writeTo(folder.resolve("submission"));
      try (ScratchFolder scratch = ScratchFolder.create()) {
        new GradescopeGrading(new GradescopeFolder(folder), rubric)
            .run(new FakeWorkspace(program::on), scratch, Duration.ofMinutes(1));
      }
      JsonNode result =
          new ObjectMapper().readTree(folder.resolve("results/results.json").toFile());
      scores.add(result.get("score").asText());
      shown.add(
          result.get("output").asText()
              + result
                  .get("tests")
                  .valueStream()
                  .filter(test -> !test.path("visibility").asText().equals("after_published"))
                  .toList());
    }

    assertThat(scores).containsOnly("8", "5");
    assertThat(shown)
        .singleElement()
        .asString()
        .contains("passed 1 of 2", "Try it")
        .doesNotContain("/ 10");
  }
}
