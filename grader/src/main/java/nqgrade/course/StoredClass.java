package nqgrade.course;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import nqgrade.files.YamlValue;
import nqgrade.record.GradingState;
import nqgrade.record.ResultsFolder;
import nqgrade.record.SubmissionRecord;
import nqgrade.record.SubmissionResult;
import nqgrade.rubric.Rubric;
import nqgrade.rubric.RubricReader;
import nqgrade.scoring.Grade;
import nqgrade.scoring.Scorer;
import nqgrade.sheet.Roster;
import nqgrade.text.InputException;

/**
 * A class as a finished grading left it, to be scored again from its records alone. It needs no
 * submissions and runs nothing. The caller has claimed the results folder.
 */
public final class StoredClass {
  /** Stands for the digest of overrides.yaml while files are rewritten, so export refuses them. */
  private static final String REWRITING = "rewriting";

  /**
   * The class under one version of overrides.yaml.
   *
   * @param entryIds for each student with an entry, the id as overrides.yaml spells it
   */
  public record Scored(ClassGrades graded, Map<String, String> entryIds, Subjects subjects) {}

  /** Writes the files that derive from the grades. */
  public interface ReportWriter {
    void write(ClassGrades graded, ResultsFolder results) throws IOException;
  }

  private final ResultsFolder results;
  private final GradingState state;
  private final GradingState.Outcome outcome;
  private final GradingSettings settings;
  private final Rubric rubric;
  private final RosterMatch rosterMatch;
  private final HandInTimes times;
  private final Map<String, SubmissionRecord> records = new TreeMap<>();
  private final int cores = Runtime.getRuntime().availableProcessors();

  /** Refuses results from which a score could come out wrong, or a student be lost. */
  public StoredClass(ResultsFolder results, RubricReader reader) throws IOException {
    this.results = results;
    state = results.state();
    if (state.stage() != GradingState.Stage.FINISHED) {
      throw gradeAgain(
          state.stage() == GradingState.Stage.UNKNOWN
              ? results.stateFile() + " is missing or damaged"
              : "the last grading into " + results.root() + " did not finish");
    }
    outcome =
        Objects.requireNonNullElse(
            state.outcome(), new GradingState.Outcome(List.of(), List.of(), List.of()));
    Optional<Roster> roster;
    try {
      settings = new GradingSettings(results, Map.of(), reader);
      roster = settings.roster();
    } catch (InputException e) {
      throw new InputException(
          "scoring needs the rubric and any roster that %s names; if they have moved, correct their paths there. %s"
              .formatted(
                  results.settings(), Objects.requireNonNullElse(e.getCause(), e).getMessage()),
          e);
    }
    rubric = settings.rubric();
    readRecords();
    Set<String> handedIn = new TreeSet<>(records.keySet());
    handedIn.addAll(outcome.leftOut());
    rosterMatch = new RosterMatch(handedIn, roster);
    times = new HandInTimes(settings, rosterMatch);
  }

  public Rubric rubric() {
    return rubric;
  }

  /** What the overrides were about when the class was last scored. */
  public Subjects subjects() {
    return new Subjects(state.decided());
  }

  /** Scores the class, and writes nothing. A mistake in the overrides is an InputException. */
  public Scored score(YamlValue overrides, Subjects known) {
    Map<String, OverridesFile.Entry> entries =
        new OverridesFile(overrides, rubric).byStudent(rosterMatch);
    AppliedOverrides applied =
        new AppliedOverrides(entries, new Scorer(rubric), state(REWRITING, known), records);
    List<Grade> grades = new ArrayList<>();
    for (SubmissionRecord stored : records.values()) {
      SubmissionRecord record = times.stamped(stored);
      grades.add(applied.grade(record).named(rosterMatch.name(record)));
    }
    rosterMatch.missing().forEach(student -> grades.add(applied.missing(student)));
    grades.sort(Comparator.comparing(Grade::id));
    List<String> warnings = new ArrayList<>(outcome.warnings());
    warnings.addAll(rosterMatch.warnings());
    warnings.addAll(times.warnings());
    warnings.addAll(ClassWarnings.about(grades, rubric));
    Map<String, String> entryIds = new HashMap<>();
    entries.forEach((id, entry) -> entryIds.put(id, entry.id()));
    return new Scored(
        new ClassGrades(
            rubric, List.copyOf(grades), List.copyOf(warnings), 0, rosterMatch.listings()),
        entryIds,
        new Subjects(applied.subjects()));
  }

  /**
   * Makes every result file follow these grades.
   *
   * @param overridesDigest of the overrides.yaml that they were scored with
   */
  public void write(Scored scored, String overridesDigest, ReportWriter reports)
      throws IOException {
    results.write(state(REWRITING, scored.subjects()));
    ParallelJobs.map(
        scored.graded().grades().stream().filter(grade -> grade.record() != null).toList(),
        cores,
        grade -> {
          ClassGrading.store(grade, Objects.requireNonNull(grade.record()), rubric, results);
          return grade;
        });
    reports.write(scored.graded(), results);
    results.write(state(overridesDigest, scored.subjects()));
  }

  private void readRecords() throws IOException {
    List<String> names = results.recordNames();
    List<Optional<SubmissionRecord>> read = ParallelJobs.map(names, cores, results::read);
    for (int i = 0; i < names.size(); i++) {
      String name = names.get(i);
      SubmissionRecord record =
          read.get(i).orElseThrow(() -> gradeAgain("the record of " + name + " is damaged"));
      records.put(record.id(), record);
    }
    for (String id : outcome.recorded()) {
      if (!records.containsKey(id)) {
        throw gradeAgain("the record of " + id + " is missing");
      }
    }
    Set<String> shapes = new HashSet<>();
    for (SubmissionRecord record : records.values()) {
      SubmissionResult result = record.result();
      if (result != null) {
        shapes.add(result.conditions().shape());
      }
    }
    if (!shapes.isEmpty() && !shapes.contains(rubric.assessment().shape())) {
      throw gradeAgain("the rubric's tests have changed since the last grading");
    }
  }

  private GradingState state(String overridesDigest, Subjects subjects) {
    return new GradingState(
        rubric.title(),
        GradingState.Stage.FINISHED,
        overridesDigest,
        subjects.stored(),
        settings.values(),
        state.outcome());
  }

  private static InputException gradeAgain(String cause) {
    return new InputException(cause + "; run `nqgrade grade` again first");
  }
}
