package nqgrade.grading.diagnosis;

import static nqgrade.testing.SimulatedSubmission.solve;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntPredicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import nqgrade.base.finding.Finding;
import nqgrade.grading.language.Crash;
import nqgrade.grading.language.java.ThreadDumps;
import nqgrade.results.scoring.Grade;
import nqgrade.testing.FakeWorkspace;
import nqgrade.testing.FakeWorkspace.Behaviour;
import nqgrade.testing.SimulatedSubmission;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The input that a finding offers has been run just so, has failed, and is small. */
class ProvedInputsTest {
  private static final Duration MOMENT = Duration.ofMillis(100);

  /** What a faulty program does with a line that sets it off. */
  private enum Fault {
    WRONG,
    CRASH,
    DOUBLED,
    SKIPPED
  }

  @Property(seed = "49", tries = 30, shrinking = ShrinkingMode.OFF)
  void everyInputToTryWasLaunchedAndFailed(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Fault fault = Fault.values()[random.nextInt(Fault.values().length)];
    String lines =
        List.of("[5-9] .*", "7 3 4", "\\d+ 2 \\d+", "([5-9]|1.) .*").get(random.nextInt(4));
    int fromLine = random.nextBoolean() ? 0 : random.nextInt(20);
    Function<List<String>, Behaviour> program =
        input -> behave(input, fault, at -> at >= fromLine && input.get(at).matches(lines));
    SimulatedSubmission work = new SimulatedSubmission().behaving(program);

    List<Finding> findings = work.grade().testResults().explanation().findings();

    List<List<String>> launched = work.launches().stream().map(FakeWorkspace.Made::input).toList();
    for (Finding finding : findings.stream().filter(each -> !each.input().isEmpty()).toList()) {
      assertThat(launched).as("%s", finding).contains(finding.input());
      assertThat(program.apply(finding.input()).output())
          .as("%s", finding)
          .isNotEqualTo(SimulatedSubmission.solveAll(finding.input()));
    }
  }

  @ParameterizedTest
  @EnumSource(Fault.class)
  void oneFaultyLineIsSingledOut(Fault fault) throws IOException {
    Grade grade =
        new SimulatedSubmission()
            .behaving(input -> behave(input, fault, at -> input.get(at).equals("9 4 5")))
            .grade();

    assertThat(grade.testResults().explanation().findings())
        .map(Finding::input)
        .contains(List.of("9 4 5"));
  }

  @Test
  void aLineThatLaterOnesSpoilIsShownInTheShortestSuchFile() throws IOException {
    SimulatedSubmission work =
        new SimulatedSubmission()
            .behaving(input -> behave(input, Fault.WRONG, at -> at + 40 < input.size()));

    assertThat(work.grade().testResults().explanation().findings())
        .map(finding -> finding.code() + " " + finding.input().size())
        .containsExactly("false-no-solution 0", "depends-on-earlier-lines 41");
  }

  @Test
  void theFailureThatCostsTheNextTierComesFirst() throws IOException {
    Grade grade = new SimulatedSubmission().crashingOn("7 2 2").wrongOn("10 1 1").grade();

    assertThat(grade.scoreText()).isEqualTo("8");
    assertThat(grade.testResults().explanation().findings())
        .map(Finding::input)
        .containsExactly(List.of("10 1 1"), List.of("7 2 2"));
  }

  @Test
  void aStatusThatOnlyLooksLikeASignalIsNoCrash() {
    assertThat(Crash.of(139, "")).isEmpty();
    assertThat(Crash.ofSignal(139, "")).isEmpty();
    assertThat(Crash.of(139, "Segmentation fault\n"))
        .map(Crash::type)
        .hasValue("a segmentation fault");
  }

  @Test
  void aLookAtAProgramThatIsStartingOrInTheJdkNamesNoLineOfTheJdk() {
    String starting =
        "\"main\" #1\n"
            + "\tat java.util.Scanner.<clinit>(java.base@17/Scanner.java:405)\n"
            + "\tat NQueens.main(NQueens.java:64)\n\n";
    String inLambda =
        "\"main\" #1\n"
            + "\tat java.lang.invoke.LambdaForm$DMH/0x0000000800c01000.invokeStatic(java.base@17/LambdaForm$DMH)\n"
            + "\tat Solver.fill(Solver.java:9)\n\n";

    assertThat(ThreadDumps.placesIn(starting + inLambda))
        .containsExactly("Solver.fill(Solver.java:9)");
  }

  private static Behaviour behave(List<String> input, Fault fault, IntPredicate setsItOff) {
    StringBuilder output = new StringBuilder();
    for (int at = 0; at < input.size(); at++) {
      String right = solve(input.get(at)) + "\n";
      if (!setsItOff.test(at)) {
        output.append(right);
      } else if (fault == Fault.CRASH) {
        return new Behaviour("", MOMENT, 1);
      } else if (fault != Fault.SKIPPED) {
        output.append(fault == Fault.DOUBLED ? right + right : "No solution\n");
      }
    }
    return new Behaviour(output.toString(), MOMENT, 0);
  }
}
