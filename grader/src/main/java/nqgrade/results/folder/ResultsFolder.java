package nqgrade.results.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import nqgrade.base.files.AtomicFile;
import nqgrade.base.files.Digest;
import nqgrade.base.files.TextFile;
import nqgrade.base.files.Trees;
import nqgrade.base.files.YamlValue;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Words;
import nqgrade.model.GradeRow;
import nqgrade.model.GradingState;
import nqgrade.model.LateDays;
import nqgrade.model.SubmissionRecord;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** The folder that {@code grade} writes. docs/reference/results.md describes its files. */
public final class ResultsFolder {
  private static final String LOCK = ".nqgrade-lock";
  private static final String GRADES = "grades.csv";
  private static final String LATE_DAYS = "late-days.json";
  private static final String RECORD_SUFFIX = ".json";
  private static final Set<String> HARMLESS = Set.of("overrides.yaml", ".DS_Store", ".gitkeep");

  /** What editors and browsers add to the name of a YAML file, in any number and order. */
  private static final Pattern ENDINGS =
      Pattern.compile("(?i)(\\.(ya?ml|yam|txt|rtf|json)|\\s|\\(\\d+\\))+$");

  /** The field of a record file that says which assignment it is from; null in older folders. */
  private record Heading(@Nullable String assignment) {}

  private record SpentDays(Map<String, LateDays> students) {}

  private record GradeHeading(@Nullable BigDecimal score, String status) {}

  private final Path root;
  private final ChecksummedJson json = new ChecksummedJson();

  private ResultsFolder(Path root) {
    this.root = root;
  }

  /** A folder that holds results, or nothing of value, or is not there yet. Nothing is written. */
  public static ResultsFolder at(Path root) {
    ResultsFolder results = new ResultsFolder(root);
    results.refuseMisnamedOverrides();
    if (Files.exists(root) && !results.holdsResults()) {
      try {
        for (Path child : Trees.children(root)) {
          String name = String.valueOf(child.getFileName());
          if (!HARMLESS.contains(name)) {
            throw new InputException(
                "%s holds other files, such as %s, and no results; give --out a new or empty folder"
                    .formatted(root, name));
          }
        }
      } catch (IOException e) {
        throw unusable(root, e);
      }
    }
    return results;
  }

  /** Whether {@code nqgrade grade} has written to a folder. */
  public static boolean holdsResults(Path root) {
    return new ResultsFolder(root).holdsResults();
  }

  /** A folder that must hold results. */
  public static ResultsFolder existing(Path root) {
    ResultsFolder results = new ResultsFolder(root);
    if (!results.holdsResults()) {
      throw new InputException(
          root + " holds no results; give the folder that `nqgrade grade` wrote");
    }
    results.refuseMisnamedOverrides();
    return results;
  }

  /** Claims the folder for writing until the claim is closed, or this process ends in any way. */
  public Closeable claim() throws IOException {
    Closeable channel = lock(false);
    for (Path folder : List.of(root, records(), feedback())) {
      for (Path child : Trees.children(Files.createDirectories(folder))) {
        if (AtomicFile.isLeftover(child)) {
          Files.delete(child);
        }
      }
    }
    work().deleteUnfinished();
    return channel;
  }

  /** Keeps writers out until the claim is closed, but not other readers. */
  public Closeable claimToRead() throws IOException {
    // In a copy that lacks the lock's file and is read-only, nobody is writing.
    return Files.exists(root.resolve(LOCK)) || Files.isWritable(root) ? lock(true) : () -> {};
  }

  private Closeable lock(boolean shared) throws IOException {
    Path file = root.resolve(LOCK);
    FileChannel channel;
    try {
      Files.createDirectories(root);
      channel =
          shared && Files.exists(file)
              ? FileChannel.open(file, READ)
              : FileChannel.open(file, CREATE, READ, WRITE);
    } catch (FileSystemException e) {
      throw unusable(root, e);
    }
    if (channel.tryLock(0, Long.MAX_VALUE, shared) == null) {
      channel.close();
      throw new InputException(
          "another nqgrade is using " + root + "; try again when it has finished",
          new OverlappingFileLockException());
    }
    return channel;
  }

