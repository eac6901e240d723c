package nqgrade.intake;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nqgrade.base.files.Trees;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.intake.git.CommitForm;
import nqgrade.intake.git.CommitReader;
import nqgrade.intake.git.CommitReader.Commit;
import nqgrade.intake.git.GitFolder;
import nqgrade.intake.platform.RawSubmission;
import nqgrade.intake.tree.ArchiveOpener;
import nqgrade.intake.tree.FileNames;
import nqgrade.intake.tree.FileNode;
import nqgrade.intake.tree.UnusableSubmissionException;
import nqgrade.intake.work.AssignmentMatcher;
import nqgrade.intake.work.CandidateFolder;
import nqgrade.intake.work.WorkCopy;
import nqgrade.intake.work.WorkFinder;
import nqgrade.intake.work.WorkFinder.Choice;
import nqgrade.model.Receipt;
import org.jspecify.annotations.Nullable;

/** One fetch of one hand-in: pick the commit, find the work, copy it, and write the receipt. */
final class SubmissionFetcher {
  private final RawSubmission raw;
  private final AssignmentMatcher matcher;
  private final ArchiveOpener archives;
  private final List<Finding> doubts;
  private final List<Finding> notes;
  private String origin;
  private String workFolder = "";
  private Receipt.@Nullable Stamp submitted;
  private @Nullable Commit commit;

  SubmissionFetcher(RawSubmission raw, AssignmentMatcher matcher, ArchiveOpener archives) {
    this.raw = raw;
    this.matcher = matcher;
    this.archives = archives;
    doubts = new ArrayList<>(raw.receipt().doubts());
    notes = new ArrayList<>(raw.receipt().notes());
    origin = raw.receipt().origin();
    submitted = raw.receipt().submitted();
  }

  Receipt into(Path folder, @Nullable List<CommitForm.Entry> answers) throws IOException {
    Optional<CommitForm.Entry> answer = answers == null ? Optional.empty() : settle(answers);
    try {
      FileNode root = raw.root().isFolder() ? raw.root() : archives.open(raw.root());
      Optional<FileNode> named =
          answer.isPresent() ? namedCommit(root, answer.get()) : Optional.empty();
      if (named.isEmpty() && GitFolder.isBare(root)) {
        named = filesAt(root, GitFolder.of(root).orElseThrow().head(archives));
      }
      FileNode files =
          named.isPresent() && answer.isPresent()
              ? linkedFolder(named.get(), answer.get().within())
              : named.orElse(root);
      WorkFinder finder = new WorkFinder(files, matcher);
      Choice choice = finder.find(archives);
      doubts.addAll(choice.doubts());
      notes.addAll(choice.notes());
      origin = FileNames.join(origin, choice.place().path());
      workFolder = FileNames.asFolder(choice.place().name());
      if (named.isEmpty()) {
        recordHead(choice.place());
      } else {
        doubtSubmodules(finder, choice.place());
      }
      notes.addAll(WorkCopy.copy(choice.place().node(), folder, matcher));
    } catch (UnusableSubmissionException e) {
      if (e.getCause() instanceof AccessDeniedException) {
        // The modes of files on this machine are not the student's doing.
        throw new IOException(e.getMessage(), e);
      }
      doubts.add(e.finding());
      for (Path written : Trees.children(folder)) {
        Trees.delete(written);
      }
    }
    return new Receipt(
        origin,
        commit == null ? null : commit.id(),
        commit == null ? null : commit.date(),
        submitted,
        raw.receipt().markedLate(),
        List.copyOf(doubts),
        List.copyOf(notes),
        workFolder,
        null,
        null,
        answer.map(CommitForm.Entry::group).filter(group -> !group.isEmpty()).orElse(null));
  }

  /** A student who filled in the form again meant the later answer. */
  private Optional<CommitForm.Entry> settle(List<CommitForm.Entry> answers) {
    if (answers.isEmpty()) {
      doubts.add(
          Finding.of(
              FindingCode.NO_COMMIT_GIVEN,
              "The hand-in form has no row for this student, so the files were taken as they"
                  + " are."));
      return Optional.empty();
    }
    boolean timed = CommitForm.allHaveTimes(answers);
    List<CommitForm.Entry> ordered = CommitForm.inOrder(answers);
    CommitForm.Entry last = ordered.get(ordered.size() - 1);
    // Sending the same commit again does not make it later. A branch, though, may have moved on.
    CommitForm.Entry taken =
        last.commit().isEmpty()
            ? last
            : ordered.stream().filter(last::namesSameCommit).findFirst().orElseThrow();
    if (!answers.stream().allMatch(last::namesSameCommit)) {
      String which = timed ? "the latest" : "the last, as not all have a time";
      (timed ? notes : doubts)
          .add(
              Finding.of(
                  FindingCode.SEVERAL_COMMITS,
                  "The hand-in form has several rows; %s is %s."
                      .formatted(
                          taken.commit().isEmpty()
                              ? "one that names no commit"
                              : FileNames.shown(taken.commit()),
                          which)));
    }
    if (taken.submitted() != null) {
      submitted = stampOf(taken);
    }
    return Optional.of(taken);
  }

