package nqgrade.base.files;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Words;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/**
 * A value in a YAML file that a person wrote. Every mistake is an {@link InputException} with the
 * file and line. Scalars are read from their text, so YAML's coercions ("007" to 7, "1:30" to 90)
 * never happen.
 */
public final class YamlValue {
  /** Parsed YAML takes over a hundred times the memory of its text. */
  public static final int MAX_BYTES = 3 << 20;

  private final Path file;
  private final String key;
  private final int line;
  private final @Nullable Node node;

  private YamlValue(Path file, String key, int line, @Nullable Node node) {
    this.file = file;
    this.key = key;
    this.line = line;
    this.node = node;
  }

  public static YamlValue read(Path file) {
    return parse(file, TextFile.decode(TextFile.bytesOf(file, MAX_BYTES)).text());
  }

  /** Reads the text that a file has, or is about to get. */
  public static YamlValue parse(Path file, String text) {
    LoaderOptions options = new LoaderOptions();
    options.setMergeOnCompose(true);
    try {
      Node root =
          new Composer(new ParserImpl(new StreamReader(text), options), new Resolver(), options)
              .getSingleNode();
      return new YamlValue(file, String.valueOf(file.getFileName()), 1, root);
    } catch (MarkedYAMLException e) {
      Mark mark = e.getProblemMark();
      throw InputException.at(file, mark == null ? 1 : mark.getLine() + 1, explain(e));
    } catch (YAMLException e) {
      throw new InputException(
          file + ": this is not a YAML file that can be read: " + e.getMessage(), e);
    }
  }

  private static String explain(MarkedYAMLException mistake) {
    String problem = mistake.getProblem();
    if (problem.contains("(TAB)")) {
      return "this line is indented with a tab; use spaces";
    }
    if (problem.contains("mapping values are not allowed")) {
      return "a colon is out of place; check the indentation, or put quotes round text that holds a"
          + " colon";
    }
    if (String.valueOf(mistake.getContext()).contains("alias")) {
      return "text that starts with * needs quotes round it";
    }
    Mark start = mistake.getContextMark();
    String context =
        start == null
            ? ""
            : " (" + mistake.getContext() + " from line " + (start.getLine() + 1) + ")";
    return problem + context + "; check the indentation, brackets and quotes";
  }

  /** Refuses a file whose {@code format} is not 1, which is also what no {@code format} means. */
  public YamlValue requireFirstFormat() {
    YamlValue format = find("format").orElse(null);
    if (format != null && !format.isMapping() && format.wholeNumber(1, Integer.MAX_VALUE) > 1) {
      throw format.error(
          "format " + format.text() + " is from a newer nqgrade; upgrade to read this file");
    }
    return this;
  }

  /** Refuses every key but these. */
  public YamlValue allow(String... keys) {
    return allow(List.of(), keys);
  }

  public YamlValue allow(List<String> some, String... more) {
    List<String> known = Stream.concat(Stream.of(more), some.stream()).toList();
    for (YamlValue entry : entries()) {
      if (!known.contains(entry.key)) {
        throw entry.error(Words.unknown("key", entry.key, known));
      }
    }
    return this;
  }

  /** The values of a mapping, in order; nothing at all counts as an empty one. */
  public List<YamlValue> entries() {
    if (isEmpty()) {
      return List.of();
    }
    if (!(node instanceof MappingNode mapping)) {
      throw error("`" + key + "` needs indented lines of the form `key: value` under it");
    }
    Map<String, YamlValue> entries = new LinkedHashMap<>();
    for (NodeTuple tuple : mapping.getValue()) {
      String name = child(key, tuple.getKeyNode(), tuple.getKeyNode()).scalar().getValue();
      YamlValue entry = child(name, tuple.getKeyNode(), tuple.getValueNode());
      YamlValue first = entries.putIfAbsent(name, entry);
      if (first != null) {
        throw entry.error(
            "`" + name + "` is already set on line " + first.line + "; keep only one");
      }
    }
    return List.copyOf(entries.values());
  }

  public Optional<YamlValue> find(String name) {
    return entries().stream().filter(entry -> entry.key.equals(name)).findFirst();
  }

  public YamlValue get(String name) {
    return find(name)
        .orElseThrow(() -> error("`" + key + "` lacks the key `" + name + "`; add it"));
  }

