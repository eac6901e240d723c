package nqgrade.output.init;

import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import nqgrade.base.files.YamlValue;
import org.apache.commons.lang3.StringUtils;

/** What the YAML files of a Kattis problem package say, in its legacy and its newer formats. */
final class KattisPackage {
  private static final String PROBLEM = "problem.yaml";
  private static final String SECRET = "data/secret";
  private static final Map<String, String> UNSUPPORTED =
      Map.of(
          "interactive", "an interactive problem, whose validator talks with the running program",
          "multi-pass", "a multi-pass problem, which runs a program several times for one case",
          "submit-answer", "a problem for which answers are handed in, and no program",
          "score", "a problem whose validator gives the scores");

  /**
   * A folder of cases that is scored together.
   *
   * @param each whether every case earns its share of the points
   * @param needs the folders of the other groups that must be passed too
   */
  record Group(String folder, BigDecimal points, boolean each, List<String> needs) {}

  private final AssignmentFolder folder;
  private final YamlValue problem;

  /** Refuses a kind of problem that nqgrade cannot grade. */
  KattisPackage(AssignmentFolder folder) {
    this.folder = folder;
    problem = YamlValue.read(folder.path(PROBLEM));
    for (String key : List.of("type", "validation")) {
      for (String word : words(problem.section(key))) {
        if (UNSUPPORTED.containsKey(word)) {
          throw problem
              .get(key)
              .error(
                  "this is "
                      + UNSUPPORTED.get(word)
                      + ". nqgrade runs a program once on each input, and judges its output as"
                      + " right or wrong, so it cannot grade this package");
        }
      }
    }
  }

  static boolean isIn(AssignmentFolder folder) {
    return Files.isRegularFile(folder.path(PROBLEM)) && Files.isDirectory(folder.path("data"));
  }

  String title() {
    YamlValue name = problem.section("name");
    return (name.isMapping()
            ? name.find("en").or(() -> name.entries().stream().findFirst())
            : Optional.of(name))
        .filter(value -> !value.isEmpty())
        .map(YamlValue::text)
        .orElse(folder.title());
  }

  /** The folder of its own validator, if it has one. */
  Optional<String> validator() {
    boolean legacy =
        words(problem.section("problem_format_version")).stream()
            .allMatch(version -> version.startsWith("legacy"));
    return folder.files().stream()
        .filter(
            name ->
                name.startsWith("output_validator/")
                    || (name.startsWith("output_validators/")
                        && (!legacy || words(problem.section("validation")).contains("custom"))))
        .map(AssignmentFolder::folderOf)
        .findFirst();
  }

  /** The arguments for its validator, or for the default one, on a group's cases. */
  List<String> validatorFlags(String group) {
    List<String> flags = new ArrayList<>(words(problem.section("validator_flags")));
    Stream.of("output_validator_flags", "output_validator_args")
        .flatMap(key -> inherited(group, key).stream())
        .forEach(value -> flags.addAll(words(value.isMapping() ? value.section("flags") : value)));
    return flags;
  }

  /** One of the numbers under {@code limits}. */
  Optional<BigDecimal> limit(String key) {
    YamlValue limits = problem.section("limits");
    return limits
        .find(key)
        .or(() -> limits.section("time_multipliers").find(key))
        .map(YamlValue::nonNegativeNumber);
  }

  /** The time limit that DOMjudge's and problemtools' packages keep in a file of its own. */
  Optional<BigDecimal> timeLimit() {
    Path file = folder.path(".timelimit");
    return limit("time_limit")
        .or(
            () ->
                Optional.of(file)
                    .filter(Files::isRegularFile)
                    .map(path -> YamlValue.read(path).nonNegativeNumber()));
  }

  boolean isScored() {
    return words(problem.section("type")).contains("scoring");
  }

  boolean hasConstants() {
    return problem.find("constants").isPresent();
  }

  boolean hasCustomGrader() {
    return !folder.under("graders").isEmpty();
  }

  /**
   * The groups of secret cases: the folders in it if the problem is scored and has only those, or
   * else all as one.
   */
  List<Group> groups() {
    List<String> inputs =
        folder.under(SECRET).keySet().stream().filter(name -> name.endsWith(".in")).toList();
    boolean grouped =
        isScored()
            && inputs.stream().allMatch(name -> name.contains("/"))
            && inputs.stream()
                .anyMatch(name -> settings(SECRET + "/" + name.split("/", -1)[0]).isPresent());
    Stream<String> folders =
        grouped
            ? inputs.stream().map(name -> SECRET + "/" + name.split("/", -1)[0]).distinct()
            : Stream.of(SECRET);
    return inputs.isEmpty() ? List.of() : folders.map(this::group).toList();
  }

  private Group group(String place) {
    Optional<YamlValue> own = settings(place);
    Optional<YamlValue> scoring = own.map(settings -> settings.section("scoring"));
    boolean newest =
        own.isEmpty()
            ? problem
                .find("problem_format_version")
                .filter(version -> !version.text().startsWith("legacy"))
                .isPresent()
            : Files.exists(folder.path(place + "/test_group.yaml"));
    String aggregation =
        own.flatMap(settings -> settings.find("score_aggregation"))
            .or(() -> scoring.flatMap(section -> section.find("aggregation")))
            .map(YamlValue::text)
            .or(
                () ->
                    inherited(place, "grader_flags")
                        .flatMap(
                            flags ->
                                words(flags).stream()
                                    .filter(flag -> flag.matches("sum|avg|min|max"))
                                    .reduce((first, later) -> later)))
            .orElse(newest && !place.equals(SECRET) ? "pass-fail" : "sum");
    long cases = folder.under(place).keySet().stream().filter(name -> name.endsWith(".in")).count();
    BigDecimal perCase =
        scoring
            .flatMap(section -> section.find("score"))
            .or(() -> inherited(place, "accept_score"))
            .map(YamlValue::nonNegativeNumber)
            .orElse(BigDecimal.ONE);
    BigDecimal points =
        own.flatMap(settings -> settings.find("max_score"))
            .map(YamlValue::nonNegativeNumber)
            .orElse(
                newest
                    ? BigDecimal.valueOf(100)
                    : aggregation.equals("sum")
                        ? perCase.multiply(BigDecimal.valueOf(cases))
                        : perCase);
    List<String> needs =
        own.stream()
            .flatMap(settings -> settings.section("require_pass").texts().stream())
            .map(name -> "data/" + name)
            .toList();
    return new Group(place, points, aggregation.matches("sum|avg"), needs);
  }

  private Optional<YamlValue> inherited(String place, String key) {
    return place.isEmpty()
        ? Optional.empty()
        : settings(place)
            .flatMap(settings -> settings.find(key))
            .or(() -> inherited(AssignmentFolder.folderOf(place), key));
  }

  private Optional<YamlValue> settings(String place) {
    return Stream.of("test_group.yaml", "testdata.yaml")
        .map(name -> folder.path(place + "/" + name))
        .filter(Files::isRegularFile)
        .findFirst()
        .map(YamlValue::read);
  }

  private static List<String> words(YamlValue value) {
    return value.items().stream()
        .flatMap(item -> Stream.of(StringUtils.split(item.place().text())))
        .toList();
  }
}
