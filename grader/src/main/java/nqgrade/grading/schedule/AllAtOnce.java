package nqgrade.grading.schedule;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import nqgrade.grading.plan.PlannedRun;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.program.JudgedRun;
import nqgrade.grading.schedule.PlannedLaunch.Purpose;
import nqgrade.model.RunResult;
import nqgrade.problems.Answer;
import nqgrade.problems.TestCase;

/**
 * The launch that asks for every open input together, to save the separate launches.
 *
 * <p>It is <em>trusted</em> if it answered every line, and each launch that could change the score
 * agrees with it about which answers are right. Then a run whose answers were all right there has
 * passed. A wrong answer there costs nothing: only a launch of its run can do that.
 */
final class AllAtOnce {
  private final MadeLaunch launch;
  private final Set<String> runsAsked;
  private final Set<TestCase> wrong;
  private final boolean complete;
  private final boolean trusted;
  private final Function<List<TestCase>, JudgedRun> parts;

  private AllAtOnce(MadeLaunch launch, RunPlan plan, Launches launches) {
    this.launch = launch;
    runsAsked = launch.planned().runs().stream().map(PlannedRun::name).collect(Collectors.toSet());
    wrong =
        launch.judged().answers().stream()
            .filter(answer -> !answer.isRight())
            .map(Answer::testCase)
            .collect(Collectors.toSet());
    complete = launch.judged().isComplete();
    trusted =
        complete
            && launches.example(plan).map(this::agreesWith).orElse(true)
            && launches
                .separate()
                .filter(other -> !other.isFor(Purpose.EVIDENCE) && answered(other.planned().run()))
                .allMatch(other -> agreesWith(other.judged()));
    parts = launch.judged().parts();
  }

  /** The last such launch that was made. */
  static Optional<AllAtOnce> among(Launches launches, RunPlan plan) {
    return launches.madeFor(Purpose.ALL_AT_ONCE).stream()
        .reduce((earlier, later) -> later)
        .map(last -> new AllAtOnce(last, plan, launches));
  }

  /** Such a launch, if the rubric asks for one and it is still worth making. */
  static Optional<PlannedLaunch> next(Launches launches, RunPlan plan) {
    Duration limit = plan.capped(plan.allAtOnce());
    if (limit.isZero() || !launches.example(plan).map(JudgedRun::isComplete).orElse(true)) {
      return Optional.empty();
    }
    List<PlannedRun> asked = plan.runs().stream().filter(run -> !run.hidden()).toList();
    for (MadeLaunch earlier : launches.madeFor(Purpose.ALL_AT_ONCE)) {
      // An input that is not graded may be all that made the program crash or leave out a line.
      boolean broke = !earlier.judged().isComplete() && !earlier.judged().timedOut();
      if (!broke || asked.stream().allMatch(PlannedRun::graded)) {
        return Optional.empty();
      }
      asked = asked.stream().filter(PlannedRun::graded).toList();
    }
    return asked.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new PlannedLaunch(Purpose.ALL_AT_ONCE, asked, RunPlan.mixedCasesOf(asked), limit));
  }

  RunResult result() {
    boolean passed = trusted && launch.judged().passed();
    return launch
        .judged()
        .asRun("all-at-once", passed ? RunResult.Status.PASSED : RunResult.Status.SET_ASIDE);
  }

  /** Whether it gave an answer for each input of this run, trusted or not. */
  boolean answered(PlannedRun run) {
    return complete && runsAsked.contains(run.name());
  }

  /** Its trusted answers to this run, as if it had been asked nothing else. */
  Optional<JudgedRun> partFor(PlannedRun run) {
    return trusted && answered(run) ? Optional.of(parts.apply(run.cases())) : Optional.empty();
  }

  /** The smallest input of this run that got a wrong answer here, if this launch is trusted. */
  Optional<TestCase> smallestWrongIn(PlannedRun run) {
    return trusted && answered(run)
        ? run.cases().stream().filter(wrong::contains).min(Comparator.naturalOrder())
        : Optional.empty();
  }

  private boolean agreesWith(JudgedRun other) {
    return other.isComplete()
        && other.answers().stream()
            .allMatch(answer -> answer.isRight() != wrong.contains(answer.testCase()));
  }
}
