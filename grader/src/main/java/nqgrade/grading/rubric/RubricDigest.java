package nqgrade.grading.rubric;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nqgrade.base.files.CourseMaterial;
import nqgrade.base.files.Digest;
import nqgrade.base.files.Trees;
import nqgrade.base.files.YamlValue;
import nqgrade.base.source.Language;
import nqgrade.intake.tree.FileNames;
import nqgrade.model.SubmissionRecord;
import nqgrade.model.SubmissionResult;
import nqgrade.model.TestResults;

/**
 * Tells whether a record is what this rubric would give: the one test of freshness, for a regrade
 * and for all that opens finished results.
 *
 * <p>It digests the rubric's own text and the files that it names, so a new key counts without
 * being mentioned here, and the digest is the same on every machine and in every release. Only the
 * keys listed below are left out, because scoring applies them anew each time.
 */
public final class RubricDigest {
  /**
   * Sections that are not digested as text. The parts of tiers and rules that affect runs are added
   * separately.
   */
  private static final Set<String> SECTIONS_LEFT_OUT =
      Set.of(
          "format",
          "title",
          "material",
          "tiers",
          "scoring",
          "rules",
          "late",
          "attempts",
          "manual",
          "out-of",
          "similarity");

  /** The time limit is taken from the assessment, as a flag may have replaced it. */
  private static final Map<String, List<String>> KEYS_LEFT_OUT =
      Map.of("limits", List.of("run-time"), "checks", List.of("parts"));

  /** The template counts with the rules, and `ignore` is for the search for copies. */
  private static final Set<String> MATERIAL_LEFT_OUT = Set.of("template", "ignore");

  private final Rubric rubric;
  private final String runs;
  private final String rules;

  public RubricDigest(Rubric rubric) throws IOException {
    this.rubric = rubric;
    runs = digestRuns();
    rules = digestRules();
  }

  /**
   * A digest of all that could have changed these results.
   *
   * @param zeroes tells which rules cost this student everything, and so what may be skipped
   */
  public String ofRuns(TestResults results, Predicate<String> zeroes) {
    return new Digest().add(runs).add(rubric.assessment().schedule(results, zeroes)).hex();
  }

  /** A digest of the rules that read a submission's files and compiled code. */
  public String ofRules() {
    return rules;
  }

  /** A digest of what is the same for every student. */
  public String ofClass() {
    Digest digest = new Digest().add(ofRuns(TestResults.NONE, rule -> false)).add(rules);
    return (rubric.policy().attempts().gradesEach() ? digest.add("every attempt") : digest).hex();
  }

  /** Whether a record was made under another rubric. One of an earlier release cannot tell. */
  public boolean outdates(SubmissionRecord record, Predicate<String> zeroes) {
    SubmissionResult result = record.result();
    return result != null
        && result.conditions().rubric() != null
        && !(asksForTheSameRuns(result, zeroes) && record.ruleFindings().key().equals(rules));
  }

  /** Whether this rubric would run the same work just as it was run for this result. */
  public boolean asksForTheSameRuns(SubmissionResult result, Predicate<String> zeroes) {
    SubmissionResult.Conditions made = result.conditions();
    // Without `work.folder` this name is the title, which may otherwise change freely.
    return (made.folderName() == null || made.folderName().equals(rubric.work().layout().folder()))
        && ofRuns(result.testResults(), zeroes).equals(made.rubric());
  }

  /**
   * The folders that are named as material though they hold the rubric itself, as {@code .} does.
   * Results and gradebooks lie there too, so this digest takes only the sources at their top.
   */
  public List<Path> courseFolders() {
    return rubric.material().uses().stream()
        .filter(use -> !use.namesCases())
        .map(CourseMaterial.Use::path)
        .filter(rubric.source().file()::startsWith)
        .toList();
  }

  /**
   * A digest of the material's folders and of which files can be run. A copy for another machine
   * often loses both, so only a regrade asks for this.
   */
  public String ofFoldersAndModes() throws IOException {
    Digest digest = new Digest();
    for (Path path : materialOfRuns()) {
      if (!Files.isDirectory(path)) {
        digest.add(String.valueOf(Files.isExecutable(path)));
      } else if (!rubric.source().file().startsWith(path)) {
        Stream.concat(
                Trees.folders(path).stream(),
                Trees.files(path).stream().filter(name -> Files.isExecutable(path.resolve(name))))
            .filter(name -> !isClutter(name))
            .forEach(digest::add);
      }
    }
    return digest.hex();
  }

  private String digestRuns() throws IOException {
    Digest digest =
        new Digest()
            .add(rubric.assessment().inputsDigest())
            .add(rubric.assessment().timeLimit().toString());
    for (YamlValue section : byKey(rubric.source().yaml().entries())) {
      String text = section.flowText(KEYS_LEFT_OUT.getOrDefault(section.key(), List.of()));
      if (!SECTIONS_LEFT_OUT.contains(section.key()) && !text.isEmpty()) {
        digest.add(section.key()).add(text);
      }
    }
    rubric.rulesOnCommands().forEach(rule -> digest.add(rule.name()).add(rule.command().line()));
    Set<Path> material = new LinkedHashSet<>(rubric.assessment().caseFiles());
    material.addAll(materialOfRuns());
    for (Path path : material) {
      addMaterial(digest, path);
    }
    return digest.hex();
  }

  /** What the rubric names for its builds and runs, apart from the cases. */
  private List<Path> materialOfRuns() {
    return rubric.material().uses().stream()
        .filter(use -> !use.namesCases() && !MATERIAL_LEFT_OUT.contains(use.place().key()))
        .map(CourseMaterial.Use::path)
        .toList();
  }

  private String digestRules() throws IOException {
    Digest digest = new Digest();
    for (Rule rule : rubric.rulesOnWork()) {
      YamlValue written = rubric.source().yaml().get("rules").get(rule.name());
      digest
          .add(rule.name())
          .add(written.isMapping() ? written.flowText(List.of("consequence")) : "");
    }
    if (rubric.material().template().isPresent()) {
      addMaterial(digest, rubric.material().template().get());
    }
    return digest.hex();
  }

  private void addMaterial(Digest digest, Path path) throws IOException {
    if (!Files.isDirectory(path)) {
      digest.add(String.valueOf(path.getFileName())).add(path);
      return;
    }
    boolean holdsRubric = rubric.source().file().startsWith(path);
    for (String name : Trees.files(path)) {
      if (holdsRubric ? !name.contains("/") && Language.isSource(name) : !isClutter(name)) {
        digest.add(name).add(path.resolve(name));
      }
    }
  }

  private static boolean isClutter(String path) {
    return Stream.of(path.split("/", -1)).anyMatch(FileNames::isClutter);
  }

  private static List<YamlValue> byKey(List<YamlValue> entries) {
    return entries.stream().sorted(Comparator.comparing(YamlValue::key)).toList();
  }
}
