package nqgrade.output.similarity;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the files that many students hand in beside work of their own, unchanged or nearly so. Such
 * a file was most likely handed out, though the rubric does not name it.
 */
final class CommonFiles {
  private static final int FEWEST_HOLDERS = 5;
  private static final int ONE_IN = 20;

  /** Two files are versions of one if they share this much of the larger one's fragments. */
  private static final double SAME_FILE = 0.7;

  /** One submission's version of a file, with its long fragments. */
  @SuppressWarnings("ArrayRecordComponent") // Versions are never compared.
  record Version(Work work, TokenFile file, long[] fragments) {}

  private final List<List<Version>> families = new ArrayList<>();

  /** For each fragment, the families whose first version has it. */
  private final Map<Long, List<Integer>> index = new HashMap<>();

  private CommonFiles() {}

  /**
   * The versions of each common file. {@code isShared} tells the fragments of the course's own
   * code.
   */
  static List<List<Version>> in(Map<Work, WorkTokens> works, LongPredicate isShared) {
    CommonFiles sorter = new CommonFiles();
    List<Work> handedIn = works.keySet().stream().filter(work -> !work.isEarlier()).toList();
    for (Work work : handedIn) {
      for (TokenFile file : Objects.requireNonNull(works.get(work)).whole()) {
        long[] fragments =
            Fingerprint.fragmentsOf(file, Fingerprint.LONG)
                .distinct()
                .filter(isShared.negate())
                .toArray();
        if (fragments.length >= Fingerprint.FEWEST) {
          sorter.add(new Version(work, file, fragments));
        }
      }
    }
    long fewest = Math.max(FEWEST_HOLDERS, (teams(handedIn.stream()) + ONE_IN - 1) / ONE_IN);
    Map<Boolean, List<List<Version>>> byWidespread =
        sorter.families.stream()
            .collect(Collectors.partitioningBy(family -> teams(holders(family)) >= fewest));
    Set<String> withOwnCode =
        byWidespread.getOrDefault(false, List.of()).stream()
            .flatMap(CommonFiles::holders)
            .map(Work::id)
            .collect(Collectors.toSet());
    // Those who have nothing but widespread files are a ring of copiers.
    return byWidespread.getOrDefault(true, List.of()).stream()
        .filter(
            family ->
                2 * teams(holders(family).filter(work -> withOwnCode.contains(work.id())))
                    > teams(holders(family)))
        .toList();
  }

  private void add(Version version) {
    int[] shared = new int[families.size()];
    for (long fragment : version.fragments()) {
      index.getOrDefault(fragment, List.of()).forEach(family -> shared[family]++);
    }
    for (int family = 0; family < shared.length; family++) {
      if (shared[family]
          >= SAME_FILE
              * Math.max(
                  version.fragments().length, families.get(family).get(0).fragments().length)) {
        families.get(family).add(version);
        return;
      }
    }
    for (long fragment : version.fragments()) {
      index.computeIfAbsent(fragment, first -> new ArrayList<>()).add(families.size());
    }
    families.add(new ArrayList<>(List.of(version)));
  }

  private static Stream<Work> holders(List<Version> family) {
    return family.stream().map(Version::work);
  }

  private static long teams(Stream<Work> works) {
    return works.map(Work::team).distinct().count();
  }
}
