package nqgrade.results.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import nqgrade.base.files.ScratchFolder;
import nqgrade.testing.Doubler;
import nqgrade.testing.DoublingRubric;
import nqgrade.testing.Project;
import nqgrade.testing.Results;
import nqgrade.testing.SimulatedClass;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Comments that were written into overrides.yaml by hand. */
class CommentsTest {
  private static final Pattern ON_A_LINE =
      Pattern.compile("Main.java, line (\\d+)(.*):\n  \\| (.*)\n  About (\\d+)");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Too long.                              | write each comment as
          {text: Long., line: 3}                 | lacks the key `file`
          {text: Long., points: 1}               | say which `part`
          {text: Long., part: stile, points: 1}  | did you mean `style`
          {text: Long., part: style, points: -1} | without the minus sign
          """)
  void aMistakeIsRefusedWithItsLine(String comment, String message, @TempDir Path folder)
      throws IOException {
    SimulatedClass course = classIn(folder, List.of("a();"));
    Project.write(folder.resolve("results/overrides.yaml"), "s:\n  comments:\n    - " + comment);

    assertThatThrownBy(course::grade).hasMessageContainingAll("overrides.yaml:3", message);
  }

  @Test
  void pointsOffAnEarlierVersionCountButNeedANewLook(@TempDir Path folder) throws IOException {
    SimulatedClass course = classIn(folder, List.of("a();"));
    Project.write(
        folder.resolve("results/overrides.yaml"),
        "s: {comments: [{text: Vague., file: Main.java, line: 1, part: style, points: 1}, {text:"
            + " Where., file: Main.java, line: 9}]}");
    ClassGrades first = course.grade();
    write(folder, List.of("b();"));

    assertThat(SimulatedClass.lines(first)).containsExactly("s 12 graded");
    assertThat(first.warnings()).anyMatch(warning -> warning.text().contains("Main.java, line 9"));
    assertThat(SimulatedClass.lines(course.grade())).containsExactly("s 12 needs-review");
    assertThat(new Results(folder.resolve("results")).feedback("s"))
        .contains("line 1 of an earlier version (out of date), 1 point off style:\n  | a();");
  }

  /**
   * Each line has an identity that its text does not show, as many texts are there several times.
   */
  @Property(seed = "73", tries = 25, shrinking = ShrinkingMode.OFF)
  void afterAResubmissionACommentIsOnItsOwnLineOrOutOfDate(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    List<String> old =
        IntStream.range(0, 20)
            .mapToObj(line -> random.nextInt(3) == 0 ? "}" : "step" + line + "();")
            .toList();
    List<Integer> origins = IntStream.range(0, old.size()).boxed().collect(Collectors.toList());
    int changed = random.nextInt(old.size());
    origins.set(changed, -1);
    origins.add(random.nextInt(old.size()), -1);
    try (ScratchFolder scratch = ScratchFolder.create()) {
      Path folder = scratch.newFolder();
      SimulatedClass course = classIn(folder, old);
      course.grade();
      String comments =
          IntStream.range(0, old.size())
              .mapToObj(
                  line -> "{text: Of %d, file: Main.java, line: %d}".formatted(line, line + 1))
              .collect(Collectors.joining(", ", "s: {comments: [", "]}"));
      Project.write(folder.resolve("results/overrides.yaml"), comments);
      write(
          folder,
          origins.stream()
              .map(origin -> origin < 0 ? "other();" : "\t" + old.get(origin))
              .toList());
      course.grade();
      Project.write(folder.resolve("results/overrides.yaml"), comments.replace("Of ", "About "));
      course.grade();

      List<MatchResult> shown =
          ON_A_LINE
              .matcher(new Results(folder.resolve("results")).feedback("s"))
              .results()
              .toList();
      assertThat(shown).hasSameSizeAs(old);
      for (MatchResult comment : shown) {
        int origin = Integer.parseInt(comment.group(4));
        assertThat(comment.group(3)).isEqualTo(old.get(origin));
        if (comment.group(2).contains("out of date")) {
          assertThat(origin == changed || old.get(origin).equals("}")).as(comment.group()).isTrue();
        } else {
          assertThat(origins.get(Integer.parseInt(comment.group(1)) - 1))
              .as(comment.group())
              .isEqualTo(origin);
        }
      }
    }
  }

  private static SimulatedClass classIn(Path folder, List<String> code) {
    DoublingRubric rubric =
        DoublingRubric.sharing("10", new DoublingRubric.InputSet("all", List.of(10), false, false));
    rubric.more = "manual: [{name: style, points: 3}]";
    rubric.writeTo(folder);
    Doubler.RIGHT.writeTo(folder.resolve("class/s"));
    write(folder, code);
    return Doubler.classIn(folder);
  }

  private static void write(Path folder, List<String> code) {
    Project.write(folder.resolve("class/s/src/Main.java"), String.join("\r\n", code));
  }
}
