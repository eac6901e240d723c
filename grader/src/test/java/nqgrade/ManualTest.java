package nqgrade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nqgrade.base.files.Trees;
import nqgrade.base.finding.FindingCode;
import nqgrade.testing.Project;
import org.junit.jupiter.api.Test;

/** The manual, held to the product. */
public class ManualTest {

  @Test
  void theFindingsPageListsTheCodesOfTheCatalogue() {
    List<String> listed =
        matches(
                "(?m)^\\| (`.*?`) \\|",
                Project.read(Project.ROOT.resolve("docs/reference/findings.md")))
            .stream()
            .flatMap(cell -> matches("`([^`]+)`", cell).stream())
            .toList();
    assertThat(listed)
        .containsExactlyElementsOf(Stream.of(FindingCode.values()).map(String::valueOf).toList());
  }

  @Test
  void everyLinkLeadsToAPageAndAHeading() throws IOException {
    List<Path> pages = new ArrayList<>(pagesIn(Project.ROOT.resolve("docs")));
    pages.add(Project.ROOT.resolve("README.md"));
    assertThat(pages).hasSizeGreaterThan(20);
    assertLinksLead(pages);
  }

  @Test
  void theContentsListEveryPage() throws IOException {
    Path docs = Project.ROOT.resolve("docs");
    assertThat(
            matches("]\\(([^)]+)\\)", Project.read(docs.resolve("README.md"))).stream()
                .map(docs::resolve))
        .containsExactlyInAnyOrderElementsOf(
            pagesIn(docs).stream().filter(page -> !page.endsWith("README.md")).toList());
  }

  public static List<Path> pagesIn(Path folder) throws IOException {
    return Trees.files(folder).stream()
        .filter(name -> name.endsWith(".md"))
        .map(folder::resolve)
        .toList();
  }

  public static void assertLinksLead(List<Path> pages) {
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

  private static List<String> matches(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(found -> found.group(1)).toList();
  }
}
