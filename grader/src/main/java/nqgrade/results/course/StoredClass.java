package nqgrade.results.course;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.base.ParallelJobs;
import nqgrade.base.files.YamlValue;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Warning;
import nqgrade.base.text.Words;
import nqgrade.grading.rubric.Rubric;
import nqgrade.grading.rubric.RubricDigest;
import nqgrade.model.GradeRow;
import nqgrade.model.GradingState;
import nqgrade.model.LateDays;
import nqgrade.model.SubmissionRecord;
import nqgrade.results.folder.ResultsFolder;
import nqgrade.results.scoring.Grade;

/**
 * A class as a finished grading left it, to be scored again from its records alone. It needs no
 * submissions and runs nothing. {@link FinishedResults} opens one.
 */
public final class StoredClass {
  /**
   * The class under one version of overrides.yaml.
   *
   * @param entryIds for each student with an entry, the id as overrides.yaml spells it
   */
  public record Scored(ClassGrades graded, Map<String, String> entryIds, Subjects subjects) {}

  private final ResultsFolder results;
  private final GradingState state;
  private final GradingState.Outcome outcome;
  private final GradingSettings settings;
  private final RubricDigest rubricDigest;
  private final GradingState.Written written;
  private final HandEdits edits;
  private final Map<String, LateDays> lateDays;
  private final Map<String, SubmissionRecord> records = new TreeMap<>();

  /** Refuses results from which a student would be lost. */
  StoredClass(
      ResultsFolder results,
      GradingState state,
      GradingSettings settings,
      GradingState.Written written,
      HandEdits edits)
      throws IOException {
    this.results = results;
    this.state = state;
    this.settings = settings;
    this.written = written;
    this.edits = edits;
    outcome = state.lastOutcome().withWarnings(edits.warning().stream().toList());
    rubricDigest = new RubricDigest(settings.rubric());
    lateDays = results.readLateDays();
    readRecords();
  }

  public Rubric rubric() {
    return settings.rubric();
  }

  /** What the overrides were about when the class was last scored. */
  public Subjects subjects() {
    return new Subjects(state.decided());
  }

  /** Scores the class, and writes nothing. A mistake in the overrides is an InputException. */
  public Scored score(YamlValue overrides, Subjects known) {
    return score(overrides, known, lateDays);
  }

  /**
   * Stores other late days, and makes every result file follow. Nothing is written if they are the
   * same.
   */
  public ClassGrades spend(
      Map<String, LateDays> days, ClassGrades present, UnwrittenGrades.ReportWriter reports)
      throws IOException {
    if (days.equals(lateDays)) {
      return present;
    }
    Scored scored = score(results.readOverrides(), subjects(), days);
    results.writeLateDays(days);
    write(scored, state.overrides(), reports);
    return scored.graded();
  }

  /** The students who handed in, but whom a grading with --only has left without a grade. */
  public List<String> leftOut() {
    return outcome.leftOut();
  }

  private Scored score(YamlValue overrides, Subjects known, Map<String, LateDays> days) {
    try {
      settings.roster();
    } catch (InputException e) {
      throw lacksFile(results, e);
    }
    Set<String> handedIn = new TreeSet<>(records.keySet());
    handedIn.addAll(outcome.leftOut());
    ClassScorer scorer =
        new ClassScorer(
            settings,
            rubricDigest,
            handedIn,
            overrides,
            state(state.overrides(), known),
            records,
            results.work(),
            days);
    ClassGrades graded = scorer.score(records.values(), outcome.reference(), outcome.warnings(), 0);
    return new Scored(graded, scorer.entryIds(), scorer.subjects());
  }

  /**
   * Makes every result file follow these grades.
   *
   * @param overridesDigest of the overrides.yaml that they were scored with
   */
  public void write(Scored scored, String overridesDigest, UnwrittenGrades.ReportWriter reports)
      throws IOException {
    GradingState finished = state(overridesDigest, scored.subjects());
    new UnwrittenGrades(results, scored.graded(), records.values(), edits, finished).write(reports);
  }

  /**
   * Such as "b from 2 / 3 graded to 4 / 6 graded", for each grade that is not as it was written.
   */
  public List<String> changesTo(List<Grade> grades) {
    Map<String, GradeRow> now =
        grades.stream()
            .map(UnwrittenGrades::listed)
            .collect(Collectors.toMap(GradeRow::id, Function.identity()));
    boolean ofEarlierRelease = outcome.rubric() == null;
    List<String> changes = new ArrayList<>();
    for (GradeRow before : written.grades()) {
      GradeRow after = Objects.requireNonNullElse(now.get(before.id()), before);
      if (!(ofEarlierRelease ? before.roundsTo(after) : before.hasSameGrade(after))) {
        changes.add(before.changeTo(after));
      }
    }
    return changes;
  }

  /** Says how many records do not tell which rubric they were made under. */
  Optional<Warning> untestedWarning() {
    long untested =
        records.values().stream()
            .flatMap(record -> Stream.ofNullable(record.result()))
            .filter(result -> result.conditions().rubric() == null)
            .count();
    return untested == 0
        ? Optional.empty()
        : Optional.of(
            new Warning(
                "an earlier release made %s, so nqgrade could not test whether the rubric's answers, checks or rules have changed since; if they have, grade again"
                    .formatted(Words.count(untested, "result"))));
  }

  /** Refuses a rubric that would need the students' work to be run or read again. */
  void requireSameTests() {
    String gradedUnder = outcome.rubric();
    // An earlier release stored only a digest of the inputs' names.
    List<String> shapes =
        records.values().stream()
            .flatMap(record -> Stream.ofNullable(record.result()))
            .map(result -> result.conditions().inputsDigest())
            .toList();
    boolean same =
        gradedUnder != null
            ? gradedUnder.equals(rubricDigest.ofClass())
            : shapes.isEmpty() || shapes.contains(rubric().assessment().inputsDigest());
    if (!same) {
      throw FinishedResults.gradeAgain(
          "the rubric's tests have changed since the last grading: its inputs, answers, checks,"
              + " tiers, commands, limits or rules, in "
              + rubric().source().file()
              + " or a file that it names");
    }
  }

  static InputException lacksFile(ResultsFolder results, InputException cause) {
    return new InputException(
        "scoring needs the rubric and any roster that %s names; if they have moved, correct their paths there. %s"
            .formatted(
                results.settings(),
                Objects.requireNonNullElse(cause.getCause(), cause).getMessage()),
        cause);
  }

  private void readRecords() throws IOException {
    List<String> names = results.recordNames();
    List<Optional<SubmissionRecord>> read =
        ParallelJobs.map(names, Runtime.getRuntime().availableProcessors(), results::read);
    for (int i = 0; i < names.size(); i++) {
      String name = names.get(i);
      SubmissionRecord record =
          read.get(i)
              .orElseThrow(
                  () -> FinishedResults.gradeAgain("the record of " + name + " is damaged"));
      records.put(record.id(), record);
    }
    for (String id : outcome.recorded()) {
      if (!records.containsKey(id)) {
        throw FinishedResults.gradeAgain("the record of " + id + " is missing");
      }
    }
  }

  private GradingState state(String overridesDigest, Subjects subjects) {
    return new GradingState(
        rubric().title(),
        GradingState.Stage.FINISHED,
        overridesDigest,
        subjects.stored(),
        settings.values(),
        outcome);
  }
}
