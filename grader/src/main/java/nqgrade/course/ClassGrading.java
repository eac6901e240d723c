package nqgrade.course;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import nqgrade.engine.SubmissionGrader;
import nqgrade.files.ScratchFolder;
import nqgrade.finding.Finding;
import nqgrade.intake.Submission;
import nqgrade.record.GradingState;
import nqgrade.record.ResultsFolder;
import nqgrade.record.SubmissionRecord;
import nqgrade.record.SubmissionResult;
import nqgrade.rubric.Rubric;
import nqgrade.scoring.Grade;
import nqgrade.scoring.Scorer;
import nqgrade.text.InputException;
import nqgrade.text.Words;
import org.jspecify.annotations.Nullable;

/** One grading of a class into a results folder that the caller has claimed. */
public final class ClassGrading {

  /**
   * What to do this time.
   *
   * @param only the ids to grade, or empty for everyone
   */
  public record Scope(List<String> only, boolean fresh, int jobs) {}

  /** Hears of each submission as it is finished, from any thread. */
  public interface Progress {
    void finished(Grade grade, boolean examined, int total);
  }

  private final GradingSettings settings;
  private final Rubric rubric;
  private final ResultsFolder results;
  private final Scope scope;
  private final Map<String, Submission> submissions = new TreeMap<>();
  private final Map<String, SubmissionRecord> previous = new TreeMap<>();
  private final List<String> warnings = new ArrayList<>();
  private final List<Submission> chosen;
  private final List<SubmissionRecord> kept = new ArrayList<>();
  private final GradingState state;
  private final String overridesDigest;
  private final RosterMatch rosterMatch;
  private final HandInTimes times;
  private final AppliedOverrides applied;
  private GradingState.@Nullable Outcome outcome;

  /** Reads the earlier records and refuses every mistake; nothing is run or written yet. */
  public ClassGrading(
      GradingSettings settings, List<Submission> handedIn, ResultsFolder results, Scope scope)
      throws IOException {
    this.settings = settings;
    this.rubric = settings.rubric();
    this.results = results;
    this.scope = scope;
    handedIn.forEach(submission -> submissions.put(submission.id(), submission));
    state = results.state();
    overridesDigest = results.overridesDigest();
    if (state.stage() == GradingState.Stage.UNKNOWN) {
      warnings.add(
          results.stateFile()
              + " was missing or damaged, and is written anew; any overrides still apply, but"
              + " settle no review until you edit their reasons");
    }
    OverridesFile overrides = new OverridesFile(results.overrides(), rubric);
    readRecords();
    Set<String> ids = new TreeSet<>(submissions.keySet());
    previous.keySet().stream().filter(id -> !discardsAll()).forEach(ids::add);
    rosterMatch = new RosterMatch(ids, settings.roster());
    times = new HandInTimes(settings, rosterMatch);
    applied =
        new AppliedOverrides(overrides.byStudent(rosterMatch), new Scorer(rubric), state, previous);
    chosen = choose();
    keepTheRest();
  }

  /** Grades the chosen submissions, storing each record as soon as it is whole. */
  public ClassGrades run(SubmissionGrader grader, ScratchFolder scratch, Progress progress)
      throws IOException {
    boolean resumed = state.stage() == GradingState.Stage.STARTED_FRESH;
    if (scope.fresh() && !resumed) {
      note(GradingState.Stage.STARTED);
      discard();
    }
    note(discardsAll() ? GradingState.Stage.STARTED_FRESH : GradingState.Stage.STARTED);
    AtomicInteger examined = new AtomicInteger();
    List<Grade> grades =
        new ArrayList<>(
            ParallelJobs.map(
                chosen,
                scope.jobs(),
                submission -> {
                  Optional<SubmissionRecord> before =
                      Optional.ofNullable(previous.get(submission.id()));
                  SubmissionRecord record =
                      new Recorder(submission, results.work())
                          .record(
                              grader,
                              scratch,
                              before,
                              rubric.forgiving(applied.forgiven(submission.id())));
                  boolean anew =
                      record.error() != null
                          || before
                              .filter(old -> Objects.equals(old.result(), record.result()))
                              .isEmpty();
                  examined.addAndGet(anew && record.result() != null ? 1 : 0);
                  Grade grade = gradeAndStore(record);
                  progress.finished(grade, anew, chosen.size());
                  return grade;
                }));
    for (SubmissionRecord record : kept) {
      grades.add(gradeAndStore(record));
    }
    rosterMatch.missing().forEach(student -> grades.add(applied.missing(student)));
    grades.sort(Comparator.comparing(Grade::id));
    long outdated =
        kept.stream()
            .filter(record -> submissions.containsKey(record.id()) && !grader.isCurrent(record))
            .count();
    if (outdated > 0) {
      warnings.add(
          "--only kept "
              + Words.count(outdated, "grade")
              + " made under other rules, limits or versions; grade without --only to treat"
              + " all students alike");
    }
    List<String> recorded =
        grades.stream().filter(grade -> grade.record() != null).map(Grade::id).toList();
    Set<String> leftOut = new TreeSet<>(submissions.keySet());
    recorded.forEach(leftOut::remove);
    outcome = new GradingState.Outcome(recorded, List.copyOf(leftOut), List.copyOf(warnings));
    warnings.addAll(rosterMatch.warnings());
    warnings.addAll(times.warnings());
    warnings.addAll(ClassWarnings.about(grades, rubric));
    return new ClassGrades(
        rubric, List.copyOf(grades), List.copyOf(warnings), examined.get(), rosterMatch.listings());
  }

