package nqgrade.output.kit;

import java.io.StringReader;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import nqgrade.base.files.YamlValue;
import nqgrade.grading.rubric.Rubric;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** Rewrites a rubric's text for the students' kit, without what is hidden. */
record StudentRubric(Rubric rubric) {
  /** Leaves of each hidden set only that it is hidden. Comments go too, as they may describe it. */
  String from(String text) {
    if (!hidesSomething()) {
      return text;
    }
    Set<String> hidden = hiddenSets();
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
    removeSelectors(root, parts());
    StringWriter written = new StringWriter();
    yaml.serialize(root, written);
    return written.toString();
  }

  boolean hidesSomething() {
    return !hiddenSets().isEmpty() || parts().stream().anyMatch(part -> part.isSet("hidden"));
  }

  private Set<String> hiddenSets() {
    return rubric.source().yaml().section("sets").entries().stream()
        .filter(set -> set.isSet("hidden"))
        .map(YamlValue::key)
        .collect(Collectors.toSet());
  }

  private List<YamlValue> parts() {
    return rubric.source().yaml().section("checks").section("parts").items();
  }

  /**
   * Without a hidden set's inputs nothing tells whether a tier covers it, so each tier must say.
   */
  private void listSets(MappingNode tier, Yaml yaml) {

    String name =
        ((ScalarNode) entries(tier, Set.of("name")).get(0).getValueNode()).getValue().strip();
    List<String> covered = rubric.assessment().setsOf(name);
    List<NodeTuple> keys = new ArrayList<>(tier.getValue());
    keys.removeAll(entries(tier, Set.of("sets")));
    keys.add(new NodeTuple(yaml.represent("sets"), yaml.represent(new ArrayList<>(covered))));
    tier.setValue(keys);
  }

  /** Leaves of each hidden part its name and points. {@code parts} are all the parts, as read. */
  private static void removeSelectors(Node root, List<YamlValue> parts) {
    for (NodeTuple checks : entries(root, Set.of("checks"))) {
      Node value = entries(checks.getValueNode(), Set.of("parts")).get(0).getValueNode();
      List<Node> nodes = value instanceof SequenceNode list ? list.getValue() : List.of(value);
      for (int i = 0; i < parts.size(); i++) {
        if (parts.get(i).isSet("hidden")) {
          MappingNode part = (MappingNode) nodes.get(i);
          part.setValue(entries(part, Set.of("name", "points", "hidden")));
        }
      }
    }
  }

  private static List<NodeTuple> entries(Node mapping, Set<String> keys) {
    return ((MappingNode) mapping)
        .getValue().stream()
            .filter(entry -> keys.contains(((ScalarNode) entry.getKeyNode()).getValue()))
            .toList();
  }
}
