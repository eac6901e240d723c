package nqgrade.output.similarity;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import nqgrade.base.sheet.Csv;
import nqgrade.base.source.Language;

/** One comparison of a class, from the tokens of its submissions to what is reported. */
final class ClassComparison {
  private final SharedCode shared;
  private final List<Fingerprint> prints = new ArrayList<>();
  private final Map<String, Set<String>> omissions = new TreeMap<>();
  private final AlikePairs pairs;

  /** The list must hold this class's work first, and then the earlier solutions. */
  ClassComparison(List<TokenFile> starter, Map<Work, WorkTokens> works) {
    shared = new SharedCode(starter, works);
    works.forEach(
        (work, tokens) -> {
          Fingerprint reached = new Fingerprint(work, tokens.reached(), shared);
          // Where the entry points lead to hardly anything, the work is called in some other way.
          take(reached.isTiny() ? new Fingerprint(work, tokens.whole(), shared) : reached);
        });
    pairs = new AlikePairs(prints);
  }

  private void take(Fingerprint print) {
    Work work = print.work();
    work.gaps().forEach(gap -> omit(work, gap));
    if (print.isLongEnough()) {
      prints.add(print);
      if (print.files().stream()
          .anyMatch(file -> !file.parsed() && Language.JAVA.owns(file.name()))) {
        omit(
            work,
            "A Java file is nested too deeply to parse, so it is compared only word for word");
      }
    } else if (!work.sources().isEmpty()) {
      omit(
          work,
          "Not compared, as there are only a few statements, apart from any code that all may"
              + " share");
    } else if (work.gaps().isEmpty()) {
      omit(work, "Not compared, as there is no source file");
    }
  }

  private void omit(Work work, String reason) {
    omissions.computeIfAbsent(reason, first -> new LinkedHashSet<>()).add(work.id());
  }

  String csv() {
    List<List<String>> lines = new ArrayList<>();
    lines.add(List.of("id_a", "id_b", "similarity", "level"));
    for (AlikePairs.Match match : pairs.matches()) {
      lines.add(
          List.of(
              match.first().work().id(),
              match.second().work().id(),
              SimilarityReport.decimal(match.percent()),
              SimilarityReport.level(match.percent())));
    }
    return Csv.text(lines);
  }

  SimilarityReport report(String inputs) {
    List<AlikePairs.Match> matches = pairs.matches();
    List<AlikePairs.Match> listed = spread(matches, SimilarityReport.MAX_PAIRS);
    Map<List<String>, SimilarityReport.Pair> shown = new HashMap<>();
    int lines = 0;
    for (AlikePairs.Match match : listed) {
      SimilarityReport.Pair pair =
          lines < SimilarityReport.MAX_LINES_IN_ALL
              ? Passages.sideBySide(match, shared)
              : match.asPair(List.of(), false);
      lines +=
          pair.passages().stream()
              .mapToInt(passage -> passage.first().lines().size() + passage.second().lines().size())
              .sum();
      shown.put(match.ids(), pair);
    }
    int earlier = (int) prints.stream().filter(print -> print.work().isEarlier()).count();
    return new SimilarityReport(
        inputs,
        prints.size() - earlier,
        earlier,
        pairs.median(),
        matches.size(),
        matches.stream().flatMap(match -> Stream.ofNullable(shown.get(match.ids()))).toList(),
        pairs.groups(),
        shared.common(),
        omissions.entrySet().stream()
            .map(each -> new SimilarityReport.Omission(each.getKey(), List.copyOf(each.getValue())))
            .toList(),
        null);
  }

  /**
   * At most so many of the matches. Those that bring in two new submissions are chosen first and
   * then those that bring in one, so that a large ring cannot fill the list.
   */
  private static List<AlikePairs.Match> spread(List<AlikePairs.Match> matches, int most) {
    Set<AlikePairs.Match> chosen = new LinkedHashSet<>();
    Set<String> named = new HashSet<>();
    Set<String> seen = new HashSet<>();
    for (AlikePairs.Match match : matches) {
      if (chosen.size() < most && Collections.disjoint(seen, match.ids())) {
        chosen.add(match);
        named.addAll(match.ids());
      }
      seen.addAll(match.ids());
    }
    for (AlikePairs.Match match : matches) {
      if (chosen.size() < most && named.addAll(match.ids())) {
        chosen.add(match);
      }
    }
    for (int at = 0; at < matches.size() && chosen.size() < most; at++) {
      chosen.add(matches.get(at));
    }
    return List.copyOf(chosen);
  }
}
