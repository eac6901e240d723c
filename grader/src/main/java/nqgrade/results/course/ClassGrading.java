package nqgrade.results.course;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqgrade.base.ParallelJobs;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Warning;
import nqgrade.base.text.Words;
import nqgrade.grading.engine.SubmissionGrader;
import nqgrade.grading.rubric.Rubric;
import nqgrade.grading.rubric.RubricDigest;
import nqgrade.intake.Intake;
import nqgrade.intake.Submission;
import nqgrade.model.GradingState;
import nqgrade.model.SubmissionRecord;
import nqgrade.model.SubmissionResult;
import nqgrade.results.folder.ResultsFolder;
import nqgrade.results.scoring.Grade;
import nqgrade.sandbox.Sandbox;
import org.jspecify.annotations.Nullable;

/** One grading of a class into a results folder that the caller has claimed. */
public final class ClassGrading {

  /**
   * What to do this time.
   *
   * @param only the ids to grade, or empty for everyone
   * @param explain whether to look for the line behind each failure
   */
  public record Scope(List<String> only, boolean fresh, int jobs, boolean explain) {}

  /** Hears of each submission as it starts and finishes, from any thread. */
  public interface Progress {
    /** It has begun, or goes on after a pause. */
    default void running(String id) {}

    /** It is slow, and may wait for quicker ones to overtake it. */
    default void paused(String id) {}

    void finished(Grade grade, boolean examined);
  }

  private final GradingSettings settings;
  private final Rubric rubric;
  private final ResultsFolder results;
  private final Scope scope;
  private final Map<String, Submission> submissions = new TreeMap<>();
  private final Map<String, SubmissionRecord> previous = new TreeMap<>();
  private final List<Warning> warnings = new ArrayList<>();
  private final List<Submission> chosen;
  private final List<SubmissionRecord> kept = new ArrayList<>();
  private final GradingState state;
  private final GradingState.Written lastWritten;
  private final String overridesDigest;
  private final RubricDigest rubricDigest;
  private final ClassScorer scorer;

  /** The grades under which records have been stored in this grading. */
  private final Map<String, Grade> stored = new ConcurrentHashMap<>();

