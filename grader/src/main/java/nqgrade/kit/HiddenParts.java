package nqgrade.kit;

import java.util.List;
import java.util.Set;
import nqgrade.files.YamlValue;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** Edits the hidden parts of the checks in the rubric that students get. */
final class HiddenParts {
  private HiddenParts() {}

  /** Leaves of each hidden part its name and points. {@code parts} are all the parts, as read. */
  static void removeSelectors(Node rubric, List<YamlValue> parts) {
    for (NodeTuple checks : StudentRubric.entries(rubric, Set.of("checks"))) {
      Node value =
          StudentRubric.entries(checks.getValueNode(), Set.of("parts")).get(0).getValueNode();
      List<Node> nodes = value instanceof SequenceNode list ? list.getValue() : List.of(value);
      for (int i = 0; i < parts.size(); i++) {
        if (parts.get(i).isSet("hidden")) {
          MappingNode part = (MappingNode) nodes.get(i);
          part.setValue(StudentRubric.entries(part, Set.of("name", "points", "hidden")));
        }
      }
    }
  }
}
