package nqgrade.grading.schedule;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import nqgrade.grading.plan.PlannedRun;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.program.JudgedRun;
import nqgrade.grading.schedule.PlannedLaunch.Purpose;

/** The launches of one program so far, in order. The probes of diagnosis are not among them. */
public final class Launches {
  public static final Launches NONE = new Launches(List.of());

  private final List<MadeLaunch> made;
  private final Map<String, List<MadeLaunch>> byRunName = new HashMap<>();

  private Launches(List<MadeLaunch> made) {
    this.made = made;
    for (MadeLaunch launch : separate().toList()) {
      for (PlannedRun run : launch.planned().runs()) {
        byRunName.computeIfAbsent(run.name(), name -> new ArrayList<>()).add(launch);
      }
    }
  }

  /** These launches, and then one more. */
  public Launches plus(PlannedLaunch planned, JudgedRun judged) {
    return new Launches(
        Stream.concat(made.stream(), Stream.of(new MadeLaunch(planned, judged))).toList());
  }

  /** What these launches have left of the time for evidence. */
  public EvidenceBudget evidenceBudget() {
    EvidenceBudget budget = EvidenceBudget.unspent(startUp());
    for (MadeLaunch launch : madeFor(Purpose.EVIDENCE)) {
      budget = budget.after(launch.judged().outcome());
    }
    return budget;
  }

  /** The time of the quickest launch that ended by itself, which stands for the time to start. */
  Duration startUp() {
    return made.stream()
        .filter(launch -> !launch.judged().timedOut())
        .map(MadeLaunch::time)
        .min(Comparator.naturalOrder())
        .orElse(Duration.ZERO);
  }

  List<MadeLaunch> madeFor(Purpose purpose) {
    return made.stream().filter(launch -> launch.isFor(purpose)).toList();
  }

  /** Every launch but those on all inputs at once. */
  Stream<MadeLaunch> separate() {
    return made.stream().filter(launch -> !launch.isFor(Purpose.ALL_AT_ONCE));
  }

  /** The {@link #separate} launches that held an input of this run. */
  List<MadeLaunch> of(PlannedRun run) {
    return byRunName.getOrDefault(run.name(), List.of());
  }

  /** The launch on the plan's example, if it has one and that was made. */
  Optional<JudgedRun> example(RunPlan plan) {
    return plan.example()
        .flatMap(pair -> of(pair.run()).stream().findFirst())
        .map(MadeLaunch::judged);
  }
}
