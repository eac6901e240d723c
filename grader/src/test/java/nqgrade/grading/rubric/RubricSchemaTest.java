package nqgrade.grading.rubric;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import nqgrade.testing.Project;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The schema that editors complete keys from has just the keys that the reader takes. */
class RubricSchemaTest {
  private static final String STRANGE = "zzzzzzzzzz";
  private static final String TIERS =
      """
      {"title": "T", "run": {"command": "./main {input} {output}"}, "material": {"from": "hw1"},
       "example": {"input": "testcases/test-input.txt", "output": "testcases/test-output.txt"},
       "sets": {"small": {"sizes": "4-5"}}, "tiers": [{"name": "all", "points": 1}]}
      """;
  private static final String CHECKS =
      """
      {"title": "T", "build": {"sources": "."}, "material": {"reference": "java"},
       "checks": {"sources": "java", "parts": [{"name": "all", "test": "A", "points": 1}]}}
      """;
  private static final ObjectMapper JSON = new ObjectMapper();

  @TempDir private Path folder;

  @Test
  void atTheTop() throws IOException {
    assertThat(keysAt("")).containsExactlyInAnyOrderElementsOf(RubricReader.KEYS);
  }

  /** The reader lists the keys of a mapping when it meets one that it does not know. */
  @ParameterizedTest
  @MethodSource("mappings")
  void inEachMapping(String pointer) throws IOException {
    Project.write(folder.resolve("java/A.java"), "class A {}");
    ObjectNode rubric = (ObjectNode) JSON.readTree(pointer.contains("checks") ? CHECKS : TIERS);
    if (pointer.matches(".*(compare|validator)")) {
      rubric.putObject("sets");
      rubric.put("problem", pointer.endsWith("compare") ? "expected-output" : "validator");
    }
    String place =
        pointer
            .replace("/properties", "")
            .replace("/items", "/0")
            .replace("/additionalProperties", "/small");
    rubric.withObject(place).put(STRANGE, "zero");
    Project.write(folder.resolve("rubric.yaml"), rubric.toString());

    String message =
        Assertions.catchThrowable(() -> Project.rubrics().read(folder.toString())).getMessage();

    assertThat(message).contains("`" + STRANGE + "`; use ");
    assertThat(
            Pattern.compile("`([\\w-]+)`")
                .matcher(
                    message.replaceFirst(".*; use ", "").replace(", or give it a `command`", ""))
                .results()
                .map(key -> key.group(1)))
        .containsExactlyInAnyOrderElementsOf(keysAt(pointer));
  }

  static List<String> mappings() throws IOException {
    List<String> pointers = new ArrayList<>();
    collect(schema(), "", pointers);
    return pointers;
  }

  private static void collect(JsonNode node, String pointer, List<String> pointers) {
    if (node.has("properties") && pointer.startsWith("/properties")) {
      pointers.add(pointer);
    }
    node.properties()
        .forEach(child -> collect(child.getValue(), pointer + "/" + child.getKey(), pointers));
  }

  private static List<String> keysAt(String pointer) throws IOException {
    return schema().at(pointer + "/properties").propertyStream().map(Map.Entry::getKey).toList();
  }

  private static JsonNode schema() throws IOException {
    return JSON.readTree(Path.of("src/main/rubric.schema.json").toFile());
  }
}
