package nqgrade.intake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import nqgrade.base.ParallelJobs;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.text.Warning;
import nqgrade.intake.git.CloneLimits;
import nqgrade.intake.git.CommitForm;
import nqgrade.intake.git.StudentClone;
import nqgrade.intake.tree.FileNames;

/**
 * Clones or updates the repository of each student in a hand-in form, into a folder named for the
 * student.
 */
public final class RepositoryCollector {
  private final Map<String, List<CommitForm.Entry>> answersById =
      new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final List<Warning> warnings = new ArrayList<>();

  public RepositoryCollector(CommitForm form) {
    for (CommitForm.Entry answer : form.entries()) {
      if (answer.ids().isEmpty()) {
        warnings.add(new Warning("line " + answer.line() + " has no id, and was passed over"));
      } else {
        answersById
            .computeIfAbsent(SubmissionIds.safe(answer.ids().get(0)), first -> new ArrayList<>())
            .add(answer);
      }
    }
    CommitForm.sharingRepositories(answersById)
        .forEach(
            ids ->
                warnings.add(
                    new Warning(
                        FileNames.shown(List.copyOf(ids))
                            + " name the same repository, so they will need review; if they worked"
                            + " together, give them one name in a `group` column")));
  }

  public int size() {
    return answersById.size();
  }

  public List<Warning> warnings() {
    return List.copyOf(warnings);
  }

  /** {@code finished} hears of each student, from any thread. */
  public void collectInto(
      Path folder, CloneLimits limits, int jobs, BiConsumer<String, StudentClone.Outcome> finished)
      throws IOException {
    Files.createDirectories(folder);
    try (ScratchFolder scratch = ScratchFolder.create()) {
      ParallelJobs.map(
          List.copyOf(answersById.entrySet()),
          jobs,
          student -> {
            finished.accept(
                student.getKey(),
                StudentClone.collect(
                    folder.resolve(student.getKey()),
                    CommitForm.inOrder(student.getValue()),
                    limits,
                    scratch.newFolder().resolve("log")));
            return student;
          });
    }
  }
}