  /** A mapping that may be left out. */
  public YamlValue section(String name) {
    return find(name).orElseGet(() -> new YamlValue(file, name, line, null));
  }

  /** The items of a list; a single value counts as a list of one. */
  public List<YamlValue> items() {
    if (node instanceof SequenceNode list) {
      return list.getValue().stream().map(item -> child(key, item, item)).toList();
    }
    return isEmpty() ? List.of() : List.of(this);
  }

  public List<String> texts() {
    return items().stream().map(YamlValue::text).toList();
  }

  public String text() {
    if (isEmpty() || scalar().getValue().isBlank()) {
      throw error("`" + key + "` has no value; give one, or remove the line");
    }
    return scalar().getValue().strip();
  }

  public int wholeNumber(int least, int most) {
    long number = text().matches("\\d{1,10}") ? Long.parseLong(text()) : Long.MIN_VALUE;
    if (number < least || number > most) {
      throw error(
          "`%s` must be a whole number from %s to %s, not `%s`"
              .formatted(key, least, most, text()));
    }
    return (int) number;
  }

  /** A number with an optional sign and decimals. */
  public BigDecimal number() {
    if (!text().matches("[+-]?(\\d{1,9}(\\.\\d{0,9})?|\\.\\d{1,9})")) {
      throw error("`" + key + "` must be a number such as 7 or 7.5, not `" + text() + "`");
    }
    return new BigDecimal(text());
  }

  public BigDecimal nonNegativeNumber() {
    if (number().signum() < 0) {
      throw error("`" + key + "` cannot be negative");
    }
    return number();
  }

  /** The text, which must be one of these words. */
  public String oneOf(String... choices) {
    if (!List.of(choices).contains(text())) {
      throw error(Words.unknown(key, text(), List.of(choices)));
    }
    return text();
  }

  /** Whether a key of this mapping is there and true. */
  public boolean isSet(String name) {
    return find(name).filter(YamlValue::flag).isPresent();
  }

  /** A duration that is more than nothing. */
  public Duration timeLimit() {
    return parse(Amounts::parseTimeLimit);
  }

  public boolean flag() {
    return switch (text().toLowerCase(Locale.ROOT)) {
      case "true", "yes" -> true;
      case "false", "no" -> false;
      default -> throw error("`" + key + "` must be true or false, not `" + text() + "`");
    };
  }

  /** Reads the text with a parser, whose {@link InputException} gets this value's place. */
  public <T> T parse(Function<String, T> parser) {
    String text = text();
    try {
      return parser.apply(text);
    } catch (InputException e) {
      throw error(key + ": " + e.getMessage());
    }
  }

  /**
   * The value on one line, the same whatever its comments, quotes and layout, and without some keys
   * of its own. Empty if nothing is left. Digests of this are stored, so it must never change.
   */
  public String flowText(List<String> keysLeftOut) {
    if (node instanceof ScalarNode scalar) {
      String text = scalar.getValue().strip();
      return isEmpty() ? "" : text.length() + ":" + text;
    }
    Stream<String> parts =
        isMapping()
            ? entries().stream()
                .filter(entry -> !keysLeftOut.contains(entry.key))
                .map(entry -> entry.key + "=(" + entry.flowText(List.of()) + ")")
            : items().stream().map(item -> "(" + item.flowText(List.of()) + ")");
    return parts.collect(Collectors.joining());
  }

  /** The key that this value stands under. */
  public String key() {
    return key;
  }

  public boolean isMapping() {
    return node instanceof MappingNode;
  }

  public boolean isList() {
    return node instanceof SequenceNode;
  }

  public Place place() {
    String text = node instanceof ScalarNode scalar ? scalar.getValue().strip() : "";
    return node == null
        ? new Place(file, line, key, text, 0, 0)
        : new Place(
            file, line, key, text, node.getStartMark().getIndex(), node.getEndMark().getIndex());
  }

  public InputException error(String message) {
    return InputException.at(file, line, message);
  }

  public boolean isEmpty() {
    return node == null || node.getTag().equals(Tag.NULL);
  }

  private ScalarNode scalar() {
    if (node instanceof ScalarNode scalar) {
      return scalar;
    }
    throw error("`" + key + "` needs a single value here, not a list or more keys");
  }

  private YamlValue child(String name, Node place, Node value) {
    return new YamlValue(file, name, place.getStartMark().getLine() + 1, value);
  }
}
