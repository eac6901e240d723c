package nqgrade.intake.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqgrade.intake.tree.FileNode;
import nqgrade.intake.tree.UnusableSubmissionException;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * Who handed in each submission of an export, and when. The file also embeds every autograder
 * output, which can be huge or invalid YAML, so only the lines of the two keys needed are parsed.
 */
final class GradescopeMetadata {
  private static final Pattern FOLDER =
      Pattern.compile("\uFEFF?[\"']?(\\w[\\w-]*)[\"']?:\\s*(&\\w+)?");
  private static final Pattern KEY = Pattern.compile("( +)[\"']?:?(\\w+)[\"']?:");

  record Submitter(String name, String sid, String email) {}

  record Entry(String folder, List<Submitter> submitters, String createdAt) {}

  private GradescopeMetadata() {}

  static List<Entry> read(FileNode file) {
    Map<String, StringBuilder> excerpts =
        UnusableSubmissionException.reading(file.name(), () -> excerpts(file));
    Yaml yaml = new Yaml(new LoaderOptions());
    List<Entry> entries = new ArrayList<>();
    excerpts.forEach((folder, excerpt) -> entries.add(entry(folder, yaml, excerpt.toString())));
    return entries;
  }

  private static Map<String, StringBuilder> excerpts(FileNode file) throws IOException {
    Map<String, StringBuilder> excerpts = new LinkedHashMap<>();
    try (BufferedReader lines =
        new BufferedReader(new InputStreamReader(file.content().get(), UTF_8))) {
      StringBuilder excerpt = new StringBuilder();
      String indent = "";
      boolean wanted = false;
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        Matcher folder = FOLDER.matcher(line);
        Matcher key = KEY.matcher(line);
        if (folder.matches()) {
          excerpt = new StringBuilder();
          excerpts.put(folder.group(1), excerpt);
          indent = "";
          wanted = false;
        } else if (key.lookingAt() && (indent.isEmpty() || indent.equals(key.group(1)))) {
          indent = key.group(1);
          wanted = key.group(2).equals("submitters") || key.group(2).equals("created_at");
        }
        if (wanted && line.startsWith(" ")) {
          excerpt.append(line).append('\n');
        }
      }
    }
    return excerpts;
  }

  private static Entry entry(String folder, Yaml yaml, String excerpt) {
    try {
      Map<String, Node> fields = fields(yaml.compose(new StringReader(excerpt)));
      List<Submitter> submitters = new ArrayList<>();
      if (fields.get("submitters") instanceof SequenceNode list) {
        for (Node item : list.getValue()) {
          Map<String, Node> one = fields(item);
          submitters.add(
              new Submitter(text(one.get("name")), text(one.get("sid")), text(one.get("email"))));
        }
      }
      return new Entry(folder, submitters, text(fields.get("created_at")));
    } catch (YAMLException e) {
      return new Entry(folder, List.of(), "");
    }
  }

  /** Ruby writes its keys with a colon before them. */
  private static Map<String, Node> fields(@Nullable Node node) {
    Map<String, Node> fields = new HashMap<>();
    if (node instanceof MappingNode mapping) {
      for (NodeTuple field : mapping.getValue()) {
        fields.put(text(field.getKeyNode()).replaceFirst("^:", ""), field.getValueNode());
      }
    }
    return fields;
  }

  /** A scalar as it was written, so that an id like 0123 is not taken for an octal number. */
  private static String text(@Nullable Node node) {
    return node instanceof ScalarNode scalar && !scalar.getTag().equals(Tag.NULL)
        ? scalar.getValue().strip()
        : "";
  }
}
