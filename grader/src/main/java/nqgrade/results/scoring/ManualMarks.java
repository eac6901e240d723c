package nqgrade.results.scoring;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import nqgrade.base.text.Amounts;
import nqgrade.base.text.Words;
import nqgrade.grading.rubric.ManualPart;

/**
 * The points that a person gave one student for the rubric's manual parts, and their comments.
 *
 * @param points by the part's name; a part that is not marked yet is absent
 * @param typed the parts whose marks were given as numbers, and do not follow from comments
 * @param stale the parts whose marks are not known to be for the present submission
 */
public record ManualMarks(
    Map<String, BigDecimal> points,
    Set<String> typed,
    List<StaffComment> comments,
    List<String> stale) {
  /** The kinds of review that are about the marks. */
  static final Set<String> REVIEWS = Set.of("unmarked", "stale-marks");

  public static final ManualMarks NONE = of(Map.of(), List.of(), List.of());

  /** A part without a typed mark has its points less those of its comments, if any has points. */
  public static ManualMarks of(
      Map<String, BigDecimal> typed, List<StaffComment> comments, List<ManualPart> parts) {
    Map<String, BigDecimal> points = new LinkedHashMap<>(typed);
    for (ManualPart part : parts) {
      comments.stream()
          .filter(comment -> comment.part().equals(part.name()))
          .flatMap(comment -> Stream.ofNullable(comment.points()))
          .reduce(BigDecimal::add)
          .ifPresent(
              lost ->
                  points.putIfAbsent(
                      part.name(), part.points().subtract(lost).max(BigDecimal.ZERO)));
    }
    return new ManualMarks(points, Set.copyOf(typed.keySet()), comments, List.of());
  }

  /** What a comment takes off its part's mark; nothing if that mark was typed. */
  public BigDecimal costOf(StaffComment comment) {
    return comment.points() == null || typed.contains(comment.part())
        ? BigDecimal.ZERO
        : comment.points();
  }

  public BigDecimal total() {
    return points.values().stream().reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  List<ManualPart> unmarked(List<ManualPart> parts) {
    return parts.stream().filter(part -> !points.containsKey(part.name())).toList();
  }

  /** One part's mark as a number, or empty. */
  public String text(ManualPart part) {
    return Optional.ofNullable(points.get(part.name())).map(Amounts::points).orElse("");
  }

  /** Such as "2 of 3", or "not marked yet". */
  public String words(ManualPart part) {
    return text(part).isEmpty()
        ? "not marked yet"
        : text(part) + " of " + Amounts.points(part.points());
  }

  /** A review for the parts that have no mark yet. Only marks or a set score settle it. */
  static Optional<Review> unmarkedReview(List<ManualPart> unmarked) {
    List<String> names = unmarked.stream().map(ManualPart::name).toList();
    return names.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Review("unmarked", "Not marked yet: " + listed(names) + ".", Remedy.GIVE_MARKS));
  }

  Optional<Review> staleReview() {
    return stale.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Review.of(
                "stale-marks",
                "The marking of "
                    + listed(stale)
                    + " may be for an earlier submission. Mark it again, or accept it."));
  }

  private static String listed(List<String> names) {
    return Words.and(names.stream().map(name -> "\"" + name + "\"").toList());
  }
}
