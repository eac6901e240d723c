package nqgrade.results.course;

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
import nqgrade.base.files.AtomicFile;
import nqgrade.base.files.YamlValue;
import nqgrade.base.sheet.Roster;
import nqgrade.base.sheet.TimesFile;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Timestamps;
import nqgrade.base.text.Warning;
import nqgrade.base.text.Words;
import nqgrade.grading.rubric.Rubric;
import nqgrade.grading.rubric.RubricReader;
import nqgrade.intake.ClassDetails;
import nqgrade.intake.git.CommitForm;
import nqgrade.model.GradingState;
import nqgrade.results.folder.ResultsFolder;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;

/** The rubric and policy flags of a grading, by the flags' names, as settings.yaml keeps them. */
public final class GradingSettings {
  public static final String SUBMISSIONS = "submissions";
  public static final String RUBRIC = "rubric";
  public static final String TIME_LIMIT = "time-limit";
  public static final String FORGIVE = "forgive";
  public static final String ROSTER = "roster";
  public static final String DEADLINE = "deadline";
  public static final String COMMITS = "commits";
  public static final String TIMES = "times";
  public static final String EARLIER = "earlier";

  /** Not a flag: the machine's zone at the first grading, unless the instructor has edited it. */
  private static final String TIME_ZONE = "time-zone";

  /** The value that takes a saved flag back. */
  public static final String NONE = "none";

  private static final List<String> FLAGS =
      List.of(RUBRIC, TIME_LIMIT, FORGIVE, ROSTER, DEADLINE, COMMITS, TIMES, EARLIER);

  private final Map<String, String> values = new LinkedHashMap<>();
  private final List<String> remarks = new ArrayList<>();
  private final List<Warning> warnings = new ArrayList<>();
  private final Set<String> kept = new HashSet<>();
  private final Path file;
  private final Rubric rubric;
  private final boolean rubricDefaulted;
  private Optional<Roster> roster = Optional.empty();

  /**
   * The flags that were given now, and for the rest those saved with the results. Refuses to let
   * one assignment's overrides, deadline and records pass to another.
   */
  public GradingSettings(ResultsFolder results, Map<String, String> given, RubricReader reader)
      throws IOException {
    file = results.settings();
    GradingState state = results.state();
    Map<String, String> copy = Objects.requireNonNullElse(state.settings(), Map.of());
    Map<String, String> saved = read(file);
    boolean graded = state.stage() != GradingState.Stage.NEVER_GRADED;
    boolean lost = graded && saved.isEmpty() && copy.isEmpty();
    restore(saved, copy, results.stateFile());
    merge(saved, given);
    rubricDefaulted = !values.containsKey(RUBRIC);
    values.putIfAbsent(RUBRIC, RubricReader.DEFAULT_NAME);
    values.putIfAbsent(TIME_ZONE, likelyZone(saved.get(DEADLINE)).getId());
    rubric = withFlags(get(RUBRIC, reader.inZone(zone())::read).orElseThrow());

    // Older folders name no rubric when it was the default one.
    boolean unnamed = graded && !given.containsKey(RUBRIC) && !saved.containsKey(RUBRIC);
    if (unnamed && (lost || !rubric.title().equals(state.title()))) {
      throw new InputException(
          file
              + " no longer says which rubric graded these results"
              + (state.title().isEmpty() ? "" : " of " + state.title())
              + "; grade again with --rubric, and any other flags that you gave before");
    }
    // The same rubric may get a new title, but another rubric must have the old one.
    if (!Objects.equals(values.get(RUBRIC), copy.getOrDefault(RUBRIC, saved.get(RUBRIC)))) {
      requireTitle(state.title());
    }
    if (lost) {
      warnings.add(
          new Warning(
              ("%s is missing or empty, so only the flags given now apply, and times are"
                      + " read in this machine's zone, %s.")
                  .formatted(file, zone())));
    } else if (graded && !saved.containsKey(TIME_ZONE)) {
      remarks.add(
          ("These results name no time zone, so %s is kept from now on. If the"
                  + " course is in another, set `time-zone` in %s.")
              .formatted(zone(), file));
    }
  }

  /**
   * Restores settings from the copy in state.json: all of them if settings.yaml is lost, and
   * otherwise a deleted line that grading needs.
   */
  private void restore(Map<String, String> saved, Map<String, String> copy, Path source) {
    List<String> absent =
        (saved.isEmpty() ? names() : List.of(RUBRIC, TIME_ZONE))
            .stream().filter(name -> copy.containsKey(name) && !saved.containsKey(name)).toList();
    absent.forEach(name -> saved.put(name, copy.get(name)));
    if (!absent.isEmpty()) {
      warnings.add(
          new Warning(
              "%s lacked %s; the copy in %s is used."
                  .formatted(file, Words.and(Words.quoted(absent)), source)));
    }
  }

