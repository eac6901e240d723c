package nqgrade.output.similarity;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The code that is ignored in the search for copies: the course's, and that of {@link CommonFiles}.
 */
final class SharedCode {
  private final Set<String> digests = new HashSet<>();
  private final Set<Long> fragments = new HashSet<>();
  private final List<SimilarityReport.CommonFile> common = new ArrayList<>();

  SharedCode(List<TokenFile> starter, Map<Work, WorkTokens> works) {
    for (TokenFile file : starter) {
      digests.add(file.digest());
      fragmentsOf(file).forEach(fragments::add);
    }
    for (List<CommonFiles.Version> versions : CommonFiles.in(works, this::holds)) {
      // What a few have added to the file remains theirs.
      versions.stream()
          .flatMap(version -> fragmentsOf(version.file()))
          .collect(Collectors.groupingBy(fragment -> fragment, Collectors.counting()))
          .forEach(
              (fragment, holders) -> {
                if (2 * holders >= versions.size()) {
                  fragments.add(fragment);
                }
              });
      common.add(
          new SimilarityReport.CommonFile(
              versions.get(0).file().name(),
              versions.stream().map(version -> version.work().id()).distinct().toList()));
    }
  }

  private static Stream<Long> fragmentsOf(TokenFile file) {
    return LongStream.concat(
            Fingerprint.fragmentsOf(file, Fingerprint.SHORT),
            Fingerprint.fragmentsOf(file, Fingerprint.LONG))
        .distinct()
        .boxed();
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
