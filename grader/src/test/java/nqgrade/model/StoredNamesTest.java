package nqgrade.model;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.grading.rubric.Rubric;
import nqgrade.grading.rubric.RubricDigest;
import nqgrade.testing.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The fields and constants of a results folder are named after Java's, so renaming one in Java
 * would change the stored format. To rename one, keep its stored name with {@link JsonProperty}.
 */
class StoredNamesTest {
  @Test
  void everyReleasedNameIsStillReadAndWritten() {
    Set<String> names = new TreeSet<>();
    collect("record", SubmissionRecord.class, names);
    collect("state", GradingState.class, names);
    assertThat(names)
        .containsAll(Project.read(Path.of("src/test/resources/stored/names.txt")).lines().toList());
  }

  /** A record can be scored only by a rubric with the shape that it stores. */
  @ParameterizedTest
  @CsvSource({
    "hw1, b753756acf7db7b6523cea5019a9b60e",
    "hw4, edb88ef99ac2de3250f786034ca6ef80",
    "hw7, checks"
  })
  void theBuiltInRubricsKeepTheirShapes(String rubric, String shape) {
    assertThat(Project.rubrics().read(rubric).assessment().inputsDigest()).isEqualTo(shape);
  }

  /** Finished results are refused if the rubric's digest differs from the one that they store. */
  @Test
  void anUnchangedRubricKeepsItsDigest() throws IOException {
    Rubric rubric = Project.rubrics().read("src/test/resources/stored/format-1-with-marks");

    assertThat(new RubricDigest(rubric).ofClass()).isEqualTo("9c85bc7866aab0da1b94ae356872bd25");
  }

  private static void collect(String path, Type type, Set<String> names) {
    if (type instanceof ParameterizedType container) {
      Type[] parts = container.getActualTypeArguments();
      collect(path + "[]", parts[parts.length - 1], names);
    } else if (type == FindingCode.class) {
      names.add(path);
      Stream.of(FindingCode.values()).forEach(code -> names.add(path + " = " + code));
    } else if (type instanceof Class<?> choice && choice.isEnum()) {
      Stream.of(choice.getEnumConstants())
          .forEach(constant -> names.add(path + " = " + ((Enum<?>) constant).name()));
    } else if (type instanceof Class<?> fields
        && fields.isRecord()
        && !path.contains("other_attempts")) {
      // Findings stand in many places, and are listed once.
      String owner = fields == Finding.class ? "finding" : path;
      names.add(path);
      for (RecordComponent field : fields.getRecordComponents()) {
        boolean unwrapped = field.getAccessor().isAnnotationPresent(JsonUnwrapped.class);
        collect(unwrapped ? owner : owner + "." + storedName(field), field.getGenericType(), names);
      }
    } else {
      names.add(path);
    }
  }

  private static String storedName(RecordComponent field) {
    JsonProperty pinned = field.getAccessor().getAnnotation(JsonProperty.class);
    return pinned != null
        ? pinned.value()
        : field.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT);
  }
}
