package nqgrade.problems.queens.hints;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.problems.queens.board.Puzzle;
import nqgrade.problems.queens.board.SolutionSearch;
import nqgrade.problems.queens.output.AnswerFault;
import nqgrade.problems.queens.output.JudgedLine;

/**
 * Finds the simplest {@link Trait}, or pair of traits, that the failing inputs have and the passing
 * ones lack. Failing that, it finds one that all failures have, and few passes.
 */
final class FailurePatternHint implements Hint {
  /** With more different inputs than this, no pattern is looked for. */
  private static final int MOST_KEPT = 10_000;

  private static final int FEWEST_ON_EACH_SIDE = 3;

  /** A trait that every failure has is worth naming while at most this many pass for each. */
  private static final long MOST_PASSES_PER_FAILURE = 3;

  /** How rarely any of the patterns that were tried may fit failures that fell at random. */
  private static final double CHANCE = 0.01;

  private final Set<Puzzle> failed = new HashSet<>();
  private final Set<Puzzle> solved = new HashSet<>();
  private final Set<Puzzle> rightlyRefused = new HashSet<>();
  private boolean onlyRefusals = true;
  private boolean tooMany;

  /**
   * The inputs among which a pattern is looked for.
   *
   * @param words what to call them
   */
  private record Sample(String words, List<Puzzle> failing, List<Puzzle> passing) {
    NavigableSet<Integer> failingSizes() {
      return failing.stream().map(Puzzle::size).collect(Collectors.toCollection(TreeSet::new));
    }

    long passingWith(Trait trait) {
      return passing.stream().filter(trait.holds()).count();
    }

    /** Whether failures at random would hardly all fall among {@code marked} of these inputs. */
    boolean rulesOutChance(long marked, int patternsTried) {
      int all = failing.size() + passing.size();
      double chance = patternsTried;
      for (int i = 0; i < failing.size(); i++) {
        chance *= (double) (marked - i) / (all - i);
      }
      return chance < CHANCE && Math.min(failing.size(), all - marked) >= FEWEST_ON_EACH_SIDE;
    }
  }

  @Override
  public void see(JudgedLine answer) {
    tooMany |=
        failed.size() + solved.size() + rightlyRefused.size() > MOST_KEPT
            || answer.size() > SolutionSearch.LARGEST_SIZE;
    if (tooMany) {
      return;
    }
    if (!answer.isRight()) {
      failed.add(answer.puzzle());
      onlyRefusals &= answer.fault() == AnswerFault.FALSE_NO_SOLUTION;
    } else if (answer.size() > 1) {
      // A board of one square takes no search, so getting it right shows nothing.
      (answer.fullBoard() == null ? rightlyRefused : solved).add(answer.puzzle());
    }
  }

