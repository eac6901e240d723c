package nqgrade.grading.assessment;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import nqgrade.grading.plan.RunPlan;
import nqgrade.problems.JudgedOutput;
import nqgrade.problems.Problem;
import nqgrade.problems.TestCase;
import nqgrade.sandbox.Sandbox;

/** An example's output must be right, the only right one, and within the reach of every tier. */
final class ExampleFaults {
  private ExampleFaults() {}

  static List<String> of(RunPlan.Example example, RunPlan plan, Sandbox sandbox)
      throws IOException {
    Problem problem = plan.problem().prepare(sandbox, plan.timeLimit());
    List<TestCase> cases = example.run().cases();
    List<String> faults = new ArrayList<>();
    try (InputStream output = Files.newInputStream(example.output())) {
      JudgedOutput reading = problem.judge(cases, output);
      if (problem.expected() != Problem.Expected.WRITTEN_BY_HAND
          && (!reading.isRight() || !reading.slips().isEmpty())) {
        faults.add(
            example.output()
                + " is not the exact output for its input; write it again with the reference");
      }
    }
    for (TestCase testCase : cases) {
      if (!problem.hasOneAnswer(testCase)) {
        faults.add(
            "`"
                + testCase
                + "` has more than one right answer, so students cannot compare their output");
      }
      plan.tiers().stream()
          .filter(tier -> !isInside(testCase, tier, plan))
          .forEach(
              tier ->
                  faults.add(
                      "`%s` lies outside tier \"%s\", whose programs would fail the example"
                          .formatted(testCase, tier.name())));
    }
    return faults;
  }

  private static boolean isInside(TestCase testCase, RunPlan.Tier tier, RunPlan plan) {
    List<TestCase> asked = plan.runsOf(tier).stream().flatMap(run -> run.cases().stream()).toList();
    return tier.covers().test(testCase) && plan.problem().isWithinReach(testCase, asked);
  }
}
