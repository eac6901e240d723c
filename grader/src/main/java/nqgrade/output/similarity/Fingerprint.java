package nqgrade.output.similarity;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The fragments of a submission that count when it is compared: all but those of the code that
 * everyone may share.
 */
final class Fingerprint {
  /** Short fragments survive small edits, and long ones are seldom shared by chance. */
  static final int SHORT = 3;

  static final int LONG = 8;

  /** Below this {@link #size} there is nothing to compare. */
  static final int FEWEST = 10;

  /** Below this size, many who work alone write the very same. */
  private static final int TINY = 25;

  /** Below this size, two equal files prove little. */
  private static final int TELLING = 50;

  /** Below this size, independent work is often somewhat alike. */
  private static final int AMPLE = 100;

  private final Work work;
  private final List<TokenFile> files;
  private final long[] fragments;
  private final long size;

  /** The names of the files that are long enough to tell, by their digests. */
  private final Map<String, String> longFiles = new LinkedHashMap<>();

  Fingerprint(Work work, List<TokenFile> all, SharedCode shared) {
    this.work = work;
    files = all.stream().filter(file -> !shared.holds(file)).toList();
    fragments = LongStream.concat(own(files, SHORT, shared), own(files, LONG, shared)).toArray();
    size = size(files, shared);
    files.stream()
        .filter(file -> size(List.of(file), shared) >= TELLING)
        .forEach(file -> longFiles.put(file.digest(), file.name()));
  }

  /** How many different long fragments are the author's. Plain text has twice as many tokens. */
  private static long size(List<TokenFile> files, SharedCode shared) {
    Map<Boolean, List<TokenFile>> byParsed =
        files.stream().collect(Collectors.partitioningBy(TokenFile::parsed));
    return own(byParsed.getOrDefault(true, List.of()), LONG, shared).count()
        + own(byParsed.getOrDefault(false, List.of()), LONG, shared).count() / 2;
  }

  private static LongStream own(List<TokenFile> files, int length, SharedCode shared) {
    return files.stream()
        .flatMapToLong(file -> fragmentsOf(file, length))
        .distinct()
        .filter(fragment -> !shared.holds(fragment));
  }

  static LongStream fragmentsOf(TokenFile file, int length) {
    return IntStream.range(0, file.size()).mapToLong(end -> file.fragment(end, length));
  }

  Work work() {
    return work;
  }

  List<TokenFile> files() {
    return files;
  }

  /** Each fragment once. */
  LongStream fragments() {
    return LongStream.of(fragments);
  }

  boolean isLongEnough() {
    return size >= FEWEST;
  }

  boolean isTiny() {
    return size < TINY;
  }

  boolean isShort() {
    return size < AMPLE;
  }

  /** The names of this work's files that the other has too, layout and comments aside. */
  List<String> filesSharedWith(Fingerprint other) {
    return longFiles.entrySet().stream()
        .filter(file -> other.longFiles.containsKey(file.getKey()))
        .map(Map.Entry::getValue)
        .toList();
  }
}
