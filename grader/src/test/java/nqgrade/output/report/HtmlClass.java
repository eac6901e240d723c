package nqgrade.output.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import nqgrade.base.finding.Finding;
import nqgrade.base.sheet.Roster;
import nqgrade.base.text.Warning;
import nqgrade.grading.plan.PlannedRun;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.rubric.Rubric;
import nqgrade.model.BuildResult;
import nqgrade.model.Check;
import nqgrade.model.CheckResult;
import nqgrade.model.Explanation;
import nqgrade.model.Receipt;
import nqgrade.model.RuleFindings;
import nqgrade.model.RunResult;
import nqgrade.model.SubmissionRecord;
import nqgrade.model.SubmissionResult;
import nqgrade.model.TestResults;
import nqgrade.problems.queens.board.Puzzle;
import nqgrade.results.course.ClassGrades;
import nqgrade.results.folder.ResultsFolder;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.GradeOverride;
import nqgrade.results.scoring.Scorer;
import nqgrade.testing.Project;

/** Made-up classes, scored by the real rubrics from records that are built here. */
final class HtmlClass {
  private static final Duration SECOND = Duration.ofSeconds(1);

  private final Rubric rubric;
  private final List<Grade> grades = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private final Map<String, Roster.Listing> listings = new TreeMap<>();

  HtmlClass(String assignment) {
    rubric = Project.rubrics().read(assignment);
  }

  Rubric rubric() {
    return rubric;
  }

  /** A program that is wrong on some instances, and right on all the others. */
  SubmissionRecord answering(String id, Predicate<Puzzle> wrong, Finding... findings) {
    RunPlan plan = Project.planOf(rubric);
    List<RunResult> runs = new ArrayList<>();
    for (PlannedRun planned : plan.runs()) {
      List<Puzzle> failed =
          planned.cases().stream().map(Puzzle::of).filter(wrong).sorted().toList();
      int count = planned.cases().size();
      runs.add(
          new RunResult(
              planned.name(),
              failed.isEmpty() ? RunResult.Status.PASSED : RunResult.Status.WRONG,
              count,
              count - failed.size(),
              0,
              failed.isEmpty() ? null : failed.get(0).name(),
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
          Puzzle.allOfSize(size).stream()
              .map(instance -> wrong.test(instance) ? "x" : ".")
              .collect(Collectors.joining()));
    }
    return record(
        id,
        new TestResults(
            runs,
            List.of(),
            pins,
            true,
            Map.of(),
            new Explanation(List.of(findings), List.of(), List.of()),
            Map.of()));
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
        new TestResults(
            List.of(), checks, new TreeMap<>(), true, Map.of(), Explanation.NONE, Map.of()));
  }

  static SubmissionRecord breaking(String rule, Finding finding, SubmissionRecord record) {
    return new SubmissionRecord(
        record.id(),
        record.name(),
        record.receipt(),
        "",
        new RuleFindings("", Map.of(rule, List.of(finding)), Map.of()),
        record.result(),
        null);
  }

  /** The same program, under a name and after another build. */
  static SubmissionRecord built(String name, BuildResult build, SubmissionRecord record) {
    SubmissionResult result = Objects.requireNonNull(record.result());
    return new SubmissionRecord(
        record.id(),
        name,
        record.receipt(),
        "",
        record.ruleFindings(),
        new SubmissionResult(result.conditions(), build, result.testResults(), null, null),
        null);
  }

  HtmlClass add(SubmissionRecord record) {
    return add(new Scorer(rubric).grade(record, GradeOverride.NONE));
  }

  HtmlClass add(Grade grade) {
    grades.add(grade);
    return this;
  }

  HtmlClass missing(String id) {
    return add(new Scorer(rubric).missing(id, "", Optional.empty(), GradeOverride.NONE));
  }

  HtmlClass listed(String id, String section, String email) {
    listings.put(id, new Roster.Listing(section, List.of(email)));
    return this;
  }

  /**
   * Keeps these texts, by name, as the record's work in the results that {@link #writeTo} makes.
   */
  static void keep(Path folder, SubmissionRecord record, Map<String, String> files)
      throws IOException {
    Path fetched = Files.createTempDirectory(folder, "fetched");
    for (Map.Entry<String, String> file : files.entrySet()) {
      Files.createDirectories(fetched.resolve(file.getKey()).resolveSibling("."));
      Files.writeString(fetched.resolve(file.getKey()), file.getValue());
    }
    ResultsFolder results = ResultsFolder.at(folder.resolve("results"));
    results.claim().close();
    results.work().keep(record, fetched, true);
  }

  HtmlClass warning(String warning) {
    warnings.add(warning);
    return this;
  }

  ClassGrades graded() {
    return new ClassGrades(
        rubric, grades, warnings.stream().map(Warning::new).toList(), 0, listings);
  }

  Path writeTo(Path folder) throws IOException {
    ResultsFolder results = ResultsFolder.at(folder.resolve("results"));
    results.claim().close();
    new HtmlReport(graded(), List.of(), results).write();
    return results.report();
  }

  private SubmissionRecord record(String id, TestResults testResults) {
    SubmissionResult result =
        new SubmissionResult(
            new SubmissionResult.Conditions(
                "", rubric.assessment().inputsDigest(), "", "", "none", null, null),
            new BuildResult(
                BuildResult.Status.BUILT, false, SECOND, SECOND, "javac Main.java\n", List.of()),
            testResults,
            null,
            null);
    return new SubmissionRecord(id, "", Receipt.from(id), "", RuleFindings.NONE, result, null);
  }
}
