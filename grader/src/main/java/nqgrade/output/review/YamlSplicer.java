package nqgrade.output.review;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import nqgrade.output.report.YamlText;

/**
 * Changes some values in a YAML text, and leaves every other character as it is. The comments of a
 * key that goes stay behind on lines of their own. Anchors can carry a change to other places, so
 * the caller must read the result back.
 */
final class YamlSplicer {
  private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");
  private static final Pattern COMMA = Pattern.compile("\\s*, *");
  private static final Pattern COMMENT_LINE = Pattern.compile("[ \t]*(#.*)?(\r\n|\r|\n)");

  private record Splice(int start, int end, String replacement) {}

  private final String text;
  private final String newline;
  private final CharsetEncoder encoder;
  private final List<Splice> splices = new ArrayList<>();

  private YamlSplicer(String original, Charset charset) {
    newline = LINE_END.matcher(original).results().map(MatchResult::group).findFirst().orElse("\n");
    boolean ended = original.isEmpty() || original.endsWith("\n") || original.endsWith("\r");
    text = ended ? original : original + newline;
    encoder = charset.newEncoder();
  }

  /**
   * The text that holds the wanted values.
   *
   * @param present the mapping that the text holds now, with every scalar as a string
   * @param charset what it cannot encode is written as an escape
   */
  static String edited(String text, Charset charset, JsonNode present, JsonNode wanted) {
    return new YamlSplicer(text, charset).edit(present, wanted);
  }

  private String edit(JsonNode present, JsonNode wanted) {
    Optional<YamlSpan> root = YamlSpan.rootOf(text).filter(YamlSpan::isMapping);
    if (root.isEmpty()) {
      return text + lines(wanted, keys(wanted), "");
    }
    editMapping(root.get(), present, wanted);
    splices.sort(Comparator.comparingInt(Splice::start).thenComparingInt(Splice::end));
    StringBuilder result = new StringBuilder();
    int done = 0;
    for (Splice splice : splices) {
      result.append(text, done, Math.max(done, splice.start)).append(splice.replacement);
      done = Math.max(done, splice.end);
    }
    return result.append(text, done, text.length()).toString();
  }

  private void editMapping(YamlSpan mapping, JsonNode present, JsonNode wanted) {
    boolean flow = mapping.kind() == YamlSpan.Kind.FLOW_MAPPING;
    Set<String> written = new HashSet<>();
    int lastKept = -1;
    for (int i = 0; i < mapping.children().size(); i += 2) {
      YamlSpan key = mapping.children().get(i);
      YamlSpan value = mapping.children().get(i + 1);
      String name = key.value();
      written.add(name);
      if (present.has(name) && !wanted.has(name)) {
        remove(key, value, flow);
        continue;
      }
      lastKept = value.end();
      if (present.path(name).equals(wanted.path(name))) {
        continue;
      }
      if (value.isMapping() && wanted.path(name).isObject()) {
        editMapping(value, present.path(name), wanted.path(name));
      } else {
        keepComments(key, value.comments(text, key.end(), value.end()));
        splices.add(
            new Splice(key.end(), value.end(), ": " + spread(wanted.path(name), indent(key))));
      }
    }
    List<String> added =
        keys(wanted).stream()
            .filter(
                name -> !written.contains(name) && !wanted.path(name).equals(present.path(name)))
            .toList();
    if (added.isEmpty()) {
      return;
    }
    if (!flow) {
      String indent = indent(mapping.children().get(0));
      insert(afterBlock(mapping, indent), lines(wanted, added, indent));
    } else if (lastKept >= 0) {
      insert(lastKept, ", " + pairs(wanted, added));
    } else {
      insert(text.indexOf('{', mapping.start()) + 1, pairs(wanted, added));
    }
  }

  private void remove(YamlSpan key, YamlSpan value, boolean flow) {
    Matcher comma = COMMA.matcher(text).region(value.end(), text.length());
    int end = !flow ? nextLine(value.end()) : comma.lookingAt() ? comma.end() : value.end();
    keepComments(key, value.comments(text, key.end(), end));
    splices.add(new Splice(flow ? key.start() : lineStart(key.start()), end, ""));
  }

  private void keepComments(YamlSpan key, List<String> comments) {
    comments.forEach(comment -> insert(lineStart(key.start()), indent(key) + comment + newline));
  }

  /** Where new keys go. At the top level that is past the comments, which are the last entry's. */
  private int afterBlock(YamlSpan mapping, String indent) {
    int place = nextLine(mapping.end());
    Matcher comment = COMMENT_LINE.matcher(text);
    while (indent.isEmpty() && comment.region(place, text.length()).lookingAt()) {
      place = comment.end();
    }
    return place;
  }

  private void insert(int place, String addition) {
    splices.add(new Splice(place, place, addition));
  }

  private String lines(JsonNode mapping, List<String> names, String indent) {
    StringBuilder lines = new StringBuilder();
    for (String name : names) {
      JsonNode value = mapping.path(name);
      lines.append(indent).append(YamlText.key(name, encoder)).append(':');
      lines.append(
          value.isObject()
              ? newline + lines(value, keys(value), indent + "  ")
              : " " + spread(value, indent) + newline);
    }
    return lines.toString();
  }

  /** A list of mappings gets a line for each. */
  private String spread(JsonNode value, String indent) {
    String start = newline + indent + "  ";
    return value.isArray() && value.path(0).isObject()
        ? value
            .valueStream()
            .map(this::inline)
            .collect(Collectors.joining("," + start, "[" + start, "]"))
        : inline(value);
  }

  private String inline(JsonNode value) {
    if (value.isObject()) {
      return "{" + pairs(value, keys(value)) + "}";
    }
    if (value.isArray()) {
      return value.valueStream().map(this::inline).collect(Collectors.joining(", ", "[", "]"));
    }
    return YamlText.value(value.asText(), encoder);
  }

  private String pairs(JsonNode mapping, List<String> names) {
    return names.stream()
        .map(name -> YamlText.key(name, encoder) + ": " + inline(mapping.path(name)))
        .collect(Collectors.joining(", "));
  }

  private static List<String> keys(JsonNode mapping) {
    List<String> keys = new ArrayList<>();
    mapping.fieldNames().forEachRemaining(keys::add);
    return keys;
  }

  private String indent(YamlSpan key) {
    return " ".repeat(key.start() - lineStart(key.start()));
  }

  private int lineStart(int place) {
    int start = place;
    while (start > 0 && "\r\n".indexOf(text.charAt(start - 1)) < 0) {
      start--;
    }
    return start;
  }

  private int nextLine(int place) {
    Matcher end = LINE_END.matcher(text);
    return end.find(place) ? end.end() : text.length();
  }
}
