package nqgrade.results.folder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import nqgrade.base.files.AtomicFile;
import nqgrade.base.files.Digest;
import nqgrade.base.files.TextFile;
import nqgrade.base.files.Trees;
import nqgrade.base.source.Language;
import nqgrade.base.text.Amounts;
import nqgrade.model.KeptWork;
import nqgrade.model.SubmissionRecord;

/**
 * The folder {@code work} of the results, with the text files of each student's work. Several
 * threads may use it at once, each for another student.
 */
public final class WorkStore {
  public static final int MAX_FILES = 200;
  public static final int MAX_FILE_BYTES = 256 << 10;
  public static final int MAX_TOTAL_BYTES = 1 << 20;

  /** No hidden file is kept, so no file of a student's has this name. */
  private static final String INDEX = ".nqgrade.json";

  private static final String UNFINISHED = ".unfinished";

  /**
   * What a student's folder holds.
   *
   * @param content that of the record whose work it is
   * @param digest of the kept files, which tells whether they were edited since
   */
  private record Index(
      String content,
      String digest,
      List<String> files,
      List<KeptWork.LeftOut> leftOut,
      int leftOutCount) {}

  private final Path root;
  private final ChecksummedJson json;

  WorkStore(Path root, ChecksummedJson json) {
    this.root = root;
    this.json = json;
  }

  /** The work that this record is of. Empty if it was not kept, or has been altered since. */
  public Optional<KeptWork> read(SubmissionRecord record) throws IOException {
    Optional<KeptWork> latest = read(record, root.resolve(nameOf(record, true)));
    return latest.isPresent() ? latest : read(record, root.resolve(nameOf(record, false)));
  }

  /** No id begins with a dot, so an earlier attempt's folder is no student's. */
  private static String nameOf(SubmissionRecord record, boolean isLatest) {
    return (isLatest ? "" : ".attempt-" + record.receipt().attempt() + "-")
        + ResultsFolder.fileName(record.id());
  }

  private Optional<KeptWork> read(SubmissionRecord record, Path folder) throws IOException {
    if (!isOurs(folder)) {
      return Optional.empty();
    }
    Index index = json.read(folder.resolve(INDEX), Index.class).orElse(null);
    if (index == null || !index.content().equals(record.content())) {
      return Optional.empty();
    }
    List<KeptWork.File> files = new ArrayList<>();
    Digest digest = new Digest();
    for (String name : index.files()) {
      Optional<Path> file = fileIn(folder, name);
      if (file.isEmpty()) {
        return Optional.empty();
      }
      String text = TextFile.decode(Files.readAllBytes(file.get())).text();
      digest.add(text);
      files.add(new KeptWork.File(name, text));
    }
    return digest.hex().equals(index.digest())
        ? Optional.of(new KeptWork(List.copyOf(files), index.leftOut(), index.leftOutCount()))
        : Optional.empty();
  }

  /**
   * Keeps the text files of a fetched submission in place of any earlier ones. Nothing is written
   * if they are there already, or if a folder that nqgrade did not write is in the way.
   *
   * @param isLatest whether it is the student's latest attempt
   */
  public void keep(SubmissionRecord record, Path fetched, boolean isLatest) throws IOException {
    String name = nameOf(record, isLatest);
    Path folder = root.resolve(name);
    if (read(record, folder).isPresent()
        || (Files.exists(folder, LinkOption.NOFOLLOW_LINKS) && !isOurs(folder))) {
      return;
    }
    Path unfinished = Files.createDirectories(unfinished(name));
    try {
      json.write(unfinished.resolve(INDEX), copy(record, fetched, unfinished));
      Path earlier = unfinished(name + "/earlier");
      if (isOurs(folder)) {
        Files.move(folder, earlier, StandardCopyOption.ATOMIC_MOVE);
      }
      Files.move(unfinished, folder, StandardCopyOption.ATOMIC_MOVE);
      Trees.delete(earlier);
    } catch (IOException e) {
      throw AtomicFile.naming(folder, e);
    } finally {
      Trees.delete(unfinished);
    }
  }

