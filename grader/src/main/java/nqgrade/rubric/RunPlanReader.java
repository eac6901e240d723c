package nqgrade.rubric;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqgrade.files.Digest;
import nqgrade.files.YamlValue;
import nqgrade.problem.Instance;
import nqgrade.problem.Problem;
import nqgrade.rubric.RunPlan.Example;
import nqgrade.rubric.RunPlan.Tier;
import nqgrade.rubric.RunPlanner.Demand;
import nqgrade.text.Words;

/** Reads a rubric's run, example, sets and tiers. */
final class RunPlanReader {
  private static final String EXAMPLE = "example";

  private final Problem problem;
  private final Material material;
  private final Map<String, InstanceSet> sets = new LinkedHashMap<>();

  RunPlanReader(Problem problem, Material material) {
    this.problem = problem;
    this.material = material;
  }

  RunPlan read(YamlValue root, Duration timeLimit) {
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
    RunPlanner planner =
        new RunPlanner(
            List.copyOf(sets.values()),
            tiers.stream().map(this::demand).toList(),
            run.find("lines").map(lines -> lines.wholeNumber(1, 100_000)).orElse(60));
    Digest shape = new Digest().add(example.run().instances().toString());
    planner
        .runs()
        .forEach(
            each ->
                shape
                    .add(each.name())
                    .add(each.graded() + " " + (each.budget() == null))
                    .add(each.instances().toString()));
    return new RunPlan(
        new ShellCommand(command.text()),
        timeLimit,
        example,
        planner.runs(),
        tiers(tiers, planner),
        run.find("all-at-once").map(RubricReader::time).orElse(Duration.ZERO),
        shape.hex());
  }

  private Example example(YamlValue example) {
    Path input = material.file(example.get("input"));
    PlannedRun run =
        new PlannedRun(EXAMPLE, EXAMPLE, instances(example.get("input"), input), null, true);
    return new Example(input, material.file(example.get("output")), run);
  }

  private InstanceSet set(YamlValue set) {
    set.allow("sizes", "columns", "rows", "except", "file", "budget", "graded");
    if (set.key().equals(EXAMPLE)
        || !set.key().matches("[\\w. -]+")
        || set.key().equals("all-at-once")) {
      throw set.error(
          "`"
              + set.key()
              + "` cannot name a set; choose another name of letters, digits and dashes");
    }
    Optional<YamlValue> file = set.find("file");
    if (file.isPresent()
        && Stream.of("sizes", "columns", "rows", "except")
            .anyMatch(key -> set.find(key).isPresent())) {
      throw set.error(
          "a `file` is run whole, so it goes without `sizes`, `columns`, `rows` and `except`");
    }
    List<Instance> instances =
        file.isPresent() ? instances(file.get(), material.file(file.get())) : generated(set);
    return new InstanceSet(
        set.key(),
        instances,
        file.isPresent(),
        set.find("budget").map(RubricReader::time).orElse(null),
        set.find("graded").map(YamlValue::flag).orElse(true));
  }

  private List<Instance> instances(YamlValue place, Path file) {
    List<Instance> instances = problem.readInstances(file);
    if (instances.isEmpty()) {
      throw place.error(file + " has no instances; add a line such as `8 1 1`");
    }
    requireJudgeable(place, Collections.max(instances).size());
    return instances;
  }

  private List<Instance> generated(YamlValue set) {
    YamlValue sizes =
        set.find("sizes")
            .orElseThrow(() -> set.error("set `" + set.key() + "` needs `sizes` or a `file`"));
    Coverage coverage = Coverage.read(set);
    int largest = coverage.sizes().stream().mapToInt(Coverage.Range::last).max().orElseThrow();
    requireJudgeable(sizes, largest);
    Set<Instance> excepted = new HashSet<>();
    set.section("except").items().forEach(other -> excepted.addAll(named(other).instances()));
    List<Instance> instances =
        IntStream.rangeClosed(1, largest)
            .boxed()
            .flatMap(size -> Instance.allOfSize(size).stream())
            .filter(instance -> coverage.covers(instance) && !excepted.contains(instance))
            .toList();
    if (instances.isEmpty()) {
      throw set.error("set `" + set.key() + "` has no instances; widen its sizes, columns or rows");
    }
    return instances;
  }

  private void requireJudgeable(YamlValue place, int size) {
    if (size > problem.largestSize()) {
      throw place.error(
          "size "
              + size
              + " is too large; answers can be judged up to size "
              + problem.largestSize());
    }
  }

  private InstanceSet named(YamlValue name) {
    InstanceSet set = sets.get(name.text());
    if (set == null) {
      throw name.error(Words.unknown("set", name.text(), sets.keySet()));
    }
    return set;
  }

  private Demand demand(YamlValue tier) {
    tier.allow("name", "points", "sets", "sizes", "columns", "rows");
    List<String> names =
        tier.find("sets")
            .map(listed -> listed.items().stream().map(name -> named(name).name()).toList())
            .orElse(List.copyOf(sets.keySet()));
    return new Demand(names, Coverage.read(tier));
  }

  private List<Tier> tiers(List<YamlValue> values, RunPlanner planner) {
    Map<String, Tier> tiers = new LinkedHashMap<>();
    for (YamlValue value : values) {
      Demand demand = demand(value);
      Tier tier =
          new Tier(
              value.get("name").text(),
              value.get("points").nonNegativeNumber(),
              demand.coverage(),
              planner.runsOf(demand));
      if (tier.runs().isEmpty()) {
        throw value.error(
            "tier `"
                + tier.name()
                + "` has no instances; widen it, or add a set that it covers (a file counts only"
                + " when the tier covers all of it)");
      }
      if (planner.runs().stream()
          .noneMatch(run -> run.budget() == null && tier.runs().contains(run.name()))) {
        throw value.error(
            "tier `"
                + tier.name()
                + "` covers only sets with a `budget`, so a program that never ends would pass it;"
                + " add a set without one");
      }
      if (tiers.put(tier.name(), tier) != null) {
        throw value.error("two tiers are named `" + tier.name() + "`; rename one");
      }
    }
    return tiers.values().stream().sorted(Comparator.comparing(Tier::points).reversed()).toList();
  }
}
