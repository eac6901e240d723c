package nqgrade.results.course;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import nqgrade.base.sheet.Roster;
import nqgrade.base.text.Amounts;
import nqgrade.model.GradingState;
import nqgrade.model.LateDays;
import nqgrade.model.SubmissionRecord;
import nqgrade.results.folder.WorkStore;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.GradeOverride;
import nqgrade.results.scoring.ManualMarks;
import nqgrade.results.scoring.Review;
import nqgrade.results.scoring.Scorer;
import org.jspecify.annotations.Nullable;

/**
 * Applies the overrides in one grading. Each is tied to the submission and the reviews that the
 * instructor saw, so that it settles no later ones.
 */
final class AppliedOverrides {
  // In place of the digest of the work that an override was written for, state.json may hold one of
  // these.
  private static final String NOTHING_HANDED_IN = "nothing";
  static final String WRITTEN_BEFORE_FIRST_GRADING = "";
  private static final String LOST_WITH_STATE_FILE = "unknown";

  private static final Review UNCONFIRMED =
      Review.of(
          "unconfirmed",
          "state.json was lost, so nqgrade cannot tell whether the override was written for this"
              + " submission or an earlier one. Remove the override, or confirm it.");

  /**
   * Stands for a mark that follows from comments, so that changing those for the class confirms
   * nothing.
   */
  private static final String BY_COMMENTS = "comments";

  private final Map<String, OverridesFile.Entry> entries;
  private final CommentPlaces comments;
  private final Map<String, LateDays> lateDays;

  /**
   * By the id as overrides.yaml spells it, which stays when a missing student hands in by login.
   * Each mark has a subject of its own, so that giving one confirms nothing else.
   */
  private final Map<String, GradingState.Subject> subjects = new ConcurrentHashMap<>();

  AppliedOverrides(
      Map<String, OverridesFile.Entry> entries,
      Scorer lastScorer,
      GradingState state,
      Map<String, SubmissionRecord> previous,
      WorkStore work,
      Map<String, LateDays> lateDays) {
    this.lateDays = lateDays;
    this.entries = entries;
    comments = new CommentPlaces(work, subjects);
    entries.forEach(
        (id, entry) -> {
          SubmissionRecord seen =
              Optional.ofNullable(previous.get(id))
                  .map(record -> lastScorer.leading(record, withLateDays(entry.override(), id)))
                  .orElse(null);
          tieMarks(entry, state, seen);
          if (!entry.override().decision().decidesSomething()) {
            return;
          }
          GradingState.Subject known = state.decided().get(entry.id());
          boolean unedited = known != null && known.override().equals(entry.digest());
          subjects.put(
              entry.id(), unedited ? known : newSubject(entry, seen, state.stage(), lastScorer));
        });
  }

  /** A new or changed mark or comment is for the work that was last graded, if any was. */
  private void tieMarks(
      OverridesFile.Entry entry, GradingState state, @Nullable SubmissionRecord seen) {
    String content =
        state.stage() == GradingState.Stage.UNKNOWN
            ? LOST_WITH_STATE_FILE
            : seen == null ? WRITTEN_BEFORE_FIRST_GRADING : seen.content();
    comments.tie(entry, state.decided(), seen, content);
    for (Map.Entry<String, BigDecimal> given : entry.override().marks().points().entrySet()) {
      String key = Subjects.markKey(entry.id(), given.getKey());
      String mark =
          entry.override().marks().typed().contains(given.getKey())
              ? Amounts.points(given.getValue())
              : BY_COMMENTS;
      GradingState.Subject known = state.decided().get(key);
      boolean unedited = known != null && known.override().equals(mark);
      subjects.put(key, unedited ? known : new GradingState.Subject(mark, content, List.of()));
    }
  }