  static Receipt.@Nullable Stamp stampOf(CommitForm.Entry answer) {
    return answer.submitted() == null
        ? null
        : new Receipt.Stamp(answer.submitted(), "the hand-in form", answer.dayOnly());
  }

  private Optional<FileNode> namedCommit(FileNode root, CommitForm.Entry answer)
      throws IOException {
    if (answer.commit().isEmpty()
        && !answer.address().isEmpty()
        && GitFolder.of(root).isPresent()) {
      notes.add(
          Finding.of(
              FindingCode.NO_COMMIT_GIVEN,
              "The hand-in names no commit, so the latest at the time of collecting was graded."));
      return filesAt(root, GitFolder.of(root).get().head(archives));
    }
    List<FileNode> clones = List.of(root);
    if (GitFolder.of(root).isEmpty()) {
      WorkFinder finder = new WorkFinder(root, matcher);
      finder.find(archives);
      clones =
          finder.places().stream()
              .map(CandidateFolder::node)
              .filter(node -> GitFolder.of(node).isPresent())
              .limit(10)
              .toList();
    }
    for (FileNode clone : clones) {
      Optional<FileNode> files = filesAt(clone, answer.digits());
      if (files.isPresent()) {
        return files;
      }
    }
    String given = answer.commit().isEmpty() ? "an empty answer" : FileNames.shown(answer.commit());
    String fault =
        clones.isEmpty() ? "this submission is not a git clone" : "the clone has no such commit";
    doubts.add(
        Finding.of(
            FindingCode.UNKNOWN_COMMIT,
            "The hand-in form gives %s, but %s, so the files were taken as they are."
                .formatted(given, answer.digits().isEmpty() ? "that is not a commit id" : fault)));
    return Optional.empty();
  }

  /**
   * The folder that an address leads to, after its commit or branch, if work lies there. Otherwise
   * all the files.
   */
  private FileNode linkedFolder(FileNode files, List<String> within) {
    for (int branchSteps = 1; branchSteps < within.size(); branchSteps++) {
      Optional<FileNode> folder = Optional.of(files);
      for (String step : within.subList(branchSteps, within.size())) {
        folder = folder.flatMap(parent -> parent.child(step)).filter(FileNode::isFolder);
      }
      if (folder.isPresent() && matcher.hasLandmark(folder.get().children())) {
        origin =
            FileNames.join(origin, String.join("/", within.subList(branchSteps, within.size())));
        return folder.get();
      }
    }
    return files;
  }

  private Optional<FileNode> filesAt(FileNode clone, Optional<String> digits) throws IOException {
    if (digits.isEmpty()) {
      return Optional.empty();
    }
    CommitReader repository = new CommitReader(GitFolder.of(clone).orElseThrow(), archives);
    commit = repository.commit(digits.get()).orElse(null);
    return commit == null ? Optional.empty() : Optional.of(repository.files(commit, clone.name()));
  }

  /** The working tree is graded even if its commit cannot be read, but a note then says so. */
  private void recordHead(CandidateFolder work) {
    try {
      for (CandidateFolder place : work.lineage()) {
        Optional<GitFolder> git = GitFolder.of(place.node());
        if (git.isEmpty() && place.node().child(".git").isPresent()) {
          throw UnusableSubmissionException.unreadable(
              ".git", "it points to a repository elsewhere");
        }
        Optional<String> head = git.isEmpty() ? Optional.empty() : git.get().head(archives);
        if (head.isPresent()) {
          commit = new Commit(head.get(), null);
          commit =
              new CommitReader(git.orElseThrow(), archives)
                  .commit(head.get())
                  .filter(found -> found.date() != null)
                  .orElseThrow(
                      () ->
                          UnusableSubmissionException.unreadable(
                              "HEAD", "its commit is missing or damaged"));
          return;
        }
      }
    } catch (UnusableSubmissionException e) {
      notes.add(unknownDate(e.finding().message()));
    } catch (IOException e) {
      notes.add(unknownDate("Git could not be run on the clone."));
    }
  }

  private static Finding unknownDate(String reason) {
    return Finding.of(
        FindingCode.COMMIT_UNREADABLE, "The date of the last commit is not known. " + reason);
  }

  /** A student who ran `git init` in the assignment's folder pushed none of its files. */
  private void doubtSubmodules(WorkFinder finder, CandidateFolder work) {
    finder.places().stream()
        .flatMap(place -> place.children().stream())
        .filter(node -> node.kind() == FileNode.Kind.SUBMODULE)
        .filter(node -> !work.hasSourceWithin() || matcher.isAssignmentFolder(node.name()))
        .findFirst()
        .ifPresent(
            node ->
                doubts.add(
                    UnusableSubmissionException.unreadable(
                            node.name(),
                            "it is a repository of its own, whose files the commit does not hold")
                        .finding()));
  }
}