  /** The machine's zone, unless an older folder's deadline was saved at another offset. */
  private static ZoneId likelyZone(@Nullable String savedDeadline) {
    ZoneId here = ZoneId.systemDefault();
    try {
      return savedDeadline == null ? here : Timestamps.parseZoned(savedDeadline, here).getZone();
    } catch (InputException reportedWithItsPlaceLater) {
      return here;
    }
  }

  private void merge(Map<String, String> saved, Map<String, String> given) {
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

  /** A path that a grading saved, without reading its rubric. */
  public static Optional<Path> savedPath(ResultsFolder results, String name) throws IOException {
    Map<String, String> saved = read(results.settings());
    Map<String, String> copy = Objects.requireNonNullElse(results.state().settings(), Map.of());
    return Optional.ofNullable((saved.isEmpty() ? copy : saved).get(name))
        .filter(value -> !value.equals(NONE))
        .map(Path::of);
  }

  /** A path in the form that is saved, which means the same from any folder. */
  public static String absolute(String path) {
    return Path.of(path).toAbsolutePath().normalize().toString();
  }

  /** One for each saved setting that was lost. */
  public List<Warning> warnings() {
    return List.copyOf(warnings);
  }

  /** One line for each saved setting that was kept or replaced. */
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
              ? " (from --"
                  + name
                  + " in "
                  + file
                  + "; correct that line, or grade again with it anew or with `--"
                  + name
                  + " none`)"
              : "";
      throw new InputException(e.getMessage() + origin, e);
    }
  }

  private void requireTitle(String title) {
    if (!title.isEmpty() && !title.equals(rubric.title())) {
      throw new InputException(
          file.resolveSibling("")
              + " holds the results of "
              + title
              + ", and this rubric is for "
              + rubric.title()
              + "; give --out another folder");
    }
  }

  /** The rubric with the time limit, forgiven rules, deadline and time zone of these settings. */
  public Rubric rubric() {
    return rubric;
  }

  /** Whether neither a flag nor the saved settings name a rubric. */
  public boolean isRubricDefaulted() {
    return rubricDefaulted;
  }

  private Rubric withFlags(Rubric read) {
    Rubric timed = get(TIME_LIMIT, Amounts::parseTimeLimit).map(read::withTimeLimit).orElse(read);
    Rubric milder =
        get(FORGIVE, names -> timed.forgiving(List.of(names.strip().split(" *, *")))).orElse(timed);
    return get(DEADLINE, text -> Timestamps.parseZoned(text, zone()))
        .map(deadline -> milder.withLate(milder.late().withDeadline(deadline)))
        .orElse(milder);
  }

  private ZoneId zone() {
    return get(TIME_ZONE, Timestamps::parseZone).orElseThrow();
  }

  /** Every setting, as it is saved. */
  Map<String, String> values() {
    return new LinkedHashMap<>(values);
  }

  public ClassDetails classDetails() {
    return new ClassDetails(
        commits(),
        roster(),
        zone(),
        Optional.ofNullable(rubric().late().deadline())
            .filter(deadline -> rubric().late().penalty().signum() > 0)
            .map(deadline -> deadline.toOffsetDateTime()));
  }

  /** The entries of the times file, or none. */
  List<TimesFile.Entry> times() {
    return get(TIMES, path -> TimesFile.read(Path.of(path), zone())).orElse(List.of());
  }

  private CommitForm commits() {
    return get(COMMITS, path -> CommitForm.read(Path.of(path), zone()))
        .map(form -> roster().map(form::knownTo).orElse(form))
        .orElse(CommitForm.NONE);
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
    return Stream.concat(Stream.of(SUBMISSIONS, TIME_ZONE), FLAGS.stream()).toList();
  }

  private static Map<String, String> read(Path file) {
    Map<String, String> saved = new HashMap<>();
    if (Files.exists(file)) {
      YamlValue root = YamlValue.read(file).requireFirstFormat().allow(names(), "format");
      root.find(TIME_ZONE).ifPresent(zone -> zone.parse(Timestamps::parseZone));
      root.entries().forEach(entry -> saved.put(entry.key(), String.join(",", entry.texts())));
      saved.remove("format");
      saved.values().removeIf(String::isEmpty);
    }
    return saved;
  }
}
