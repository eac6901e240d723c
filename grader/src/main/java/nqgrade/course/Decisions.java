package nqgrade.course;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import nqgrade.record.Ledger;
import nqgrade.record.SubmissionRecord;
import nqgrade.scoring.Decision;
import nqgrade.scoring.Grade;
import nqgrade.scoring.Review;
import nqgrade.scoring.Scorer;
import nqgrade.sheet.Roster;
import org.jspecify.annotations.Nullable;

/**
 * The overrides of one grading. Each is tied to the submission and the doubts that it was about, so
 * that it cannot quietly settle others.
 */
final class Decisions {
  /** Stands for the content of a student who handed in nothing. */
  private static final String NOTHING = "nothing";

  /** Stands for the content until a student whom the instructor has not seen graded is graded. */
  private static final String NOT_YET_GRADED = "";

  /** Stands for the content that an override was written for, once state.json has been lost. */
  private static final String UNKNOWN = "unknown";

  private static final Review UNCONFIRMED =
      new Review(
          "unconfirmed",
          "state.json was lost, so nqgrade cannot tell whether the override was written for this"
              + " submission or an earlier one. Remove the override, or confirm it.",
          "",
          Review.ACCEPT);

  private final Map<String, Overrides.Entry> entries;
  private final Scorer scorer;

  /**
   * By the id as overrides.yaml spells it, which stays when a missing student hands in by login.
   */
  private final Map<String, Ledger.Subject> subjects = new ConcurrentHashMap<>();

  Decisions(
      Map<String, Overrides.Entry> entries,
      Scorer scorer,
      Ledger ledger,
      Map<String, SubmissionRecord> previous) {
    this.entries = entries;
    this.scorer = scorer;
    entries.forEach(
        (id, entry) -> {
          Ledger.Subject known = ledger.decided().get(entry.id());
          boolean unedited = known != null && known.override().equals(entry.digest());
          subjects.put(
              entry.id(), unedited ? known : newSubject(entry, previous.get(id), ledger.stage()));
        });
  }

  /** A new or edited override is about what the instructor last saw graded, if anything. */
  private Ledger.Subject newSubject(
      Overrides.Entry entry, @Nullable SubmissionRecord seen, Ledger.Stage stage) {
    if (stage == Ledger.Stage.UNKNOWN) {
      return new Ledger.Subject(entry.digest(), UNKNOWN, List.of());
    }
    if (seen == null || seen.content().isEmpty()) {
      boolean wasMissing =
          seen == null && stage == Ledger.Stage.FINISHED && entry.decision().score() != null;
      return new Ledger.Subject(entry.digest(), wasMissing ? NOTHING : NOT_YET_GRADED, List.of());
    }
    List<Review> reviews = scorer.grade(seen, entry.decision(), kind -> false).reviews();
    return new Ledger.Subject(
        entry.digest(), seen.content(), reviews.stream().map(Review::kind).toList());
  }

  List<String> forgiven(String id) {
    Overrides.Entry entry = entries.get(id);
    return entry == null ? List.of() : entry.decision().forgiven();
  }

  Grade grade(SubmissionRecord record) {
    Overrides.Entry entry = entries.get(record.id());
    if (entry == null || record.error() != null) {
      return scorer.grade(record, entry == null ? Decision.NONE : entry.decision());
    }
    Ledger.Subject subject = subject(entry, record.content());
    if (subject.content().equals(UNKNOWN)) {
      Grade grade = scorer.grade(record, entry.decision(), kind -> false);
      return entry.decision().changesPoints() ? grade.withReview(UNCONFIRMED) : grade;
    }
    if (!subject.content().equals(record.content())) {
      return scorer.grade(record, entry.decision().asStale());
    }
    List<String> seen = Objects.requireNonNullElse(subject.reviews(), List.of());
    return scorer.grade(record, entry.decision(), seen::contains);
  }

  Grade missing(Roster.Student student) {
    Overrides.Entry entry = entries.get(student.id());
    Decision decision =
        entry == null
            ? Decision.NONE
            : List.of(NOTHING, UNKNOWN).contains(subject(entry, NOTHING).content())
                ? entry.decision()
                : entry.decision().asStale();
    return scorer.missing(student.id(), student.name(), decision);
  }

  Map<String, Ledger.Subject> subjects() {
    return new TreeMap<>(subjects);
  }

  /** What an override is about; one that is about no submission yet is tied to this content. */
  private Ledger.Subject subject(Overrides.Entry entry, String content) {
    Ledger.Subject subject = Objects.requireNonNull(subjects.get(entry.id()));
    if (subject.content().equals(NOT_YET_GRADED)) {
      subject = new Ledger.Subject(subject.override(), content, List.of());
      subjects.put(entry.id(), subject);
    }
    return subject;
  }
}
