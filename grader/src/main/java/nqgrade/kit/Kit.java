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
import java.util.stream.Stream;
import nqgrade.files.CourseMaterial;
import nqgrade.files.Installation;
import nqgrade.files.TextFile;
import nqgrade.files.YamlValue;
import nqgrade.language.Language;
import nqgrade.plan.PlannedRun;
import nqgrade.plan.RunPlan;
import nqgrade.rubric.NeededLanguages;
import nqgrade.rubric.Rubric;
import nqgrade.text.Amounts;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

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
        .flatMap(RunPlan::example)
        .ifPresent(example -> atTheTop.addAll(List.of(example.input(), example.output())));
    for (Path path : atTheTop) {
      archive.add(String.valueOf(path.getFileName()), path);
    }
    archive.addText(
        "students.md",
        Files.readString(installation.docs().resolve("students.md")) + AssignmentGuide.of(rubric));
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
    String tools =
        NeededLanguages.of(rubric).stream()
            .filter(language -> language != Language.JAVA)
            .map(language -> " " + language.tool() + (language == Language.C ? " libc6-dev" : ""))
            .collect(Collectors.joining());
    for (String script : scripts) {
      // The grader itself needs Java 17, whatever the submissions are written for.
      archive.addScript(
          script,
          Installation.resource("kit/" + script)
              .replace("@TIME_LIMIT@", limit)
              .replace("@APT_TOOLS@", tools)
              .replace(
                  "@DNF_TOOLS@",
                  tools.replace("g++", "gcc-c++").replace("libc6-dev", "glibc-devel"))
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
      String folder = "material/" + number-- + "/";
      String name = folder + use.path().getFileName();
      checks.add(archive, CHECKER + name, use.path(), rubric);
      for (Path file : filesOfCases(use)) {
        archive.add(
            CHECKER + folder + use.path().resolveSibling(".").normalize().relativize(file), file);
      }
      text.replace(
          text.offsetByCodePoints(0, use.place().start()),
          text.offsetByCodePoints(0, use.place().end()),
          "'" + name.replace("'", "''") + "'");
    }
    return text.toString();
  }

  /**
   * Those of the cases named here that it would not pack itself: links, and arguments beside it.
   */
  private List<Path> filesOfCases(CourseMaterial.Use use) {
    boolean folder = Files.isDirectory(use.path());
    return rubric.assessment().runPlan().stream()
        .flatMap(plan -> plan.pairs().stream())
        .filter(pair -> pair.place().start() == use.place().start())
        .flatMap(
            pair ->
                folder
                    ? pair.files().stream().filter(file -> file.startsWith(use.path()))
                    : Stream.ofNullable(pair.arguments()))
        .toList();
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
    for (NodeTuple tiers : entries(root, Set.of("tiers"))) {
      ((SequenceNode) tiers.getValueNode())
          .getValue()
          .forEach(tier -> listSets((MappingNode) tier, yaml));
    }
    HiddenParts.removeSelectors(root, parts);
    StringWriter written = new StringWriter();
    yaml.serialize(root, written);
    return written.toString();
  }

  /**
   * Without a hidden set's inputs nothing tells whether a tier covers it, so each tier must say.
   */
  private void listSets(MappingNode tier, Yaml yaml) {
    RunPlan plan = rubric.assessment().runPlan().orElseThrow();
    String name =
        ((ScalarNode) entries(tier, Set.of("name")).get(0).getValueNode()).getValue().strip();
    List<String> covered =
        plan.tiers().stream()
            .filter(each -> each.name().equals(name))
            .flatMap(each -> plan.runsOf(each).stream())
            .map(PlannedRun::set)
            .distinct()
            .toList();
    List<NodeTuple> keys = new ArrayList<>(tier.getValue());
    keys.removeAll(entries(tier, Set.of("sets")));
    keys.add(new NodeTuple(yaml.represent("sets"), yaml.represent(new ArrayList<>(covered))));
    tier.setValue(keys);
  }

  static List<NodeTuple> entries(Node mapping, Set<String> keys) {
    return ((MappingNode) mapping)
        .getValue().stream()
            .filter(entry -> keys.contains(((ScalarNode) entry.getKeyNode()).getValue()))
            .toList();
  }
}
