package nqgrade.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import nqgrade.files.AtomicFile;
import nqgrade.files.YamlValue;
import nqgrade.intake.Commits;
import nqgrade.rubric.Rubric;
import nqgrade.rubric.RubricReader;
import nqgrade.sheet.Roster;
import nqgrade.text.Amounts;
import nqgrade.text.InputException;
import nqgrade.text.Timestamps;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;

/** The rubric and policy flags of a grading, by the flags' names, as settings.yaml keeps them. */
public final class Settings {
  public static final String SUBMISSIONS = "submissions";
  public static final String RUBRIC = "rubric";
  public static final String TIME_LIMIT = "time-limit";
  public static final String FORGIVE = "forgive";
  public static final String ROSTER = "roster";
  public static final String DEADLINE = "deadline";
  public static final String COMMITS = "commits";

  /** The value that takes a saved flag back. */
  public static final String NONE = "none";

  private static final List<String> FLAGS =
      List.of(RUBRIC, TIME_LIMIT, FORGIVE, ROSTER, DEADLINE, COMMITS);

  private final Map<String, String> values = new LinkedHashMap<>();
  private final List<String> remarks = new ArrayList<>();
  private final Set<String> kept = new HashSet<>();
  private final Path file;
  private final boolean otherRubric;
  private Optional<Roster> roster = Optional.empty();

  /** The flags that were given now, and for the rest those saved in {@code file}, if it exists. */
  public Settings(Path file, Map<String, String> given) {
    this.file = file;
    Map<String, String> saved = read(file);
    otherRubric =
        given.containsKey(RUBRIC) && !Objects.equals(given.get(RUBRIC), saved.get(RUBRIC));
    for (String name : names()) {
      String before = saved.get(name);
      String now = given.getOrDefault(name, before);
      if (now != null && !now.equals(NONE) && !now.isEmpty()) {
        values.put(name, now);
      }
      if (before == null || !FLAGS.contains(name)) {
        continue;
      }
      if (!given.containsKey(name)) {
        kept.add(name);
        remarks.add("From " + file + ": --" + name + " " + before);
      } else if (!before.equals(now)) {
        remarks.add("--" + name + " " + now + " replaces the saved " + before);
      }
    }
  }

  /** A path in the form that is saved, which means the same from any folder. */
  public static String absolute(String path) {
    return Path.of(path).toAbsolutePath().normalize().toString();
  }

  /** One line for each saved flag that was kept or replaced. */
  public List<String> remarks() {
    return List.copyOf(remarks);
  }

  /** Reads one setting; a mistake says whether the value came from the command or from the file. */
  public <T> Optional<T> get(String name, Function<String, T> parser) {
    try {
      return Optional.ofNullable(values.get(name)).map(parser);
    } catch (InputException e) {
      String origin =
          kept.contains(name)
              ? " (from --" + name + " in " + file + "; give it anew, or `--" + name + " none`)"
              : "";
      throw new InputException(e.getMessage() + origin, e);
    }
  }

  /** Refuses to let one assignment's overrides, deadline and records pass to another. */
  public void requireAssignment(String title, RubricReader reader) {
    String now = otherRubric && !title.isEmpty() ? plainRubric(reader).title() : title;
    if (!now.equals(title)) {
      throw new InputException(
          file.resolveSibling("")
              + " holds the results of "
              + title
              + ", and this rubric is for "
              + now
              + "; give --out another folder");
    }
  }

  private Rubric plainRubric(RubricReader reader) {
    return get(RUBRIC, reader::read).orElseGet(() -> reader.read(RubricReader.DEFAULT_NAME));
  }

  /** The rubric with the time limit, forgiven rules and deadline of these settings. */
  public Rubric rubric(RubricReader reader) {
    Rubric read = plainRubric(reader);
    Rubric timed = get(TIME_LIMIT, Amounts::parseTimeLimit).map(read::withTimeLimit).orElse(read);
    Rubric milder =
        get(FORGIVE, names -> timed.forgiving(List.of(names.strip().split(" *, *")))).orElse(timed);
    return get(DEADLINE, text -> Timestamps.parse(text, ZoneId.systemDefault()))
        .map(milder::withDeadline)
        .orElse(milder);
  }

  public Commits commits() {
    return get(COMMITS, path -> Commits.read(Path.of(path)))
        .map(form -> roster().map(form::knownTo).orElse(form))
        .orElse(Commits.NONE);
  }

  /** Read when first asked for, and only once. */
  public Optional<Roster> roster() {
    if (roster.isEmpty()) {
      roster = get(ROSTER, path -> Roster.read(Path.of(path)));
    }
    return roster;
  }

  public void save() throws IOException {
    Map<String, Object> document = new LinkedHashMap<>(Map.of("format", 1));
    document.putAll(values);
    DumperOptions options = new DumperOptions();
    options.setDefaultFlowStyle(DumperOptions.FlowStyle.BLOCK);
    options.setSplitLines(false);
    AtomicFile.write(
        file,
        "# The flags of the last grading. A regrade takes those that it omits from here.\n"
            + new Yaml(options).dump(document));
  }

  private static List<String> names() {
    return Stream.concat(Stream.of(SUBMISSIONS), FLAGS.stream()).toList();
  }

  private static Map<String, String> read(Path file) {
    Map<String, String> saved = new HashMap<>();
    if (Files.exists(file)) {
      YamlValue root =
          YamlValue.read(file)
              .requireFirstFormat()
              .allow(Stream.concat(Stream.of("format"), names().stream()).toArray(String[]::new));
      root.entries().forEach(entry -> saved.put(entry.key(), String.join(",", entry.texts())));
    }
    return saved;
  }
}
