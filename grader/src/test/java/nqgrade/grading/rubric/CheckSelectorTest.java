package nqgrade.grading.rubric;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nqgrade.base.files.YamlValue;
import nqgrade.grading.assessment.CheckSelector;
import nqgrade.model.Check;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckSelectorTest {
  @ParameterizedTest
  @CsvSource({
    "Outer, Outer.Inner.Innermost.adds, true",
    "Outer.Inner, Outer.Inner.adds[2], true",
    "Outer.adds[1], Outer.adds[1][2], true",
    "Outer.adds, Outer[3].adds, true",
    "Outer.adds[1], Outer.adds[12], false",
    "Outer.add, Outer.adds, false",
    "Outer.add*, Outer.adds[2], true",
    "Outer.add*, Outer.removes, false",
    "school.*Test, school.StackTest.pops, true",
    "'[Other, Outer.adds]', Outer.adds, true",
    "'[Other, Outer.add]', Outer.adds, false",
    "Inner, Outer.Inner.adds, false"
  })
  void aNamePicksEveryCheckInsideIt(String name, String id, boolean picked, @TempDir Path folder)
      throws IOException {
    Path part = Files.writeString(folder.resolve("part.yaml"), "test: " + name);
    CheckSelector selector = CheckReader.selector(YamlValue.read(part)).orElseThrow();

    assertThat(selector.picks(new Check(id, "", List.of()))).isEqualTo(picked);
  }
}
