package nqgrade.rubric;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import nqgrade.problem.Instance;

/** Cuts sets of instances into runs, and works out which runs each tier rests on. */
final class RunPlanner {
  private static final long ORDER_SEED = 8;

  /** What a tier asks for: the instances of some sets that its coverage takes in. */
  record Demand(List<String> sets, Coverage coverage) {
    boolean covers(InstanceSet set, List<Instance> instances) {
      return set.graded()
          && sets.contains(set.name())
          && instances.stream().allMatch(coverage::covers);
    }
  }

  private final List<Demand> demands;
  private final int linesPerRun;
  private final List<PlannedRun> runs = new ArrayList<>();
  private final Map<Demand, Set<String>> runsOf = new HashMap<>();

  RunPlanner(List<InstanceSet> sets, List<Demand> demands, int linesPerRun) {
    this.demands = demands;
    this.linesPerRun = linesPerRun;
    sets.forEach(this::plan);
  }

  List<PlannedRun> runs() {
    return List.copyOf(runs);
  }

  Set<String> runsOf(Demand demand) {
    return Set.copyOf(runsOf.getOrDefault(demand, Set.of()));
  }

  /** The same order on every machine: the algorithm of {@link Random} is part of its contract. */
  static List<Instance> mixed(List<Instance> instances) {
    List<Instance> mixed = new ArrayList<>(instances);
    Collections.sort(mixed);
    Collections.shuffle(mixed, new Random(ORDER_SEED));
    return List.copyOf(mixed);
  }

  private void plan(InstanceSet set) {
    List<List<Instance>> files = set.whole() ? List.of(set.instances()) : cut(set);
    for (int i = 0; i < files.size(); i++) {
      String name = files.size() == 1 ? set.name() : set.name() + "/" + (i + 1);
      runs.add(new PlannedRun(name, set.name(), files.get(i), set.budget(), set.graded()));
      for (Demand demand : covering(set, files.get(i))) {
        runsOf.computeIfAbsent(demand, unused -> new HashSet<>()).add(name);
      }
    }
  }

  /**
   * A run holds only instances that the same tiers cover, so that a crash or a time-out cannot cost
   * a tier that does not ask for its cause. Those that more tiers cover come first: one time-out
   * there settles the most.
   */
  private List<List<Instance>> cut(InstanceSet set) {
    Map<List<Demand>, List<Instance>> groups = new LinkedHashMap<>();
    for (Instance instance : set.instances()) {
      groups
          .computeIfAbsent(covering(set, List.of(instance)), unused -> new ArrayList<>())
          .add(instance);
    }
    List<List<Demand>> order = new ArrayList<>(groups.keySet());
    order.sort(Comparator.comparingInt(covering -> -covering.size()));
    List<List<Instance>> files = new ArrayList<>();
    for (List<Demand> covering : order) {
      List<Instance> group = mixed(Objects.requireNonNull(groups.get(covering)));
      for (int from = 0; from < group.size(); from += linesPerRun) {
        files.add(group.subList(from, Math.min(group.size(), from + linesPerRun)));
      }
    }
    return files;
  }

  private List<Demand> covering(InstanceSet set, List<Instance> instances) {
    return demands.stream().filter(demand -> demand.covers(set, instances)).toList();
  }
}
