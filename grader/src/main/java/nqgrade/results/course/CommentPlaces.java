package nqgrade.results.course;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import nqgrade.model.GradingState;
import nqgrade.model.KeptWork;
import nqgrade.model.SubmissionRecord;
import nqgrade.results.folder.WorkStore;
import nqgrade.results.scoring.StaffComment;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each comment with the line that it was written about. A comment's subject in state.json has
 * that line's {@link LineAnchor} in place of a digest, or nothing while the line is not known.
 */
final class CommentPlaces {
  private final WorkStore work;
  private final Map<String, GradingState.Subject> subjects;

  /** The comments' subjects are put into {@code subjects}. */
  CommentPlaces(WorkStore work, Map<String, GradingState.Subject> subjects) {
    this.work = work;
    this.subjects = subjects;
  }

  /**
   * Ties an entry's new comments to the work that was last graded, before a grading replaces that.
   *
   * @param content what to note as that work
   */
  void tie(
      OverridesFile.Entry entry,
      Map<String, GradingState.Subject> known,
      @Nullable SubmissionRecord seen,
      String content) {
    List<StaffComment> comments = entry.override().marks().comments();
    Set<String> present =
        comments.stream()
            .map(comment -> Subjects.commentKey(entry.id(), comment))
            .collect(Collectors.toSet());
    for (StaffComment comment : comments) {
      if (comment.written().line() == 0) {
        continue;
      }
      String key = Subjects.commentKey(entry.id(), comment);
      String ofLine = Subjects.lineKey(entry.id(), comment.written());
      // One that takes the place of another on its line is that one, reworded.
      subjects.put(
          key,
          Optional.ofNullable(known.get(key))
              .or(
                  () ->
                      known.entrySet().stream()
                          .filter(
                              old ->
                                  old.getKey().startsWith(ofLine)
                                      && !present.contains(old.getKey()))
                          .map(Map.Entry::getValue)
                          .findFirst())
              .orElse(new GradingState.Subject("", content, List.of())));
    }
    if (seen != null && !seen.content().isEmpty()) {
      foundIn(seen, entry);
    }
  }

  /** An entry's comments, each at its place in this work. */
  List<StaffComment> foundIn(SubmissionRecord record, OverridesFile.Entry entry) {
    List<StaffComment> comments = entry.override().marks().comments();
    List<KeptWork.File> files =
        comments.stream().anyMatch(comment -> comment.written().line() > 0)
            ? filesOf(record)
            : List.of();
    return comments.stream()
        .map(
            comment ->
                comment.written().line() == 0
                    ? comment
                    : comment.foundAt(
                        find(
                            Subjects.commentKey(entry.id(), comment),
                            comment.written(),
                            record.content(),
                            files)))
        .toList();
  }

  private StaffComment.Spot find(
      String key, StaffComment.Spot written, String content, List<KeptWork.File> files) {
    Optional<KeptWork.File> file = fileNamed(written.file(), files);
    String name = file.map(KeptWork.File::name).orElse(written.file());
    List<String> lines = file.map(found -> found.text().lines().toList()).orElse(List.of());
    GradingState.Subject subject = Objects.requireNonNull(subjects.get(key));
    boolean sameWork =
        subject.content().equals(content)
            || subject.content().equals(AppliedOverrides.WRITTEN_BEFORE_FIRST_GRADING);
    if (sameWork && subject.override().isEmpty()) {
      subject =
          new GradingState.Subject(
              written.line() > lines.size() ? "" : LineAnchor.of(lines, written.line()).stored(),
              content,
              List.of());
      subjects.put(key, subject);
    }
    Optional<LineAnchor> anchor =
        Optional.of(subject.override()).filter(stored -> !stored.isEmpty()).map(LineAnchor::parse);
    OptionalInt line =
        sameWork
            ? OptionalInt.of(written.line())
            : anchor.map(known -> known.findIn(lines)).orElse(OptionalInt.empty());
    return new StaffComment.Spot(
        name, line.orElse(written.line()), anchor.map(LineAnchor::code), line.isEmpty());
  }

  /** The file of that path, or else the only one whose path ends so. */
  private static Optional<KeptWork.File> fileNamed(String name, List<KeptWork.File> files) {
    List<KeptWork.File> deeper =
        files.stream().filter(file -> file.name().endsWith("/" + name)).toList();
    return files.stream()
        .filter(file -> file.name().equals(name))
        .findFirst()
        .or(() -> deeper.stream().filter(only -> deeper.size() == 1).findFirst());
  }

  private List<KeptWork.File> filesOf(SubmissionRecord record) {
    try {
      return work.read(record).map(KeptWork::files).orElse(List.of());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
