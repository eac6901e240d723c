package nqgrade.results.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import nqgrade.base.files.AtomicFile;
import nqgrade.base.files.Digest;
import nqgrade.base.sheet.IdIndex;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Printable;
import nqgrade.base.text.Warning;
import nqgrade.base.text.Words;
import nqgrade.model.GradeRow;
import nqgrade.model.GradingState;
import nqgrade.results.folder.GradesFile;
import nqgrade.results.folder.ResultsFolder;
import org.apache.commons.io.FilenameUtils;

/**
 * What someone has changed in grades.csv and the feedback since nqgrade wrote them. Those files are
 * written anew at every scoring, so an edited one is copied aside first.
 */
final class HandEdits {
  private static final int MOST_NAMED = 5;
  private static final int DIGEST_LENGTH_IN_NAME = 8;

  private final ResultsFolder results;
  private final Map<Path, Path> copyOfFile = new LinkedHashMap<>();
  private final List<String> changedGrades = new ArrayList<>();

  HandEdits(ResultsFolder results, GradingState.Written written) throws IOException {
    this.results = results;
    for (Map.Entry<String, String> entry : written.digests().entrySet()) {
      Path file = results.writtenFile(entry.getKey());
      if (Files.isRegularFile(file) && !digest(file).equals(entry.getValue())) {
        noteEdited(file);
      }
    }
    // An earlier release stored the grades without digests.
    boolean mayBeEdited =
        written.digests().isEmpty()
            ? !written.grades().isEmpty()
            : copyOfFile.containsKey(results.grades());
    if (mayBeEdited && Files.isRegularFile(results.grades())) {
      compare(written.grades());
    }
    if (!changedGrades.isEmpty()) {
      noteEdited(results.grades());
    }
  }

  static String digest(Path file) throws IOException {
    return new Digest().add(file).hex();
  }

  /** Refuses a grades.csv whose grades are no longer those that the feedback explains. */
  void requireSameGrades() {
    if (!changedGrades.isEmpty()) {
      throw new InputException(
          ("%s was edited by hand (%s), so it contradicts the feedback. To change a grade, give"
                  + " its `score` and a `reason` in %s. Then run `nqgrade grade` again, which keeps"
                  + " a copy of the edited file")
              .formatted(results.grades(), changes(), results.overrides()));
    }
  }

  /** What to tell the instructor once the files have been written anew. */
  Optional<Warning> warning() {
    if (copyOfFile.isEmpty()) {
      return Optional.empty();
    }
    List<String> names =
        copyOfFile.keySet().stream().map(results.root()::relativize).map(Path::toString).toList();
    return Optional.of(
        new Warning(
            ("%s had been edited by hand%s. The edits do not count, and a copy is kept in %s. To"
                 + " change a grade or tell a student why, use overrides.yaml or `nqgrade review`")
                .formatted(
                    Words.andAtMost(MOST_NAMED, names),
                    changedGrades.isEmpty() ? "" : " (" + changes() + ")",
                    results.editedCopies())));
  }

  void keepCopies() throws IOException {
    for (Map.Entry<Path, Path> edited : copyOfFile.entrySet()) {
      Files.createDirectories(results.editedCopies());
      AtomicFile.write(edited.getValue(), out -> Files.copy(edited.getKey(), out));
    }
  }

  /**
   * Notes a file that was edited. Its copy is named after its content, so that it never replaces
   * the copy of another edit.
   */
  private void noteEdited(Path file) throws IOException {
    String name = String.valueOf(file.getFileName());
    String copy =
        "%s-%s.%s"
            .formatted(
                FilenameUtils.getBaseName(name),
                digest(file).substring(0, DIGEST_LENGTH_IN_NAME),
                FilenameUtils.getExtension(name));
    copyOfFile.put(file, results.editedCopies().resolve(copy));
  }

  /** A spreadsheet may sort the students, and drop the zeros before an id, without any harm. */
  private void compare(List<GradeRow> ours) {
    List<GradeRow> found;
    try {
      found = GradesFile.read(results.grades());
    } catch (InputException unreadable) {
      changedGrades.add("it can no longer be read: " + unreadable.getMessage());
      return;
    }
    IdIndex<GradeRow> index = new IdIndex<>();
    ours.forEach(grade -> index.add(grade.id(), grade));
    Set<GradeRow> unseen = new LinkedHashSet<>(ours);
    for (GradeRow now : found) {
      List<GradeRow> candidates = index.matches(now.id());
      GradeRow before =
          candidates.stream()
              .filter(unseen::contains)
              .filter(now::hasSameGrade)
              .findFirst()
              .or(() -> candidates.stream().filter(unseen::contains).findFirst())
              .orElse(null);
      if (before == null) {
        changedGrades.add(now.id() + " added");
      } else if (!before.hasSameGrade(now)) {
        changedGrades.add(before.changeTo(now));
      }
      unseen.remove(before);
    }
    unseen.forEach(grade -> changedGrades.add(grade.id() + " removed"));
  }

  private String changes() {
    return Printable.text(Words.andAtMost(MOST_NAMED, changedGrades));
  }
}
