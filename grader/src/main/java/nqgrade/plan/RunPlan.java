package nqgrade.plan;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import nqgrade.files.Digest;
import nqgrade.problem.Problem;
import nqgrade.problem.TestCase;
import nqgrade.program.ShellCommand;
import org.apache.commons.lang3.ObjectUtils;

/**
 * The launches of a program that reads an input file and writes an output file.
 *
 * @param runs in the order that they are made; the example is not among them
 * @param tiers from the most points down
 * @param allAtOnce the time for a first launch on all cases together; if every answer in it is
 *     right, the separate runs are skipped. Zero for no such launch
 */
public record RunPlan(
    Problem problem,
    ShellCommand command,
    Duration timeLimit,
    Example example,
    List<PlannedRun> runs,
    List<Tier> tiers,
    Duration allAtOnce) {
  /** The pair of files that students test with. */
  public record Example(Path input, Path output, PlannedRun run) {}

  /** Points for passing every run that is named here. */
  public record Tier(
      String name, BigDecimal points, Predicate<TestCase> covers, Set<String> runs) {}

  public RunPlan withTimeLimit(Duration limit) {
    return new RunPlan(problem, command, limit, example, runs, tiers, allAtOnce);
  }

  /**
   * A digest of the runs and their cases. Records store it, and can be scored only by a plan with
   * the same, so the text that it digests must never be spelled another way.
   */
  public String shape() {
    Digest shape = new Digest().add(listed(example.run()));
    for (PlannedRun run : runs) {
      shape.add(run.name()).add(run.graded() + " " + (run.budget() == null)).add(listed(run));
    }
    return shape.hex();
  }

  private static String listed(PlannedRun run) {
    return run.cases().stream().map(TestCase::name).collect(Collectors.joining(", ", "[", "]"));
  }

  /** Every case once, in a fixed mixed order. */
  public List<TestCase> everyCase() {
    return RunPlanner.mixed(runs.stream().flatMap(run -> run.cases().stream()).distinct().toList());
  }

  /** The runs of each set, in order. */
  public Collection<List<PlannedRun>> runsBySet() {
    return runs.stream()
        .collect(Collectors.groupingBy(PlannedRun::set, LinkedHashMap::new, Collectors.toList()))
        .values();
  }

  /** The runs that a tier rests on. */
  public List<PlannedRun> runsOf(Tier tier) {
    return runs.stream().filter(run -> tier.runs().contains(run.name())).toList();
  }

  /** The names of the tiers that a failure in this run would cost. */
  public List<String> tiersOf(PlannedRun run) {
    return tiers.stream().filter(tier -> tier.runs().contains(run.name())).map(Tier::name).toList();
  }

  /** The time for one launch, or the time limit if that is shorter. */
  public Duration capped(Duration time) {
    return ObjectUtils.min(time, timeLimit);
  }
}
