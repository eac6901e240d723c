package nqgrade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import nqgrade.files.Trees;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual, held to the product. */
class ManualTest {
  @TempDir Path folder;

  @Test
  @Tag("slow")
  void followingThePageOnAssignmentsGivesTwoSoundOnes() {
    StringBuilder verified = new StringBuilder();
    for (String page : List.of("docs/assignments.md", "docs/junit.md")) {
      Matcher file =
          Pattern.compile("(?ms)^`([\\w/.-]+)`\n\n```\\w+\n(.*?)^```")
              .matcher(Project.read(Project.ROOT.resolve(page)));
      file.results()
          .forEach(found -> Project.write(folder.resolve(found.group(1)), found.group(2)));
      verified.append(follow(Project.example(page, "nqgrade verify")));
    }
    assertThat(verified).contains("ok    the example pair", "ok    submission uses-int");

    Project.write(
        folder.resolve("factorial/checks/More.java"),
        "class More { long value = Factorial.off(1); }");
    Execution refused =
        Project.nqgrade(
                folder,
                "grade",
                "factorial/submissions",
                "--rubric",
                "factorial",
                "--isolation",
                "none")
            .expect(2);
    assertThat(refused.err()).contains("do not compile against the template", "More.java");
    assertThat(folder.resolve("results/grades.csv")).doesNotExist();
  }

  @Test
  @Tag("slow")
  void theOverridesOnTheResultsPageAreAccepted() {
    ScriptClass course =
        new ScriptClass(folder)
            .add("s1", ScriptClass.UP_TO_4)
            .add("s2", ScriptClass.NO_LAST_SPACE)
            .add("s3", ScriptClass.FIRST_COLUMN);
    course
        .write("results/overrides.yaml", Project.example("docs/results.md", "accept: true"))
        .grade()
        .expect(0);
    assertThat(course.results().column("score").values()).containsExactly("9", "10", "9");
  }

  @Test
  void theFindingsPageListsTheCodesOfTheSource() throws IOException {
    Path main = Project.ROOT.resolve("grader/src/main/java");
    String source =
        Trees.files(main).stream()
            .map(name -> Project.read(main.resolve(name)))
            .collect(Collectors.joining());
    List<String> listed =
        matches("(?m)^\\| (`.*?`) \\|", Project.read(Project.ROOT.resolve("docs/findings.md")))
            .stream()
            .flatMap(cell -> matches("`([^`]+)`", cell).stream())
            .toList();
    assertThat(listed)
        .doesNotHaveDuplicates()
        .allSatisfy(code -> assertThat(source.contains("\"" + code + "\"")).as(code).isTrue());
    assertThat(matches("(?:Finding\\.of|\n  [A-Z_]+)\\(\\s*\"([a-z]+(?:-[a-z]+)+)\"", source))
        .hasSizeGreaterThan(50)
        .isSubsetOf(listed);
  }

  @Test
  void everyLinkLeadsToAPageAndAHeading() throws IOException {
    List<Path> pages =
        new ArrayList<>(
            Trees.children(Project.ROOT.resolve("docs")).stream()
                .filter(file -> file.toString().endsWith(".md"))
                .toList());
    pages.add(Project.ROOT.resolve("README.md"));
    for (Path page : pages) {
      for (String link : matches("]\\((?!https:)([^)]+)\\)", Project.read(page))) {
        String[] parts = link.split("#", -1);
        Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
        assertThat(target).as(page + ": " + link).exists();
        if (parts.length > 1) {
          assertThat(matches("(?m)^#+ (.*)", Project.read(target)))
              .as(page + ": " + link)
              .map(
                  heading ->
                      heading
                          .toLowerCase(Locale.ROOT)
                          .replace(' ', '-')
                          .replaceAll("[^a-z0-9-]", ""))
              .contains(parts[1]);
        }
      }
    }
  }

  private String follow(String commands) {
    String prelude = "nqgrade() { \"$0\" \"$@\" --isolation none; }\n";
    return Execution.of(folder, Map.of(), "sh", "-ec", prelude + commands, Project.LAUNCHER)
        .expect(0)
        .out();
  }

  private static List<String> matches(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(found -> found.group(1)).toList();
  }
}
