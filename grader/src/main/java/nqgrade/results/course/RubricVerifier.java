package nqgrade.results.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import nqgrade.base.files.Trees;
import nqgrade.base.files.YamlValue;
import nqgrade.base.finding.Finding;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Warning;
import nqgrade.base.text.Words;
import nqgrade.grading.engine.GradingListener;
import nqgrade.grading.engine.SubmissionGrader;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.rubric.Rubric;
import nqgrade.grading.rubric.Rule;
import nqgrade.intake.Intake;
import nqgrade.model.RunResult;
import nqgrade.model.SubmissionRecord;
import nqgrade.model.SubmissionResult;
import nqgrade.model.TestResults;
import nqgrade.results.scoring.FailedTests;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.GradeStatus;
import nqgrade.results.scoring.ScoreBreakdown;
import nqgrade.results.scoring.Scorer;
import nqgrade.sandbox.Sandbox;

/**
 * The tests behind {@code verify}, which tries a rubric on its own reference, template and
 * examples. Each returns the faults that it finds.
 */
public final class RubricVerifier {
  private static final String FILED = "expected.yaml";

  private final Rubric rubric;
  private final SubmissionGrader grader;

  public RubricVerifier(Rubric rubric, SubmissionGrader grader) {
    this.rubric = rubric;
    this.grader = grader;
  }

  /** The reference must get full marks, in at most half the time of each limit. */
  public List<String> reference(Grade grade) {
    SubmissionRecord record = Objects.requireNonNull(grade.record());
    SubmissionResult result = record.result();
    String most = Amounts.points(rubric.assessment().maxScore());
    FailedTests failed = FailedTests.of(record, rubric);
    List<String> failures = failed.isEmpty() ? List.of() : List.of("fails " + failed.words());
    if (result == null || !grade.scoreText().equals(most)) {
      String score = "scores " + grade.scoreText() + " of " + most + ": " + grade.summary();
      return Stream.concat(Stream.of(score), failures.stream()).toList();
    }
    List<String> faults = new ArrayList<>();
    tight("the build", result.build().cpu(), rubric.work().build().limit()).ifPresent(faults::add);
    result.testResults().runs().stream()
        .filter(run -> run.result() == RunResult.Status.PASSED)
        .forEach(
            run ->
                tight(
                        rubric.assessment().runCommand().isPresent()
                            ? "run " + run.name()
                            : "the slowest check",
                        run.charged(),
                        rubric.assessment().timeLimit())
                    .ifPresent(faults::add));
    return faults;
  }

  /** Why the reference lost points, with what hidden tests asked and what it answered. */
  public static List<Finding> lossesOf(Grade reference) {
    ScoreBreakdown breakdown = reference.breakdown();
    return breakdown == null
        ? List.of()
        : Stream.concat(
                breakdown.costlyFindings().stream(),
                breakdown.earned().explanation().staffFindings().stream())
            .toList();
  }

  /** The untouched template must not get full marks. */
  public List<String> template(Grade grade) {
    return grade.score() == null
            || grade
                    .score()
                    .compareTo(grade.points().maxScore().min(rubric.assessment().maxScore()))
                < 0
        ? List.of()
        : List.of(
            ("scores %s of %s, so a student who changes nothing would too. Either the template"
                    + " holds the solution, or nothing tests the work that is asked for")
                .formatted(grade.scoreText(), Amounts.points(grade.points().maxScore())));
  }

  /** What may be a mistake in the rubric, but need not be. */
  public List<Warning> warnings(Grade reference, Optional<Grade> template) {
    List<Warning> warnings = new ArrayList<>();
    rubric.assessment().warning(List.of(reference.testResults())).ifPresent(warnings::add);
    FailedTests failed = FailedTests.of(Objects.requireNonNull(reference.record()), rubric);
    if (!failed.isEmpty() && reference(reference).isEmpty()) {
      warnings.add(new Warning("the reference gets full marks, but fails " + failed.words()));
    }
    template
        .filter(grade -> template(grade).isEmpty())
        .map(Grade::breakdown)
        .filter(breakdown -> breakdown.earned().shortfalls().isEmpty())
        .ifPresent(
            breakdown ->
                warnings.add(
                    new Warning(
                        "the untouched template's answers earn every point; only a rule or its"
                            + " build keeps it from full marks")));
    return warnings;
  }

  /**
   * The example pair must be right, what the reference writes, the only right output, and inside
   * every tier.
   */
  public List<String> examplePair(RunPlan.Example example, Grade reference, Sandbox sandbox)
      throws IOException {
    List<String> faults = new ArrayList<>();
    TestResults ofReference = reference.testResults();
    if (ofReference.runs().isEmpty()) {
      faults.add("the reference could not be run on " + example.input());
    } else if (ofReference.violations().keySet().stream()
        .anyMatch(rule -> rule.equals(Rule.EXAMPLE) || rubric.ruleNames().contains(rule))) {
      faults.add(
          "the reference does not write %s for its input. If the reference is right, run `nqgrade regenerate`"
              .formatted(example.output()));
    }
    faults.addAll(rubric.assessment().exampleFaults(sandbox));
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
    // Nobody marks an example, so that alone is no reason for review here.
    boolean onlyUnmarked = grade.hasUnmarkedPart() && grade.reviews().size() == 1;
    GradeStatus status = onlyUnmarked ? GradeStatus.GRADED : grade.status();
    differs("status", status.toString(), filed.get("status").text()).ifPresent(faults::add);
    List<String> codes =
        grade.findings().stream().map(finding -> finding.code().toString()).distinct().toList();
    List<String> wanted = filed.section("finding").texts();
    if (wanted.isEmpty() ? !codes.isEmpty() : !codes.containsAll(wanted)) {
      differs("findings", Words.and(codes), Words.and(wanted)).ifPresent(faults::add);
    }
    return faults;
  }

  /** Grades a folder of the material as if a student had handed it in. */
  public Grade grade(Path folder) throws IOException {
    return new Scorer(rubric)
        .grade(
            grader.record(Intake.single(folder, rubric.work().layout()), GradingListener.SILENT));
  }

  private static Optional<String> tight(String what, Duration used, Duration limit) {
    return used.multipliedBy(2).compareTo(limit) <= 0
        ? Optional.empty()
        : Optional.of(
            "%s took %s, more than half of its limit of %s"
                .formatted(what, Amounts.seconds(used), Amounts.duration(limit)));
  }

  private static Optional<String> differs(String what, String got, String filed) {
    return got.equals(filed)
        ? Optional.empty()
        : Optional.of(
            what
                + ": got "
                + (got.isEmpty() ? "none" : got)
                + ", but "
                + FILED
                + " says "
                + (filed.isEmpty() ? "none" : filed));
  }
}