  /** Says that the reports now match the records. */
  public void finish() throws IOException {
    note(GradingState.Stage.FINISHED);
  }

  private boolean discardsAll() {
    return scope.fresh() && scope.only().isEmpty();
  }

  private void discard() throws IOException {
    if (discardsAll()) {
      results.deleteRecords();
      previous.clear();
    }
    chosen.forEach(submission -> previous.remove(submission.id()));
  }

  private void readRecords() throws IOException {
    List<String> names = results.recordNames();
    List<Optional<SubmissionRecord>> records = ParallelJobs.map(names, scope.jobs(), results::read);
    for (int i = 0; i < names.size(); i++) {
      String name = names.get(i);
      records
          .get(i)
          .ifPresentOrElse(
              record -> previous.put(record.id(), record),
              () -> warnings.add("the record of " + name + " was damaged, and is not used"));
    }
  }

  /** The submissions to grade, slowest first, so that the class does not end waiting for one. */
  private List<Submission> choose() {
    Collection<String> ids =
        scope.only().isEmpty()
            ? submissions.keySet()
            : scope.only().stream().map(this::submissionId).distinct().toList();
    Function<Submission, Duration> lastTime =
        submission ->
            Optional.ofNullable(previous.get(submission.id()))
                .map(SubmissionRecord::result)
                .map(SubmissionResult::wall)
                .orElse(Duration.ZERO);
    return ids.stream()
        .map(id -> Objects.requireNonNull(submissions.get(id)))
        .sorted(Comparator.comparing(lastTime).reversed())
        .toList();
  }

  /** The submission that an id given with --only means. */
  private String submissionId(String typed) {
    return rosterMatch
        .idOf(typed)
        .filter(submissions::containsKey)
        .orElseThrow(
            () ->
                new InputException(
                    "--only: " + Words.unknown("submission", typed, submissions.keySet())));
  }

  private void keepTheRest() {
    Set<String> others = new TreeSet<>(submissions.keySet());
    others.addAll(previous.keySet());
    chosen.forEach(submission -> others.remove(submission.id()));
    for (String id : others) {
      SubmissionRecord record = previous.get(id);
      if (record == null) {
        warnings.add(id + " has not been graded yet, and --only leaves it out");
      } else if (!submissions.containsKey(id)) {
        keepGone(record);
      } else if (canScore(record)) {
        kept.add(record);
      } else {
        throw new InputException(
            "--only cannot keep the grade of "
                + id
                + ", as the rubric now needs runs that were not made for it; grade without --only");
      }
    }
  }

  private boolean canScore(SubmissionRecord record) {
    return record.result() == null
        || Scorer.canScore(record.result(), rubric.forgiving(applied.forgiven(record.id())));
  }

  private void keepGone(SubmissionRecord record) {
    warnings.add(
        "the submission of "
            + record.id()
            + " has gone since the last grading; "
            + (discardsAll()
                ? "--fresh drops its grade"
                : canScore(record)
                    ? "its last grade is kept until --fresh"
                    : "its record is kept, but this rubric needs other runs; put it back, override"
                        + " its score, or use --fresh"));
    if (!discardsAll()) {
      kept.add(
          record.doubting(
              Finding.of(
                  "submission-gone",
                  "This hand-in is no longer among the submissions; the grade is from when it last"
                      + " was.")));
    }
  }

  private Grade gradeAndStore(SubmissionRecord fetched) throws IOException {
    SubmissionRecord record = times.stamped(fetched);
    Grade grade = applied.grade(record).named(rosterMatch.name(record));
    store(grade, record, rubric, results);
    return grade;
  }

  /** Writes a record, headed by its grade. */
  static void store(Grade grade, SubmissionRecord record, Rubric rubric, ResultsFolder results)
      throws IOException {
    Map<String, Object> summary = new LinkedHashMap<>(Map.of("id", record.id()));
    summary.put("score", grade.score() == null ? null : new BigDecimal(grade.scoreText()));
    summary.put(
        "would_score", grade.wouldScore() == null ? null : new BigDecimal(grade.wouldScoreText()));
    summary.put("tier", grade.tier());
    summary.put("status", grade.status().toString());
    results.write(record, rubric.title(), summary);
  }

  private void note(GradingState.Stage stage) throws IOException {
    results.write(
        new GradingState(
            rubric.title(),
            stage,
            overridesDigest,
            applied.subjects(),
            settings.values(),
            outcome));
  }
}
