package nqgrade.intake;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import nqgrade.text.InputException;
import nqgrade.text.Printable;

/**
 * The submissions in what an instructor gave.
 *
 * @param submissions sorted by id
 * @param description what was recognised, such as "a Canvas download"
 * @param warnings printable lines for the instructor
 */
public record Intake(List<Submission> submissions, String description, List<String> warnings) {
  /**
   * Lists the submissions in a folder or an archive, leaving the real work to their fetch.
   *
   * @param excluded folders that are nobody's work, though they may lie among the submissions
   * @param scratchFolder must stay until the last fetch; the caller deletes it
   */
  public static Intake open(
      Path submissions, Layout layout, Commits commits, List<Path> excluded, Path scratchFolder)
      throws IOException {
    Signs signs = new Signs(layout);
    Disk disk = new Disk(Stream.concat(excluded.stream(), Stream.of(scratchFolder)).toList());
    Node given = given(disk, submissions);
    if (!given.isFolder() && !FileNames.isArchive(given)) {
      throw new InputException(
          submissions
              + " is neither a folder nor a .zip, .tar.gz or .tgz file; give the folder or download"
              + " that holds the submissions");
    }
    List<String> warnings = new ArrayList<>();
    Download download;
    try {
      // A class's archive stays open for as long as its submissions can be fetched.
      Archives archives = Archives.ofClass(new Scratch(scratchFolder));
      download = new ClassFolder(signs, disk, archives, warnings).read(given);
    } catch (UnusableHandIn e) {
      throw new InputException("cannot use " + submissions + ": " + e.getMessage(), e);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    List<Parcel> parcels = Ids.assign(download.parcels(), warnings);
    if (parcels.isEmpty()) {
      warnings.add(
          "no submissions here: there is no folder or archive in "
              + Printable.text(submissions.toString()));
    }
    Map<String, List<Commits.Entry>> answers =
        commits.byStudent(parcels.stream().map(Parcel::id).toList(), warnings);
    return new Intake(
        parcels.stream()
            .<Submission>map(
                parcel -> new HandIn(parcel, answers.get(parcel.id()), signs, scratchFolder))
            .toList(),
        download.description(),
        List.copyOf(warnings));
  }

  /** One student's folder, taken exactly as it would be from a class. */
  public static Submission single(Path folder, Layout layout) {
    Node given;
    try {
      given = given(new Disk(List.of()), folder);
    } catch (IOException e) {
      throw InputException.unreadable(folder, e);
    }
    if (!given.isFolder() && !FileNames.isArchive(given)) {
      throw new InputException(folder + " is a file; give the folder that holds your work");
    }
    Parcel parcel = Parcel.plain(given);
    return new HandIn(
        parcel.withId(Ids.safe(parcel.id())), null, new Signs(layout), temporaryFolder());
  }

  /** Where in a student's folder the work lies; the folder itself if that is no folder on disk. */
  public static Path workFolder(Path folder, Layout layout) {
    try (Scratch scratch = new Scratch(temporaryFolder())) {
      WorkFinder finder = new WorkFinder(new Disk(List.of()).follow(folder), new Signs(layout));
      return Objects.requireNonNullElse(
          finder.find(Archives.ofHandIn(scratch)).place().node().path(), folder);
    } catch (IOException | UnusableHandIn fetchingReportsIt) {
      return folder;
    }
  }

  private static Path temporaryFolder() {
    return Path.of(System.getProperty("java.io.tmpdir"));
  }

  private static Node given(Disk disk, Path path) {
    try {
      return disk.follow(path);
    } catch (IOException e) {
      throw InputException.unreadable(path, e);
    }
  }
}