  @Override
  public Optional<Finding> finding() {
    if (tooMany || failed.size() < FEWEST_ON_EACH_SIDE) {
      return Optional.empty();
    }
    // A program that gives up is right wherever there is no solution, which would hide its pattern.
    Sample solvable =
        sample(
            "inputs that we tried and that have a solution",
            onlyRefusals
                ? failed
                : failed.stream().filter(Trait.UNSOLVABLE.holds().negate()).toList(),
            solved.stream());
    Sample all =
        sample(
            "inputs that we tried",
            failed,
            Stream.concat(solved.stream(), rightlyRefused.stream()));
    if (solvable.passing().size() < FEWEST_ON_EACH_SIDE) {
      return Optional.empty();
    }

    List<Sample> samples = solvable.failing().isEmpty() ? List.of(all) : List.of(all, solvable);
    return Stream.<Function<Sample, Optional<Finding>>>of(
            this::byOneTrait, FailurePatternHint::byTwoTraits, this::mostly)
        .flatMap(search -> samples.stream().map(search))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private Sample sample(String words, Collection<Puzzle> failing, Stream<Puzzle> passing) {
    return new Sample(
        words,
        failing.stream().sorted().toList(),
        passing.filter(puzzle -> !failed.contains(puzzle)).sorted().toList());
  }

  private Optional<Finding> byOneTrait(Sample sample) {
    List<Trait> table = new ArrayList<>(tableFor(sample));
    Trait.ofListedSizes(sample.failingSizes()).ifPresent(table::add);
    if (!sample.rulesOutChance(sample.failing().size(), table.size())) {
      return Optional.empty();
    }
    return table.stream()
        .filter(trait -> sample.passing().stream().noneMatch(trait.holds()))
        .filter(trait -> sample.failing().stream().allMatch(trait.holds()))
        .findFirst()
        .map(
            trait ->
                trait.equals(Trait.LATER_COLUMN) && onlyRefusals
                    ? firstColumnOnly(sample)
                    : exactly(sample, trait.code(), trait.phrase()).withAdvice(trait.advice()));
  }

  private static Optional<Finding> byTwoTraits(Sample sample) {
    List<Trait> table = tableFor(sample);
    if (!sample.rulesOutChance(sample.failing().size(), table.size() * table.size())) {
      return Optional.empty();
    }
    List<Trait> inEveryFailure =
        table.stream().filter(trait -> sample.failing().stream().allMatch(trait.holds())).toList();
    List<Trait> inNoPass =
        table.stream().filter(trait -> sample.passing().stream().noneMatch(trait.holds())).toList();
    return firstPair(
            inEveryFailure, (one, other) -> sample.passing().stream().noneMatch(one.and(other)))
        .map(
            pair ->
                exactly(
                    sample,
                    pair.get(1).code(),
                    pair.get(0).phrase() + " and " + pair.get(1).phrase()))
        .or(
            () ->
                firstPair(
                        inNoPass, (one, other) -> sample.failing().stream().allMatch(one.or(other)))
                    .map(
                        pair ->
                            exactly(
                                sample,
                                pair.get(1).code(),
                                pair.get(0).phrase() + ", or " + pair.get(1).phrase())));
  }

  private static Optional<List<Trait>> firstPair(
      List<Trait> traits, BiPredicate<Predicate<Puzzle>, Predicate<Puzzle>> fits) {
    for (int second = 1; second < traits.size(); second++) {
      for (int first = 0; first < second; first++) {
        if (fits.test(traits.get(first).holds(), traits.get(second).holds())) {
          return Optional.of(List.of(traits.get(first), traits.get(second)));
        }
      }
    }
    return Optional.empty();
  }

  /** A faulty program is often right by luck. This gives the counts, and no advice. */
  private Optional<Finding> mostly(Sample sample) {
    List<Trait> table = tableFor(sample);
    int failures = sample.failing().size();
    Map<Trait, Long> passes = new LinkedHashMap<>();
    table.stream()
        .filter(trait -> sample.failing().stream().allMatch(trait.holds()))
        .filter(
            trait -> solved.stream().filter(trait.holds().negate()).count() >= FEWEST_ON_EACH_SIDE)
        .forEach(trait -> passes.put(trait, sample.passingWith(trait)));
    return passes.entrySet().stream()
        .min(Map.Entry.comparingByValue())
        .filter(
            best ->
                best.getValue() <= MOST_PASSES_PER_FAILURE * failures
                    && sample.rulesOutChance(failures + best.getValue(), table.size()))
        .map(
            best ->
                Finding.of(
                    best.getKey().code(),
                    "Among the %s, your answers are wrong only when %s. Of those %s inputs, %s fail."
                        .formatted(
                            sample.words(),
                            best.getKey().phrase(),
                            failures + best.getValue(),
                            failures)));
  }

  private static List<Trait> tableFor(Sample sample) {
    return Trait.table(sample.failingSizes());
  }

  private static Finding exactly(Sample sample, FindingCode code, String phrase) {
    return Finding.of(
        code,
        "Among the %s, your answers are wrong exactly when %s.".formatted(sample.words(), phrase));
  }

  private static Finding firstColumnOnly(Sample sample) {
    boolean severalPins = sample.failing().stream().anyMatch(Puzzle::hasSeveralPins);
    return Finding.of(
            FindingCode.FIRST_COLUMN_ONLY,
            (severalPins
                    ? "With one given queen, your program is right whenever that queen is in the"
                        + " first column."
                    : "Your program is right whenever the given queen is in the first column, which"
                        + " is most of the work.")
                + " For every other column it answers \"No solution\".")
        .withAdvice(
            (severalPins ? "Next" : "To finish")
                + ", let the search start at column 1 wherever the given queen is. In the given"
                + " queen's column, try only its row.");
  }
}
