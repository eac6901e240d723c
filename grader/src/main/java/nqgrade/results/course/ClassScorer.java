package nqgrade.results.course;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nqgrade.base.files.YamlValue;
import nqgrade.base.text.Warning;
import nqgrade.grading.rubric.Rubric;
import nqgrade.grading.rubric.RubricDigest;
import nqgrade.model.GradingState;
import nqgrade.model.LateDays;
import nqgrade.model.SubmissionRecord;
import nqgrade.results.folder.WorkStore;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.ReferenceDoubts;
import nqgrade.results.scoring.Remedy;
import nqgrade.results.scoring.Review;
import nqgrade.results.scoring.Scorer;
import org.jspecify.annotations.Nullable;

/**
 * Turns a class's records into its grades, with the roster, the times of hand-in and the overrides.
 * A grading and all that opens finished results score through here, so they cannot disagree. It
 * runs nothing and writes nothing.
 */
final class ClassScorer {
  private final Rubric rubric;
  private final RubricDigest rubricDigest;
  private final RosterMatch rosterMatch;
  private final HandInTimes times;
  private final Map<String, OverridesFile.Entry> entries;
  private final AppliedOverrides applied;

  /**
   * Refuses every mistake in the roster, the times and the overrides.
   *
   * @param handedIn the ids of all who handed in, graded or not
   * @param state as the last grading left it
   * @param lastGraded that grading's records, which a new override is taken to be about
   */
  ClassScorer(
      GradingSettings settings,
      RubricDigest rubricDigest,
      Collection<String> handedIn,
      YamlValue overrides,
      GradingState state,
      Map<String, SubmissionRecord> lastGraded,
      WorkStore work,
      Map<String, LateDays> lateDays) {
    this.rubricDigest = rubricDigest;
    rubric = settings.rubric();
    rosterMatch = new RosterMatch(handedIn, settings.roster());
    times = new HandInTimes(settings, rosterMatch);
    entries = new OverridesFile(overrides, rubric).byStudent(rosterMatch);
    Map<String, SubmissionRecord> seen = new HashMap<>(lastGraded);
    seen.replaceAll((id, record) -> times.stamped(record));
    applied =
        new AppliedOverrides(
            entries, scorer(state.lastOutcome().reference()), state, seen, work, lateDays);
  }

  RosterMatch rosterMatch() {
    return rosterMatch;
  }

  /** The rubric with the rules forgiven that this student's override forgives. */
  Rubric rubricOf(String id) {
    return rubric.forgiving(applied.forgiven(id));
  }

  /** One student's grade before the reference has been graded, which can add only a review. */
  Grade provisionalGrade(SubmissionRecord record) {
    return grade(record, scorer(null));
  }

  /**
   * The grades of the whole class.
   *
   * @param reference the reference solution's record, if it was graded
   * @param known the warnings that the records do not show
   * @param examined how many submissions were just built and run
   */
  ClassGrades score(
      Collection<SubmissionRecord> records,
      @Nullable SubmissionRecord reference,
      List<Warning> known,
      int examined) {
    Scorer scorer = scorer(reference);
    List<Grade> grades = new ArrayList<>();
    records.forEach(record -> grades.add(grade(record, scorer)));
    rosterMatch
        .missing()
        .forEach(student -> grades.add(applied.missing(student, times.absence(student), scorer)));
    grades.sort(Comparator.comparing(Grade::id));
    List<Warning> warnings = new ArrayList<>(SuspectTests.warnings(grades, reference, rubric));
    warnings.addAll(known);
    warnings.addAll(rosterMatch.warnings());
    warnings.addAll(times.warnings());
    warnings.addAll(ClassWarnings.about(grades, rubric));
    return new ClassGrades(
        rubric, List.copyOf(grades), List.copyOf(warnings), examined, rosterMatch.listings());
  }

  /** Which submission each override is about, as far as students have been scored. */
  Subjects subjects() {
    return new Subjects(applied.subjects());
  }

  /** For each student with an entry, the id as overrides.yaml spells it. */
  Map<String, String> entryIds() {
    Map<String, String> ids = new HashMap<>();
    entries.forEach((id, entry) -> ids.put(id, entry.id()));
    return ids;
  }

  private Scorer scorer(@Nullable SubmissionRecord reference) {
    return new Scorer(
        rubric, reference == null ? ReferenceDoubts.NONE : ReferenceDoubts.of(reference, rubric));
  }

  private Grade grade(SubmissionRecord fetched, Scorer scorer) {
    SubmissionRecord record = times.stamped(fetched);
    Grade grade = applied.grade(record, scorer).named(rosterMatch.name(record));
    boolean restsOnRecord = grade.score() != null && grade.override().decision().score() == null;
    return restsOnRecord && rubricDigest.outdates(record, rubricOf(record.id())::zeroes)
        ? grade.withReview(outOfDate(grade)).withSummary("out of date; " + grade.summary())
        : grade;
  }

  /**
   * The review for a result that was made under an older rubric. It is added after the overrides,
   * so only a set score settles it.
   */
  private static Review outOfDate(Grade grade) {
    return new Review(
        Review.OUT_OF_DATE,
        "This result is from before a change to the rubric, its files or the time limit, so it is"
            + " not exported. Grade this student again, or set the score.",
        grade.hasUnmarkedPart()
            ? Remedy.GIVE_MARKS
            : new Remedy.SetScore(new BigDecimal(grade.scoreText())));
  }
}
