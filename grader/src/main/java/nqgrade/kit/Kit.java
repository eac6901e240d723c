package nqgrade.kit;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import nqgrade.files.CourseMaterial;
import nqgrade.files.Installation;
import nqgrade.files.TextFile;
import nqgrade.files.YamlValue;
import nqgrade.rubric.Rubric;
import nqgrade.text.Amounts;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;

/** Packs the grader with one rubric. No reference solution or example submission goes in. */
public final class Kit {
  private static final String CHECKER = "checker/";

  private final Rubric rubric;
  private final Installation installation = Installation.current();

  public Kit(Rubric rubric) {
    this.rubric = rubric;
  }

  /** The template, with a {@code check} script and a guide, and nothing that is hidden. */
  public ZipBuilder forStudents() throws IOException {
    ZipBuilder archive = new ZipBuilder(rubric.material()::isHidden);
    for (Path template : rubric.material().template().stream().toList()) {
      archive.add("", template);
    }
    archive.removeIf(name -> rubric.build().isStale(name) || name.startsWith(".git/"));
    List<Path> atTheTop = new ArrayList<>(rubric.build().provided());
    rubric
        .assessment()
        .runPlan()
        .ifPresent(
            plan -> atTheTop.addAll(List.of(plan.example().input(), plan.example().output())));
    for (Path path : atTheTop) {
      archive.add(String.valueOf(path.getFileName()), path);
    }
    archive.add("students.md", installation.docs().resolve("students.md"));
    archive.addText(
        CHECKER + "rubric.yaml", withoutHiddenSets(addMaterial(archive, PackedChecks.OPEN_ONLY)));
    return withChecker(archive, "check");
  }

  /** An autograder zip. */
  public ZipBuilder forGradescope() throws IOException {
    ZipBuilder archive = new ZipBuilder(path -> false);
    archive.addText(CHECKER + "rubric.yaml", addMaterial(archive, PackedChecks.ALL));
    return withChecker(archive, "setup.sh", "run_autograder");
  }

  private ZipBuilder withChecker(ZipBuilder archive, String... scripts) throws IOException {
    String limit = Amounts.asFlag(rubric.assessment().timeLimit());
    for (String script : scripts) {
      // The grader itself needs Java 17, whatever the submissions are written for.
      archive.addScript(
          script,
          Installation.resource("kit/" + script)
              .replace("@TIME_LIMIT@", limit)
              .replace("@JAVA@", Integer.toString(Math.max(17, rubric.javaRelease()))));
    }
    archive.addScript(CHECKER + "nqgrade", Files.readString(installation.launcher()));
    archive.add(CHECKER + "nqgrade.jar", installation.jar());
    return archive;
  }

  /** Packs each file that the rubric names, and returns the rubric's text with their new names. */
  private String addMaterial(ZipBuilder archive, PackedChecks checks) throws IOException {
    StringBuilder text = new StringBuilder(TextFile.read(rubric.file()).text());
    Map<Integer, CourseMaterial.Use> fromTheEnd = new TreeMap<>(Comparator.reverseOrder());
    rubric.material().uses().forEach(use -> fromTheEnd.put(use.place().start(), use));
    int number = fromTheEnd.size();
    for (CourseMaterial.Use use : fromTheEnd.values()) {
      String name = "material/" + number-- + "/" + use.path().getFileName();
      checks.add(archive, CHECKER + name, use.path(), rubric);
      text.replace(
          text.offsetByCodePoints(0, use.place().start()),
          text.offsetByCodePoints(0, use.place().end()),
          "'" + name.replace("'", "''") + "'");
    }
    return text.toString();
  }

  /** Leaves of each hidden set only that it is hidden. Comments go too, as they may describe it. */
  private String withoutHiddenSets(String text) {
    Set<String> hidden =
        YamlValue.read(rubric.file()).section("sets").entries().stream()
            .filter(set -> set.isSet("hidden"))
            .map(YamlValue::key)
            .collect(Collectors.toSet());
    List<YamlValue> parts =
        YamlValue.read(rubric.file()).section("checks").section("parts").items();
    if (hidden.isEmpty() && parts.stream().noneMatch(part -> part.isSet("hidden"))) {
      return text;
    }
    LoaderOptions options = new LoaderOptions();
    options.setMergeOnCompose(true);
    Yaml yaml = new Yaml(options);
    Node root = yaml.compose(new StringReader(text));
    for (NodeTuple sets : entries(root, Set.of("sets"))) {
      for (NodeTuple set : entries(sets.getValueNode(), hidden)) {
        ((MappingNode) set.getValueNode())
            .setValue(entries(set.getValueNode(), Set.of("hidden", "graded")));
      }
    }
    HiddenParts.removeSelectors(root, parts);
    StringWriter written = new StringWriter();
    yaml.serialize(root, written);
    return written.toString();
  }

  static List<NodeTuple> entries(Node mapping, Set<String> keys) {
    return ((MappingNode) mapping)
        .getValue().stream()
            .filter(entry -> keys.contains(((ScalarNode) entry.getKeyNode()).getValue()))
            .toList();
  }
}
