package nqgrade.output.similarity;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares every pair of submissions, and keeps those that are alike enough to look at. */
final class AlikePairs {
  /** Two submissions, of which the first is of this class. */
  record Match(Fingerprint first, Fingerprint second, int percent) {
    List<String> ids() {
      return List.of(first.work().id(), second.work().id());
    }

    SimilarityReport.Pair asPair(List<SimilarityReport.Passage> passages, boolean cut) {
      List<String> sameFiles = first.filesSharedWith(second);
      return new SimilarityReport.Pair(
          first.work().id(),
          second.work().id(),
          percent,
          !sameFiles.isEmpty(),
          sameFiles,
          first.isShort() || second.isShort(),
          passages,
          cut);
    }
  }

  private final Set<Match> matches = new LinkedHashSet<>();
  private final ClassBaseline baseline;

  /** The list must hold this class's fingerprints first, and then those of earlier solutions. */
  AlikePairs(List<Fingerprint> prints) {
    FragmentIndex index = new FragmentIndex(prints);
    baseline = new ClassBaseline(prints, index);
    for (int one = 0; one < prints.size() && !prints.get(one).work().isEarlier(); one++) {
      int[] percent = index.similarities(one);
      List<Match> found = new ArrayList<>();
      for (int other = 0; other < prints.size(); other++) {
        Fingerprint first = prints.get(Math.min(one, other));
        Fingerprint second = prints.get(Math.max(one, other));
        if (first.work().team().equals(second.work().team())) {
          continue;
        }
        if (baseline.standsOut(one, other, percent[other])
            || !first.filesSharedWith(second).isEmpty()) {
          found.add(new Match(first, second, percent[other]));
        }
      }
      mostAlikeFirst(found).limit(SimilarityReport.CLOSEST).forEach(matches::add);
    }
  }

  private static Stream<Match> mostAlikeFirst(Collection<Match> found) {
    return found.stream().sorted(Comparator.comparingInt(Match::percent).reversed());
  }

  /** Most alike first. */
  List<Match> matches() {
    return mostAlikeFirst(matches).toList();
  }

  /** The median over the pairs within the class, or null if there is no pair. */
  @Nullable Integer median() {
    return baseline.median();
  }

  /** The sets of three or more that pairs of the level high connect, largest first. */
  List<List<String>> groups() {
    Map<String, Set<String>> groupOf = new TreeMap<>();
    for (Match match : matches) {
      if (match.percent() >= SimilarityReport.HIGH) {
        List<Set<String>> both =
            match.ids().stream()
                .map(id -> groupOf.computeIfAbsent(id, alone -> new TreeSet<>(Set.of(alone))))
                .sorted(Comparator.comparingInt(Set::size))
                .toList();
        Set<String> larger = both.get(1);
        if (!larger.containsAll(match.ids())) {
          larger.addAll(both.get(0));
          both.get(0).forEach(id -> groupOf.put(id, larger));
        }
      }
    }
    return groupOf.entrySet().stream()
        .filter(entry -> entry.getValue().size() > 2)
        .filter(entry -> entry.getValue().iterator().next().equals(entry.getKey()))
        .map(entry -> List.copyOf(entry.getValue()))
        .sorted(Comparator.comparingInt(group -> -group.size()))
        .toList();
  }
}
