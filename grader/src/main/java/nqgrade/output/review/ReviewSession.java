package nqgrade.output.review;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import nqgrade.base.files.Digest;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Timestamps;
import nqgrade.base.text.Words;
import nqgrade.grading.rubric.RubricReader;
import nqgrade.output.report.Reports;
import nqgrade.results.course.FinishedResults;
import nqgrade.results.course.StoredClass;
import nqgrade.results.course.Subjects;
import nqgrade.results.folder.ResultsFolder;
import org.jspecify.annotations.Nullable;

/**
 * Saves decisions in one results folder. Each step claims the folder and reads it anew, so that it
 * builds on whatever an editor, a grading or another review has written meanwhile. An
 * InputException means that overrides.yaml was not changed.
 */
final class ReviewSession {
  /**
   * What came of a change that is now in overrides.yaml.
   *
   * @param versions those that its students have now
   */
  record Saved(String message, Map<String, String> versions) {}

  /** Something has happened to a student since the page showed them, so nothing was changed. */
  static final class OutdatedException extends IOException {
    OutdatedException(String message) {
      super(message);
    }
  }

  /** overrides.yaml was changed, but the files that derive from it were not all rewritten. */
  static final class PartlyWrittenException extends IOException {
    PartlyWrittenException(IOException cause) {
      super(
          "That is in overrides.yaml, but rewriting the other result files failed: "
              + (cause instanceof FileSystemException about ? about.getFile() + ": " : "")
              + Words.reason(cause)
              + ". Mend that, and reload the page.",
          cause);
    }
  }

  /** All that is needed to take a change back. */
  private record Undo(
      OverridesText before,
      Subjects subjects,
      String digestAfter,
      Map<String, ObjectNode> entries,
      Saved saved) {}

  private final ResultsFolder results;
  private final RubricReader reader;
  private final String reviewer;
  private final List<String> changesAtStart;

  /** By the key of each change. */
  private final Map<String, Undo> history = new HashMap<>();

  /** The class as it was last written, which spares a rescoring for each look at it. */
  private @Nullable ReviewPage written;

  private String filesAsWritten = "";
  private boolean ended;

  /** Refuses results that cannot be reviewed, and brings the others up to date. */
  ReviewSession(ResultsFolder results, RubricReader reader, String reviewer) throws IOException {
    this.reviewer = reviewer;
    this.results = results;
    this.reader = reader;
    changesAtStart = rescore();
  }

  /** The grades that changed when the results were brought up to date. */
  List<String> changesAtStart() {
    return changesAtStart;
  }

  /** The class as the folder has it now. The result files follow any edit of overrides.yaml. */
  synchronized ReviewPage page() throws IOException {
    if (written == null || !filesAsWritten.equals(results.overridesDigest() + stateTime())) {
      rescore();
    }
    return Objects.requireNonNull(written);
  }

  /** The same at every start for these results and this person, and hardly ever for others. */
  String identity() throws IOException {
    return new Digest().add(results.root().toRealPath().toString()).add(reviewer).hex();
  }

  /** Waits for the step that is under way, and refuses any more. */
  synchronized void end() {
    ended = true;
  }

  synchronized Saved save(Change change) throws IOException {
    Undo done = history.get(change.key());
    if (done != null) {
      return done.saved;
    }
    try (FinishedResults finished = open()) {
      StoredClass stored = finished.storedClass();
      ClassSnapshot before = snapshot(stored);
      requireUnchanged(before, change.students(), "meanwhile; look at it as it is now");
      if (change.action() == Change.Action.ADD_COMMENT
          && !change.picked().isEmpty()
          && before.graded().grades().stream()
              .flatMap(grade -> grade.override().marks().comments().stream())
              .noneMatch(known -> CommentList.has(known, change.picked()))) {
        throw new OutdatedException(
            "that comment has been changed or removed for everyone meanwhile; choose it again");
      }
      Subjects subjects = new Subjects(before.scored().subjects());
      Map<String, ObjectNode> entries = new LinkedHashMap<>();
      Map<String, ObjectNode> earlier = new LinkedHashMap<>();
      for (String id : change.students().keySet()) {
        earlier.put(before.entryId(id), before.entry(id));
        ObjectNode entry = before.entry(id).remove(List.of("by", "at"));
        change.applyTo(entry, before.grade(id), stored.rubric().policy().manual());
        change.renew(subjects, before.entryId(id), before.grade(id));
        entries.put(before.entryId(id), signed(entry, stored));
      }
      ClassSnapshot after =
          withoutPlace(() -> new ClassSnapshot(stored, before.text().with(entries), subjects));
      Saved saved = commit("Saved. ", stored, before, after, change.students().keySet());
      history.put(
          change.key(),
          new Undo(
              before.text(), before.scored().subjects(), after.text().digest(), earlier, saved));
      return saved;
    }
  }

