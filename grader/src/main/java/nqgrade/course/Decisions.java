package nqgrade.course;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import nqgrade.record.Ledger;
import nqgrade.record.SubmissionRecord;
import nqgrade.scoring.Decision;

/** The overrides of one grading, each tied to the submission that it was about. */
final class Decisions {
  private final Map<String, Overrides.Entry> entries;
  private final Map<String, Ledger.Subject> subjects = new ConcurrentHashMap<>();

  /** A new or edited override is about the submission that the instructor last saw graded. */
  Decisions(
      Map<String, Overrides.Entry> entries, Ledger ledger, Map<String, SubmissionRecord> previous) {
    this.entries = entries;
    entries.forEach(
        (id, entry) -> {
          Ledger.Subject known = ledger.decided().get(id);
          SubmissionRecord seen = previous.get(id);
          if (known != null && known.override().equals(entry.digest())) {
            subjects.put(id, known);
          } else if (seen != null && !seen.content().isEmpty()) {
            subjects.put(id, new Ledger.Subject(entry.digest(), seen.content()));
          }
        });
  }

  List<String> forgiven(String id) {
    Overrides.Entry entry = entries.get(id);
    return entry == null ? List.of() : entry.decision().forgiven();
  }

  /** The override for a student whose work has this digest; an empty digest is unknown work. */
  Decision about(String id, String content) {
    Overrides.Entry entry = entries.get(id);
    if (entry == null) {
      return Decision.NONE;
    }
    boolean same =
        content.isEmpty()
            || subjects
                .computeIfAbsent(id, unused -> new Ledger.Subject(entry.digest(), content))
                .content()
                .equals(content);
    return same ? entry.decision() : entry.decision().asStale();
  }

  Map<String, Ledger.Subject> subjects() {
    return new TreeMap<>(subjects);
  }
}
