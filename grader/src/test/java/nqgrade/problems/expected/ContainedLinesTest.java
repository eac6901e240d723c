package nqgrade.problems.expected;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.files.YamlValue;
import nqgrade.problems.FilePair;
import nqgrade.problems.JudgedOutput;
import nqgrade.problems.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContainedLinesTest {
  private static final Comparison EXACT = new Comparison(false, null);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Sum 7      | First: Second: Sum 7/Bye | true
          Sum 7      | The Sum   7.             | true
          3/7        | 3 and then 7             | true
          Sum: 7     | Sum:7                    | true
          3/7        | 7/3                      | false
          7/7        | 7                        | false
          Sum 7      | Sum/7                    | false
          7          | 17 70 7.5 -7 7e3 x7      | false
          valid      | invalid                  | false
          Sum 7      | sum 7                    | false
          """)
  void textsAreFoundInOrderAndAsWholeWords(String expected, String written, boolean right)
      throws IOException {
    assertThat(judge(false, expected, written).isRight()).isEqualTo(right);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          [Ss]um\\D+7 ; the sum is 7  ; true
          yes|no/\\d+ ; no, 12 times  ; true
          [Ss]um\\D+7 ; the sum is 70 ; false
          7           ; 7.5           ; false
          ^7$         ; it is 7       ; false
          """)
  void soArePatterns(String expected, String written, boolean right) throws IOException {
    assertThat(judge(true, expected, written).isRight()).isEqualTo(right);
  }

  @Test
  void aPatternThatWouldBacktrackForEverEnds() throws IOException {
    assertThat(judge(true, "(a+)+(a|aa)*b", "a".repeat(5000)).isRight()).isFalse();
  }

  @Test
  void anExpectedFileThatCannotBeSoughtIsRefusedWithItsLine() {
    assertThatThrownBy(() -> judge(true, "fine/(a)\\1", ""))
        .hasMessageContainingAll("x.ans:2", "back-references");
    assertThatThrownBy(() -> judge(false, " /", "")).hasMessageContaining("any output would pass");
  }

  @Property(seed = "71", tries = 60, shrinking = ShrinkingMode.OFF)
  void promptsNeverMatterAndAMissingResultAlwaysDoes(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    List<String> results =
        random.ints(1 + random.nextInt(5), -30, 30).mapToObj(String::valueOf).toList();
    List<String> prompts = List.of("", "Next: ", "Your number?/", "=> ", "/ /");
    List<String> written =
        results.stream()
            .map(result -> prompts.get(random.nextInt(prompts.size())) + result)
            .collect(Collectors.toList());
    boolean patterns = random.nextBoolean();
    String expected = String.join("/", results);

    assertThat(judge(patterns, expected, String.join(" ", written)).isRight())
        .as("%s", written)
        .isTrue();
    int changed = random.nextInt(written.size());
    written.set(changed, written.get(changed) + "99");
    assertThat(judge(patterns, expected, String.join(" ", written)).isRight())
        .as("%s", written)
        .isFalse();
  }

  /** In each text, "/" ends a line. */
  private static JudgedOutput judge(boolean patterns, String expected, String written)
      throws IOException {
    try (ScratchFolder scratch = ScratchFolder.create()) {
      Path folder = scratch.newFolder();
      Path input = Files.writeString(folder.resolve("x.in"), "");
      Path answer = Files.writeString(folder.resolve("x.ans"), expected.replace('/', '\n'));
      Problem problem = new ContainedLines(EXACT, patterns);
      return problem.judge(
          problem.readCases(
              new FilePair(
                  YamlValue.parse(folder, "a: b").place(), "x.in", input, null, answer, null)),
          new ByteArrayInputStream(written.replace('/', '\n').getBytes(UTF_8)));
    }
  }
}