  /**
   * The entry's override, which knows the marks that were not given for this work, and where its
   * comments are.
   */
  private GradeOverride overrideFor(OverridesFile.Entry entry, SubmissionRecord record) {
    String content = record.content();
    GradeOverride override = withLateDays(entry.override(), record.id());
    Map<String, BigDecimal> points = override.marks().points();
    List<String> stale =
        points.keySet().stream()
            .filter(
                part ->
                    !subject(Subjects.markKey(entry.id(), part), content).content().equals(content))
            .sorted()
            .toList();
    return override.with(
        new ManualMarks(points, override.marks().typed(), comments.foundIn(record, entry), stale));
  }

  /** A new or edited override is about what the instructor last saw graded, if anything. */
  private GradingState.Subject newSubject(
      OverridesFile.Entry entry,
      @Nullable SubmissionRecord seen,
      GradingState.Stage stage,
      Scorer scorer) {
    if (stage == GradingState.Stage.UNKNOWN) {
      return new GradingState.Subject(entry.digest(), LOST_WITH_STATE_FILE, List.of());
    }
    if (seen == null || seen.content().isEmpty()) {
      boolean wasMissing =
          seen == null
              && stage == GradingState.Stage.FINISHED
              && entry.override().decision().score() != null;
      return new GradingState.Subject(
          entry.digest(), wasMissing ? NOTHING_HANDED_IN : WRITTEN_BEFORE_FIRST_GRADING, List.of());
    }
    List<Review> reviews = scorer.grade(seen, overrideFor(entry, seen), kind -> false).reviews();
    return new GradingState.Subject(
        entry.digest(), seen.content(), reviews.stream().map(Review::kind).toList());
  }

  List<String> forgiven(String id) {
    OverridesFile.Entry entry = entries.get(id);
    return entry == null ? List.of() : entry.override().decision().forgiven();
  }

  private GradeOverride withLateDays(GradeOverride override, String id) {
    return override.with(lateDays.getOrDefault(id, LateDays.NONE));
  }

  Grade grade(SubmissionRecord latest, Scorer scorer) {
    OverridesFile.Entry entry = entries.get(latest.id());
    GradeOverride written =
        withLateDays(entry == null ? GradeOverride.NONE : entry.override(), latest.id());
    if (entry == null || latest.error() != null) {
      return scorer.grade(latest, written);
    }
    SubmissionRecord record = scorer.leading(latest, written);
    GradeOverride override = overrideFor(entry, record);
    if (!override.decision().decidesSomething()) {
      return scorer.grade(record, override);
    }
    GradingState.Subject subject = subject(entry.id(), record.content());
    if (subject.content().equals(LOST_WITH_STATE_FILE)) {
      Grade grade = scorer.grade(record, override, kind -> false);
      return override.decision().changesPoints() ? grade.withReview(UNCONFIRMED) : grade;
    }
    if (!subject.content().equals(record.content())) {
      return scorer.grade(record, override.asStale());
    }
    List<String> seen = Objects.requireNonNullElse(subject.reviews(), List.of());
    return scorer.grade(record, override, seen::contains);
  }

  Grade missing(Roster.Student student, Optional<String> known, Scorer scorer) {
    OverridesFile.Entry entry = entries.get(student.id());
    GradeOverride override =
        entry == null
            ? GradeOverride.NONE
            : !entry.override().decision().decidesSomething()
                    || List.of(NOTHING_HANDED_IN, LOST_WITH_STATE_FILE)
                        .contains(subject(entry.id(), NOTHING_HANDED_IN).content())
                ? entry.override()
                : entry.override().asStale();
    return scorer.missing(
        student.id(), student.name(), known, withLateDays(override, student.id()));
  }

  Map<String, GradingState.Subject> subjects() {
    return new TreeMap<>(subjects);
  }

  /** What an override is about; one that is about no submission yet is tied to this content. */
  private GradingState.Subject subject(String key, String content) {
    GradingState.Subject subject = Objects.requireNonNull(subjects.get(key));
    if (subject.content().equals(WRITTEN_BEFORE_FIRST_GRADING)) {
      subject = new GradingState.Subject(subject.override(), content, List.of());
      subjects.put(key, subject);
    }
    return subject;
  }
}
