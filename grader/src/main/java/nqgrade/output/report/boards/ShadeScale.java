package nqgrade.output.report.boards;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The colour scale that all of a class's maps share. It runs from the lowest share of failures on
 * any failed square to the highest, as students who fail everywhere would otherwise darken every
 * map.
 */
public record ShadeScale(int fewest, int most) {
  private static final int PALEST = 10;

  /** Pale enough for a number to be read on it. */
  private static final int STRONGEST = 60;

  private static final int STEPS = 4;

  /** For maps in which some pin is failed. */
  public static ShadeScale of(List<FailureMap> maps) {
    IntSummaryStatistics failures =
        maps.stream()
            .flatMap(map -> map.cells().stream())
            .mapToInt(FailureMap.Cell::percent)
            .filter(percent -> percent > 0)
            .summaryStatistics();
    return new ShadeScale(failures.getMin(), failures.getMax());
  }

  /** A percentage of full ink. */
  public int shade(int percent) {
    return percent == 0
        ? 0
        : STRONGEST - (STRONGEST - PALEST) * (most - percent) / Math.max(1, most - fewest);
  }

  /** The percentages that a legend shows. */
  public List<Integer> steps() {
    return IntStream.rangeClosed(0, STEPS)
        .mapToObj(step -> fewest + (most - fewest) * step / STEPS)
        .distinct()
        .toList();
  }
}