  /** Takes a change back, unless something has happened to one of its students since. */
  synchronized Saved undo(String key) throws IOException {
    Undo undo = history.get(key);
    if (undo == null) {
      throw new OutdatedException("there is no such change to undo");
    }
    try (FinishedResults finished = open()) {
      StoredClass stored = finished.storedClass();
      ClassSnapshot now = snapshot(stored);
      requireUnchanged(now, undo.saved.versions, "since that was saved, so it cannot be undone");
      // Otherwise an old decision that comes back would count as new, and so as confirmed.
      Subjects subjects = new Subjects(now.scored().subjects());
      undo.entries.keySet().forEach(entry -> subjects.restore(entry, undo.subjects));
      OverridesText text =
          now.text().digest().equals(undo.digestAfter)
              ? undo.before
              : now.text().with(undo.entries);
      ClassSnapshot after = withoutPlace(() -> new ClassSnapshot(stored, text, subjects));
      Saved undone = commit("Undone. ", stored, now, after, undo.saved.versions.keySet());
      history.remove(key);
      return undone;
    }
  }

  private ObjectNode signed(ObjectNode entry, StoredClass stored) {
    OffsetDateTime now =
        OffsetDateTime.now(stored.rubric().late().zone()).truncatedTo(ChronoUnit.SECONDS);
    return entry.isEmpty() ? entry : entry.put("by", reviewer).put("at", Timestamps.format(now));
  }

  /** Returns the grades that changed. */
  private List<String> rescore() throws IOException {
    try (FinishedResults finished = open()) {
      StoredClass stored = finished.storedClass();
      ClassSnapshot now = snapshot(stored);
      write(stored, now);
      return stored.changesTo(now.scored().graded().grades());
    }
  }

  /** Writes overrides.yaml, then all that follows from it, and says how the students stand. */
  private Saved commit(
      String verb,
      StoredClass stored,
      ClassSnapshot before,
      ClassSnapshot after,
      Collection<String> ids)
      throws IOException {
    after.text().replace(before.text());
    try {
      write(stored, after);
    } catch (InputException e) {
      throw new PartlyWrittenException(new IOException(e.getMessage(), e));
    } catch (IOException e) {
      throw new PartlyWrittenException(e);
    }
    return new Saved(
        verb + ChangeSummary.of(before, after, ids),
        ids.stream().collect(Collectors.toMap(id -> id, after::version)));
  }

  private void write(StoredClass stored, ClassSnapshot snapshot) throws IOException {
    written = null;
    String identity = identity();
    stored.write(
        snapshot.scored(),
        snapshot.text().digest(),
        (graded, folder) ->
            written = new ReviewPage(Reports.write(graded, folder), snapshot, reviewer, identity));
    filesAsWritten = snapshot.text().digest() + stateTime();
  }

  private FileTime stateTime() throws IOException {
    return Files.getLastModifiedTime(results.stateFile());
  }

  private ClassSnapshot snapshot(StoredClass stored) {
    return new ClassSnapshot(stored, OverridesText.read(results.overrides()), stored.subjects());
  }

  private FinishedResults open() throws IOException {
    if (ended) {
      throw new InputException("`nqgrade review` is stopping");
    }

    return FinishedResults.exclusive(ResultsFolder.existing(results.root()), reader);
  }

  private static void requireUnchanged(ClassSnapshot now, Map<String, String> versions, String rest)
      throws OutdatedException {
    List<String> changed =
        versions.keySet().stream().filter(id -> !now.version(id).equals(versions.get(id))).toList();
    if (!changed.isEmpty()) {
      throw new OutdatedException(
          "the result or the override of " + Words.and(changed) + " has changed " + rest);
    }
  }

  /** A mistake in a text that is never written has no line that the instructor could look at. */
  private static ClassSnapshot withoutPlace(Supplier<ClassSnapshot> scoring) {
    try {
      return scoring.get();
    } catch (InputException e) {
      throw e.withoutPlace();
    }
  }
}