  public Path root() {
    return root;
  }

  public Path grades() {
    return root.resolve(GRADES);
  }

  public Path report() {
    return root.resolve("report.html");
  }

  public Path settings() {
    return root.resolve("settings.yaml");
  }

  public Path stateFile() {
    return root.resolve("state.json");
  }

  public Path overrides() {
    return root.resolve("overrides.yaml");
  }

  public Path feedback() {
    return root.resolve("feedback");
  }

  public Path feedback(String id) {
    return feedback().resolve(fileName(id) + ".txt");
  }

  /** grades.csv, or a student's feedback, by the name of the file alone. */
  public Path writtenFile(String name) {
    return grades().endsWith(name) ? grades() : feedback().resolve(FilenameUtils.getName(name));
  }

  /** Where a file that was edited by hand is kept before it is written anew. */
  public Path editedCopies() {
    return root.resolve("edited");
  }

  /** A student's feedback; empty if its file is missing. */
  public String readFeedback(String id) {
    return Files.exists(feedback(id)) ? TextFile.read(feedback(id)).text() : "";
  }

  public WorkStore work() {
    return new WorkStore(root.resolve("work"), json);
  }

  /** The names of the record files, whole or damaged, without their extension. */
  public List<String> recordNames() throws IOException {
    return Trees.children(records()).stream()
        .map(file -> String.valueOf(file.getFileName()))
        .filter(name -> name.endsWith(RECORD_SUFFIX))
        .map(name -> name.substring(0, name.length() - RECORD_SUFFIX.length()))
        .toList();
  }

  /** Empty for a record that is absent or damaged. */
  public Optional<SubmissionRecord> read(String name) throws IOException {
    return json.read(recordFile(name), SubmissionRecord.class)
        .filter(record -> fileName(record.id()).equals(name))
        .map(record -> record.with(EarlierReceipts.asFetched(record.receipt())));
  }

  /** Stores a record, headed by a summary of its grade that is for readers and decides nothing. */
  public void write(SubmissionRecord record, String title, Map<String, Object> summary)
      throws IOException {
    json.write(recordFile(fileName(record.id())), new Heading(title), summary, record);
  }

  /** Deletes every record, and the work that was kept with it. */
  public void deleteRecords() throws IOException {
    work().deleteAll();
    for (String name : recordNames()) {
      Files.delete(recordFile(name));
    }
  }

  /** What state.json holds; without it, what the records tell. */
  public GradingState state() throws IOException {
    Optional<GradingState> stored = json.read(stateFile(), GradingState.class);
    if (stored.isPresent()) {
      return stored.get();
    }
    List<String> names = Files.isDirectory(records()) ? recordNames() : List.of();
    GradingState.Stage stage =
        names.isEmpty() ? GradingState.Stage.NEVER_GRADED : GradingState.Stage.UNKNOWN;
    return new GradingState(titleIn(names), stage, "", Map.of(), null, null);
  }

  public void write(GradingState state) throws IOException {
    json.write(stateFile(), state);
  }

  /**
   * What the last grading wrote. An earlier release did not store that, so it is then taken from
   * grades.csv, but with the score and status that head each record.
   */
  public GradingState.Written written(GradingState state) throws IOException {
    GradingState.Written stored = state.lastOutcome().written();
    if (stored != null) {
      return stored;
    }
    if (state.stage() != GradingState.Stage.FINISHED
        || state.isRewriting()
        || !Files.exists(grades())) {
      return GradingState.Written.NOTHING;
    }
    List<GradeRow> listed;
    try {
      listed = GradesFile.read(grades());
    } catch (InputException edited) {
      return new GradingState.Written(List.of(), Map.of(GRADES, ""));
    }
    List<GradeRow> grades = new ArrayList<>();
    for (GradeRow line : listed) {
      grades.add(
          json.read(recordFile(fileName(line.id())), GradeHeading.class)
              .map(
                  ours ->
                      new GradeRow(
                          line.id(), line.name(), ours.score(), line.maxScore(), ours.status()))
              .orElse(line));
    }
    return new GradingState.Written(grades, Map.of());
  }

