package nqgrade.intake;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.intake.git.CommitForm;
import nqgrade.intake.platform.RawSubmission;
import nqgrade.intake.tree.ArchiveOpener;
import nqgrade.intake.tree.FetchResources;
import nqgrade.intake.work.AssignmentMatcher;
import nqgrade.model.Receipt;
import org.jspecify.annotations.Nullable;

/**
 * A submission, ready to be fetched.
 *
 * @param answers this student's entries in the hand-in form; null if there is no form
 * @param resubmission null for a first hand-in
 */
record FetchableSubmission(
    RawSubmission raw,
    @Nullable List<CommitForm.Entry> answers,
    AssignmentMatcher matcher,
    Path scratchFolder,
    Receipt.@Nullable Resubmission resubmission)
    implements Submission {
  /** The latest of a student's hand-ins. */
  static FetchableSubmission latest(
      RawSubmission raw,
      @Nullable List<CommitForm.Entry> answers,
      AssignmentMatcher matcher,
      Path scratchFolder) {
    List<FetchableSubmission> all =
        new FetchableSubmission(raw, answers, matcher, scratchFolder, null).each();
    return new FetchableSubmission(
        raw,
        answers,
        matcher,
        scratchFolder,
        all.isEmpty() ? null : all.get(all.size() - 1).resubmission);
  }

  @Override
  public List<Submission> attempts() {
    return each().isEmpty() ? List.of(this) : List.copyOf(each());
  }

  /**
   * One for each commit in the form, or else for each attempt in the download; none if there is
   * only one.
   */
  private List<FetchableSubmission> each() {
    List<CommitForm.Entry> commits = new ArrayList<>();
    for (CommitForm.Entry answer :
        answers == null ? List.<CommitForm.Entry>of() : CommitForm.inOrder(answers)) {
      commits.removeIf(earlier -> earlier.commit().isEmpty() && earlier.address().isEmpty());
      // A branch may have moved on between two answers that name no commit.
      if (answer.commit().isEmpty() || commits.stream().noneMatch(answer::namesSameCommit)) {
        commits.add(answer);
      }
    }
    if (commits.size() > 1) {
      Finding overtaken =
          Finding.of(
              FindingCode.NO_COMMIT_GIVEN,
              "This hand-in names no commit, and a later one followed. What the repository held at"
                  + " its time is not known, so the latest state was graded.");
      return IntStream.range(0, commits.size())
          .mapToObj(
              index ->
                  attempt(
                      index,
                      index < commits.size() - 1 && commits.get(index).commit().isEmpty()
                          ? raw.withDoubt(overtaken)
                          : raw,
                      List.of(commits.get(index)),
                      SubmissionFetcher.stampOf(commits.get(0))))
          .toList();
    }
    List<RawSubmission> uploads = raw.attempts();
    return IntStream.range(0, uploads.size())
        .mapToObj(
            index ->
                attempt(index, uploads.get(index), answers, uploads.get(0).receipt().submitted()))
        .toList();
  }

  private FetchableSubmission attempt(
      int index,
      RawSubmission upload,
      @Nullable List<CommitForm.Entry> own,
      Receipt.@Nullable Stamp first) {
    return new FetchableSubmission(
        upload,
        own,
        matcher,
        scratchFolder,
        index == 0 ? null : new Receipt.Resubmission(index + 1, first));
  }

  @Override
  public String id() {
    return raw.id();
  }

  @Override
  public String name() {
    return raw.name();
  }

  @Override
  public Receipt fetch(Path folder) throws IOException {
    Files.createDirectories(folder);
    try (FetchResources scratch = new FetchResources(scratchFolder)) {
      Receipt receipt =
          new SubmissionFetcher(raw, matcher, ArchiveOpener.ofHandIn(scratch))
              .into(folder, answers);
      return resubmission == null ? receipt : receipt.as(resubmission);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }
}
