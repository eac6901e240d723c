package nqgrade.grading.plan;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.base.files.Digest;
import nqgrade.base.text.ShellCommand;
import nqgrade.base.text.Words;
import nqgrade.grading.program.ExitRule;
import nqgrade.problems.FilePair;
import nqgrade.problems.Problem;
import nqgrade.problems.TestCase;
import org.apache.commons.lang3.ObjectUtils;

/**
 * The launches of a program that reads an input and writes an output.
 *
 * @param runs in the order of the rubric's sets; the example is not among them
 * @param tiers as the rubric lists them if they are added up, otherwise from the most points down
 * @param sum whether the points of the tiers are added up; otherwise the best counts
 * @param allAtOnce the time for a first launch on all open cases together, which can save their
 *     separate launches. Zero for no such launch
 * @param independentLines whether its cases are lines that may be asked alone and in any order
 * @param pairs the files that its cases come from
 * @param unusedFiles the files in its sets' folders that look like parts of cases, but are not used
 */
public record RunPlan(
    Problem problem,
    ShellCommand command,
    ExitRule exitRule,
    Duration timeLimit,
    Optional<Example> example,
    List<PlannedRun> runs,
    List<Tier> tiers,
    boolean sum,
    Duration allAtOnce,
    boolean independentLines,
    List<FilePair> pairs,
    List<Path> unusedFiles) {
  /** The pair of files that students test with. */
  public record Example(Path input, Path output, PlannedRun run) {}

  /**
   * Points for passing every run that is named here.
   *
   * @param each whether every right answer earns its share of them
   * @param withheld whether it also rests on hidden sets that this rubric, a kit's, lacks
   */
  public record Tier(
      String name,
      BigDecimal points,
      Predicate<TestCase> covers,
      Set<String> runs,
      boolean each,
      boolean withheld) {}

  public RunPlan withTimeLimit(Duration limit) {
    return new RunPlan(
        problem,
        command,
        exitRule,
        limit,
        example,
        runs,
        tiers,
        sum,
        allAtOnce,
        independentLines,
        pairs,
        unusedFiles);
  }

  /** The example's run, if there is one, and then the others. */
  public Stream<PlannedRun> everyRun() {
    return Stream.concat(example.stream().map(Example::run), runs.stream());
  }

  /** Some cases of a run, in words that students may see. */
  public String describe(PlannedRun run, List<TestCase> cases) {
    return run.hidden() ? Words.count(cases.size(), "hidden input") : problem.describe(cases);
  }

  /**
   * A digest of the runs and their cases. Records store it, and can be scored only by a plan with
   * the same, so the text that it digests must never be spelled another way.
   */
  public String inputsDigest() {
    Digest inputsDigest = new Digest();
    example.ifPresent(pair -> inputsDigest.add(listed(pair.run())));
    for (PlannedRun run : runs) {
      inputsDigest
          .add(run.name())
          .add(run.graded() + " " + (run.budget() == null))
          .add(listed(run));
      if (run.hidden()) {
        inputsDigest.add("hidden");
      }
    }
    return inputsDigest.hex();
  }

  private static String listed(PlannedRun run) {
    return run.cases().stream().map(TestCase::name).collect(Collectors.joining(", ", "[", "]"));
  }

  /** Every case of these runs, once, in a fixed mixed order. */
  public static List<TestCase> mixedCasesOf(List<PlannedRun> runs) {
    return RunPlanner.mixed(runs.stream().flatMap(run -> run.cases().stream()).distinct().toList());
  }

  /** The runs of each set, in order. */
  public Collection<List<PlannedRun>> runsBySet() {
    return bySet(runs);
  }

  /** Some runs, grouped by their sets. */
  public static Collection<List<PlannedRun>> bySet(List<PlannedRun> runs) {
    return runs.stream()
        .collect(Collectors.groupingBy(PlannedRun::set, LinkedHashMap::new, Collectors.toList()))
        .values();
  }

  /** The runs that a tier rests on. */
  public List<PlannedRun> runsOf(Tier tier) {
    return everyRun().filter(run -> tier.runs().contains(run.name())).toList();
  }

  /** The tiers that a failure in this run would cost. */
  public List<Tier> tiersOf(PlannedRun run) {
    return tiers.stream().filter(tier -> tier.runs().contains(run.name())).toList();
  }

  /** The time for one launch, or the time limit if that is shorter. */
  public Duration capped(Duration time) {
    return ObjectUtils.min(time, timeLimit);
  }
}
