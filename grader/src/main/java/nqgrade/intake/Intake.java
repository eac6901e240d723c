package nqgrade.intake;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Printable;
import nqgrade.base.text.Warning;
import nqgrade.intake.git.CommitForm;
import nqgrade.intake.platform.ClassDownload;
import nqgrade.intake.platform.ClassFolderReader;
import nqgrade.intake.platform.RawSubmission;
import nqgrade.intake.tree.ArchiveOpener;
import nqgrade.intake.tree.DiskReader;
import nqgrade.intake.tree.FetchResources;
import nqgrade.intake.tree.FileNames;
import nqgrade.intake.tree.FileNode;
import nqgrade.intake.tree.UnusableSubmissionException;
import nqgrade.intake.work.AssignmentMatcher;
import nqgrade.intake.work.WorkFinder;

/**
 * The submissions in what an instructor gave.
 *
 * @param submissions sorted by id
 * @param description what was recognised, such as "a Canvas download"
 * @param warnings printable lines for the instructor
 */
public record Intake(List<Submission> submissions, String description, List<Warning> warnings) {
  /**
   * Lists the submissions in a folder or an archive, leaving the real work to their fetch.
   *
   * @param excluded folders that are nobody's work, though they may lie among the submissions
   * @param scratchFolder must stay until the last fetch; the caller deletes it
   */
  public static Intake open(
      Path submissions,
      WorkLayout layout,
      ClassDetails details,
      List<Path> excluded,
      Path scratchFolder)
      throws IOException {
    AssignmentMatcher matcher = new AssignmentMatcher(layout);
    DiskReader disk =
        new DiskReader(Stream.concat(excluded.stream(), Stream.of(scratchFolder)).toList());
    FileNode given = given(disk, submissions);
    if (!given.isFolder() && !FileNames.isArchive(given)) {
      throw new InputException(
          submissions
              + " is neither a folder nor a .zip, .tar.gz or .tgz file; give the folder or download"
              + " that holds the submissions");
    }
    List<Warning> warnings = new ArrayList<>();
    ClassDownload download;
    try {
      // A class's archive stays open for as long as its submissions can be fetched.
      ArchiveOpener archives = ArchiveOpener.ofClass(new FetchResources(scratchFolder));
      download = new ClassFolderReader(matcher, details, disk, archives, warnings).read(given);
    } catch (UnusableSubmissionException e) {
      throw new InputException("cannot use " + submissions + ": " + e.getMessage(), e);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    List<RawSubmission> rawSubmissions =
        SubmissionIds.assign(
            withUncollected(download.rawSubmissions(), details.commits()), warnings);
    if (rawSubmissions.isEmpty()) {
      warnings.add(
          new Warning(
              "no submissions here: there is no folder or archive in "
                  + Printable.text(submissions.toString())));
    }
    Map<String, List<CommitForm.Entry>> answers =
        details
            .commits()
            .byStudent(rawSubmissions.stream().map(RawSubmission::id).toList(), warnings);
    Set<String> sharing =
        CommitForm.sharingRepositories(answers).stream()
            .flatMap(Set::stream)
            .collect(Collectors.toSet());
    Finding shared =
        Finding.of(
            FindingCode.SHARED_REPOSITORY, "Another student has handed in the same repository.");
    return new Intake(
        rawSubmissions.stream()
            .map(raw -> sharing.contains(raw.id()) ? raw.withDoubt(shared) : raw)
            .<Submission>map(
                raw ->
                    FetchableSubmission.latest(raw, answers.get(raw.id()), matcher, scratchFolder))
            .toList(),
        download.description(),
        List.copyOf(warnings));
  }

  /** One student's folder, taken exactly as it would be from a class. */
  public static Submission single(Path folder, WorkLayout layout) {
    FileNode given;
    try {
      given = given(new DiskReader(List.of()), folder);
    } catch (IOException e) {
      throw InputException.unreadable(folder, e);
    }
    if (!given.isFolder() && !FileNames.isArchive(given)) {
      throw new InputException(folder + " is a file; give the folder that holds your work");
    }
    RawSubmission raw = RawSubmission.plain(given);
    return FetchableSubmission.latest(
        raw.withId(SubmissionIds.safe(raw.id())),
        null,
        new AssignmentMatcher(layout),
        temporaryFolder());
  }

  /** Where in a student's folder the work lies; the folder itself if that is no folder on disk. */
  public static Path workFolder(Path folder, WorkLayout layout) {
    try (FetchResources scratch = new FetchResources(temporaryFolder())) {
      WorkFinder finder =
          new WorkFinder(new DiskReader(List.of()).follow(folder), new AssignmentMatcher(layout));
      return Objects.requireNonNullElse(
          finder.find(ArchiveOpener.ofHandIn(scratch)).place().node().path(), folder);
    } catch (IOException | UnusableSubmissionException fetchingReportsIt) {
      return folder;
    }
  }

  /** A student whose repository could not be cloned has handed in all the same. */
  private static List<RawSubmission> withUncollected(List<RawSubmission> found, CommitForm form) {
    Set<String> ids = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    form.uncollected(found.stream().map(RawSubmission::id).toList())
        .forEach(answer -> ids.add(SubmissionIds.safe(answer.ids().get(0))));
    found.forEach(raw -> ids.remove(raw.id()));
    Stream<RawSubmission> absent =
        ids.stream()
            .map(
                id ->
                    RawSubmission.plain(
                        FileNode.folder(
                            id,
                            () -> {
                              throw UnusableSubmissionException.unreadable(
                                  id,
                                  "its repository has not been collected, and `nqgrade collect`"
                                      + " tells the course staff why");
                            })));
    return Stream.concat(found.stream(), absent).toList();
  }

  private static Path temporaryFolder() {
    return Path.of(System.getProperty("java.io.tmpdir"));
  }

  private static FileNode given(DiskReader disk, Path path) {
    try {
      return disk.follow(path);
    } catch (IOException e) {
      throw InputException.unreadable(path, e);
    }
  }
}
