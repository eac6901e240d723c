package nqgrade.output.similarity;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The code that is ignored in the search for copies: the course's, and files that many hand in
 * unchanged.
 */
final class SharedCode {
  private static final int FEWEST_HOLDERS = 5;
  private static final int ONE_IN = 20;

  /**
   * One submission's copy of a file.
   *
   * @param rest a hash of the tokens in the submission's other files
   */
  private record Holding(Work work, TokenFile file, int rest) {}

  private final Set<String> digests = new HashSet<>();
  private final Set<Long> fragments = new HashSet<>();
  private final List<SimilarityReport.CommonFile> common = new ArrayList<>();

  SharedCode(List<TokenFile> starter, Map<Work, List<TokenFile>> works) {
    starter.forEach(this::add);
    Map<String, List<Holding>> byDigest = new LinkedHashMap<>();
    works.forEach(
        (work, files) -> {
          int all = files.stream().mapToInt(TokenFile::tokenHash).sum();
          for (TokenFile file : files) {
            if (!work.isEarlier() && !holds(file) && file.size() > 0) {
              byDigest
                  .computeIfAbsent(file.digest(), first -> new ArrayList<>())
                  .add(new Holding(work, file, all - file.tokenHash()));
            }
          }
        });
    long handIns =
        works.keySet().stream()
            .filter(work -> !work.isEarlier())
            .map(Work::team)
            .distinct()
            .count();
    for (List<Holding> holdings : byDigest.values()) {
      if (isCommon(holdings, handIns)) {
        TokenFile file = holdings.get(0).file();
        add(file);
        common.add(
            new SimilarityReport.CommonFile(
                file.name(), holdings.stream().map(held -> held.work().id()).distinct().toList()));
      }
    }
  }

  /**
   * Whether so many handed in a file that it is taken as shared. It is not if most of them have
   * their other files in common too, as a ring of copiers does.
   */
  private static boolean isCommon(List<Holding> holdings, long handIns) {
    long holders = holdings.stream().map(held -> held.work().team()).distinct().count();
    return holders >= FEWEST_HOLDERS
        && holders * ONE_IN >= handIns
        && holdings.stream().map(Holding::rest).distinct().count() * 2 > holders;
  }

  private void add(TokenFile file) {
    digests.add(file.digest());
    Fingerprint.fragmentsOf(file, Fingerprint.SHORT).forEach(fragments::add);
    Fingerprint.fragmentsOf(file, Fingerprint.LONG).forEach(fragments::add);
  }

  boolean holds(TokenFile file) {
    return digests.contains(file.digest());
  }

  boolean holds(long fragment) {
    return fragments.contains(fragment);
  }

  /** The files that were taken to be shared because many handed them in. */
  List<SimilarityReport.CommonFile> common() {
    return List.copyOf(common);
  }
}
