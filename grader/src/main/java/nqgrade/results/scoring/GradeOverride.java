package nqgrade.results.scoring;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nqgrade.model.LateDays;

/**
 * One student's entry in overrides.yaml.
 *
 * @param stale whether the submission has changed since the decision was made
 * @param note for the course staff; it must never reach a student
 * @param lastSaved who last saved the entry and when, such as "by ta1 at ..."; or empty
 * @param lateDays those that the term has spent here; they are not in overrides.yaml
 */
public record GradeOverride(
    Decision decision,
    boolean stale,
    ManualMarks marks,
    String note,
    String lastSaved,
    LateDays lateDays) {
  public static final GradeOverride NONE = of(Decision.NONE);

  /** A decision alone, without marks or a note. */
  public static GradeOverride of(Decision decision) {
    return new GradeOverride(decision, false, ManualMarks.NONE, "", "", LateDays.NONE);
  }

  public GradeOverride asStale() {
    return new GradeOverride(decision, true, marks, note, lastSaved, lateDays);
  }

  public GradeOverride with(ManualMarks otherMarks) {
    return new GradeOverride(decision, stale, otherMarks, note, lastSaved, lateDays);
  }

  public GradeOverride with(LateDays days) {
    return new GradeOverride(decision, stale, marks, note, lastSaved, days);
  }

  public GradeOverride with(Decision other) {
    return new GradeOverride(other, stale, marks, note, lastSaved, lateDays);
  }

  /**
   * The reviews that this does not settle. An extension or a forgiven rule may be granted unseen,
   * so each settles only the doubt that it removes. Points given for other work need a new look.
   */
  List<Review> leftOpen(List<Review> reviews, Predicate<String> seen) {
    if (stale && decision.changesPoints()) {
      Review changed =
          Review.of(
              "changed",
              "The submission has changed since its override was written. Remove the override, or"
                  + " confirm it.");
      return Stream.concat(Stream.of(changed), reviews.stream()).toList();
    }
    boolean looked = !stale && (decision.accepted() || decision.adjustment() != null);
    return decision.score() != null
        ? List.of()
        : reviews.stream().filter(review -> !looked || !seen.test(review.kind())).toList();
  }
}