  private final AtomicInteger examined = new AtomicInteger();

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
    lastWritten = results.written(state);
    overridesDigest = results.overridesDigest();
    rubricDigest = new RubricDigest(rubric);
    if (state.stage() == GradingState.Stage.UNKNOWN) {
      warnings.add(
          new Warning(
              results.stateFile()
                  + " was missing or damaged, and is written anew; any overrides still apply, but"
                  + " settle no review until you edit their reasons"));
    }
    readRecords();
    Set<String> ids = new TreeSet<>(submissions.keySet());
    previous.keySet().stream().filter(id -> !discardsAll()).forEach(ids::add);
    scorer =
        new ClassScorer(
            settings,
            rubricDigest,
            ids,
            results.readOverrides(),
            state,
            previous,
            results.work(),
            results.readLateDays());
    chosen = choose();
    keepTheRest();
  }

  /** Grades the chosen submissions, storing each record as soon as it is whole, and scores all. */
  public UnwrittenGrades run(Sandbox sandbox, ScratchFolder scratch, Progress progress)
      throws IOException {
    SubmissionGrader grader = new SubmissionGrader(rubric, rubricDigest, sandbox, scratch);
    start();
    Lanes lanes = new Lanes(scope.jobs(), chosen.size());
    List<SubmissionRecord> made =
        ParallelJobs.map(
            IntStream.range(0, chosen.size()).boxed().toList(),
            Math.min(scope.jobs(), chosen.size()) + Lanes.MOST_PAUSED,
            place -> {
              try (Lanes.Lane lane = lanes.enter(place)) {
                return gradeAndStore(chosen.get(place), lane, grader, scratch, progress);
              }
            });
    List<SubmissionRecord> records = new ArrayList<>(kept);
    records.addAll(made);
    SubmissionRecord reference =
        SuspectTests.needsReference(records, rubric) ? gradeReference(grader, scratch) : null;
    warnOfOutdated(grader);
    HandEdits edits = new HandEdits(results, lastWritten);
    edits.warning().ifPresent(warnings::add);
    ClassGrades graded = scorer.score(records, reference, warnings, examined.get());
    List<SubmissionRecord> unstored = notStoredAsTheyAre(records, graded.grades());
    GradingState finished = state(GradingState.Stage.FINISHED, outcome(records, reference));
    return new UnwrittenGrades(results, graded, unstored, edits, finished);
  }

  /** How many submissions {@link #run} goes through. */
  public int size() {
    return chosen.size();
  }

  /** The ids that {@link #run} has not finished yet. Any thread may ask. */
  public List<String> unfinished() {
    return chosen.stream().map(Submission::id).filter(id -> !stored.containsKey(id)).toList();
  }

  /** The grades so far, without the warnings that need the whole class. Any thread may ask. */
  public ClassGrades soFar() {
    List<Grade> grades =
        Stream.concat(stored.values().stream(), kept.stream().map(scorer::provisionalGrade))
            .sorted(Comparator.comparing(Grade::id))
            .toList();
    return new ClassGrades(
        rubric, grades, List.of(), examined.get(), scorer.rosterMatch().listings());
  }

  private void start() throws IOException {
    GradingState.Outcome last = state.lastOutcome().with(lastWritten);
    boolean resumed = state.stage() == GradingState.Stage.STARTED_FRESH;
    if (scope.fresh() && !resumed) {
      results.write(state(GradingState.Stage.STARTED, last));
      discard();
    }
    results.write(
        state(discardsAll() ? GradingState.Stage.STARTED_FRESH : GradingState.Stage.STARTED, last));
  }

  private SubmissionRecord gradeAndStore(
      Submission submission,
      Lanes.Lane lane,
      SubmissionGrader grader,
      ScratchFolder scratch,
      Progress progress)
      throws IOException {
    progress.running(submission.id());
    Runnable makeWay =
        () -> {
          progress.paused(submission.id());
          lane.makeWay();
          progress.running(submission.id());
        };
    Optional<SubmissionRecord> before = Optional.ofNullable(previous.get(submission.id()));
    SubmissionRecord record =
        new Recorder(submission, Optional.of(results.work()), makeWay, scope.explain())
            .record(grader, scratch, before, scorer.rubricOf(submission.id()));
    boolean anew =
        record.error() != null
            || before.filter(old -> resultsOf(old).containsAll(resultsOf(record))).isEmpty();
    examined.addAndGet(anew && record.result() != null ? 1 : 0);
    Grade grade = scorer.provisionalGrade(record);
    UnwrittenGrades.store(record, grade, rubric, results);
    stored.put(record.id(), grade);
    progress.finished(grade, anew);

    return record;
  }

  /**
   * Null if the rubric has none. Like a student's work, it is run only if something has changed.
   */
  private @Nullable SubmissionRecord gradeReference(SubmissionGrader grader, ScratchFolder scratch)
      throws IOException {
    Optional<Path> folder = rubric.material().referenceIfPresent();
    if (folder.isEmpty()) {
      return null;
    }
    Optional<SubmissionRecord> before =
        Optional.ofNullable(state.lastOutcome().reference()).filter(old -> !discardsAll());
    return new Recorder(
            Intake.single(scratch.copyOf(folder.get()), rubric.work().layout()),
            Optional.empty(),
            () -> {},
            false)
        .record(grader, scratch, before, rubric);
  }

  private static List<Optional<SubmissionResult>> resultsOf(SubmissionRecord record) {
    return record.attempts().stream()
        .map(attempt -> Optional.ofNullable(attempt.result()))
        .toList();
  }

  private void warnOfOutdated(SubmissionGrader grader) {
    long outdated =
        kept.stream()
            .filter(record -> submissions.containsKey(record.id()))
            .filter(record -> !grader.isCurrent(record, scorer.rubricOf(record.id())))
            .count();
    if (outdated > 0) {
      warnings.add(
          new Warning(
              "--only kept "
                  + Words.count(outdated, "grade")
                  + " made under other rules, limits or versions; grade without --only to treat"
                  + " all students alike"));
    }
  }

  /** Those that were kept, and those that the reference's failures have put in doubt. */
  private List<SubmissionRecord> notStoredAsTheyAre(
      List<SubmissionRecord> records, List<Grade> grades) {
    Set<String> ids =
        grades.stream()
            .filter(
                grade ->
                    Optional.ofNullable(stored.get(grade.id()))
                        .filter(old -> old.status() == grade.status())
                        .isEmpty())
            .map(Grade::id)
            .collect(Collectors.toSet());
    return records.stream().filter(record -> ids.contains(record.id())).toList();
  }

  private GradingState.Outcome outcome(
      List<SubmissionRecord> records, @Nullable SubmissionRecord reference) {
    List<String> recorded = records.stream().map(SubmissionRecord::id).sorted().toList();
    Set<String> leftOut = new TreeSet<>(submissions.keySet());
    recorded.forEach(leftOut::remove);
    return new GradingState.Outcome(
        recorded,
        List.copyOf(leftOut),
        List.copyOf(warnings),
        rubricDigest.ofClass(),
        reference,
        null);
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
              () ->
                  warnings.add(
                      new Warning("the record of " + name + " was damaged, and is not used")));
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
    return scorer
        .rosterMatch()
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
    List<String> ungraded = new ArrayList<>();
    for (String id : others) {
      SubmissionRecord record = previous.get(id);
      if (record == null) {
        ungraded.add(id);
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
    if (!ungraded.isEmpty()) {
      warnings.add(
          new Warning(
              "--only leaves out %s that %s not been graded yet: %s"
                  .formatted(
                      Words.count(ungraded.size(), "submission"),
                      ungraded.size() == 1 ? "has" : "have",
                      Words.andAtMost(5, ungraded))));
    }
  }

  private boolean canScore(SubmissionRecord record) {
    return record.result() == null || scorer.rubricOf(record.id()).canScore(record.result());
  }

  private void keepGone(SubmissionRecord record) {
    warnings.add(
        new Warning(
            "the submission of "
                + record.id()
                + " has gone since the last grading; "
                + (discardsAll()
                    ? "--fresh drops its grade"
                    : canScore(record)
                        ? "its last grade is kept until --fresh"
                        : "its record is kept, but this rubric needs other runs; put it back,"
                            + " override its score, or use --fresh")));
    if (!discardsAll()) {
      kept.add(
          record.doubting(
              Finding.of(
                  FindingCode.SUBMISSION_GONE,
                  "This hand-in is no longer among the submissions; the grade is from when it last"
                      + " was.")));
    }
  }

  private GradingState state(GradingState.Stage stage, GradingState.Outcome outcome) {
    return new GradingState(
        rubric.title(),
        stage,
        overridesDigest,
        scorer.subjects().stored(),
        settings.values(),
        outcome);
  }
}
