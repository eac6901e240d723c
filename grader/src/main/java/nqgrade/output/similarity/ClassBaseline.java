package nqgrade.output.similarity;

import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** How alike the work of one class is as a rule, and so which pairs stand out from it. */
final class ClassBaseline {
  /** A pair must exceed the usual similarity by this many points of per cent. */
  private static final int MARGIN = 25;

  /** From this usual similarity on, the assignment leaves few ways to write it. */
  private static final int UNIFORM = 50;

  /** Where many write the same, a pair must exceed each one's third-closest other by this much. */
  private static final int GAP = 15;

  private static final int RIVAL = 3;

  private final List<Fingerprint> prints;
  private final long[] pairsByPercent = new long[101];
  private final int[] rivals;
  private final int usual;

  ClassBaseline(List<Fingerprint> prints, FragmentIndex index) {
    this.prints = prints;
    rivals = new int[prints.size()];
    for (int one = 0; one < prints.size() && !prints.get(one).work().isEarlier(); one++) {
      int[] percent = index.similarities(one);
      long[] own = new long[pairsByPercent.length];
      for (int other = 0; other < prints.size(); other++) {
        Work theirs = prints.get(other).work();
        if (!theirs.isEarlier() && !theirs.team().equals(prints.get(one).work().team())) {
          own[percent[other]]++;
          pairsByPercent[percent[other]] += one < other ? 1 : 0;
        }
      }
      long others = LongStream.of(own).sum();
      rivals[one] = others < RIVAL ? 0 : atRank(own, others - RIVAL + 1);
    }
    // The lower quartile is that of independent work even if half of the class has copied.
    usual = pairs() < RIVAL ? 0 : atRank(pairsByPercent, (pairs() + 3) / 4);
  }

  /** Whether two submissions, given by their numbers, are alike enough to list. */
  boolean standsOut(int one, int other, int percent) {
    Fingerprint first = prints.get(one);
    Fingerprint second = prints.get(other);
    if (!first.isShort() && !second.isShort()) {
      return percent
          >= Math.min(SimilarityReport.HIGH, Math.max(SimilarityReport.BORDERLINE, usual + MARGIN));
    }
    boolean manyWriteTheSame = usual >= UNIFORM || first.isTiny() || second.isTiny();
    return percent >= Math.max(SimilarityReport.HIGH, usual + MARGIN)
        && (!manyWriteTheSame || percent >= Math.max(rivals[one], rivals[other]) + GAP);
  }

  /** The median over the pairs within the class, or null if there is no pair. */
  @Nullable Integer median() {
    return pairs() == 0 ? null : atRank(pairsByPercent, (pairs() + 1) / 2);
  }

  private long pairs() {
    return LongStream.of(pairsByPercent).sum();
  }

  /** The similarity at a rank, counted from 1 for the lowest. */
  private static int atRank(long[] countsByPercent, long rank) {
    int percent = 0;
    for (long seen = countsByPercent[0]; seen < rank; seen += countsByPercent[percent]) {
      percent++;
    }
    return percent;
  }
}
