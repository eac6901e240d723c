package nqgrade.grading.engine;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nqgrade.base.ParallelJobs;
import nqgrade.grading.assessment.Assessment;
import nqgrade.grading.assessment.SubmissionRuns;
import nqgrade.grading.assessment.TierResult;
import nqgrade.grading.language.java.ChangeableClasses;
import nqgrade.grading.language.java.Mutant;
import nqgrade.grading.program.BuildStep;
import nqgrade.grading.rubric.Rubric;
import nqgrade.model.TestResults;
import nqgrade.sandbox.Sandbox;
import nqgrade.sandbox.Workspace;

/**
 * Tries a rubric's tests on small changes to its Java reference, for {@code verify --mutants}. A
 * change that still gets full marks is harmless, or else a fault that the tests would not notice.
 */
public final class MutationTrial {
  /** No change is started after this much time. */
  public static final Duration BUDGET = Duration.ofMinutes(5);

  /**
   * A change counts as noticed if it takes this many times as long as the reference, and a little
   * more.
   */
  private static final int SLOWER = 3;

  private static final Duration SPARE_TIME = Duration.ofSeconds(2);

  private final Rubric rubric;
  private final Sandbox sandbox;

  /**
   * How it went.
   *
   * @param unnoticed the changes that got full marks, in the order of the code
   * @param tried fewer than {@code all} if the time ran out
   */
  public record Report(List<Mutant> unnoticed, int tried, int all) {}

  /** Hears of each change that has been tried, from any thread. */
  public interface Progress {
    void tried(int count, int all);
  }

  /** Ends the launches for a change as soon as one has cost it points. */
  private static final class Noticed extends RuntimeException {}

  /** One built copy of the reference. */
  private record Copy(Workspace workspace, ChangeableClasses classes) {}

  public MutationTrial(Rubric rubric, Sandbox sandbox) {
    this.rubric = rubric;
    this.sandbox = sandbox;
  }

  /**
   * Empty unless the reference builds into Java classes with line numbers. Its workspaces close
   * with the sandbox.
   */
  public Optional<Report> run(Path reference, int jobs, Progress progress) throws IOException {
    SubmissionRuns.Factory runs = rubric.assessment().prepare(sandbox, rubric.builder());
    BlockingQueue<Copy> idle = new LinkedBlockingQueue<>();
    for (int i = 0; i < jobs; i++) {
      build(reference).ifPresent(idle::add);
    }
    if (idle.size() < jobs) {
      return Optional.empty();
    }
    List<Mutant> all = idle.element().classes().mutants();
    Instant start = Instant.now();
    getsFullMarks(runs.in(idle.element().workspace(), rubric::zeroes));
    Duration limit = Duration.between(start, Instant.now()).multipliedBy(SLOWER).plus(SPARE_TIME);
    Set<Mutant> unnoticed = ConcurrentHashMap.newKeySet();
    AtomicInteger tried = new AtomicInteger();
    // If the time runs out, every line has then had the likeliest slips tried on it.
    ParallelJobs.map(
        all.stream()
            .sorted(Comparator.comparingDouble(mutant -> -mutant.change().likelihood()))
            .toList(),
        jobs,
        mutant -> {
          if (Instant.now().isBefore(start.plus(BUDGET))) {
            Copy copy = idle.take();
            copy.classes().install(mutant);
            if (getsFullMarksWithin(limit, runs.in(copy.workspace(), rubric::zeroes))) {
              unnoticed.add(mutant);
            }
            idle.add(copy);
            progress.tried(tried.incrementAndGet(), all.size());
          }
          return mutant;
        });
    return Optional.of(
        new Report(all.stream().filter(unnoticed::contains).toList(), tried.get(), all.size()));
  }

  private Optional<Copy> build(Path reference) throws IOException {
    Workspace workspace = sandbox.open(rubric.limits());
    BuildStep step = rubric.work().build();
    rubric.builder().build(reference, workspace);
    workspace.save();
    return ChangeableClasses.in(workspace, step.product(), step.provided())
        .map(classes -> new Copy(workspace, classes));
  }

  private boolean getsFullMarksWithin(Duration limit, SubmissionRuns runs)
      throws IOException, InterruptedException {
    FutureTask<Boolean> task = new FutureTask<>(() -> getsFullMarks(runs));
    Thread thread = new Thread(task);
    thread.start();
    try {
      thread.join(limit.toMillis());
      return task.isDone() && ParallelJobs.resultOf(task);
    } finally {
      // The workspace is used again, so its launch must be over first.
      thread.interrupt();
      thread.join();
    }
  }

  private boolean getsFullMarks(SubmissionRuns runs) throws IOException {
    try {
      runs.runScript();
      runs.runRest(
          next -> {
            if (hasLostPoints(runs.facts())) {
              throw new Noticed();
            }
          });
    } catch (Noticed noticed) {
      return false;
    }
    Assessment assessment = rubric.assessment();
    TestResults results = runs.facts();
    return !hasLostPoints(results)
        && assessment.earned(results).points().compareTo(assessment.maxScore()) >= 0;
  }

  private boolean hasLostPoints(TestResults soFar) {
    Assessment assessment = rubric.assessment();
    Predicate<TierResult> failed = tier -> tier.state() == TierResult.State.FAILED;
    Stream<TierResult> earning =
        assessment.earned(soFar).tierResults().stream().filter(tier -> tier.points().signum() > 0);
    return (assessment.isSum()
            ? earning.anyMatch(failed)
            : earning
                .filter(tier -> tier.points().compareTo(assessment.maxScore()) == 0)
                .allMatch(failed))
        || assessment.ruleViolations(soFar).entrySet().stream()
            .anyMatch(
                rule -> !rule.getValue().isEmpty() && !rubric.consequence(rule.getKey()).isNote());
  }
}