  /** overrides.yaml as it is now, which is empty if there is no such file. */
  public YamlValue readOverrides() {
    return Files.exists(overrides())
        ? YamlValue.read(overrides())
        : YamlValue.parse(overrides(), "");
  }

  /** The late days that {@code term} has spent here, by id. */
  public Map<String, LateDays> readLateDays() throws IOException {
    Path file = root.resolve(LATE_DAYS);
    return !Files.exists(file)
        ? Map.of()
        : json.read(file, SpentDays.class)
            .map(SpentDays::students)
            .orElseThrow(
                () ->
                    new InputException(
                        file
                            + " is damaged; remove it, grade again, and then run `nqgrade term`"
                            + " again"));
  }

  public void writeLateDays(Map<String, LateDays> byId) throws IOException {
    if (byId.isEmpty()) {
      Files.deleteIfExists(root.resolve(LATE_DAYS));
    } else {
      json.write(root.resolve(LATE_DAYS), new SpentDays(new TreeMap<>(byId)));
    }
  }

  /** A digest of overrides.yaml as it is now. */
  public String overridesDigest() throws IOException {
    return Files.exists(overrides()) ? new Digest().add(overrides()).hex() : "";
  }

  private String titleIn(List<String> recordNames) throws IOException {
    for (String name : recordNames) {
      Optional<String> title = json.read(recordFile(name), Heading.class).map(Heading::assignment);
      if (title.isPresent()) {
        return title.get();
      }
    }
    return "";
  }

  /** Overrides in a file such as overrides.yml would be ignored, and the grades be wrong. */
  private void refuseMisnamedOverrides() {
    try {
      for (Path file : Files.isDirectory(root) ? Trees.children(root) : List.<Path>of()) {
        String stem = ENDINGS.matcher(String.valueOf(file.getFileName())).replaceFirst("");
        if (Words.nearest(stem, List.of("overrides")).isEmpty()) {
          continue;
        }
        if (Files.isSymbolicLink(file) && !Files.exists(file)) {
          throw new InputException(
              file + " is a link to a file that is not there; mend or remove it");
        }
        if (!Files.exists(overrides()) || !Files.isSameFile(file, overrides())) {
          throw new InputException(
              file
                  + " would be ignored, as overrides are read only from "
                  + overrides()
                  + "; "
                  + (Files.exists(overrides())
                      ? "move its entries there and remove it"
                      : "rename it"));
        }
      }
    } catch (IOException e) {
      throw unusable(root, e);
    }
  }

  private Path records() {
    return root.resolve("records");
  }

  private Path recordFile(String name) {
    return records().resolve(name + RECORD_SUFFIX);
  }

  private static InputException unusable(Path root, IOException cause) {
    return new InputException("cannot keep results in " + root + ": " + Words.reason(cause), cause);
  }

  private boolean holdsResults() {
    return Files.exists(root.resolve(LOCK))
        || (Files.isDirectory(records())
            && (Files.exists(settings()) || Files.exists(stateFile())));
  }

  /** Submissions' ids are safe already, but those of a roster can be anything. */
  static String fileName(String id) {
    String safe =
        Pattern.compile("[/\\\\\\p{Cntrl}]")
            .matcher(id)
            .replaceAll(unsafe -> String.format("%%%02x", (int) unsafe.group().charAt(0)));
    return safe.getBytes(UTF_8).length > 245 ? new Digest().add(id).hex() : safe;
  }
}
