package nqgrade.output.similarity;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import nqgrade.base.text.Printable;

/** Finds the passages that two submissions share, to show them side by side. */
final class Passages {
  /** How many places with the same fragment are tried, which bounds the work on repeated code. */
  private static final int MAX_PLACES = 20;

  /** Runs of equal tokens form one passage if at most so many tokens part them on both sides. */
  private static final int MAX_GAP = 16;

  private static final int LONGEST_LINE = 500;

  private record Place(TokenFile file, int at) {
    boolean closelyFollows(Place start, int length) {
      int gap = at - start.at - length;
      return file.equals(start.file) && gap >= 0 && gap <= MAX_GAP;
    }
  }

  /** Equal tokens in both submissions. */
  private record Run(Place first, Place second, int length) {}

  private final AlikePairs.Match match;
  private final SharedCode shared;
  private final Map<Long, List<Place>> places = new HashMap<>();
  private boolean cut;

  private Passages(AlikePairs.Match match, SharedCode shared) {
    this.match = match;
    this.shared = shared;
    for (TokenFile file : match.second().files()) {
      for (int at = 0; at < file.size(); at++) {
        List<Place> same =
            places.computeIfAbsent(file.fragment(at, Fingerprint.LONG), first -> new ArrayList<>());
        if (same.size() < MAX_PLACES) {
          same.add(new Place(file, at));
        }
      }
    }
  }

  static SimilarityReport.Pair sideBySide(AlikePairs.Match match, SharedCode shared) {
    Passages finder = new Passages(match, shared);
    List<SimilarityReport.Passage> passages = finder.passages();
    return match.asPair(passages, finder.cut);
  }

  private List<SimilarityReport.Passage> passages() {
    List<SimilarityReport.Passage> passages = new ArrayList<>();
    int room = SimilarityReport.MAX_LINES;
    for (List<Run> runs : joined(runs())) {
      if (room == 0) {
        cut = true;
        break;
      }
      SimilarityReport.Excerpt first = excerpt(match.first().work(), runs, Run::first, room);
      SimilarityReport.Excerpt second = excerpt(match.second().work(), runs, Run::second, room);
      passages.add(new SimilarityReport.Passage(first, second));
      room -= Math.max(first.lines().size(), second.lines().size());
    }
    return passages;
  }

  /** Goes through the first submission, taking at each point the longest run in the second. */
  private List<Run> runs() {
    List<Run> runs = new ArrayList<>();
    for (TokenFile file : match.first().files()) {
      for (int at = 0; at + Fingerprint.LONG <= file.size(); ) {
        Place here = new Place(file, at);
        long fragment = file.fragment(at + Fingerprint.LONG - 1, Fingerprint.LONG);
        Optional<Run> longest =
            places.getOrDefault(fragment, List.of()).stream()
                .filter(end -> end.at() >= Fingerprint.LONG - 1)
                .map(end -> run(here, new Place(end.file(), end.at() - Fingerprint.LONG + 1)))
                .filter(run -> run.length() >= Fingerprint.LONG)
                .max(Comparator.comparingInt(Run::length));
        longest.ifPresent(runs::add);
        at += longest.map(Run::length).orElse(1);
      }
    }
    return runs;
  }

  /** The equal tokens from here on, as far as the next method or shared code. */
  private Run run(Place first, Place second) {
    TokenFile file = first.file();
    int length = 0;
    for (int at = first.at(); at < file.size(); at++, length++) {
      if (second.at() + length == second.file().size()
          || file.token(at) != second.file().token(second.at() + length)
          || (length > 0 && file.startsMethod(at))
          || (length >= Fingerprint.LONG - 1
              && shared.holds(file.fragment(at, Fingerprint.LONG)))) {
        break;
      }
    }
    return new Run(first, second, length);
  }

  private static List<List<Run>> joined(List<Run> runs) {
    List<List<Run>> passages = new ArrayList<>();
    Run last = null;
    for (Run run : runs) {
      if (last == null
          || !run.first().closelyFollows(last.first(), last.length())
          || !run.second().closelyFollows(last.second(), last.length())) {
        passages.add(new ArrayList<>());
      }
      passages.get(passages.size() - 1).add(run);
      last = run;
    }
    return passages;
  }

  private SimilarityReport.Excerpt excerpt(
      Work work, List<Run> runs, Function<Run, Place> side, int room) {
    TokenFile file = side.apply(runs.get(0)).file();
    TreeSet<Integer> marked = new TreeSet<>();
    for (Run run : runs) {
      int start = side.apply(run).at();
      IntStream.range(start, start + run.length()).map(file::line).forEach(marked::add);
    }
    int start = Math.max(1, marked.first() - 1);
    int end = Math.min(marked.last() + 1, start + room - 1);
    cut |= end < marked.last();
    List<String> lines =
        work.text(file.name())
            .lines()
            .skip(start - 1L)
            .limit(end - start + 1L)
            .map(line -> Printable.line(line.replace("\t", "    "), LONGEST_LINE))
            .toList();
    return new SimilarityReport.Excerpt(
        file.name(), start, lines, List.copyOf(marked.headSet(end, true)));
  }
}
