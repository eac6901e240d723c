package nqgrade.report;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import nqgrade.Project;
import nqgrade.checks.Check;
import nqgrade.checks.CheckResult;
import nqgrade.course.ClassGrades;
import nqgrade.finding.Finding;
import nqgrade.intake.Receipt;
import nqgrade.problem.Instance;
import nqgrade.queens.Queens;
import nqgrade.record.Build;
import nqgrade.record.Inspection;
import nqgrade.record.Performance;
import nqgrade.record.Run;
import nqgrade.record.SubmissionRecord;
import nqgrade.record.Trial;
import nqgrade.rubric.PlannedRun;
import nqgrade.rubric.Rubric;
import nqgrade.rubric.RubricReader;
import nqgrade.rubric.RunPlan;
import nqgrade.scoring.Decision;
import nqgrade.scoring.Grade;
import nqgrade.scoring.Scorer;

/** Made-up classes, scored by the real rubrics from records that are built here. */
final class HtmlClass {
  private static final Duration SECOND = Duration.ofSeconds(1);

  private final Rubric rubric;
  private final List<Grade> grades = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  HtmlClass(String assignment) {
    rubric =
        new RubricReader(new Queens(), Project.LAUNCHER.resolveSibling("assignments"))
            .read(assignment);
  }

  Rubric rubric() {
    return rubric;
  }

  /** A program that is wrong on some instances, and right on all the others. */
  SubmissionRecord answering(String id, Predicate<Instance> wrong, Finding... findings) {
    RunPlan plan = (RunPlan) rubric.assessment();
    List<Run> runs = new ArrayList<>();
    for (PlannedRun planned : plan.runs()) {
      List<Instance> failed = planned.instances().stream().filter(wrong).sorted().toList();
      int count = planned.instances().size();
      runs.add(
          new Run(
              planned.name(),
              failed.isEmpty() ? Run.Result.PASSED : Run.Result.WRONG,
              count,
              count - failed.size(),
              0,
              failed.isEmpty() ? null : failed.get(0),
              false,
              0,
              SECOND,
              SECOND,
              SECOND));
    }
    SortedMap<Integer, String> pins = new TreeMap<>();
    for (int size = 1; size <= 14; size++) {
      pins.put(
          size,
          Instance.allOfSize(size).stream()
              .map(instance -> wrong.test(instance) ? "x" : ".")
              .collect(Collectors.joining()));
    }
    return record(
        id, new Performance(runs, List.of(), pins, true, Map.of(), List.of(findings), List.of()));
  }

  SubmissionRecord right(String id) {
    return answering(id, instance -> false);
  }

  /** A program that has one check for each tag, and fails those with one of them. */
  SubmissionRecord failingChecks(String id, String failedTag) {
    List<CheckResult> checks = new ArrayList<>();
    for (String tag : List.of("boards", "search", "size-one", "recursion")) {
      Check check = new Check(tag, "the " + tag + " check", List.of(tag));
      checks.add(
          tag.equals(failedTag)
              ? new CheckResult(check, CheckResult.Status.FAILED, "expected <1> but was <2>")
              : new CheckResult(check, CheckResult.Status.PASSED, ""));
    }
    return record(
        id,
        new Performance(List.of(), checks, new TreeMap<>(), true, Map.of(), List.of(), List.of()));
  }

  static SubmissionRecord breaking(String rule, Finding finding, SubmissionRecord record) {
    return new SubmissionRecord(
        record.id(),
        record.name(),
        record.receipt(),
        "",
        new Inspection("", Map.of(rule, List.of(finding))),
        record.trial(),
        null);
  }

  /** The same program, under a name and after another build. */
  static SubmissionRecord built(String name, Build build, SubmissionRecord record) {
    Trial trial = Objects.requireNonNull(record.trial());
    return new SubmissionRecord(
        record.id(),
        name,
        record.receipt(),
        "",
        record.inspection(),
        new Trial(trial.conditions(), build, trial.performance(), null),
        null);
  }

  HtmlClass add(SubmissionRecord record) {
    return add(new Scorer(rubric).grade(record, Decision.NONE));
  }

  HtmlClass add(Grade grade) {
    grades.add(grade);
    return this;
  }

  HtmlClass missing(String id) {
    return add(new Scorer(rubric).missing(id, "", Decision.NONE));
  }

  HtmlClass warning(String warning) {
    warnings.add(warning);
    return this;
  }

  ClassGrades graded() {
    return new ClassGrades(rubric, grades, warnings, 0);
  }

  Path writeTo(Path folder) throws IOException {
    Path file = folder.resolve("report.html");
    HtmlReport.write(graded(), file);
    return file;
  }

  private SubmissionRecord record(String id, Performance performance) {
    Trial trial =
        new Trial(
            new Trial.Conditions("", rubric.assessment().shape(), "", "", "none"),
            new Build(Build.Result.BUILT, false, SECOND, SECOND, "javac Main.java\n", List.of()),
            performance,
            null);
    return new SubmissionRecord(id, "", Receipt.from(id), "", Inspection.NONE, trial, null);
  }
}