  /** Where the report may put a script with this work's text, which then goes with the work. */
  public Path script(String id) {
    return root.resolve(ResultsFolder.fileName(id)).resolve(".nqgrade.js");
  }

  /** Deletes everyone's work. */
  void deleteAll() throws IOException {
    for (Path folder : children()) {
      if (isOurs(folder)) {
        Path going = unfinished(String.valueOf(folder.getFileName()));
        Trees.delete(Files.move(folder, going, StandardCopyOption.ATOMIC_MOVE));
      }
    }
  }

  /** Deletes what a grading that was killed left behind. */
  void deleteUnfinished() throws IOException {
    for (Path child : children()) {
      if (String.valueOf(child.getFileName()).startsWith(UNFINISHED)) {
        Trees.delete(child);
      }
    }
  }

  private List<Path> children() throws IOException {
    return Files.isDirectory(root) ? Trees.children(root) : List.of();
  }

  private Path unfinished(String key) {
    return root.resolve(UNFINISHED + new Digest().add(key).hex());
  }

  private static boolean isOurs(Path folder) {
    return Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
        && Files.isRegularFile(folder.resolve(INDEX));
  }

  /** Results may come from another machine, so a name or a link must not lead out of the folder. */
  private static Optional<Path> fileIn(Path folder, String name) throws IOException {
    try {
      Path file = folder.resolve(name);
      return Files.isRegularFile(file)
              && Files.size(file) <= MAX_FILE_BYTES
              && file.toRealPath().startsWith(folder.toRealPath())
          ? Optional.of(file)
          : Optional.empty();
    } catch (InvalidPathException notANameHere) {
      return Optional.empty();
    }
  }

  private static Index copy(SubmissionRecord record, Path from, Path to) throws IOException {
    List<String> kept = new ArrayList<>();
    List<KeptWork.LeftOut> leftOut = new ArrayList<>();
    Digest digest = new Digest();
    long total = 0;
    for (String name : sourcesFirst(from)) {
      long size = Files.size(from.resolve(name));
      String reason = obstacle(name, size, kept.size(), total);
      if (reason.isEmpty()) {
        byte[] bytes = Files.readAllBytes(from.resolve(name));
        String text = TextFile.decode(bytes).text();
        if (text.contains("\0") || text.startsWith("%PDF-")) {
          reason = "not text";
        } else if (!write(to.resolve(name), bytes)) {
          reason = "its name cannot be used in the results folder";
        } else {
          kept.add(name);
          digest.add(text);
          total += size;
          continue;
        }
      }
      leftOut.add(new KeptWork.LeftOut(name, reason));
    }
    List<KeptWork.LeftOut> listed = leftOut.stream().limit(MAX_FILES).toList();
    return new Index(record.content(), digest.hex(), kept, listed, leftOut.size());
  }

  private static List<String> sourcesFirst(Path folder) throws IOException {
    return Trees.files(folder).stream()
        .sorted(
            Comparator.comparing((String name) -> !Language.isSource(name))
                .thenComparing(name -> name.chars().filter(each -> each == '/').count()))
        .toList();
  }

  /** Why a file is not kept whatever it holds, or empty. */
  private static String obstacle(String name, long size, int filesSoFar, long bytesSoFar) {
    if (name.startsWith(".") || name.contains("/.")) {
      return "hidden";
    }
    if (size > MAX_FILE_BYTES) {
      return "larger than " + Amounts.bytes(MAX_FILE_BYTES);
    }
    if (filesSoFar == MAX_FILES) {
      return "past the limit of " + MAX_FILES + " files";
    }
    return bytesSoFar + size > MAX_TOTAL_BYTES
        ? "past the limit of " + Amounts.bytes(MAX_TOTAL_BYTES) + " in all"
        : "";
  }

  /** False if the name is too long here, or is taken on a disk that ignores letter case. */
  private static boolean write(Path file, byte[] bytes) throws IOException {
    try {
      Files.createDirectories(file.resolveSibling("."));
      Files.createFile(file);
    } catch (IOException unusable) {
      return false;
    }
    Files.write(file, bytes);
    return true;
  }
}
