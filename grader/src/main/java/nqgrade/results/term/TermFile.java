package nqgrade.results.term;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import nqgrade.base.files.YamlValue;
import nqgrade.base.sheet.Roster;
import nqgrade.results.folder.ResultsFolder;

/**
 * The file that lists a term's assignments. Its paths start from its own folder.
 *
 * @param lateDays each student's allowance for the whole term
 */
public record TermFile(
    String title, Optional<Roster> roster, int lateDays, List<Entry> assignments) {
  private static final int MOST_LATE_DAYS = 365;

  /** One assignment's results folder, and how much it counts. */
  public record Entry(Path results, BigDecimal weight) {}

  public static TermFile read(Path file) throws IOException {
    YamlValue root =
        YamlValue.read(file)
            .requireFirstFormat()
            .allow("format", "title", "roster", "late-days", "assignments");
    List<Entry> entries = new ArrayList<>();
    Set<Path> listed = new HashSet<>();
    for (YamlValue item : root.get("assignments").items()) {
      if (!item.isMapping()) {
        throw item.error("write each assignment as `- {results: FOLDER, weight: 1}`");
      }
      YamlValue named = item.allow("results", "weight").get("results");
      Path folder = named.parse(path -> ResultsFolder.existing(file.resolveSibling(path)).root());
      if (!listed.add(folder.toRealPath())) {
        throw named.error("`" + named.text() + "` is listed twice; keep one");
      }
      entries.add(
          new Entry(
              folder,
              item.find("weight").map(YamlValue::nonNegativeNumber).orElse(BigDecimal.ONE)));
    }
    if (entries.stream().allMatch(entry -> entry.weight().signum() == 0)) {
      throw root.get("assignments")
          .error("no assignment has a weight above 0, so there is no total");
    }
    return new TermFile(
        root.find("title").map(YamlValue::text).orElse("Term"),
        root.find("roster").map(name -> Roster.read(file.resolveSibling(name.text()))),
        root.find("late-days").map(days -> days.wholeNumber(0, MOST_LATE_DAYS)).orElse(0),
        List.copyOf(entries));
  }
}
