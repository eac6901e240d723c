package nqgrade.course;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nqgrade.files.Trees;
import nqgrade.files.YamlValue;
import nqgrade.finding.Finding;
import nqgrade.intake.Intake;
import nqgrade.problem.Instance;
import nqgrade.problem.Problem;
import nqgrade.problem.Reading;
import nqgrade.record.Run;
import nqgrade.record.SubmissionRecord;
import nqgrade.record.Trial;
import nqgrade.rubric.Rubric;
import nqgrade.rubric.RunPlan;
import nqgrade.scoring.Decision;
import nqgrade.scoring.Grade;
import nqgrade.scoring.Scorer;
import nqgrade.text.Amounts;
import nqgrade.text.Words;

/** Tests a rubric against its own material. Each test gives what is wrong, or nothing. */
public final class Verification {
  private static final String FILED = "expected.yaml";

  private final Rubric rubric;
  private final Problem problem;
  private final Recorder recorder;

  public Verification(Rubric rubric, Problem problem, Recorder recorder) {
    this.rubric = rubric;
    this.problem = problem;
    this.recorder = recorder;
  }

  /** The reference must get full marks, in at most half the time of each limit. */
  public List<String> reference(Grade grade) {
    Trial trial = grade.record() == null ? null : grade.record().trial();
    if (trial == null || !grade.scoreText().equals(Amounts.points(grade.maxScore()))) {
      return List.of(
          "scores "
              + grade.scoreText()
              + " of "
              + Amounts.points(grade.maxScore())
              + ": "
              + grade.summary());
    }
    List<String> faults = new ArrayList<>();
    tight("the build", trial.build().cpu(), rubric.build().limit()).ifPresent(faults::add);
    trial.performance().runs().stream()
        .filter(run -> run.result() == Run.Result.PASSED)
        .forEach(
            run ->
                tight(
                        rubric.assessment() instanceof RunPlan
                            ? "run " + run.name()
                            : "the slowest check",
                        run.charged(),
                        rubric.assessment().timeLimit())
                    .ifPresent(faults::add));
    return faults;
  }

  /** The untouched template must not get full marks. */
  public List<String> template(Grade grade) {
    return grade.score() == null || grade.score().compareTo(grade.maxScore()) < 0
        ? List.of()
        : List.of(
            "scores "
                + grade.scoreText()
                + " of "
                + Amounts.points(grade.maxScore())
                + ", so a student who changes nothing would too. Either the template holds the"
                + " solution, or nothing tests the work that is asked for");
  }

  /** What may be a mistake in the rubric, but need not be. */
  public List<String> warnings(Grade reference, Optional<Grade> template) {
    List<String> warnings = new ArrayList<>();
    UnusedChecks.warning(List.of(reference), rubric).ifPresent(warnings::add);
    template
        .filter(grade -> template(grade).isEmpty())
        .map(Grade::marking)
        .filter(marking -> marking.attainment().shortfalls().isEmpty())
        .ifPresent(
            marking ->
                warnings.add(
                    "the untouched template's answers earn every point; only a rule or its build"
                        + " keeps it from full marks"));
    return warnings;
  }

  /** The example pair must be right, the only right output, and inside every tier. */
  public List<String> examplePair(RunPlan plan) throws IOException {
    List<Instance> instances = plan.example().run().instances();
    List<String> faults = new ArrayList<>();
    try (InputStream output = Files.newInputStream(plan.example().output())) {
      Reading reading = problem.judge(instances, output);
      if (!reading.isRight() || !reading.slips().isEmpty()) {
        faults.add(
            plan.example().output()
                + " is not the exact output for its input; write it again with the reference");
      }
    }
    for (Instance instance : instances) {
      if (!problem.hasOneAnswer(instance)) {
        faults.add(
            "`"
                + instance
                + "` has more than one right answer, so students cannot compare their output");
      }
      plan.tiers().stream()
          .filter(tier -> !isInside(instance, tier, plan))
          .forEach(
              tier ->
                  faults.add(
                      "`"
                          + instance
                          + "` lies outside tier \""
                          + tier.name()
                          + "\", whose programs would fail the example"));
    }
    return faults;
  }

  /** The folders of the example submissions. */
  public List<Path> submissions() throws IOException {
    Optional<Path> folder = rubric.material().submissions();
    return folder.isEmpty()
        ? List.of()
        : Trees.children(folder.get()).stream().filter(Files::isDirectory).toList();
  }

  /** An example submission must get what its expected.yaml says. */
  public List<String> submission(Path folder) throws IOException {
    YamlValue filed =
        YamlValue.read(folder.resolve(FILED))
            .requireFirstFormat()
            .allow("format", "score", "would_score", "status", "finding");
    Grade grade = grade(folder);
    List<String> faults = new ArrayList<>();
    differs("score", grade.scoreText(), Amounts.points(filed.get("score").number()))
        .ifPresent(faults::add);
    differs(
            "would_score",
            grade.wouldScoreText(),
            filed.find("would_score").map(would -> Amounts.points(would.number())).orElse(""))
        .ifPresent(faults::add);
    differs("status", grade.status().toString(), filed.get("status").text()).ifPresent(faults::add);
    List<String> codes = grade.findings().stream().map(Finding::code).distinct().toList();
    List<String> wanted = filed.section("finding").texts();
    if (wanted.isEmpty() ? !codes.isEmpty() : !codes.containsAll(wanted)) {
      differs("findings", Words.and(codes), Words.and(wanted)).ifPresent(faults::add);
    }
    return faults;
  }

  /** Grades a folder of the material as if a student had handed it in. */
  public Grade grade(Path folder) throws IOException {
    SubmissionRecord record =
        recorder.record(Intake.single(folder, rubric.layout()), Optional.empty(), rubric);
    if (record.error() != null) {
      throw new IOException(record.error());
    }
    return new Scorer(rubric).grade(record, Decision.NONE);
  }

  /** A tier of the instructor's own files says what it asks for only through their instances. */
  private static boolean isInside(Instance instance, RunPlan.Tier tier, RunPlan plan) {
    List<Instance> asked =
        plan.runs().stream()
            .filter(run -> tier.runs().contains(run.name()))
            .flatMap(run -> run.instances().stream())
            .toList();
    return tier.coverage().covers(instance)
        && asked.stream().anyMatch(other -> other.size() >= instance.size())
        && asked.stream().anyMatch(other -> other.column() >= instance.column());
  }

  private static Optional<String> tight(String what, Duration used, Duration limit) {
    return used.multipliedBy(2).compareTo(limit) <= 0
        ? Optional.empty()
        : Optional.of(
            what
                + " took "
                + Amounts.seconds(used)
                + ", more than half of its limit of "
                + Amounts.duration(limit));
  }

  private static Optional<String> differs(String what, String got, String filed) {
    return got.equals(filed)
        ? Optional.empty()
        : Optional.of(
            what
                + ": got "
                + (got.isEmpty() ? "none" : got)
                + ", filed with "
                + (filed.isEmpty() ? "none" : filed));
  }
}
