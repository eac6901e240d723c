package nqgrade.plan;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import nqgrade.files.CourseMaterial;
import nqgrade.files.YamlValue;
import nqgrade.plan.RunPlan.Example;
import nqgrade.plan.RunPlan.Tier;
import nqgrade.plan.RunPlanner.Demand;
import nqgrade.problem.Problem;
import nqgrade.problem.TestCase;
import nqgrade.program.ShellCommand;
import nqgrade.text.Words;

/** Reads a rubric's run, example, sets and tiers. The problem reads the keys that are its own. */
public final class RunPlanReader {
  private static final String EXAMPLE = "example";

  private final Problem problem;
  private final CourseMaterial material;
  private final Map<String, CaseSet> sets = new LinkedHashMap<>();

  public RunPlanReader(Problem problem, CourseMaterial material) {
    this.problem = problem;
    this.material = material;
  }

  public RunPlan read(YamlValue root, Duration timeLimit) {
    YamlValue run = root.get("run").allow("command", "lines", "all-at-once");
    YamlValue command = run.get("command");
    if (!command.text().contains("{input}") || !command.text().contains("{output}")) {
      throw command.error("the command must say where its files go; add {input} and {output}");
    }
    Example example = example(root.get(EXAMPLE).allow("input", "output"));
    root.get("sets").entries().forEach(set -> sets.put(set.key(), set(set)));
    List<YamlValue> tiers = root.get("tiers").items();
    if (tiers.isEmpty()) {
      throw root.get("tiers").error("there are no tiers; list at least one");
    }
    List<Demand> demands = tiers.stream().map(this::demand).toList();
    int lines = run.find("lines").map(most -> most.wholeNumber(1, 100_000)).orElse(60);
    RunPlanner planner = new RunPlanner(List.copyOf(sets.values()), demands, lines);
    return new RunPlan(
        problem,
        new ShellCommand(command.text()),
        timeLimit,
        example,
        planner.runs(),
        tiers(tiers, demands, planner),
        run.find("all-at-once").map(YamlValue::timeLimit).orElse(Duration.ZERO));
  }

  private Example example(YamlValue example) {
    Path input = material.file(example.get("input"));
    PlannedRun run =
        new PlannedRun(
            EXAMPLE, EXAMPLE, problem.readCases(example.get("input"), input), null, true);
    return new Example(input, material.file(example.get("output")), run);
  }

  private CaseSet set(YamlValue set) {
    List<String> generating =
        Stream.concat(problem.setKeys().stream(), Stream.of("except")).toList();
    set.allow(generating, "file", "budget", "graded");
    if (set.key().equals(EXAMPLE)
        || !set.key().matches("[\\w. -]+")
        || set.key().equals("all-at-once")) {
      throw set.error(
          "`"
              + set.key()
              + "` cannot name a set; choose another name of letters, digits and dashes");
    }
    Optional<YamlValue> file = set.find("file");
    if (file.isPresent() && generating.stream().anyMatch(key -> set.find(key).isPresent())) {
      throw set.error(
          "a `file` is run whole, so it goes without " + Words.and(Words.quoted(generating)));
    }
    return new CaseSet(
        set.key(),
        file.map(name -> problem.readCases(name, material.file(name)))
            .orElseGet(() -> generated(set)),
        file.isPresent(),
        set.find("budget").map(YamlValue::timeLimit).orElse(null),
        set.find("graded").map(YamlValue::flag).orElse(true));
  }

  private List<TestCase> generated(YamlValue set) {
    Set<TestCase> cases = new LinkedHashSet<>(problem.generateCases(set));
    set.section("except").items().forEach(other -> named(other).cases().forEach(cases::remove));
    if (cases.isEmpty()) {
      throw set.error(
          "set `" + set.key() + "` has no inputs; widen its " + Words.or(problem.setKeys()));
    }
    return List.copyOf(cases);
  }

  private CaseSet named(YamlValue name) {
    CaseSet set = sets.get(name.text());
    if (set == null) {
      throw name.error(Words.unknown("set", name.text(), sets.keySet()));
    }
    return set;
  }

  private Demand demand(YamlValue tier) {
    tier.allow(problem.tierKeys(), "name", "points", "sets");
    List<String> names =
        tier.find("sets")
            .map(listed -> listed.items().stream().map(name -> named(name).name()).toList())
            .orElse(List.copyOf(sets.keySet()));
    return new Demand(names, problem.readTier(tier));
  }

  private List<Tier> tiers(List<YamlValue> values, List<Demand> demands, RunPlanner planner) {
    Map<String, Tier> tiers = new LinkedHashMap<>();
    for (int i = 0; i < values.size(); i++) {
      YamlValue value = values.get(i);
      Tier tier =
          new Tier(
              value.get("name").text(),
              value.get("points").nonNegativeNumber(),
              demands.get(i).filter(),
              planner.runsOf(demands.get(i)));
      if (tier.runs().isEmpty()) {
        throw value.error(
            "tier `%s` has no inputs; widen it, or add a set that it covers (a file counts only when the tier covers all of it)"
                .formatted(tier.name()));
      }
      if (planner.runs().stream()
          .noneMatch(run -> run.budget() == null && tier.runs().contains(run.name()))) {
        throw value.error(
            "tier `%s` covers only sets with a `budget`, so a program that never ends would pass it; add a set without one"
                .formatted(tier.name()));
      }
      if (tiers.put(tier.name(), tier) != null) {
        throw value.error("two tiers are named `" + tier.name() + "`; rename one");
      }
    }
    return tiers.values().stream().sorted(Comparator.comparing(Tier::points).reversed()).toList();
  }
}
