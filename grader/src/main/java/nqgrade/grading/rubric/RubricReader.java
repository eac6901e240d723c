package nqgrade.grading.rubric;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import nqgrade.base.files.CourseMaterial;
import nqgrade.base.files.Trees;
import nqgrade.base.files.YamlValue;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Words;
import nqgrade.grading.assessment.Assessment;
import nqgrade.grading.assessment.TierAssessment;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.plan.RunPlanReader;
import nqgrade.intake.WorkLayout;
import nqgrade.sandbox.Limits;

/**
 * Finds a rubric by name or path and reads it. Every mistake is an InputException with its line.
 */
public final class RubricReader {
  static final List<String> KEYS =
      List.of(
          "format",
          "title",
          "java",
          "java-options",
          "work",
          "material",
          "build",
          "limits",
          "run",
          "example",
          "sets",
          "tiers",
          "checks",
          "rules",
          "late",
          "attempts",
          "provide",
          "similarity",
          "libraries",
          "out-of",
          "manual",
          "problem",
          "compare",
          "validator",
          "scoring");

  public static final String DEFAULT_NAME = "hw1";
  public static final String FILE_NAME = "rubric.yaml";

  private final Path assignments;
  private final ZoneId zone;

  /** A reader that looks for built-in assignments in the given folder. */
  public RubricReader(Path assignments) {
    this(assignments, ZoneId.systemDefault());
  }

  private RubricReader(Path assignments, ZoneId zone) {

    this.assignments = assignments;
    this.zone = zone;
  }

  /** This reader for a course in the given time zone, in place of the machine's. */
  public RubricReader inZone(ZoneId courseZone) {
    return new RubricReader(assignments, courseZone);
  }

  /** Whether this is the name of a built-in assignment, and not a path. */
  public boolean isBuiltIn(String name) {
    return name.matches("[\\w-]+")
        && Files.isRegularFile(assignments.resolve(name).resolve(FILE_NAME));
  }

  /** Reads a built-in rubric, a rubric file, or the rubric.yaml in a folder. */
  public Rubric read(String nameOrPath) {
    return read(nameOrPath, CourseMaterial.Purpose.GRADING);
  }

  public Rubric read(String nameOrPath, CourseMaterial.Purpose purpose) {
    if (!isBuiltIn(nameOrPath)
        && !Files.exists(Path.of(nameOrPath))
        && nameOrPath.matches("[\\w-]+")) {
      throw new InputException(
          Words.unknown("rubric", nameOrPath, builtIn()) + " (or give the path of a rubric file)");
    }
    return read(fileOf(nameOrPath), purpose);
  }

  /** The file that {@link #read} would read, which need not be there. */
  public Path fileOf(String nameOrPath) {
    Path path = isBuiltIn(nameOrPath) ? assignments.resolve(nameOrPath) : Path.of(nameOrPath);
    return Files.isDirectory(path) ? path.resolve(FILE_NAME) : path;
  }

  private Rubric read(Path file, CourseMaterial.Purpose purpose) {
    YamlValue root = YamlValue.read(file).requireFirstFormat().allow(KEYS);
    String title = root.get("title").text();
    YamlValue limits =
        root.section("limits")
            .allow(
                "build-time",
                "run-time",
                "heap",
                "memory",
                "processes",
                "file-size",
                "disk",
                "stack");
    CourseMaterial material =
        new CourseMaterial(root.section("material"), file, assignments, purpose);
    Assessment assessment =
        assessment(
            root,
            material,
            limits.find("run-time").map(YamlValue::timeLimit).orElse(Duration.ofMinutes(3)));
    int javaRelease = root.find("java").map(release -> release.wholeNumber(8, 99)).orElse(17);
    YamlValue work = root.section("work").allow("folder", "landmark");
    List<ManualPart> manual = ManualPart.read(root.section("manual"));
    BigDecimal fullScore =
        root.find("out-of")
            .map(YamlValue::nonNegativeNumber)
            .orElse(assessment.maxScore().add(ManualPart.total(manual)));
    if (fullScore.signum() == 0 && root.find("out-of").isPresent()) {
      throw root.get("out-of").error("`out-of` is the full score, so it must be more than 0");
    }
    Rubric rubric =
        new Rubric(
            title,
            new Rubric.Source(
                file.toAbsolutePath().normalize(), root, material, assessment.timeLimit()),
            new Rubric.Work(
                new WorkLayout(
                    work.find("folder").map(YamlValue::text).orElse(title),
                    Landmarks.read(root, material),
                    material.template().orElse(null),
                    root.section("build").find("produces").map(YamlValue::text).orElse("")),
                javaRelease,
                BuildReader.read(
                    root,
                    material,
                    limits
                        .find("build-time")
                        .map(YamlValue::timeLimit)
                        .orElse(Duration.ofMinutes(2)),
                    javaRelease),
                root.section("similarity").allow("ignore").section("ignore").items().stream()
                    .map(material::fileOrFolder)
                    .toList()),
            limits(limits),
            assessment,
            new Rubric.Policy(
                root.section("rules").entries().stream()
                    .map(new RuleReader(assessment, material)::read)
                    .toList(),
                List.of(),
                LatePolicy.read(root.section("late"), fullScore, zone),
                AttemptPolicy.read(root),
                manual,
                fullScore));
    // Only a kit gives the template away, so `kit` tests its links.
    material.refuseLinksToSecrets(use -> !use.isTemplate());
    return rubric;
  }

  private Assessment assessment(YamlValue root, CourseMaterial material, Duration timeLimit) {
    JavaOptions javaOptions = JavaOptions.read(root);
    if (root.find("checks").isEmpty()) {
      RunPlan plan =
          new RunPlanReader(ProblemReader.read(root, material), material).read(root, timeLimit);
      return new TierAssessment(plan, plan.inputsDigest());
    }
    for (String key :
        List.of("run", "example", "sets", "tiers", "problem", "compare", "validator", "scoring")) {
      if (root.find(key).isPresent()) {
        throw root.get(key)
            .error("a rubric grades by `checks` or by `tiers`, not both; remove `" + key + "`");
      }
    }
    return CheckReader.read(root, material, timeLimit, javaOptions);
  }

  private static Limits limits(YamlValue limits) {
    Limits usual = Limits.DEFAULT;
    long heap = size(limits, "heap", usual.heapBytes(), "16MB");
    long memory = size(limits, "memory", Math.max(usual.memoryBytes(), 2 * heap), "128MB");
    return new Limits(
        heap,
        memory,
        limits
            .find("processes")
            .map(count -> count.wholeNumber(64, 100_000))
            .orElse(usual.processes()),
        size(limits, "file-size", usual.fileBytes(), "1MB"),
        size(limits, "disk", usual.diskBytes(), "1MB"),
        size(limits, "stack", usual.stackBytes(), "1MB"));
  }

  /** Reads a size limit, and refuses one so low that it would stop right submissions too. */
  private static long size(YamlValue limits, String key, long usual, String least) {
    long bytes = limits.find(key).map(size -> size.parse(Amounts::parseBytes)).orElse(usual);
    if (bytes < Amounts.parseBytes(least)) {
      throw limits
          .get(key)
          .error("`" + key + "` is too small to build and run Java; give at least " + least);
    }
    return bytes;
  }

  /** The names of the built-in assignments. */
  public List<String> builtIn() {
    try {
      return Trees.children(assignments).stream()
          .map(folder -> String.valueOf(folder.getFileName()))
          .filter(this::isBuiltIn)
          .toList();
    } catch (IOException e) {
      return List.of();
    }
  }
}
