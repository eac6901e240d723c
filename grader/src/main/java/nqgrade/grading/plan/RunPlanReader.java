package nqgrade.grading.plan;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nqgrade.base.files.CourseMaterial;
import nqgrade.base.files.YamlValue;
import nqgrade.base.text.ShellCommand;
import nqgrade.base.text.Words;
import nqgrade.grading.plan.RunPlan.Example;
import nqgrade.grading.plan.RunPlan.Tier;
import nqgrade.grading.plan.RunPlanner.Demand;
import nqgrade.grading.program.ExitRule;
import nqgrade.problems.FilePair;
import nqgrade.problems.Problem;

/** Reads how a rubric's programs are run, on which cases, and for what points. */
public final class RunPlanReader {
  private static final Pattern PLACEHOLDER = Pattern.compile("(?<!\\$)(\\{ *\\w+ *})");
  private static final List<String> PLACEHOLDERS = List.of("{input}", "{output}", "{args}");

  private final Problem problem;
  private final CourseMaterial material;

  public RunPlanReader(Problem problem, CourseMaterial material) {
    this.problem = problem;
    this.material = material;
  }

  public RunPlan read(YamlValue root, Duration timeLimit) {
    YamlValue run =
        root.get("run").allow("command", "cases", "lines", "all-at-once", "exit-status");
    ShellCommand command = new ShellCommand(run.get("command").text());
    PLACEHOLDER
        .matcher(command.line())
        .results()
        .map(found -> found.group(1))
        .filter(
            word -> !PLACEHOLDERS.contains(word) && Words.nearest(word, PLACEHOLDERS).isPresent())
        .findFirst()
        .ifPresent(
            word -> {
              throw run.get("command").error(Words.unknown("placeholder", word, PLACEHOLDERS));
            });
    if (command.takesArguments() && !problem.takesWholeFiles()) {
      throw run.get("command")
          .error("{args} stands for the arguments of a whole file, so it needs `cases: files`");
    }
    CaseSetReader reader = new CaseSetReader(problem, material, run.get("command"));
    Optional<Example> example = root.find(CaseSetReader.EXAMPLE).map(reader::example);
    List<CaseSet> sets = reader.sets(root.get("sets"));
    List<YamlValue> tiers = root.get("tiers").items();
    if (tiers.isEmpty()) {
      throw root.get("tiers").error("there are no tiers; list at least one");
    }
    List<Demand> demands =
        tiers.stream().map(tier -> demand(tier, sets, reader, example.isPresent())).toList();
    int lines = run.find("lines").map(most -> most.wholeNumber(1, 100_000)).orElse(60);
    RunPlanner planner = new RunPlanner(sets, demands, lines);
    boolean independent =
        problem.areIndependentLines(
            Stream.concat(example.stream().map(Example::run), planner.runs().stream())
                .flatMap(each -> each.cases().stream())
                .toList());
    if (!independent) {
      refuseMixing(root, reader.pairs());
    }
    boolean sum =
        root.find("scoring")
            .map(scoring -> scoring.oneOf("best", "sum").equals("sum"))
            .orElse(false);

    Map<String, Tier> byName = new LinkedHashMap<>();
    for (int i = 0; i < tiers.size(); i++) {
      Tier tier = tier(tiers.get(i), demands.get(i), sets, planner);
      if (byName.put(tier.name(), tier) != null) {
        throw tiers.get(i).error("two tiers are named `" + tier.name() + "`; rename one");
      }
    }
    List<Tier> ordered = new ArrayList<>(byName.values());
    if (!sum) {
      ordered.sort(Comparator.comparing(Tier::points).reversed());
    }
    return new RunPlan(
        problem,
        command,
        exitRule(run),
        timeLimit,
        example,
        planner.runs(),
        List.copyOf(ordered),
        sum,
        run.find("all-at-once").map(YamlValue::timeLimit).orElse(Duration.ZERO),
        independent,
        reader.pairs(),
        reader.unusedFiles(root.section("provide").texts()));
  }

  /** Refuses the keys that would take the lines of a file apart, or join several files. */
  private void refuseMixing(YamlValue root, List<FilePair> pairs) {
    String obstacle =
        problem.takesWholeFiles()
            ? "here a case is a whole file"
            : pairs.stream().anyMatch(pair -> pair.exitStatus() != null)
                ? "here an .exit file names the exit status for a whole file"
                : "here one line has several answers, so its place matters";
    Stream<YamlValue> budgets =
        problem.takesWholeFiles()
            ? Stream.of()
            : root.get("sets").entries().stream().flatMap(set -> set.find("budget").stream());
    Stream.concat(root.get("run").find("all-at-once").stream(), budgets)
        .findFirst()
        .ifPresent(
            key -> {
              throw key.error(
                  "`%s` runs lines in another order, but %s; remove it"
                      .formatted(key.key(), obstacle));
            });
  }

  private Demand demand(
      YamlValue tier, List<CaseSet> sets, CaseSetReader reader, boolean hasExample) {
    tier.allow(problem.tierKeys(), "name", "points", "sets", "each");
    List<String> listed =
        tier.find("sets")
            .map(
                names ->
                    names.items().stream()
                        .map(
                            name ->
                                hasExample && name.text().equals(CaseSetReader.EXAMPLE)
                                    ? name.text()
                                    : reader.named(name).name())
                        .toList())
            .orElse(sets.stream().map(CaseSet::name).toList());
    return new Demand(listed, problem.readTier(tier));
  }

  private static Tier tier(YamlValue value, Demand demand, List<CaseSet> sets, RunPlanner planner) {
    boolean onExample = demand.sets().contains(CaseSetReader.EXAMPLE);
    Set<String> runNames = new HashSet<>(planner.runsOf(demand));
    if (onExample) {
      runNames.add(CaseSetReader.EXAMPLE);
    }
    Tier tier =
        new Tier(
            value.get("name").text(),
            value.get("points").nonNegativeNumber(),
            demand.filter(),
            Set.copyOf(runNames),
            value.isSet("each"),
            sets.stream().anyMatch(set -> set.withheld() && demand.covers(set, List.of())));
    List<PlannedRun> runs =
        planner.runs().stream().filter(run -> tier.runs().contains(run.name())).toList();
    if (tier.withheld()) {
      return tier;
    }
    if (runs.isEmpty() && !onExample) {
      throw value.error(
          "tier `%s` has no inputs; widen it, or add a set that it covers (a file counts only when the tier covers all of it)"
              .formatted(tier.name()));
    }
    if (!onExample && runs.stream().allMatch(run -> run.budget() != null)) {
      throw value.error(
          "tier `%s` covers only sets with a `budget`, so a program that never ends would pass it; add a set without one"
              .formatted(tier.name()));
    }
    if (tier.each() && runs.stream().anyMatch(run -> run.budget() != null)) {
      throw value
          .get("each")
          .error(
              "`each` gives points for every input, but a set with a `budget` may leave some"
                  + " untried; list only other `sets`");
    }
    return tier;
  }

  private static ExitRule exitRule(YamlValue run) {
    return run.find("exit-status")
        .map(value -> value.oneOf("zero", "any").equals("zero") ? ExitRule.ZERO : ExitRule.ANY)
        .orElse(ExitRule.UNSTATED);
  }
}
