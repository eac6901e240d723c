package nqgrade.rubric;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import nqgrade.problem.Instance;
import org.apache.commons.lang3.ObjectUtils;

/**
 * The launches of a program that reads an input file and writes an output file.
 *
 * @param runs in the order that they are made; the example is not among them
 * @param tiers from the most points down
 * @param allAtOnce the time for one launch on every instance, which if right spares the other runs;
 *     zero for no such attempt
 */
public record RunPlan(
    ShellCommand command,
    Duration timeLimit,
    Example example,
    List<PlannedRun> runs,
    List<Tier> tiers,
    Duration allAtOnce,
    String shape)
    implements Assessment {

  /** The pair of files that students test with. */
  public record Example(Path input, Path output, PlannedRun run) {}

  /** Points for passing every run that is named here. */
  public record Tier(String name, BigDecimal points, Coverage coverage, Set<String> runs) {}

  @Override
  public BigDecimal maxScore() {
    return tiers.get(0).points();
  }

  @Override
  public RunPlan withTimeLimit(Duration limit) {
    return new RunPlan(command, limit, example, runs, tiers, allAtOnce, shape);
  }

  /** Every instance once, in a fixed mixed order. */
  public List<Instance> everyInstance() {
    return RunPlanner.mixed(
        runs.stream().flatMap(run -> run.instances().stream()).distinct().toList());
  }

  /** The runs of each set, in order. */
  public Collection<List<PlannedRun>> runsBySet() {
    return runs.stream()
        .collect(Collectors.groupingBy(PlannedRun::set, LinkedHashMap::new, Collectors.toList()))
        .values();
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
