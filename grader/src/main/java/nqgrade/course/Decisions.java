package nqgrade.course;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import nqgrade.record.Ledger;
import nqgrade.record.SubmissionRecord;
import nqgrade.scoring.Decision;
import nqgrade.scoring.Grade;
import nqgrade.scoring.Review;
import nqgrade.scoring.Scorer;
import nqgrade.sheet.Roster;

/**
 * The overrides of one grading. Each is tied to the submission and the doubts that it was about, so
 * that it cannot quietly settle others.
 */
final class Decisions {
  /** Stands for the content of a student who handed in nothing. */
  private static final String NOTHING = "nothing";

  private final Map<String, Overrides.Entry> entries;
  private final Scorer scorer;

  /**
   * By the id as overrides.yaml spells it, which stays when a missing student hands in by login.
   */
  private final Map<String, Ledger.Subject> subjects = new ConcurrentHashMap<>();

  /** A new or edited override is about what the instructor last saw graded. */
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
          SubmissionRecord seen = previous.get(id);
          if (known != null && known.override().equals(entry.digest())) {
            subjects.put(entry.id(), known);
          } else if (seen != null && !seen.content().isEmpty()) {
            subjects.put(entry.id(), new Ledger.Subject(entry.digest(), seen.content(), null));
          } else if (seen == null
              && ledger.stage() == Ledger.Stage.FINISHED
              && !ledger.title().isEmpty()
              && entry.decision().score() != null) {
            subjects.put(entry.id(), new Ledger.Subject(entry.digest(), NOTHING, null));
          }
        });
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
    if (!subject.content().equals(record.content())) {
      return scorer.grade(record, entry.decision().asStale());
    }
    List<String> seen =
        subject.reviews() != null
            ? subject.reviews()
            : scorer.grade(record, entry.decision(), kind -> false).reviews().stream()
                .map(Review::kind)
                .toList();
    subjects.put(entry.id(), new Ledger.Subject(subject.override(), subject.content(), seen));
    return scorer.grade(record, entry.decision(), seen::contains);
  }

  Grade missing(Roster.Student student) {
    Overrides.Entry entry = entries.get(student.id());
    Decision decision =
        entry == null
            ? Decision.NONE
            : subject(entry, NOTHING).content().equals(NOTHING)
                ? entry.decision()
                : entry.decision().asStale();
    return scorer.missing(student.id(), student.name(), decision);
  }

  Map<String, Ledger.Subject> subjects() {
    return new TreeMap<>(subjects);
  }

  private Ledger.Subject subject(Overrides.Entry entry, String content) {
    return subjects.computeIfAbsent(
        entry.id(), unused -> new Ledger.Subject(entry.digest(), content, null));
  }
}
